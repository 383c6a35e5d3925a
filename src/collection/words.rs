//! Numbers the words of a whole collection, so that its texts need not be kept.

use std::collections::HashMap;

use crate::Language;
use crate::index::{Interner, Key};
use crate::text::{phrase_key, spellings};

/// Variants of a word share a number.
#[derive(Default)]
pub struct Words {
    by_spelling: HashMap<u8, HashMap<Box<str>, u32>>,
    by_key: Interner,
    pub keys: Vec<Key>,
}

impl Words {
    pub fn of(&mut self, text: &str, language: Language) -> impl Iterator<Item = u32> {
        let Self { by_spelling, by_key, keys } = self;
        let known = by_spelling.entry(language as u8).or_default();
        spellings(text, language).map(move |spelling| {
            if let Some(&word) = known.get(spelling) {
                return word;
            }
            let key = phrase_key(spelling, language);
            let word = by_key.number(key.hash);
            if word == keys.len() {
                keys.push(key);
            }
            known.insert(spelling.into(), word as u32);
            word as u32
        })
    }
}
