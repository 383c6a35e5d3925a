//! What the training corpora showed of English words and phrases.

mod compact_map;
mod word_class;

use serde::{Deserialize, Serialize};

use compact_map::CompactMap;
pub use compact_map::Packed;
pub use word_class::{NameRole, WordClass};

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
    /// To a reader who sums a text up, rather than to an author who tags it.
    pub descriptive: Appeal,
}

#[derive(Clone, Copy, Default)]
pub struct WordEntry {
    /// From 1, in hardly any document, to 15, in most; 0 is unknown.
    pub commonness: u8,
    pub class: WordClass,
    /// From 1 to 3, how often its form in -s is a verb; plus 4 times that for how often it is a
    /// participle, where it is a verb at all. 0 is unknown.
    pub inflection: u8,
    pub name_role: NameRole,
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

/// New columns go at the end, and are unknown in older files.
pub const WORD_COLUMNS: usize = 9;
pub const PHRASE_COLUMNS: usize = 3;

#[derive(Clone, Default)]
pub struct Lexicon {
    words: CompactMap<WORD_COLUMNS>,
    phrases: CompactMap<PHRASE_COLUMNS>,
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
        let [
            commonness,
            class,
            scholarly,
            everyday,
            as_modifier,
            as_head,
            inflection,
            name_role,
            descriptive,
        ] = self.words.get(hash);
        WordEntry {
            commonness,
            class: WordClass::ALL[usize::from(class) % 16],
            inflection,
            name_role: NameRole::STORED.get(usize::from(name_role)).copied().unwrap_or_default(),
            alone: PhraseEntry { scholarly, everyday, descriptive },
            as_modifier,
            as_head,
        }
    }

    /// For phrases, and for single words that [`Self::word`] does not know.
    #[inline]
    pub fn phrase(&self, hash: u64) -> PhraseEntry {
        let [scholarly, everyday, descriptive] = self.phrases.get(hash);
        PhraseEntry { scholarly, everyday, descriptive }
    }
}
