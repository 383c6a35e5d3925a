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
//! | `zh`, `ja` and so on, or `all-languages` | The pack of the [`Language`] with that code |
//! | `lab` | The `lab` module, which builds and measures the shipped models |
//! | `wasm` | The boundary that the npm package calls |

mod candidates;
#[cfg(feature = "collection")]
pub mod collection;
mod controls;
mod features;
mod index;
mod input;
#[cfg(feature = "lab")]
pub mod lab;
mod language;
#[cfg(feature = "learn")]
pub mod learn;
mod lexicon;
mod model;
#[cfg(feature = "models")]
mod papers;
mod ranking;
mod results;
mod text;
#[cfg(feature = "wasm")]
mod wasm;

pub use candidates::{PhraseType, Style};
pub use controls::{Options, Term, Vocabulary};
pub use input::{Document, Error, MAX_CHARACTERS, Markup, Span};
pub use language::Language;
pub use model::{Model, add_pack};
pub use ranking::{Contribution, Explanation, Step};
pub use results::Keyphrase;

/// The keyphrases of a text or [`Document`] by the bundled model, best first.
pub fn extract<'a>(
    document: impl Into<Document<'a>>,
    options: &Options,
) -> Result<Vec<Keyphrase>, Error> {
    Model::bundled().extract(document, options)
}
