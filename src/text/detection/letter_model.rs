//! Tells which language a word looks like: a linear model over its hashed pairs and triples of letters.

use serde::{Deserialize, Serialize};

use crate::Language;

/// Stored weights count log-odds in these units.
pub const UNITS: f32 = 1.0;

#[derive(Default, Serialize, Deserialize)]
pub struct LetterModel {
    /// Each class's language. An empty code stands for some of the unsupported ones.
    pub codes: Vec<String>,
    /// For each row, a weight for each class.
    pub weights: Vec<i8>,
}

/// The hashes of a folded word's features.
pub fn features(word: &str) -> impl Iterator<Item = usize> {
    let windows = word.chars().chain([' ']).scan(u64::from(' '), |window, c| {
        *window = *window << 21 | u64::from(c);
        Some([*window << 22, *window << 1])
    });
    windows.flatten().map(|letters| (crate::index::scatter(letters) >> 44) as usize)
}

impl LetterModel {
    pub const EMPTY: &Self = &Self { codes: Vec::new(), weights: Vec::new() };

    /// The classes of a language, or for `None` those of the unsupported ones.
    pub fn classes_of(&self, language: Option<Language>) -> impl Iterator<Item = usize> {
        let code = language.map_or("", Language::code);
        (0..self.codes.len()).filter(move |&class| self.codes[class] == code)
    }

    /// Writes each class's log-odds against the likeliest class.
    pub fn score(&self, word: &str, scores: &mut [f32]) {
        let (classes, rows) = (scores.len(), self.weights.len() / scores.len().max(1));
        scores.fill(0.0);
        for row in features(word).filter_map(|hash| hash.checked_rem(rows)) {
            for (score, &weight) in scores.iter_mut().zip(&self.weights[row * classes..]) {
                *score += f32::from(weight) / UNITS;
            }
        }
        let best = scores.iter().fold(f32::MIN, |best, &score| best.max(score));
        scores.iter_mut().for_each(|score| *score -= best);
    }
}
