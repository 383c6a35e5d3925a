//! Compares phrases by their words.

use crate::Language;
use crate::text::{phrase_key, spellings, stem};

/// The keys of a phrase's words.
pub fn wording(phrase: &str, language: Language) -> Vec<u64> {
    spellings(phrase, language).map(|word| phrase_key(word, language).hash).collect()
}

pub fn contains(whole: &[u64], part: &[u64]) -> bool {
    !part.is_empty() && whole.windows(part.len()).any(|words| words == part)
}

/// A tag as one page uses it.
pub struct Usage {
    stems: Vec<u64>,
    mentions: u32,
}

impl Usage {
    pub fn new(phrase: &str, language: Language, mentions: u32) -> Self {
        let key = |word| phrase_key(&stem(word, language), language).hash;
        Self { stems: spellings(phrase, language).map(key).collect(), mentions }
    }

    /// The same for phrases that differ only in their words' endings.
    pub fn stem_key(&self) -> u64 {
        self.stems.iter().fold(0, |key, stem| key.rotate_left(7) ^ stem)
    }

    /// Beside "heat pump", "new heat pump" is not worth a tag page of its own, and nor is "pump"
    /// unless the page mostly uses it in other ways.
    pub fn repeats(&self, other: &Self) -> bool {
        match (self.stems.len(), other.stems.len()) {
            (1, 2..) => contains(&other.stems, &self.stems) && self.mentions <= 2 * other.mentions,
            (2.., 1) => other.repeats(self),
            _ => contains(&other.stems, &self.stems) || contains(&self.stems, &other.stems),
        }
    }
}
