//! The words that segmentation knows, each with how rare it is and where it may stand.

use serde::{Deserialize, Serialize};

use crate::index::Trie;

/// Costs are negative log-probabilities, in these units.
pub const UNITS_PER_NAT: u32 = 3;

/// Where a word may stand, as bits. Only a language that attaches suffixes has more than the first.
pub mod kind {
    pub const WORD: u8 = 1;
    /// A verb's stem, which needs no noun before it.
    pub const VERB: u8 = 2;
    /// A suffix that may follow a noun which ends so.
    pub const AFTER_CONSONANT: u8 = 4;
    pub const AFTER_VOWEL: u8 = 8;
    /// One that may follow a verb's stem or another suffix.
    pub const INNER: u8 = 16;
}

/// No kinds means no word.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub cost: u8,
    pub kinds: u8,
}

pub struct Dictionary(Trie<Entry>);

/// The form in a model file: words in order, each without what it shares with the one before.
/// Like values stand together, which gzip rewards.
#[derive(Default, Serialize, Deserialize)]
pub struct PackedDictionary {
    /// For each word, 16 times the characters that it shares, plus those that it adds.
    lengths: Vec<u8>,
    /// The added characters are in UTF-16.
    high_bytes: Vec<u8>,
    low_bytes: Vec<u8>,
    costs: Vec<u8>,
    kinds: Vec<u8>,
}

impl PackedDictionary {
    /// No word may have 16 characters, or one beyond U+FFFF.
    #[cfg(feature = "lab")]
    pub fn new(entries: &std::collections::BTreeMap<String, Entry>) -> Self {
        let (mut packed, mut previous) = (Self::default(), Vec::new());
        for (word, entry) in entries {
            let units: Vec<u16> = word.encode_utf16().collect();
            let shared = units.iter().zip(&previous).take_while(|(a, b)| a == b).count();
            packed.lengths.push((shared * 16 + units.len() - shared) as u8);
            packed.high_bytes.extend(units[shared..].iter().map(|unit| (unit >> 8) as u8));
            packed.low_bytes.extend(units[shared..].iter().map(|&unit| unit as u8));
            packed.costs.push(entry.cost);
            packed.kinds.push(entry.kinds);
            previous = units;
        }
        packed
    }

    /// `None` if the parts do not fit together.
    pub fn unpack(&self) -> Option<Dictionary> {
        let (mut words, mut word) = (Trie::with_capacity(self.low_bytes.len()), Vec::new());
        let mut units = self.high_bytes.iter().zip(&self.low_bytes);
        for (at, lengths) in self.lengths.iter().enumerate() {
            word.truncate(usize::from(lengths / 16));
            for _ in 0..lengths % 16 {
                let (&high, &low) = units.next()?;
                word.push(u32::from(high) << 8 | u32::from(low));
            }
            let entry = Entry { cost: *self.costs.get(at)?, kinds: *self.kinds.get(at)? };
            *words.entry(word.iter().copied())? = entry;
        }
        Some(Dictionary(words))
    }
}

impl Dictionary {
    /// The words that start at `letters[start]`, each with its end.
    #[inline]
    pub fn words_at(&self, letters: &[char], start: usize) -> impl Iterator<Item = (usize, Entry)> {
        let entries = self.0.along(letters[start..].iter().map(|&c| c.into())).copied();
        (start + 1..).zip(entries).filter(|(_, entry)| entry.kinds != 0)
    }
}
