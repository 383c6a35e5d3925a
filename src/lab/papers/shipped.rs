//! The four models that ship beside the default one.

use std::path::Path;

use super::{Data, examples, lexicons, markdown_table, read};
use crate::lab::catalogue::CORPORA;
use crate::lab::corpus::{Labelled, Split};
use crate::lab::{Progress, Result, options};
use crate::learn::paper::{Recipe, WeightedExample};
use crate::learn::{Example, Learner, evaluate};
use crate::{Language, Model, Options};

pub const FOLDER: &str = "models/papers";

const SHIPPED: [(&str, Learner); 4] = [
    ("c45", Learner::C45),
    ("bayes", Learner::Bayes),
    ("kea", Learner::Kea),
    ("sztergak", Learner::Sztergak),
];

/// For all but SZTERGAK: corpora, and how many documents of each. Long documents and short ones
/// bring about as many keyphrases.
const MIX: [(&str, usize); 9] = [
    ("pmc", 400),
    ("krapivin", 200),
    ("fao", 50),
    ("semeval2010", 70),
    ("duc2001", 100),
    ("acm", 400),
    ("biomed", 400),
    ("fields", 400),
    ("blogs", 400),
];

/// As in the paper, SZTERGAK learns the readers' labels and knows the authors' keywords.
pub fn readers_examples(documents: &[Labelled]) -> Vec<Example<'_>> {
    let mut examples = examples(documents);
    for (example, document) in examples.iter_mut().zip(documents) {
        example.keyphrases.clone_from(&document.reader);
    }
    examples
}

pub fn readers_weighted<'a>(
    examples: &'a [Example],
    documents: &'a [Labelled],
) -> Vec<WeightedExample<'a>> {
    let pairs = examples.iter().zip(documents);
    pairs
        .map(|(example, document)| WeightedExample {
            listed: &document.author,
            ..WeightedExample::of(example)
        })
        .collect()
}

/// Writes `NAME.klm` for each model into the folder `out`.
pub fn train_shipped(corpora: &Path, out: &Path, progress: &Progress) -> Result<()> {
    let parts = MIX.iter().map(|&(name, most)| read(corpora, name, Split::Train, most));
    let mix = parts.collect::<Result<Vec<_>>>()?.concat();
    let papers = read(corpora, "semeval2010", Split::Train, usize::MAX)?;
    let (mixed, readers) = (examples(&mix), readers_examples(&papers));
    let titles = lexicons::wikipedia_titles(corpora)?;
    for (name, learner) in SHIPPED {
        let weighted = match learner {
            Learner::Sztergak => readers_weighted(&readers, &papers),
            _ => mixed.iter().map(WeightedExample::of).collect(),
        };
        let options = options(Language::English);
        let bytes =
            Recipe::of(learner).train(&weighted, &options, titles.clone(), &|_| {})?.to_bytes();
        let path = out.join(format!("{name}.klm"));
        std::fs::write(&path, &bytes).map_err(|error| format!("{}: {error}", path.display()))?;
        progress.step(&format!("wrote {} bytes to {}", bytes.len(), path.display()));
    }
    Ok(())
}

pub fn load(name: &str) -> Result<Model> {
    let path = format!("{FOLDER}/{name}.klm");
    Ok(Model::from_bytes(&std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?)?)
}

/// F1 of each shipped model, as users get it.
pub fn measure(data: &Data) -> Result<String> {
    let models = SHIPPED.iter().map(|(name, _)| load(name)).collect::<Result<Vec<_>>>()?;
    let mut rows = Vec::new();
    for corpus in CORPORA.iter().filter(|corpus| corpus.is_main || corpus.name == "fao") {
        let documents = read(data.corpora, corpus.name, data.split, usize::MAX)?;
        let examples = examples(&documents);
        let examples: Vec<_> = examples.iter().collect();
        let options = Options { top: corpus.k, style: corpus.style, ..options(Language::English) };
        let mut row = vec![corpus.name.into(), corpus.k.to_string()];
        for model in &models {
            row.push(format!("{:.1}", evaluate(model, &examples, &options, &|_| {})?.f1()));
        }
        rows.push(row);
    }
    Ok(markdown_table(&["Corpus", "k", "`c45`", "`bayes`", "`kea`", "`sztergak`"], rows))
}
