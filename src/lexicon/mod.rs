//! What the training corpora showed of English words and phrases.

mod compact_map;

use serde::{Deserialize, Serialize};

use compact_map::CompactMap;
pub use compact_map::Packed;

/// The classes of words that need no tagger. Class 0 is unknown; `train/tagging.rs` has the rest.
pub const ALWAYS_NOUN: u8 = 1;
pub const ALWAYS_ADJECTIVE: u8 = 6;
/// The classes of words that are verbs four times in five or more.
pub const MOSTLY_VERB: std::ops::RangeInclusive<u8> = 11..=12;
/// Those that are verbs half the time or more. The classes after them are verbs now and then.
pub const OFTEN_VERB: std::ops::RangeInclusive<u8> = 11..=13;

/// How much more often people picked something than its counts and position predict. 0 is
/// unknown; from 1 to 15, each step multiplies the rate by the same factor.
pub type Appeal = u8;

/// The appeal of something picked exactly as often as predicted.
pub const NEUTRAL: Appeal = 7;

/// Appeal as a whole keyphrase. "Testing" is a common tag on blogs but not on papers.
#[derive(Clone, Copy, Default)]
pub struct PhraseEntry {
    pub scholarly: Appeal,
    pub everyday: Appeal,
}

#[derive(Clone, Copy, Default)]
pub struct WordEntry {
    /// From 1, in hardly any document, to 15, in most; 0 is unknown.
    pub commonness: u8,
    /// Which parts of speech it takes.
    pub class: u8,
    pub alone: PhraseEntry,
    /// Appeal of the phrases that it starts or stands inside.
    pub as_modifier: Appeal,
    /// Appeal of the phrases that it ends.
    pub as_head: Appeal,
}

impl WordEntry {
    pub fn is_known(self) -> bool {
        self.commonness > 0
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PackedLexicon {
    pub words: Packed,
    pub phrases: Packed,
}

#[derive(Clone, Default)]
pub struct Lexicon {
    words: CompactMap<6>,
    phrases: CompactMap<2>,
}

impl PackedLexicon {
    pub fn unpack(&self) -> Option<Lexicon> {
        Some(Lexicon { words: self.words.unpack()?, phrases: self.phrases.unpack()? })
    }
}

impl Lexicon {
    pub const EMPTY: &Self = &Self { words: CompactMap::EMPTY, phrases: CompactMap::EMPTY };

    #[inline]
    pub fn word(&self, hash: u64) -> WordEntry {
        let [commonness, class, scholarly, everyday, as_modifier, as_head] = self.words.get(hash);
        WordEntry {
            commonness,
            class,
            alone: PhraseEntry { scholarly, everyday },
            as_modifier,
            as_head,
        }
    }

    /// For phrases, and for single words that [`Self::word`] does not know.
    #[inline]
    pub fn phrase(&self, hash: u64) -> PhraseEntry {
        let [scholarly, everyday] = self.phrases.get(hash);
        PhraseEntry { scholarly, everyday }
    }
}
