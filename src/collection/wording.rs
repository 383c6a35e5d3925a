//! Compares phrases by their words.

use rust_stemmers::{Algorithm, Stemmer};

use super::words::spellings;
use crate::Language;
use crate::text::phrase_key;

/// The keys of a phrase's words.
pub fn wording(phrase: &str, language: Language) -> Vec<u64> {
    spellings(phrase).map(|word| phrase_key(word, language).hash).collect()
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
        // Stems join "optimize" and "optimization". The other languages' keys are stems already.
        if language != Language::English {
            return Self { stems: wording(phrase, language), mentions };
        }
        let (stemmer, lower) = (Stemmer::create(Algorithm::English), phrase.to_lowercase());
        let stem = |word| phrase_key(&stemmer.stem(word), language).hash;
        Self { stems: spellings(&lower).map(stem).collect(), mentions }
    }

    /// Beside "heat pump", "new heat pump" is not worth a tag page of its own, and nor is "pump"
    /// unless the page mostly uses it in other ways.
    pub fn repeats(&self, other: &Self) -> bool {
        match (self.stems.len(), other.stems.len()) {
            (1, 2..) => contains(&other.stems, &self.stems) && self.mentions <= 2 * other.mentions,
            (2.., 1) => false,
            _ => contains(&other.stems, &self.stems) || contains(&self.stems, &other.stems),
        }
    }
}
