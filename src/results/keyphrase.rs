use serde::Serialize;

use crate::{Explanation, PhraseType, Span};

/// One result of an extraction.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Keyphrase {
    /// The commonest spelling in the document, a person's fullest name, or the vocabulary's label.
    pub text: String,
    /// From 0 to 1: the estimated chance that a person would pick this phrase.
    pub score: f64,
    /// A term, a person or another name.
    pub r#type: PhraseType,
    /// Every mention, in order. Mentions of one phrase never overlap.
    pub mentions: Vec<Span>,
    /// Present if the options ask for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
}
