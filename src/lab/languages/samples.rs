//! The labelled documents that the shared ranker learns from, and those that tune it.

use std::path::Path;

use super::Sources;
use crate::Language;
use crate::lab::catalogue::{BORROWED, CORPORA, Corpus};
use crate::lab::corpus::{self, Labelled, Split, json_lines};
use crate::lab::model_labelled::Opening;
use crate::lab::{Result, Sample};

pub fn read(sources: &Sources) -> Result<Vec<Sample>> {
    let own = CORPORA.iter().filter(|corpus| corpus.language != Language::DEFAULT);
    let mut samples = Vec::new();
    for corpus in own.filter(|corpus| corpus.weight > 0.0).chain(&BORROWED) {
        let documents = documents(sources.corpora, sources.labels, corpus, sources.split)?;
        samples.extend(Sample::all_of(corpus, documents));
    }
    Ok(samples)
}

/// A language's `everyday` corpus takes in the project's own labels, a third of them for `dev`.
pub fn documents(
    corpora: &Path,
    labels: &Path,
    corpus: &Corpus,
    split: Split,
) -> Result<Vec<Labelled>> {
    let mut documents = corpus::read(corpora, corpus, split)?;
    let code = corpus.language.code();
    if corpus.name != format!("everyday-{code}") || split == Split::Test {
        return Ok(documents);
    }
    let mut openings: Vec<Opening> = json_lines(&labels.join("languages.jsonl"))?;
    openings.retain(|opening| opening.corpus.ends_with(&format!("-{code}")));
    let mut more = Vec::new();
    for same in openings.chunk_by(|a, b| a.corpus == b.corpus) {
        let name =
            format!("{}.{}.jsonl.gz", same[0].corpus, same[0].split.as_deref().unwrap_or("train"));
        let wholes: Vec<Labelled> = json_lines(&corpora.join(name))?;
        for opening in same {
            let whole = wholes.iter().find(|whole| whole.id == opening.id);
            more.extend(whole.map(|whole| opening.of(whole)).transpose()?);
        }
    }
    let is_used =
        |at: usize| split == Split::Train || at.is_multiple_of(3) == (split == Split::Dev);
    documents.extend(more.into_iter().enumerate().filter(|(at, _)| is_used(*at)).map(|own| own.1));
    Ok(documents)
}
