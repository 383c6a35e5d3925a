use serde::{Deserialize, Serialize};

use super::error::{Error, MAX_CHARACTERS};

/// A stretch of a document's text, in bytes: `&text[span.start..span.end]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// One past the last byte.
    pub end: usize,
}

/// Markup that a phrase, or even a word, runs across: an emphasis mark, a tag or an entity.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Markup {
    /// Where it stands.
    pub span: Span,
    /// What a reader sees in its place: "é" for `&eacute;`, and nothing for `**`.
    pub text: String,
}

/// Text and what is known of its structure. Plain text converts with `.into()`; its title and
/// headings are then inferred from its lines.
#[derive(Clone, Debug, Default)]
pub struct Document<'a> {
    /// The whole text, noise included.
    pub text: &'a str,
    /// Where the title stands in `text`.
    pub title: Option<Span>,
    /// Section headings.
    pub headings: Vec<Span>,
    /// Noise that yields no phrase, and ends any, such as code. Spans may overlap.
    pub skip: Vec<Span>,
    /// Markup that phrases run across. Without this and `skip`, common HTML tags and entities are.
    pub markup: Vec<Markup>,
}

impl<'a> From<&'a str> for Document<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Document<'_> {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.text.len() > MAX_CHARACTERS && self.text.chars().count() > MAX_CHARACTERS {
            return Err(Error::TooLarge);
        }
        let markup = self.markup.iter().map(|piece| &piece.span);
        let mut spans = self.title.iter().chain(&self.headings).chain(&self.skip).chain(markup);
        if spans.any(|span| self.text.get(span.start..span.end).is_none()) {
            return Err(Error::InvalidSpan);
        }
        Ok(())
    }
}
