//! Keyphrase extraction with compact pre-trained decision trees.
//!
//! ```
//! let text = "Heat pumps warm a house cheaply. A heat pump needs good insulation.";
//! let keyphrases = keylight::extract(text, &keylight::Options::default())?;
//!
//! let best = &keyphrases[0];
//! let mentions: Vec<_> = best.mentions.iter().map(|span| &text[span.start..span.end]).collect();
//! assert_eq!(mentions, ["Heat pumps", "heat pump"]);
//! # Ok::<(), keylight::Error>(())
//! ```
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `collection` | The `collection` module, which analyses many documents together |
//! | `models` | [`Model::from_bytes`] loads the papers' models and adapted ones too |
//! | `learn` | The `learn` module, which trains and scores models on your documents |
//! | `train` | The `train` module, which builds and measures the shipped models |
//! | `wasm` | The boundary that the npm package calls |

#[cfg(feature = "models")]
mod adapted;
mod candidates;
#[cfg(feature = "collection")]
pub mod collection;
mod controls;
mod document;
mod error;
mod extract;
mod features;
#[cfg(feature = "models")]
mod keyed;
mod keyphrase;
#[cfg(feature = "learn")]
pub mod learn;
mod lexicon;
mod markup;
mod model;
mod options;
mod order;
#[cfg(feature = "models")]
mod papers;
mod present;
mod results;
mod score;
mod select;
mod text;
#[cfg(feature = "train")]
pub mod train;
mod vocabulary;
#[cfg(feature = "wasm")]
mod wasm;

pub use document::{Document, MAX_CHARACTERS, Markup, Span};
pub use error::Error;
pub use keyphrase::{Contribution, Explanation, Keyphrase, Step};
pub use model::Model;
pub use options::{Options, Style};
pub use text::Language;
pub use vocabulary::{Term, Vocabulary};

/// The keyphrases of a text or [`Document`] by the bundled model, best first.
pub fn extract<'a>(
    document: impl Into<Document<'a>>,
    options: &Options,
) -> Result<Vec<Keyphrase>, Error> {
    Model::bundled().extract(document, options)
}
