//! The types that a model gave to the labels of `everyday`: to learn from, and to measure by.

use std::collections::HashMap;
use std::path::Path;

use super::Result;
use super::answers::Answers;
use super::corpus::{Labelled, Names, json_lines};
use super::scoring::{normalised, percent};
use super::typing::Typed;
use crate::candidates::{Candidates, Scored, lone_words};
use crate::features::{Context, reranking};
use crate::lexicon::Lexicon;
use crate::text::{Text, phrase_key};
use crate::{PhraseType, Style};

pub fn attach<'a>(labels: &Path, documents: impl Iterator<Item = &'a mut Labelled>) -> Result<()> {
    let all: Vec<Names> = json_lines(&labels.join("types.jsonl"))?;
    let by_id: HashMap<&str, &Names> = all.iter().map(|names| (names.id.as_str(), names)).collect();
    documents
        .for_each(|document| document.names = by_id.get(document.id.as_str()).copied().cloned());
    Ok(())
}

/// Those of a document's labels that are candidates of its `text`.
pub fn typed(document: &Labelled, text: &Text, lexicon: &Lexicon) -> Typed {
    let candidates = Candidates::find(text, lone_words(Style::Phrases));
    let found = |(label, kind): (&String, PhraseType)| {
        let candidate = candidates.index_of(phrase_key(label, text.language).hash)?;
        Some((Scored { candidate, score: 0 }, kind))
    };
    let (shortlist, types): (Vec<_>, _) = document.typed_labels().filter_map(found).unzip();
    let context = Context::new(text, &candidates, lexicon, Style::Phrases);
    Typed { blocks: reranking::describe(&context, &shortlist), types }
}

/// Of the answers that are labels: the percentage with the right type, and that of each type.
pub fn accuracy(documents: &[Labelled], answers: &[Answers]) -> [f64; 4] {
    let mut counts = [(0, 0); 4];
    for (document, answers) in documents.iter().zip(answers) {
        let truth: HashMap<_, _> =
            document.typed_labels().map(|(label, kind)| (normalised(label), kind)).collect();
        for (answer, kind) in answers.keyphrases.iter().zip(&answers.types) {
            let Some(&truth) = truth.get(&normalised(answer)) else { continue };
            for column in [0, 1 + truth as usize] {
                counts[column] =
                    (counts[column].0 + usize::from(*kind == truth), counts[column].1 + 1);
            }
        }
    }
    counts.map(|(right, all)| percent(right, all))
}
