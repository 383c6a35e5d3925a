//! SZTERGAK's Table 2: the top 15 against SemEval-2010's official reader keys.

use super::classifiers::synonym_mentions;
use super::lexicons::{self, key};
use super::shipped::{self, readers_examples, readers_weighted};
use super::study::{Case, Course, Study};
use super::{Data, markdown_table};
use crate::lab::corpus::Labelled;
use crate::lab::{Result, options};
use crate::learn::learners::Algorithm;
use crate::learn::paper::{Reading, Recipe, SZTERGAK};
use crate::learn::{Learner, Tally};
use crate::papers::features::PaperFeature::{self, *};
use crate::{Language, Options};

const TOP: usize = 15;
const STANDARD: [usize; 2] = [0, 1];

const ADDITIONS: [(&str, PaperFeature, f64); 10] = [
    ("phrase length", Words, 20.93),
    ("tag sequence", TagSequence, 19.60),
    ("suffix", Suffix, 16.35),
    ("acronymity", Acronymity, 16.87),
    ("PMI", Pmi, 15.68),
    ("syntactic depth", SyntacticDepth, 14.20),
    ("sf-isf", SfIsf, 14.79),
    ("keyphraseness", KnownKeyphrase, 15.17),
    ("Wikipedia titles, full paper", WikipediaTitle, 14.37),
    ("Wikipedia titles, abstract", WikipediaTitleInAbstract, 16.50),
];

fn official(labelled: &Labelled, answers: &[String]) -> Tally {
    let keys = labelled.official.get("reader").map_or(&[][..], Vec::as_slice);
    Tally::official(answers, keys, TOP)
}

pub fn run(data: &Data) -> Result<String> {
    let [train, test] = data.corpus("semeval2010", usize::MAX)?;
    let options = options(Language::English);
    let features = [SZTERGAK, &[WikipediaTitle]].concat();
    let recipe = Recipe { features: &features, ..Recipe::of(Learner::Sztergak) };
    let (titles, synsets) =
        (lexicons::wikipedia_titles(data.corpora)?, lexicons::synsets(data.wordnet)?);
    let (own_keywords, synonyms) = (features.len(), features.len() + 1);
    let more = |labelled: &Labelled, reading: &Reading| {
        let keywords: Vec<u64> = labelled.author.iter().map(|keyword| key(keyword)).collect();
        let candidates = reading.pool.candidates.all.iter();
        let is_own =
            candidates.map(|candidate| u8::from(keywords.contains(&candidate.hash)).into());
        vec![is_own.collect(), synonym_mentions(reading, &synsets)]
    };

    let examples = readers_examples(&train);
    let mut expanded = examples.clone();
    let redirects = lexicons::wikipedia_redirects(data.corpora)?;
    for example in &mut expanded {
        let aliases = example.keyphrases.iter().filter_map(|label| redirects.get(&key(label)));
        let aliases: Vec<String> = aliases.flatten().cloned().collect();
        example.keyphrases.extend(aliases);
    }
    let weighted = [&examples, &expanded].map(|examples| readers_weighted(examples, &train));
    let study = |weighted| {
        let course = Course::new(recipe, &train, weighted, &options);
        Course { titles: titles.clone(), more: &more, ..course }.study(&test)
    };
    let (study, redirected) = (study(&weighted[0])?, study(&weighted[1])?);

    let column = |feature| features.iter().position(|&other| other == feature);
    let standard_and = |column: Option<usize>| STANDARD.into_iter().chain(column).collect();
    let all = || 0..SZTERGAK.len();
    let unpooled = || all().filter(|&other| Some(other) != column(KnownKeyphrase));
    let mut rows = vec![row("Standard features (SF)", &study, standard_and(None), Some(14.57))];
    for (name, feature, printed) in ADDITIONS {
        rows.push(row(
            &format!("SF + {name}"),
            &study,
            standard_and(column(feature)),
            Some(printed),
        ));
    }
    let with_own = unpooled().chain([own_keywords]).collect();
    rows.extend([
        row("SF + Wikipedia redirects", &redirected, standard_and(None), Some(14.50)),
        row("SF + WordNet synonyms", &study, standard_and(Some(synonyms)), None),
        row("All features", &study, all().collect(), Some(23.82)),
        row("All but keyphraseness", &study, unpooled().collect(), Some(22.11)),
        row("All, with the paper's own author keywords", &study, with_own, Some(27.44)),
        shipped_row(&test, &options)?,
    ]);
    Ok(markdown_table(&["Features", "Printed", "As published", "With selection"], rows))
}

fn row(name: &str, study: &Study, columns: Vec<usize>, printed: Option<f64>) -> Vec<String> {
    let trial = study.train(Algorithm::Bayes, columns);
    let f1 = |answer: fn(&Case, &[f32]) -> Vec<String>| {
        let tally = |case: &Case| official(case.labelled, &answer(case, &trial.log_odds(case)));
        format!("{:.2}", study.cases.iter().map(tally).sum::<Tally>().f1())
    };
    let printed = printed.map(|printed| format!("{printed:.2}")).unwrap_or_default();
    vec![
        name.into(),
        printed,
        f1(|case, odds| case.ranked(odds)),
        f1(|case, odds| case.selected(odds)),
    ]
}

fn shipped_row(test: &[Labelled], options: &Options) -> Result<Vec<String>> {
    let (model, options) =
        (shipped::load("sztergak")?, Options { top: 2 * TOP, ..options.clone() });
    let tally = |labelled: &Labelled| {
        let found = model.extract(labelled.text.as_str(), &options)?;
        let answers: Vec<_> = found.into_iter().map(|found| found.text).collect();
        Ok(official(labelled, &answers))
    };
    let f1 = test.iter().map(tally).sum::<Result<Tally>>()?.f1();
    Ok(vec!["The shipped `sztergak`".into(), "22.11".into(), String::new(), format!("**{f1:.2}**")])
}
