//! Candidates that are plain runs of words, whatever their grammar.

use std::ops::Range;

use super::{Candidates, acronyms};
use crate::index::Key;
use crate::text::{Gap, Tag, Text};

/// An n-gram: the hash of its key, and its tokens.
pub type Run = (u64, Range<usize>);

/// Every run of up to `longest` tokens that no punctuation parts, in order of their starts.
pub fn all(text: &Text, longest: usize) -> impl Iterator<Item = Run> {
    (0..text.tokens.len()).flat_map(move |start| {
        let is_joined = move |&at: &usize| {
            let token = text.tokens[at];
            token.tag != Tag::Noise && (at == start || token.gap == Gap::SPACE)
        };
        let ends = (start..text.tokens.len().min(start + longest)).take_while(is_joined);
        ends.scan(Key::EMPTY, move |key, at| {
            *key = key.then(text.word(at).key);
            Some((key.hash, start..at + 1))
        })
    })
}

pub fn has_stop_word_at_an_end(text: &Text, tokens: &Range<usize>) -> bool {
    [tokens.start, tokens.end - 1].iter().any(|&at| text.form(at).function.is_some())
}

impl Candidates {
    pub fn of_runs(text: &Text, runs: impl Iterator<Item = Run>) -> Self {
        let mut found = Self::with_capacity(text.tokens.len() / 2);
        found.include_runs(text, runs);
        found.acronyms = acronyms::find(text, &found);
        found
    }

    /// Makes candidates of the runs that are none yet.
    pub fn include_runs(&mut self, text: &Text, runs: impl Iterator<Item = Run>) {
        let known = self.all.len();
        for (hash, tokens) in runs {
            if self.index_of(hash).is_none_or(|index| index >= known) {
                let tags = &text.tokens[tokens.clone()];
                let is_noun_phrase = matches!(tags[tags.len() - 1].tag, Tag::Noun | Tag::Gerund)
                    && tags
                        .iter()
                        .all(|token| token.tag <= Tag::Participle || token.tag == Tag::Of);
                self.record(text, hash, tokens, is_noun_phrase);
            }
        }
    }
}
