//! Gets the answers that a report scores: from a model, from the npm package, or from a peer's file.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use rayon::prelude::*;
use serde::Deserialize;

use super::Result;
use super::catalogue::Corpus;
use super::corpus::{Labelled, json_lines};
use crate::{Model, Options, Style};

/// As many answers as the peers' files hold.
pub const ANSWERS: usize = 20;

#[derive(Clone, Default, Deserialize)]
pub struct Answers {
    pub keyphrases: Vec<String>,
    #[serde(default)]
    pub scores: Vec<f64>,
    #[serde(default)]
    pub types: Vec<crate::PhraseType>,
}

/// Whose answers to measure. The language is detected, as it is for users, and a refusal counts
/// as no answers.
pub enum Contender<'a> {
    /// A model, run natively.
    Model(&'a Model),
    /// The built npm package, run by `bench/answer.ts`.
    Package,
}

impl Contender<'_> {
    pub(super) fn answers(&self, corpus: &Corpus, documents: &[Labelled]) -> Result<Vec<Answers>> {
        let Self::Model(model) = self else { return ask_package(corpus.style, documents) };
        let options = Options {
            top: ANSWERS,
            style: corpus.style,
            author_keywords: false,
            ..Options::default()
        };
        let answer = |document: &Labelled| {
            let found = model.extract(document.text.as_str(), &options).unwrap_or_default();
            let (keyphrases, scores, types) =
                found.into_iter().map(|found| (found.text, found.score, found.r#type)).collect();
            Answers { keyphrases, scores, types }
        };
        Ok(documents.par_iter().map(answer).collect())
    }
}

fn ask_package(style: Style, documents: &[Labelled]) -> Result<Vec<Answers>> {
    let style = if style == Style::Tags { "tags" } else { "phrases" };
    let texts: Vec<&str> = documents.iter().map(|document| document.text.as_str()).collect();
    let request = serde_json::json!({ "texts": texts, "options": { "top": ANSWERS, "style": style, "authorKeywords": false } });
    let mut node = Command::new("node")
        .args(["--import", "tsx", "bench/answer.ts"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    node.stdin.take().ok_or("node has no input")?.write_all(request.to_string().as_bytes())?;
    Ok(serde_json::from_slice(&node.wait_with_output()?.stdout)?)
}

/// A peer's stored answers for the test splits.
pub struct Stored(HashMap<(String, String), Answers>);

impl Stored {
    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Line {
            corpus: String,
            id: String,
            keyphrases: Vec<String>,
        }
        let keyed = |Line { corpus, id, keyphrases }| {
            ((corpus, id), Answers { keyphrases, ..Answers::default() })
        };
        Ok(Self(json_lines(path)?.into_iter().map(keyed).collect()))
    }

    /// `None` unless every document is answered.
    pub fn answers(&self, corpus: &Corpus, documents: &[Labelled]) -> Option<Vec<Answers>> {
        let answer = |document: &Labelled| {
            self.0.get(&(format!("{}.test", corpus.name), document.id.clone())).cloned()
        };
        documents.iter().map(answer).collect()
    }
}
