//! Tells which candidates a document's labels name.

use std::collections::HashSet;

use super::scoring::{label_set, normalised};
use crate::candidates::Candidate;
use crate::text::{Text, phrase_key};

pub struct Labels {
    pub hashes: Vec<u64>,
    normalised: HashSet<String>,
    /// By word: whether it starts as some label's word does. Stemming the rest would be wasted.
    is_possible: Vec<bool>,
}

impl Labels {
    pub fn new(text: &Text, labels: &[String]) -> Self {
        let normalised = label_set(labels);
        let start = |word: &str| {
            word.chars()
                .take(3)
                .flat_map(char::to_lowercase)
                .take_while(|c| c.is_alphanumeric())
                .fold(0u64, |sum, c| sum << 21 | c as u64)
        };
        let starts: Vec<u64> =
            normalised.iter().flat_map(|label| label.split(' ')).map(start).collect();
        let is_possible = text
            .words
            .iter()
            .map(|word| starts.contains(&start(text.spelling(word.first as usize))));
        let mut hashes: Vec<u64> =
            labels.iter().map(|label| phrase_key(label, text.profile).hash).collect();
        hashes.sort_unstable();
        hashes.dedup();
        Self { hashes, is_possible: is_possible.collect(), normalised }
    }

    /// By our own merging of variants, or by the scorer's stems.
    pub fn name(&self, text: &Text, candidate: &Candidate) -> bool {
        let tokens = candidate.tokens();
        self.hashes.contains(&candidate.hash)
            || tokens.clone().all(|at| self.is_possible[text.form(at).word as usize]) && {
                let words: Vec<&str> = tokens.map(|at| text.spelling(at)).collect();
                self.normalised.contains(&normalised(&words.join(" ")))
            }
    }
}
