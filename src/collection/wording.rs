//! Compares phrases by their words.

use rust_stemmers::{Algorithm, Stemmer};

use super::words::spellings;
use crate::Language;
use crate::text::phrase_key;

/// The keys of a phrase's words.
pub struct Wording(Vec<u64>);

impl Wording {
    pub fn of(phrase: &str, language: Language) -> Self {
        Self(spellings(phrase).map(|word| phrase_key(word, language).hash).collect())
    }

    /// Joins "optimize" and "optimization". The other languages' keys are stems already.
    pub fn stemmed(phrase: &str, language: Language) -> Self {
        if language != Language::English {
            return Self::of(phrase, language);
        }
        let (stemmer, lower) = (Stemmer::create(Algorithm::English), phrase.to_lowercase());
        Self(spellings(&lower).map(|word| phrase_key(&stemmer.stem(word), language).hash).collect())
    }

    pub fn contains(&self, part: &Self) -> bool {
        !part.0.is_empty() && self.0.windows(part.0.len()).any(|words| words == part.0)
    }

    /// Beside "heat pump", neither "pump" nor "new heat pump" is worth a tag page of its own.
    pub fn repeats(&self, other: &Self) -> bool {
        other.contains(self) || other.0.len() > 1 && self.contains(other)
    }
}
