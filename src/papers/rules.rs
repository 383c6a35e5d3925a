//! Which n-grams each method takes as candidates.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::layout;
use crate::candidates::{Candidates, runs};
use crate::index::Interner;
use crate::text::letters::{is_apostrophe, is_hyphen, is_invisible};
use crate::text::{Case, Tag, Text};

/// In tokens. KEA drops phrases that occur once, which would leave a shorter text with none.
const LONG_TEXT: usize = 1000;

/// No method lets a phrase cross punctuation, or start or end with a stop word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rules {
    /// A&A 4.1 and 4.2: up to three words; no symbols, no digits inside a word, and no lone word
    /// of under four letters.
    Abulaish,
    /// Up to three words; no lone word that always has a capital; at least two mentions.
    Kea,
    /// SZTERGAK 3.1: up to four adjectives, nouns and verbs, outside messy lines.
    Sztergak,
}

impl Rules {
    pub fn find(self, text: &Text) -> Candidates {
        let (longest, is_messy) = match self {
            Self::Sztergak => (4, layout::messy_tokens(text)),
            _ => (3, vec![false; text.tokens.len()]),
        };
        let runs = || {
            runs::all(text, longest).filter(|(_, tokens)| {
                !runs::has_stop_word_at_an_end(text, tokens)
                    && !is_messy[tokens.clone()].contains(&true)
            })
        };
        // One mention that passes makes a candidate, which then has all its mentions.
        let mut numbers = Interner::with_capacity(text.tokens.len());
        let mut seen: Vec<(u32, bool)> = Vec::new();
        for (hash, tokens) in runs() {
            let number = numbers.number(hash);
            seen.resize(seen.len().max(number + 1), (0, false));
            let (count, passes) = seen[number];
            seen[number] = (count + 1, passes || self.passes(text, tokens));
        }
        let least = if self == Self::Kea && text.tokens.len() >= LONG_TEXT { 2 } else { 1 };
        let is_candidate = |number: usize| seen[number].1 && seen[number].0 >= least;
        let kept = runs().filter(|(hash, _)| numbers.get(*hash).is_some_and(is_candidate));
        Candidates::of_runs(text, kept)
    }

    fn passes(self, text: &Text, mut tokens: Range<usize>) -> bool {
        let (first, is_lone) = (tokens.start, tokens.len() == 1);
        match self {
            Self::Abulaish => {
                let letters = || text.spelling(first).chars().filter(|c| c.is_alphabetic()).count();
                (!is_lone || letters() >= 4) && tokens.all(|at| is_plain(text.spelling(at)))
            }
            Self::Kea => !is_lone || text.form(first).case != Case::Capital,
            Self::Sztergak => tokens.all(|at| text.tokens[at].tag <= Tag::Verb),
        }
    }
}

/// Digits may stand only at a word's edges. White space is that of a word broken over two lines.
fn is_plain(word: &str) -> bool {
    let inner = word.trim_matches(char::is_numeric);
    let joins = |c: char| is_hyphen(c) || is_apostrophe(c) || is_invisible(c) || c.is_whitespace();
    !inner.is_empty() && inner.chars().all(|c| c.is_alphabetic() || joins(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(rules: Rules, source: &str) -> String {
        let text = crate::papers::read(source);
        let candidates = rules.find(&text);
        let spelling = |index| crate::results::present::spelling(&text, &candidates, index);
        (0..candidates.all.len()).map(spelling).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn abulaish_keeps_three_words_within_punctuation() {
        assert_eq!(
            found(Rules::Abulaish, "the quality of DNA, P2P networks; C++ and self-test"),
            "quality|quality of DNA|networks|self-test"
        );
        assert!(
            !found(Rules::Abulaish, "urban heat island effect").contains("urban heat island e")
        );
    }

    #[test]
    fn kea_drops_lone_names_and_in_a_long_text_what_occurs_once() {
        assert_eq!(found(Rules::Kea, "to Paris, by rail"), "rail");
        assert_eq!(found(Rules::Kea, &format!("a ferry. {}", "the rail, ".repeat(500))), "rail");
    }

    #[test]
    fn sztergak_takes_four_words_but_no_preposition() {
        let found = found(Rules::Sztergak, "the urban heat island effect of cities");
        assert!(found.contains("urban heat island effect|") && !found.contains("of"), "{found}");
    }
}
