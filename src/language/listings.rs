//! One table of the listed words of many languages, so that a spelling is looked up once, before
//! its language is known. They bound phrases, give the tagger its context and tell languages apart.

use std::sync::LazyLock;

use super::function::{CUES, Cues, FUNCTIONS, Function};
use super::{Language, Lists};
use crate::index::{Interner, Key};

/// Just enough words to recognise the languages that are in packs, and some that are unsupported.
const RECOGNISED: Lists = Lists(include_str!("lists/recognised.txt"));

/// One for each built-in language, and one for a pack.
const SLOTS: usize = Language::BUILT_IN + 1;

/// What the word lists say of one folded word.
#[derive(Clone, Copy, Default)]
pub struct Listing {
    functions: [Option<Function>; SLOTS],
    cues: [Cues; SLOTS],
    /// A bit for each language that has it as a function word: supported ones, then the others.
    pub languages: u64,
}

impl Listing {
    pub fn function(&self, language: Language) -> Option<Function> {
        self.functions[(language as usize).min(SLOTS - 1)]
    }

    pub fn cues(&self, language: Language) -> Cues {
        self.cues[(language as usize).min(SLOTS - 1)]
    }
}

/// The headings of a paper's parts, and parts of the words that those are likely to hold.
#[derive(Default)]
pub struct SectionLabels {
    pub abstracts: Vec<&'static str>,
    pub keywords: Vec<&'static str>,
    pub references: Vec<&'static str>,
    pub thanks: Vec<&'static str>,
    pub thanking: Vec<&'static str>,
    pub affiliations: Vec<&'static str>,
}

pub struct Listings {
    numbers: Interner,
    entries: Vec<Listing>,
    pub labels: SectionLabels,
}

impl Listings {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Listings> = LazyLock::new(|| Listings::new(None));
        &BUILT_IN
    }

    pub(super) fn new(pack: Option<Lists>) -> Self {
        let numbers = Interner::with_capacity(3000);
        let mut listings = Self { numbers, entries: Vec::new(), labels: SectionLabels::default() };
        let built_in = Language::ALL.into_iter().filter_map(Language::built_in_lists).map(Lists);
        for (slot, lists) in built_in.chain(pack).enumerate() {
            listings.add(slot, lists);
        }
        for (line, (name, words)) in RECOGNISED.lines().enumerate() {
            let supported = Language::ALL.iter().position(|language| language.name() == name);
            for word in words.split_ascii_whitespace() {
                listings.entry(word).languages |=
                    1 << supported.unwrap_or(Language::ALL.len() + line);
            }
        }
        listings
    }

    fn add(&mut self, slot: usize, lists: Lists) {
        for (name, words) in lists.lines() {
            let function = FUNCTIONS.iter().find(|entry| entry.1 == name).map(|entry| entry.0);
            let cue = CUES.iter().find(|entry| entry.1 == name).map(|entry| entry.0);
            if function.is_some() || cue.is_some() {
                for word in words.split_ascii_whitespace() {
                    let entry = self.entry(word);
                    entry.functions[slot] = function.or(entry.functions[slot]);
                    entry.cues[slot].0 |= cue.map_or(0, |cue| 1 << cue as u8);
                    let tells = function.is_some_and(|function| function != Function::Noise);
                    entry.languages |= u64::from(tells && slot < Language::BUILT_IN) << slot;
                }
                continue;
            }
            let labels = match name {
                "abstract-heading" => &mut self.labels.abstracts,
                "keywords-heading" => &mut self.labels.keywords,
                "references-heading" => &mut self.labels.references,
                "thanks-heading" => &mut self.labels.thanks,
                "thanking" => &mut self.labels.thanking,
                "affiliation" => &mut self.labels.affiliations,
                _ => continue,
            };
            labels.extend(lists.phrases(name));
        }
    }

    fn entry(&mut self, word: &str) -> &mut Listing {
        let number = self.numbers.number(Key::of(word).hash);
        self.entries.resize(self.entries.len().max(number + 1), Listing::default());
        &mut self.entries[number]
    }

    /// `key` is that of a folded word as it stands.
    #[inline]
    pub fn get(&self, key: Key) -> Option<&Listing> {
        self.numbers.get(key.hash).map(|number| &self.entries[number])
    }
}

/// The name of the language that has this bit in [`Listing::languages`], if it is unsupported.
pub fn recognised_name(bit: usize) -> Option<&'static str> {
    RECOGNISED.lines().nth(bit.checked_sub(Language::ALL.len())?).map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_recognised_language_has_a_bit_and_every_pack_is_recognised() {
        assert!(Language::ALL.len() + RECOGNISED.lines().count() <= 64);
        for language in &Language::ALL[Language::BUILT_IN..] {
            let has_words = RECOGNISED.words(language.name()).next().is_some();
            let has_script = crate::text::detection::SCRIPTS.iter().any(|own| own.1 == *language);
            assert!(has_words || has_script, "{language:?}");
        }
    }

    #[test]
    fn every_list_has_a_name_that_the_manual_explains() {
        let (root, manual) = (env!("CARGO_MANIFEST_DIR"), include_str!("../../docs/languages.md"));
        for code in Language::ALL.map(Language::code) {
            let lists = std::fs::read_to_string(format!("{root}/src/language/lists/{code}.txt"));
            let lists = Lists(lists.unwrap().leak());
            for name in lists.lines().map(|line| line.0).chain(lists.words("grammar")) {
                assert!(manual.contains(&format!("`{name}`")), "{code}: {name}");
            }
        }
    }
}
