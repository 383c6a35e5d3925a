//! Finds given phrases in a text, whatever their parts of speech.

use std::ops::Range;

use super::Candidates;
use crate::index::{Interner, Key};
use crate::language::Profile;
use crate::text::{Gap, Tag, Text, phrase_words};

/// A text may write in this many words what a term writes as one: "state of the art".
const SPLIT_WORDS: usize = 4;

/// Phrases to look for. Several may name one term.
pub struct Terms {
    profile: &'static Profile,
    numbers: Interner,
    /// By key: the term that it names, and whether punctuation may stand inside it.
    names: Vec<(usize, bool)>,
    prefixes: Interner,
}

impl Terms {
    pub fn new(language: impl Into<&'static Profile>) -> Self {
        Self {
            profile: language.into(),
            numbers: Interner::with_capacity(0),
            names: Vec::new(),
            prefixes: Interner::with_capacity(0),
        }
    }

    /// Each phrase as a term of its own.
    pub fn of<S: AsRef<str>>(phrases: &[S], language: impl Into<&'static Profile>) -> Self {
        let mut terms = Self::new(language);
        for (term, phrase) in phrases.iter().enumerate() {
            terms.add(phrase.as_ref(), term);
        }
        terms
    }

    /// A name that two terms share stays with the first.
    pub fn add(&mut self, name: &str, term: usize) {
        let words = phrase_words(name, self.profile);
        let mut key = Key::EMPTY;
        for (at, &(word, _)) in words.iter().enumerate() {
            if at >= SPLIT_WORDS {
                self.prefixes.number(key.hash);
            }
            key = key.then(word);
        }
        if !words.is_empty() && self.numbers.number(key.hash) == self.names.len() {
            self.names.push((term, words[1..].iter().any(|&(_, gap)| gap != Gap::SPACE)));
        }
    }

    pub fn term_named(&self, hash: u64) -> Option<usize> {
        self.numbers.get(hash).map(|name| self.names[name].0)
    }

    /// Each match in order, longer ones first: its term, its key's hash and its tokens.
    pub fn matches(&self, text: &Text) -> Vec<(usize, u64, Range<usize>)> {
        let mut found = Vec::new();
        for start in 0..if self.names.is_empty() { 0 } else { text.tokens.len() } {
            let (mut key, mut has_punctuation, earlier) = (Key::EMPTY, false, found.len());
            for at in start..text.tokens.len().min(start + usize::from(u8::MAX)) {
                let token = text.tokens[at];
                let is_too_long =
                    at - start >= SPLIT_WORDS && self.prefixes.get(key.hash).is_none();
                let is_parted = at > start
                    && (token.gap.has(Gap::BLOCK)
                        || token.gap.has(Gap::SYMBOL) && text.follows_mask(at));
                if is_parted || token.tag == Tag::Noise || is_too_long {
                    break;
                }
                has_punctuation |= at > start && token.gap != Gap::SPACE;
                key = key.then(text.word(at).key);
                if let Some((term, may_have_punctuation)) =
                    self.numbers.get(key.hash).map(|name| self.names[name])
                    && (may_have_punctuation || !has_punctuation)
                {
                    found.push((term, key.hash, start..at + 1));
                }
            }
            found[earlier..].reverse();
        }
        found
    }
}

/// A term that is an acronym, such as "US" or "IT", is not meant to match a pronoun.
fn names_something(text: &Text, tokens: &Range<usize>) -> bool {
    tokens.len() > 1
        || !matches!(
            text.tokens[tokens.start].tag,
            Tag::Auxiliary
                | Tag::Pronoun
                | Tag::Conjunction
                | Tag::Preposition
                | Tag::Of
                | Tag::Determiner
        )
}

impl Candidates {
    /// Makes a candidate of each term that the text mentions, and returns their indices.
    pub fn include(&mut self, text: &Text, terms: &Terms) -> Vec<usize> {
        let known = self.all.len();
        let mut is_included = vec![false; known];
        let mut included = Vec::new();
        for (_, hash, tokens) in
            terms.matches(text).into_iter().filter(|found| names_something(text, &found.2))
        {
            let index = match self.index_of(hash) {
                Some(index) if index < known => index,
                _ => self.record(text, hash, tokens, true),
            };
            is_included.resize(self.all.len(), false);
            if !std::mem::replace(&mut is_included[index], true) {
                included.push(index);
            }
        }
        included
    }

    /// One candidate for each mentioned term, with the mentions of all its names; and each
    /// candidate's term. `hash_of` gives the key of a term's label.
    pub fn of_terms(
        text: &Text,
        terms: &Terms,
        hash_of: impl Fn(usize) -> u64,
    ) -> (Self, Vec<usize>) {
        let (mut found, mut mentioned) = (Self::with_capacity(0), Vec::new());
        let mut hashes = vec![None; terms.names.iter().map(|name| name.0 + 1).max().unwrap_or(0)];
        for (term, _, tokens) in
            terms.matches(text).into_iter().filter(|found| names_something(text, &found.2))
        {
            let hash = *hashes[term].get_or_insert_with(|| hash_of(term));
            if found.record(text, hash, tokens, true) == mentioned.len() {
                mentioned.push(term);
            }
        }
        (found, mentioned)
    }
}
