//! Reads labelled documents: `NAME.SPLIT.jsonl.gz`, one to a line.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Result;
use super::catalogue::Corpus;
use crate::PhraseType;

#[derive(Clone, Default, Deserialize)]
pub struct Labelled {
    pub id: String,
    pub text: String,
    pub keyphrases: Vec<String>,
    /// More phrases that a reader would accept.
    #[serde(default)]
    pub fine: Vec<String>,
    /// The types of its labels, if the project has those.
    #[serde(skip)]
    pub names: Option<Names>,
    /// SemEval-2010's labels by kind of labeller.
    #[serde(default)]
    pub reader: Vec<String>,
    #[serde(default)]
    pub author: Vec<String>,
    /// SemEval-2010's own stemmed keys by kind of labeller, each with its accepted forms.
    #[serde(default)]
    pub official: BTreeMap<String, Vec<Vec<String>>>,
}

/// Those of a document's labels that are no terms.
#[derive(Clone, Deserialize)]
pub struct Names {
    pub id: String,
    person: Vec<String>,
    name: Vec<String>,
}

impl Labelled {
    /// Each keyphrase and acceptable phrase with its type; none, if the types are not known.
    pub fn typed_labels(&self) -> impl Iterator<Item = (&String, PhraseType)> {
        let labels = self.keyphrases.iter().chain(&self.fine);
        labels.filter_map(|label| match self.names.as_ref()? {
            names if names.person.contains(label) => Some((label, PhraseType::Person)),
            names if names.name.contains(label) => Some((label, PhraseType::Name)),
            _ => Some((label, PhraseType::Term)),
        })
    }
}

/// Which documents to train on or measure on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Split {
    /// All training documents.
    Train,
    /// The training documents that `dev` does not borrow.
    Tuning,
    /// The dev split or, for a corpus without one, every third training document.
    Dev,
    /// The test split.
    Test,
}

/// A split that the corpus does not have is empty.
pub fn read(folder: &Path, corpus: &Corpus, split: Split) -> Result<Vec<Labelled>> {
    let path = |split: &str| folder.join(format!("{}.{split}.jsonl.gz", corpus.name));
    let documents =
        |split: &str| if path(split).exists() { json_lines(&path(split)) } else { Ok(Vec::new()) };
    let every_third = |wanted: bool| -> Result<Vec<Labelled>> {
        let numbered = documents("train")?.into_iter().enumerate();
        Ok(numbered
            .filter(|(at, _)| (at % 3 == 0) == wanted)
            .map(|(_, document)| document)
            .collect())
    };
    match (split, path("dev").exists()) {
        (Split::Train, _) | (Split::Tuning, true) => documents("train"),
        (Split::Tuning, false) => every_third(false),
        (Split::Dev, true) => documents("dev"),
        (Split::Dev, false) => every_third(true),
        (Split::Test, _) => documents("test"),
    }
}

/// A file whose name ends in `.gz` is unpacked.
pub fn lines(path: &Path) -> Result<Vec<String>> {
    let read = || match (std::fs::File::open(path)?, path.extension()) {
        (file, Some(ending)) if ending == "gz" => {
            BufReader::new(flate2::read::MultiGzDecoder::new(file)).lines().collect()
        }
        (file, _) => BufReader::new(file).lines().collect(),
    };
    let lines: std::io::Result<_> = read();
    Ok(lines.map_err(|error| format!("{}: {error}", path.display()))?)
}

pub fn json_lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let parse = |(at, line): (usize, &String)| {
        serde_json::from_str(line)
            .map_err(|error| format!("{}, line {}: {error}", path.display(), at + 1).into())
    };
    lines(path)?.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()).map(parse).collect()
}
