//! The model-labelled openings of training documents. The project holds the labels alone.

use serde::Deserialize;

use super::catalogue::{ABSTRACTS, EVERYDAY, OPENINGS};
use super::corpus::Labelled;
use super::{Result, Sample};
use crate::Language;

const LABELS: &str = include_str!("../../models/model-labelled.jsonl");

#[derive(Deserialize)]
struct Opening {
    corpus: String,
    id: String,
    /// How much of the document was labelled.
    bytes: usize,
    keyphrases: Vec<String>,
}

/// The openings whose documents are among `samples`.
pub fn read(samples: &[Sample]) -> Result<Vec<Sample>> {
    let mut found = Vec::new();
    for line in LABELS.lines() {
        let Opening { corpus, id, bytes, keyphrases } = serde_json::from_str(line)?;
        let Some(whole) =
            samples.iter().find(|sample| sample.document.id == id && sample.corpus.name == corpus)
        else {
            continue;
        };
        let text = whole
            .document
            .text
            .get(..bytes)
            .ok_or_else(|| format!("{id} in {corpus} is not the text that was labelled"))?;
        let document = Labelled { id, text: text.into(), keyphrases, ..Labelled::default() };
        let corpus = match (whole.corpus.language, whole.subject.is_everyday()) {
            (Language::English, true) => &EVERYDAY,
            (Language::English, false) => &ABSTRACTS,
            (language, _) => OPENINGS
                .iter()
                .find(|corpus| corpus.language == language)
                .ok_or("no openings are listed for this language")?,
        };
        found.push(Sample { corpus, document, ..*whole });
    }
    found.sort_by_key(|sample| sample.corpus.name);
    Ok(found)
}
