//! The project's own labels. For outside texts it holds the labels alone.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;

use super::catalogue::{ABSTRACTS, BOOKS, LABELLED, WRITTEN};
use super::corpus::{Labelled, json_lines};
use super::{Result, Sample};

/// In bytes.
const BOOK: usize = 80_000;

/// The labels of a document's opening, or of all of it.
#[derive(Deserialize)]
pub struct Opening {
    pub corpus: String,
    /// `train` if it is not given.
    pub split: Option<String>,
    pub id: String,
    /// How much of the document was labelled.
    bytes: usize,
    keyphrases: Vec<String>,
    #[serde(default)]
    fine: Vec<String>,
}

impl Opening {
    pub fn of(&self, whole: &Labelled) -> Result<Labelled> {
        let Self { corpus, id, keyphrases, fine, .. } = self;
        let text = whole.text.get(..self.bytes);
        let text =
            text.ok_or_else(|| format!("{id} in {corpus} is not the text that was labelled"))?;
        let (id, keyphrases, fine) = (id.clone(), keyphrases.clone(), fine.clone());
        Ok(Labelled { id, text: text.into(), keyphrases, fine, ..Labelled::default() })
    }
}

/// The written texts, and the openings of those documents that are among `samples`.
pub fn read(folder: &Path, samples: &[Sample]) -> Result<Vec<Sample>> {
    let by_id: HashMap<_, _> = samples
        .iter()
        .map(|sample| ((sample.corpus.name, sample.document.id.as_str()), sample))
        .collect();
    let mut found = Vec::new();
    for file in ["english.jsonl", "sites.jsonl"] {
        for opening in json_lines::<Opening>(&folder.join(file))? {
            let Some(&whole) = by_id.get(&(opening.corpus.as_str(), opening.id.as_str())) else {
                continue;
            };
            let corpus = match whole.subject.is_everyday() {
                _ if opening.bytes > BOOK => &BOOKS,
                true => &LABELLED,
                false => &ABSTRACTS,
            };
            let document = opening.of(&whole.document)?;
            found.push(Sample { corpus, document, breadth: 0.0, trust: 1.0, ..*whole });
        }
    }
    found.sort_by_key(|sample| sample.corpus.name);
    found.extend(Sample::all_of(&WRITTEN, json_lines(&folder.join("written.jsonl"))?));
    Ok(found)
}
