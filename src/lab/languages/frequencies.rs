//! Makes a language's lexicon and dictionary from its word frequencies.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use crate::lab::Result;
use crate::lab::corpus::lines;
use crate::language::dictionary::{Entry, PackedDictionary, UNITS_PER_NAT, kind};
use crate::language::script::Script;
use crate::language::{Lists, Profile};
use crate::lexicon::{Appeal, NameRole, Packed, PackedLexicon, WordClass};
use crate::text::phrase_key;

/// In words: the document that commonness is reckoned for.
const DOCUMENT: f32 = 400.0;
/// The frequency of a listed suffix that the counts lack.
const UNCOUNTED: f32 = 2e-5;

/// A line of the files that `scripts/word-frequencies.py` writes.
pub struct Counted {
    pub word: String,
    pub frequency: f32,
    part_of_speech: String,
}

/// The most frequent first.
pub fn read(path: &Path) -> Result<Vec<Counted>> {
    let counted = |line: &String| {
        let [word, count, part_of_speech] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{}: \"{line}\" has not three columns", path.display()).into());
        };
        let frequency = count.parse::<f32>()? / 1e9;
        Ok(Counted { word: word.into(), frequency, part_of_speech: part_of_speech.into() })
    };
    lines(path)?.iter().map(counted).collect()
}

impl Counted {
    fn class(&self) -> WordClass {
        match self.part_of_speech.as_str() {
            "" => WordClass::Unknown,
            "PROPN" | "PERSON" => WordClass::AlwaysNoun,
            "NOUN" => WordClass::RarelyVerb,
            "NOUN,VERB" => WordClass::OftenVerb,
            "NOUN,ADJ" => WordClass::OftenAdjective,
            "NOUN,ADV" => WordClass::OftenAdverb,
            "ADJ" => WordClass::AlwaysAdjective,
            "VERB" => WordClass::MostlyVerb,
            _ => WordClass::Adverb,
        }
    }

    fn name_role(&self) -> NameRole {
        match self.part_of_speech.as_str() {
            "" => NameRole::Unknown,
            "PERSON" => NameRole::Surname,
            "PROPN" => NameRole::OtherName,
            _ => NameRole::Ordinary,
        }
    }
}

/// A key's hash, and the first columns of a lexicon's words.
pub type WordValues = (u64, [u8; 8]);

/// The `size` commonest content words, each with the frequencies of all its forms.
pub fn commonest(words: &[Counted], profile: &'static Profile, size: usize) -> Vec<WordValues> {
    let (mut places, mut entries) = (HashMap::new(), Vec::new());
    for counted in words {
        let listing = profile.listings().get(crate::index::Key::of(&counted.word));
        if listing.and_then(|listing| listing.function(profile.language)).is_none() {
            let hash = phrase_key(&counted.word, profile).hash;
            let place = *places.entry(hash).or_insert(entries.len());
            if place == entries.len() {
                entries.push((hash, 0.0, counted));
            }
            entries[place].1 += counted.frequency;
        }
    }
    entries.sort_by(|a, b| b.1.total_cmp(&a.1));
    let values = |&(hash, frequency, first): &(u64, f32, &Counted)| {
        let commonness = (16.0 + libm::log2f(frequency * DOCUMENT / 2.0)).clamp(1.0, 15.0) as u8;
        let role = NameRole::STORED.iter().position(|&role| role == first.name_role());
        (hash, [commonness, first.class() as u8, 0, 0, 0, 0, 0, role.unwrap_or(0) as u8])
    };
    entries.iter().take(size).map(values).collect()
}

/// Columns that are all unknown are left off the end.
pub fn lexicon(words: &[WordValues], appeals: &[(u64, Appeal)]) -> PackedLexicon {
    fn packed<const COLUMNS: usize>(words: &[WordValues]) -> Packed {
        let first = |(hash, values): &WordValues| (*hash, std::array::from_fn(|at| values[at]));
        Packed::new::<COLUMNS>(&words.iter().map(first).collect::<Vec<_>>())
    }
    let (mut words, mut left) = (words.to_vec(), BTreeMap::from_iter(appeals.iter().copied()));
    for (hash, [_, _, appeal, ..]) in &mut words {
        *appeal = left.remove(hash).unwrap_or(0);
    }
    let phrases: Vec<_> = left.into_iter().map(|(hash, appeal)| (hash, [appeal])).collect();
    let words =
        match words.iter().filter_map(|word| word.1.iter().rposition(|&value| value != 0)).max() {
            None | Some(0) => packed::<1>(&words),
            Some(1 | 2) => packed::<3>(&words),
            Some(_) => packed::<8>(&words),
        };
    PackedLexicon { words, phrases: Packed::new(&phrases) }
}

/// The `size` commonest words of the scripts that need dividing, and the listed suffixes.
pub fn dictionary(words: &[Counted], lists: Lists, size: usize) -> PackedDictionary {
    let attaches_suffixes = crate::language::Grammar::new(lists).attaches_suffixes;
    let cost = |frequency| (-libm::logf(frequency) * UNITS_PER_NAT as f32).round().min(255.0) as u8;
    let is_needed = |counted: &&Counted| {
        let scripts = || counted.word.chars().map(|c| Script::of(c).filter(|_| c <= '\u{ffff}'));
        scripts().count() <= 8
            && scripts().all(|script| script.is_some_and(|script| script != Script::Katakana))
    };
    let mut entries = BTreeMap::new();
    for counted in words.iter().filter(is_needed).take(size) {
        let kinds = match counted.class() {
            _ if !attaches_suffixes => kind::WORD,
            WordClass::MostlyVerb => kind::VERB,
            _ => kind::WORD,
        };
        entries.insert(counted.word.clone(), Entry { cost: cost(counted.frequency), kinds });
    }
    for (list, kinds) in [
        ("suffix", kind::AFTER_CONSONANT | kind::AFTER_VOWEL),
        ("suffix-after-consonant", kind::AFTER_CONSONANT),
        ("suffix-after-vowel", kind::AFTER_VOWEL),
        ("inner-suffix", kind::INNER),
    ] {
        for suffix in lists.words(list) {
            let entry = entries.entry(suffix.into());
            let entry = entry.or_insert(Entry { cost: cost(UNCOUNTED), kinds: 0 });
            // Its count is mostly that of the suffix, not of a word that is spelled alike.
            let as_word = if suffix.chars().count() > 1 { kind::WORD } else { 0 };
            entry.kinds = entry.kinds & (!kind::WORD | as_word) | kinds;
        }
    }
    PackedDictionary::new(&entries)
}
