//! Trains a model on your own labelled documents, and scores any model on them.
//!
//! ```
//! use keylight::learn::{Example, Settings, train};
//!
//! let texts = ["rye", "oat", "barley", "spelt", "millet", "wheat"]
//!     .map(|grain| format!("The farmers sow {grain} after a cover crop."));
//! let examples: Vec<_> = texts
//!     .iter()
//!     .map(|text| Example { document: text.as_str().into(), keyphrases: vec!["cover crop".into()] })
//!     .collect();
//! let trained = train(&examples, &Settings::default(), &|_share_done| {})?;
//! let file = trained.model.to_bytes();
//! # assert!(keylight::Model::from_bytes(&file).is_ok());
//! # Ok::<(), keylight::Error>(())
//! ```

mod adapt;
pub(crate) mod boost;
pub(crate) mod dataset;
mod held_out;
pub(crate) mod labels;
pub(crate) mod learners;
mod logistic;
pub(crate) mod paper;
mod picks;
pub(crate) mod scoring;

use serde::Deserialize;

use crate::{Document, Error, Language, Model, Options};
pub use held_out::{Trained, train};
pub use scoring::Tally;

/// A document and the keyphrases that people gave it. Not all of them need occur in it.
#[derive(Clone, Debug)]
pub struct Example<'a> {
    /// The text.
    pub document: Document<'a>,
    /// Its labels.
    pub keyphrases: Vec<String>,
}

/// How to learn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Learner {
    /// Builds on the bundled model. The others start from nothing.
    #[default]
    Adapt,
    /// One decision tree, on Abulaish and Anwar's features.
    C45,
    /// Naive Bayes, on the same.
    Bayes,
    /// A multilayer perceptron, on the same.
    Perceptron,
    /// A list of rules, on the same.
    Ripper,
    /// Naive Bayes on TF-IDF and first occurrence.
    Kea,
    /// Naive Bayes on Berend and Farkas's features.
    Sztergak,
}

/// The settings of [`train`].
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// How to learn.
    pub learner: Learner,
    /// `None` detects each document's language.
    pub language: Option<Language>,
    /// How many answers for each held-out document are scored.
    pub top: usize,
    /// A model that lends its Wikipedia titles to [`Learner::Sztergak`], as the shipped one can.
    pub titles_from: Option<&'a Model>,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self { learner: Learner::Adapt, language: None, top: 10, titles_from: None }
    }
}

/// Is told what share of a job is done, from 0 to 1.
pub type OnProgress<'a> = &'a dyn Fn(f32);

/// The progress of the part of a job that lies between two shares of it.
fn between(progress: OnProgress, from: f32, to: f32) -> impl Fn(f32) {
    move |share| progress(from + share * (to - from))
}

/// Each item, with progress reported as it is taken.
fn reported<'a, T>(items: &'a [T], progress: OnProgress<'a>) -> impl Iterator<Item = &'a T> {
    items.iter().enumerate().map(move |(at, item)| {
        progress(at as f32 / items.len() as f32);
        item
    })
}

/// Compares the first `options.top` answers for each example with its keyphrases, by their Porter
/// stems. A printed "Keywords:" line would give them away, so it is masked.
pub fn evaluate(
    model: &Model,
    examples: &[&Example],
    options: &Options,
    progress: OnProgress,
) -> Result<Tally, Error> {
    // Answers that differ only in their endings count once, so some spare ones are needed.
    let top = options.top.saturating_mul(2);
    let asked = Options { top, author_keywords: false, ..options.clone() };
    let tally = |example: &&Example| {
        let found = model.extract(example.document.clone(), &asked)?;
        let answers: Vec<String> = found.into_iter().map(|keyphrase| keyphrase.text).collect();
        Ok(Tally::of(&answers, &example.keyphrases, options.top))
    };
    reported(examples, progress).map(tally).sum()
}

fn nothing_to_learn() -> Error {
    Error::InvalidExamples(
        "Too few of the keyphrases occur in their documents' text to learn from. Keylight finds \
         phrases in a text, so check that each document has its own labels."
            .into(),
    )
}
