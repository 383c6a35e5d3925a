//! A&A Tables 5 and 6: the proposed system against KEA and KEA++.

use std::collections::HashMap;

use super::lexicons::{self, key};
use super::study::{Case, Course, Trial};
use super::{Data, examples, markdown_table};
use crate::lab::corpus::Labelled;
use crate::lab::{Result, options};
use crate::learn::learners::Algorithm;
use crate::learn::paper::{ABULAISH, KEA, Reading, Recipe, WeightedExample};
use crate::learn::{Learner, Tally};
use crate::papers::features::PaperFeature::*;
use crate::{Language, Options};

pub const CUT_OFFS: [usize; 4] = [3, 5, 7, 9];
pub const CUT_OFF_NAMES: [&str; 4] = ["Top 3", "Top 5", "Top 7", "Top 9"];
/// The place of the cut-off at which the last two columns are measured.
const TOP_5: usize = 1;

/// F1 at each cut-off, in percent.
type Printed = [u8; 4];

pub fn agriculture(data: &Data) -> Result<String> {
    let [train, test] = data.corpus("fao", usize::MAX)?;
    let mut rows =
        against_kea(&train, &test, [[19, 19, 17, 19], [19, 22, 24, 24], [16, 16, 14, 13]])?;
    rows.push(kea_plus_plus(data, &train, &test)?);
    Ok(table(rows))
}

/// With the paper's 190 training documents.
pub fn medicine(data: &Data) -> Result<String> {
    let [train, test] = data.corpus("pmc", 190)?;
    Ok(table(against_kea(&train, &test, [[28, 24, 23, 21], [30, 26, 25, 26], [20, 22, 18, 23]])?))
}

fn table(rows: Vec<Vec<String>>) -> String {
    let last = ["Top 5, mean of documents", "Top 5, with selection"];
    markdown_table(&[&["System"], &CUT_OFF_NAMES[..], &last].concat(), rows)
}

fn against_kea(
    train: &[Labelled],
    test: &[Labelled],
    [bayes, c45, kea]: [Printed; 3],
) -> Result<Vec<Vec<String>>> {
    let (examples, options) = (examples(train), options(Language::English));
    let weighted: Vec<_> = examples.iter().map(WeightedExample::of).collect();
    let study = |learner| Course::new(Recipe::of(learner), train, &weighted, &options).study(test);
    let (proposed, baseline) = (study(Learner::C45)?, study(Learner::Kea)?);
    let all = 0..ABULAISH.len();
    Ok(vec![
        row("Naive Bayes", &proposed.train(Algorithm::Bayes, all.clone()), &proposed.cases, bayes),
        row("C4.5", &proposed.train(Algorithm::C45, all), &proposed.cases, c45),
        row("KEA", &baseline.train(Algorithm::Bayes, 0..KEA.len()), &baseline.cases, kea),
    ])
}

/// Medelyan and Witten (2006): the candidates are a thesaurus's terms, and KEA's features are
/// joined by length and by node degree, the number of related terms that are candidates too.
fn kea_plus_plus(data: &Data, train: &[Labelled], test: &[Labelled]) -> Result<Vec<String>> {
    let vocabulary = lexicons::agrovoc(data.corpora)?;
    let related: HashMap<String, Vec<u64>> = vocabulary
        .iter()
        .map(|term| (term.label.clone(), term.related.iter().map(|label| key(label)).collect()))
        .collect();
    let node_degree = |_: &Labelled, Reading { pool, .. }: &Reading| {
        let is_candidate = |&&hash: &&u64| pool.candidates.index_of(hash).is_some();
        let degree = |&label: &&str| related[label].iter().filter(is_candidate).count() as f32;
        vec![pool.labels.iter().map(degree).collect()]
    };
    let options = Options { vocabulary: Some(vocabulary.into()), ..options(Language::English) };
    let features = [StandardTfIdf, FirstOccurrence, Words];
    let recipe = Recipe { features: &features, ..Recipe::of(Learner::Kea) };
    let examples = examples(train);
    let weighted: Vec<_> = examples.iter().map(WeightedExample::of).collect();
    let course = Course { more: &node_degree, ..Course::new(recipe, train, &weighted, &options) };
    let study = course.study(test)?;
    let trial = study.train(Algorithm::Bayes, 0..=features.len());
    Ok(row("KEA++", &trial, &study.cases, [23, 22, 24, 26]))
}

fn row(name: &str, trial: &Trial, cases: &[Case], printed: Printed) -> Vec<String> {
    let measure = |case: &Case| {
        let log_odds = trial.log_odds(case);
        let answers = case.ranked(&log_odds);
        let selected = case.tally(&case.selected(&log_odds), CUT_OFFS[TOP_5]);
        (CUT_OFFS.map(|k| case.tally(&answers, k)), selected)
    };
    let (tallies, selected): (Vec<_>, Vec<_>) = cases.iter().map(measure).unzip();
    let mut row = vec![name.to_owned()];
    for (cut, printed) in printed.iter().enumerate() {
        let pooled: Tally = tallies.iter().map(|tallies| tallies[cut]).sum();
        row.push(format!("{:.1} ({printed})", pooled.f1()));
    }
    let mean = tallies.iter().map(|tallies| tallies[TOP_5].f1()).sum::<f64>() / cases.len() as f64;
    row.extend([mean, selected.into_iter().sum::<Tally>().f1()].map(|f1| format!("{f1:.1}")));
    row
}
