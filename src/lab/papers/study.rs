//! One corpus, described once, on which learners and sets of features are then tried.

use crate::Options;
use crate::index::Keyed;
use crate::lab::Result;
use crate::lab::corpus::Labelled;
use crate::learn::dataset::Dataset;
use crate::learn::labels::Labels;
use crate::learn::learners::Algorithm;
use crate::learn::paper::{Reading, Recipe, WeightedExample};
use crate::learn::{Example, Tally};
use crate::papers::background::Background;
use crate::papers::classifier::Classifier;
use crate::papers::features::{Column, PaperContext};
use crate::papers::ranked;
use crate::ranking::Shortlist;
use crate::results::select;
use crate::results::wording;

/// More than any cut-off, since the scorer drops answers that repeat a stem.
const ANSWERS: usize = 30;

/// Gives an experiment's own columns for a document.
pub type More<'a> = &'a dyn Fn(&Labelled, &Reading) -> Vec<Column>;

pub struct Study<'a> {
    pub background: Background,
    pub table: Dataset,
    pub cases: Vec<Case<'a>>,
}

/// A document to measure on.
pub struct Case<'a> {
    pub labelled: &'a Labelled,
    pub reading: Reading<'a>,
    pub columns: Vec<Column>,
}

/// What a study learns from.
pub struct Course<'a> {
    pub recipe: Recipe<'a>,
    pub documents: &'a [Labelled],
    /// One for each of the documents.
    pub examples: &'a [WeightedExample<'a>],
    pub options: &'a Options,
    pub titles: Keyed<()>,
    pub more: More<'a>,
}

impl<'a> Course<'a> {
    pub fn new(
        recipe: Recipe<'a>,
        documents: &'a [Labelled],
        examples: &'a [WeightedExample],
        options: &'a Options,
    ) -> Self {
        let more = &|_: &Labelled, _: &Reading| Vec::new();
        Self { recipe, documents, examples, options, titles: Keyed::default(), more }
    }

    pub fn study(&self, measured: &'a [Labelled]) -> Result<Study<'a>> {
        let mut background = self.recipe.count(self.examples, self.options, &|_| {})?;
        background.wikipedia_titles = self.titles.clone();
        let more = |at: usize, reading: &Reading| (self.more)(&self.documents[at], reading);
        let table =
            self.recipe.describe(self.examples, self.options, &background, &more, &|_| {})?;
        let cases = self.cases(measured, &background)?;
        Ok(Study { background, table, cases })
    }

    pub fn cases(
        &self,
        measured: &'a [Labelled],
        background: &Background,
    ) -> Result<Vec<Case<'a>>> {
        let case = |labelled: &'a Labelled| {
            let example = Example { document: labelled.text.as_str().into(), keyphrases: vec![] };
            let reading = self.recipe.read(&example, self.options)?;
            let context = PaperContext::new(&reading.text, &reading.pool.candidates, background);
            let columns =
                [context.columns(self.recipe.features), (self.more)(labelled, &reading)].concat();
            Ok(Case { labelled, reading, columns })
        };
        measured.iter().map(case).collect()
    }
}

/// A classifier, and which of the study's columns it takes.
pub struct Trial {
    pub classifier: Classifier,
    columns: Vec<usize>,
}

impl Study<'_> {
    pub fn train(&self, algorithm: Algorithm, columns: impl IntoIterator<Item = usize>) -> Trial {
        let columns: Vec<usize> = columns.into_iter().collect();
        let table = Dataset {
            columns: columns.iter().map(|&column| self.table.columns[column].clone()).collect(),
            is_nominal: columns.iter().map(|&column| self.table.is_nominal[column]).collect(),
            is_keyphrase: self.table.is_keyphrase.clone(),
            weights: self.table.weights.clone(),
        };
        Trial { classifier: algorithm.train(&table), columns }
    }
}

impl Trial {
    pub fn log_odds(&self, case: &Case) -> Vec<f32> {
        let columns: Vec<_> = self.columns.iter().map(|&column| &case.columns[column]).collect();
        self.classifier.log_odds_of_all(&columns)
    }
}

impl Case<'_> {
    /// The candidates in order of `scores`, as the papers list them: overlaps and all.
    pub fn ranked(&self, scores: &[f32]) -> Vec<String> {
        let Reading { text, pool } = &self.reading;
        let best = ranked(scores, &self.columns[0]).into_iter().take(ANSWERS);
        best.map(|scored| wording(text, pool, scored.candidate)).collect()
    }

    /// What Keylight's selection leaves of that list.
    pub fn selected(&self, log_odds: &[f32]) -> Vec<String> {
        let Reading { text, pool } = &self.reading;
        let mut shortlist = ranked(log_odds, &self.columns[0]);
        shortlist.truncate(ANSWERS * 3);
        let types = vec![Default::default(); shortlist.len()];
        let shortlist = Shortlist { scored: shortlist, types, is_everything: true };
        let options = Options { top: ANSWERS, ..Options::default() };
        let chosen = select(text, pool, &shortlist, &options, &mut |_, _, _| 0);
        chosen.into_iter().map(|choice| wording(text, pool, choice.shown)).collect()
    }

    pub fn tally(&self, answers: &[String], k: usize) -> Tally {
        Tally::of(answers, &self.labelled.keyphrases, k)
    }

    /// By candidate, whether it is a keyphrase.
    pub fn truth(&self) -> Vec<bool> {
        let Reading { text, pool } = &self.reading;
        let labels = Labels::new(text, &self.labelled.keyphrases);
        pool.candidates.all.iter().map(|candidate| labels.name(text, candidate)).collect()
    }
}
