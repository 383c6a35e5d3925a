//! The scale on which every model scores candidates.

use serde::{Deserialize, Serialize};

/// What a phrase stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PhraseType {
    /// A common noun phrase: "tidal barrage".
    #[default]
    Term,
    /// A person's name.
    Person,
    /// Any other proper name: a place, an organisation, a product, a work.
    Name,
}

/// Scores are log-odds in these units.
pub const UNITS_PER_LOGIT: f64 = 128.0;

/// A candidate's index and its log-odds.
#[derive(Clone, Copy)]
pub struct Scored {
    pub candidate: usize,
    pub score: i32,
}

pub fn probability(score: i32) -> f64 {
    1.0 / (1.0 + libm::exp(-f64::from(score) / UNITS_PER_LOGIT))
}
