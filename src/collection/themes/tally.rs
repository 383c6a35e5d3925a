//! A concept with its mentions in every document.

use std::ops::Range;

use super::corpus::Corpus;
use super::proposals::Votes;
use crate::text::Tag;

#[derive(Clone, Copy)]
pub struct Occurrence {
    pub document: u32,
    start: u32,
    end: u32,
    pub is_negated: bool,
}

impl Occurrence {
    pub fn new(document: usize, tokens: &Range<usize>) -> Self {
        let (start, end) = (tokens.start as u32, tokens.end as u32);
        Self { document: document as u32, start, end, is_negated: false }
    }

    pub fn tokens(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Default)]
pub struct Tally {
    pub votes: Votes,
    /// One mention of its main form, without a negation.
    pub form: Range<usize>,
    pub is_negated: bool,
    /// In order.
    pub occurrences: Vec<Occurrence>,
    pub score: f64,
}

impl Tally {
    pub const VERBS: [Tag; 3] = [Tag::Verb, Tag::Participle, Tag::Gerund];

    /// Its mentions, document by document.
    pub fn by_document(&self) -> impl Iterator<Item = &[Occurrence]> {
        self.occurrences.chunk_by(|a, b| a.document == b.document)
    }

    /// Whether most of its mentions start with one of these parts of speech.
    pub fn is_mostly(&self, corpus: &Corpus, tags: &[Tag]) -> bool {
        let fits =
            |mention: &&Occurrence| tags.contains(&corpus.tokens[mention.start as usize].tag);
        self.occurrences.iter().filter(fits).count() * 2 > self.occurrences.len()
    }
}
