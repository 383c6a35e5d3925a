//! A&A 5.2: four classifiers that say yes or no to each candidate of an encyclopedia article.

use std::collections::HashMap;
use std::time::Instant;

use super::lexicons;
use super::roc::{Curve, picture};
use super::study::{Case, Course, Trial};
use super::{Data, examples, markdown_table, read};
use crate::Language;
use crate::lab::corpus::{Labelled, Split};
use crate::lab::{Result, options};
use crate::learn::learners::Algorithm;
use crate::learn::paper::{ABULAISH, KEA, Reading, Recipe, WeightedExample};
use crate::learn::{Learner, Tally};
use crate::papers::features::Column;

const PICTURE: &str = "docs/papers-roc.svg";

/// With the precision, recall and F1 of Table 2.
const CLASSIFIERS: [(&str, Algorithm, [f64; 3]); 4] = [
    ("Naive Bayes", Algorithm::Bayes, [35.4, 32.2, 33.8]),
    ("C4.5", Algorithm::C45, [48.1, 30.7, 37.5]),
    ("Multilayer perceptron", Algorithm::Perceptron, [55.8, 22.2, 31.8]),
    ("RIPPER", Algorithm::Ripper, [41.6, 27.4, 33.0]),
];
/// Table 3's last row.
const PRINTED_KEA: [f64; 3] = [29.0, 26.0, 28.0];
/// Table 4, in the order of `ABULAISH`: the F1 that naive Bayes and C4.5 lose without each.
const PRINTED_LOSSES: [[f64; 2]; 9] = [
    [2.3, 1.4],
    [2.9, 2.1],
    [4.4, 7.2],
    [1.8, 2.0],
    [0.8, 0.9],
    [1.7, 2.8],
    [2.5, 4.6],
    [0.0, 0.3],
    [0.2, 0.8],
];

/// Documents with the truth about their candidates.
struct Judged<'a>(Vec<(Case<'a>, Vec<bool>)>);

impl<'a> Judged<'a> {
    fn new(cases: Vec<Case<'a>>) -> Self {
        let truths: Vec<_> = cases.iter().map(Case::truth).collect();
        Self(cases.into_iter().zip(truths).collect())
    }

    fn verdicts(&self, trial: &Trial) -> Vec<(f32, bool)> {
        let of =
            |(case, truth): &(Case, Vec<bool>)| trial.log_odds(case).into_iter().zip(truth.clone());
        self.0.iter().flat_map(of).collect()
    }

    /// At the threshold that does best on `dev`. Labels that are no candidates count as missed.
    fn tally(&self, trial: &Trial, dev: &Self) -> Tally {
        let threshold = Curve::new(dev.verdicts(trial)).best_threshold();
        let labels = self.0.iter().map(|(case, _)| case.tally(&[], 0).labels).sum();
        Tally { labels, ..Curve::new(self.verdicts(trial)).at(threshold) }
    }
}

/// With the paper's 490 training documents.
pub fn run(data: &Data) -> Result<String> {
    let [train, test] = data.corpus("wikipedia", 490)?;
    let dev = read(data.corpora, "wikipedia", Split::Dev, usize::MAX)?;
    let (examples, options) = (examples(&train), options(Language::English));
    let weighted: Vec<_> = examples.iter().map(WeightedExample::of).collect();
    let synsets = lexicons::synsets(data.wordnet)?;
    let synonyms = |_: &Labelled, reading: &Reading| vec![synonym_mentions(reading, &synsets)];
    let prepare = |learner| -> Result<_> {
        let course = Course {
            more: &synonyms,
            ..Course::new(Recipe::of(learner), &train, &weighted, &options)
        };
        let mut study = course.study(&test)?;
        let dev = Judged::new(course.cases(&dev, &study.background)?);
        Ok((Judged::new(std::mem::take(&mut study.cases)), dev, study))
    };
    let (test, dev, study) = prepare(Learner::C45)?;
    let (kea_test, kea_dev, kea) = prepare(Learner::Kea)?;

    let all = || 0..ABULAISH.len();
    let systems = CLASSIFIERS.map(|(name, algorithm, printed)| {
        (name, printed, (&study, algorithm, all()), [&test, &dev])
    });
    let baseline =
        ("KEA", PRINTED_KEA, (&kea, Algorithm::Bayes, 0..KEA.len()), [&kea_test, &kea_dev]);
    let (mut rows, mut curves, mut full) = (Vec::new(), Vec::new(), Vec::new());
    for (name, printed, (study, algorithm, columns), [test, dev]) in
        systems.into_iter().chain([baseline])
    {
        let (trial, training) = timed(|| study.train(algorithm, columns));
        let (verdicts, testing) = timed(|| test.verdicts(&trial));
        let (tally, curve) = (test.tally(&trial, dev), Curve::new(verdicts));
        let scores = [tally.precision(), tally.recall(), tally.f1()].into_iter().zip(printed);
        let mut row = vec![name.to_owned()];
        row.extend(scores.map(|(own, printed)| format!("{own:.1} ({printed:.1})")));
        row.push(format!("{:.3}", curve.area()));
        row.extend([format!("{training:.1} s"), format!("{:.0} ms", testing * 1000.0)]);
        rows.push(row);
        curves.push((name, curve));
        full.push(tally.f1());
    }
    if data.split == Split::Test {
        std::fs::write(PICTURE, picture(&curves[..CLASSIFIERS.len()])?)?;
    }

    // Naive Bayes and C4.5 are the first two classifiers.
    let change = |name: String, columns: Vec<usize>, printed: Option<[f64; 2]>| {
        let cells = [0, 1].map(|at| {
            let f1 = test.tally(&study.train(CLASSIFIERS[at].1, columns.clone()), &dev).f1();
            let printed = printed.map(|losses| format!(" ({:+.1})", 0.0 - losses[at]));
            [format!("{f1:.1}"), format!("{:+.1}{}", f1 - full[at], printed.unwrap_or_default())]
        });
        [&[name], cells.as_flattened()].concat()
    };
    let without = |left_out: usize| {
        let columns = all().filter(|&column| column != left_out).collect();
        change(
            format!("Without {}", ABULAISH[left_out].name()),
            columns,
            Some(PRINTED_LOSSES[left_out]),
        )
    };
    let with_synonyms =
        change("With WordNet synonyms".into(), (0..=ABULAISH.len()).collect(), None);
    let header = ["Classifier", "Precision", "Recall", "F1", "ROC area", "Training", "Testing"];
    let changes = all().map(without).chain([with_synonyms]);
    Ok([
        markdown_table(&header, rows),
        markdown_table(&["Features", "Naive Bayes", "Change", "C4.5", "Change"], changes),
    ]
    .join("\n"))
}

/// With the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// A&A's future work: the mentions of other candidates in the busiest synset that a candidate is in.
pub fn synonym_mentions(reading: &Reading, synsets: &HashMap<u64, Vec<usize>>) -> Column {
    let candidates = &reading.pool.candidates.all;
    let synsets_of = |hash| synsets.get(&hash).into_iter().flatten();
    let mut mentions: HashMap<usize, u32> = HashMap::new();
    for candidate in candidates {
        for &synset in synsets_of(candidate.hash) {
            *mentions.entry(synset).or_default() += candidate.count;
        }
    }
    let others = candidates.iter().map(|candidate| {
        synsets_of(candidate.hash).map(|synset| mentions[synset] - candidate.count).max()
    });
    others.map(|count| count.unwrap_or(0) as f32).collect()
}
