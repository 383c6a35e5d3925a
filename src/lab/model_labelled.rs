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
struct Opening {
    corpus: String,
    id: String,
    /// How much of the document was labelled.
    bytes: usize,
    keyphrases: Vec<String>,
    #[serde(default)]
    fine: Vec<String>,
}

/// The written texts, and the openings of those documents that are among `samples`.
pub fn read(folder: &Path, samples: &[Sample]) -> Result<Vec<Sample>> {
    let by_id: HashMap<_, _> = samples
        .iter()
        .map(|sample| ((sample.corpus.name, sample.document.id.as_str()), sample))
        .collect();
    let mut found = Vec::new();
    for file in ["english.jsonl", "sites.jsonl"] {
        for Opening { corpus, id, bytes, keyphrases, fine } in json_lines(&folder.join(file))? {
            let Some(&whole) = by_id.get(&(corpus.as_str(), id.as_str())) else { continue };
            let text = whole.document.text.get(..bytes);
            let text =
                text.ok_or_else(|| format!("{id} in {corpus} is not the text that was labelled"))?;
            let corpus = match whole.subject.is_everyday() {
                _ if bytes > BOOK => &BOOKS,
                true => &LABELLED,
                false => &ABSTRACTS,
            };
            let document =
                Labelled { id, text: text.into(), keyphrases, fine, ..Labelled::default() };
            found.push(Sample { corpus, document, breadth: 0.0, trust: 1.0, ..*whole });
        }
    }
    found.sort_by_key(|sample| sample.corpus.name);
    found.extend(Sample::all_of(&WRITTEN, json_lines(&folder.join("written.jsonl"))?));
    Ok(found)
}
