//! What a caller hands over, and why it may be refused.

mod document;
mod error;
mod html;
mod markup;

pub use document::{Document, Markup, Span};
pub use error::{Error, MAX_CHARACTERS};
pub use markup::Rendered;
