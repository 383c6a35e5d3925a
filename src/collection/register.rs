//! Gives each tag of a collection one number and one spelling.

use std::collections::HashMap;

use crate::Language;
use crate::index::Interner;
use crate::text::phrase_key;

struct Spelling {
    text: String,
    /// Documents that came with it as a tag.
    given: u32,
    /// Documents whose text has it as a keyphrase.
    found: u32,
}

/// Phrases are one tag if they are variants in a language, or have the same letters in two.
#[derive(Default)]
pub struct Register {
    keys: Interner,
    /// By the key's number.
    tag_of_key: Vec<usize>,
    by_letters: HashMap<String, usize>,
    /// By tag, in order of arrival.
    spellings: Vec<Vec<Spelling>>,
}

impl Register {
    pub fn found(&mut self, text: &str, language: Language) -> usize {
        let tag = self.number(text, language);
        self.spelling(tag, text).found += 1;
        tag
    }

    pub fn given(&mut self, text: &str, language: Language) -> usize {
        let tag = self.number(text, language);
        self.spelling(tag, text).given += 1;
        tag
    }

    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    pub fn with_key(&self, hash: u64) -> Option<usize> {
        self.keys.get(hash).map(|key| self.tag_of_key[key])
    }

    pub fn named(&self, text: &str, language: Language) -> Option<usize> {
        let by_letters = self.by_letters.get(&text.to_lowercase()).copied();
        by_letters.or_else(|| self.with_key(key_of(text, language)?))
    }

    /// By tag: the spelling that authors use most, or else the one that the texts use most.
    pub fn spellings(&self) -> Vec<&str> {
        self.usual(|spelling| (spelling.given, spelling.found))
    }

    /// By tag: the spelling that the texts use most, whatever tags the documents have.
    pub fn found_spellings(&self) -> Vec<&str> {
        self.usual(|spelling| (spelling.found, 0))
    }

    fn usual(&self, weight: fn(&Spelling) -> (u32, u32)) -> Vec<&str> {
        // Of two equals, the capital is the likelier to come from a heading.
        let rank = |spelling: &&Spelling| {
            (weight(spelling), spelling.text.starts_with(char::is_lowercase), spelling.text.clone())
        };
        let usual = self.spellings.iter().map(|all| all.iter().max_by_key(rank));
        usual.map(|spelling| spelling.map_or("", |spelling| &spelling.text)).collect()
    }

    fn number(&mut self, text: &str, language: Language) -> usize {
        let letters = text.to_lowercase();
        let key = key_of(text, language);
        let known = self.by_letters.get(&letters).copied().or_else(|| self.with_key(key?));
        let tag = known.unwrap_or_else(|| {
            self.spellings.push(Vec::new());
            self.spellings.len() - 1
        });
        self.by_letters.insert(letters, tag);
        if key.is_some_and(|key| self.keys.number(key) == self.tag_of_key.len()) {
            self.tag_of_key.push(tag);
        }
        tag
    }

    fn spelling(&mut self, tag: usize, text: &str) -> &mut Spelling {
        let all = &mut self.spellings[tag];
        let place = all.iter().position(|known| known.text == text).unwrap_or_else(|| {
            all.push(Spelling { text: text.into(), given: 0, found: 0 });
            all.len() - 1
        });
        &mut all[place]
    }
}

/// A tag without words, such as an emoji, has no variants.
fn key_of(text: &str, language: Language) -> Option<u64> {
    Some(phrase_key(text, language).hash).filter(|&hash| hash != 0)
}
