//! Takes the inflections off a word, by a language's lists of endings. Derivations stay, so
//! "dispositif" and "disposition" are two words.

use super::Lists;
use crate::index::{Interner, Key, Trie};

/// In characters, with whatever replaces the ending.
const SHORTEST_STEM: usize = 3;
/// The lists of endings, from those of a dictionary's form to those of the oblique cases.
const LEVELS: [&str; 4] = ["ending-0", "ending-1", "ending-2", "ending-3"];

#[derive(Clone, Copy)]
struct Rule {
    replacement: &'static str,
    level: u8,
}

pub struct Inflection {
    /// By an ending's bytes, backwards.
    rules: Trie<Option<Rule>>,
    /// How many endings a word may have.
    rounds: u8,
    /// Each is a letter and what it is written as in a stem.
    letters: Vec<&'static str>,
    /// Words that only look inflected, as Turkish "sorun" is no case of "soru".
    base_forms: Interner,
}

impl Inflection {
    pub fn new(lists: Lists) -> Self {
        let (mut rules, mut base_forms) = (Trie::with_capacity(64), Interner::with_capacity(0));
        for (level, name) in (0..).zip(LEVELS) {
            for item in lists.words(name) {
                let (ending, replacement) = item.split_once('>').unwrap_or((item, ""));
                if let Some(rule) = rules.entry(ending.bytes().rev().map(u32::from)) {
                    *rule = Some(Rule { replacement, level });
                }
            }
        }
        for word in lists.words("base-form") {
            base_forms.number(Key::of(word).hash);
        }
        let letters = lists.words("stem-letters").collect();
        Self { rules, rounds: lists.digit("rounds").unwrap_or(1), letters, base_forms }
    }

    /// Writes the stem of a folded word, and gives how far the word is from a dictionary's form.
    pub fn stem(&self, word: &str, stem: &mut String) -> u8 {
        stem.clear();
        if self.letters.is_empty() || word.is_ascii() {
            stem.push_str(word);
        } else {
            for c in word.chars() {
                let mut pairs = self.letters.iter().filter(|_| !c.is_ascii());
                match pairs.find_map(|pair| pair.strip_prefix(c)) {
                    Some(letters) => stem.push_str(letters),
                    None => stem.push(c),
                }
            }
        }
        if !self.base_forms.is_empty()
            && let Some(distance) = self.reach_base_form(stem, self.rounds)
        {
            return distance;
        }
        let mut distance = 0;
        for _ in 0..self.rounds {
            let Some((length, rule)) = self.matching(stem).last() else { break };
            stem.truncate(length);
            stem.push_str(rule.replacement);
            distance += rule.level;
        }
        distance
    }

    /// Tries the shortest endings first. If it reaches no base form, `word` is as it was.
    fn reach_base_form(&self, word: &mut String, rounds: u8) -> Option<u8> {
        if self.base_forms.get(Key::of(word).hash).is_some() {
            return Some(0);
        }
        let rounds = rounds.checked_sub(1)?;
        let (base, distance) = self.matching(word).find_map(|(length, rule)| {
            let mut shorter = [&word[..length], rule.replacement].concat();
            let distance = self.reach_base_form(&mut shorter, rounds)?;
            Some((shorter, distance + rule.level))
        })?;
        *word = base;
        Some(distance)
    }

    /// The rules that fit, shortest ending first, each with the length of what stands before it.
    fn matching(&self, word: &str) -> impl Iterator<Item = (usize, Rule)> {
        let rules = self.rules.along(word.bytes().rev().map(u32::from));
        (0..word.len()).rev().zip(rules).filter_map(|(length, &rule)| {
            let mut left = word.get(..length)?.chars().chain(rule?.replacement.chars());
            left.nth(SHORTEST_STEM - 1).and(Some((length, rule?)))
        })
    }
}
