//! One document as it was given, and as the comparison with the others needs it.

use super::neighbours::Weighted;
use crate::input::Rendered;

use crate::{Document, Language, Span};

/// A document that owns its text.
pub struct Source {
    pub text: String,
    pub title: Option<Span>,
    pub headings: Vec<Span>,
    pub skip: Vec<Span>,
    pub tags: Vec<String>,
}

impl Source {
    pub fn new(document: Document, tags: Vec<String>) -> Self {
        // An invalid document is refused when it is read.
        let rendered = Rendered::of(&document).unwrap_or_default();
        let Document { text, title, headings, skip, .. } =
            rendered.as_ref().map_or(document, Rendered::document);
        Self { text: text.into(), title, headings, skip, tags }
    }

    /// The title, or else the first line, which stands for it in plain text.
    pub fn headline(&self) -> Span {
        self.title.unwrap_or_else(|| {
            let rest = self.text.trim_start();
            let start = self.text.len() - rest.len();
            Span { start, end: start + rest.find('\n').unwrap_or(0) }
        })
    }
}

/// A document as numbers: tags from the `Register`, and words from `Words`.
#[derive(Default)]
pub struct Page {
    /// `None` if it could not be read.
    pub language: Option<Language>,
    /// Its keyphrases as a single document, best first.
    pub phrases: Vec<Weighted>,
    /// The words of those phrases, each with its phrase's score.
    pub phrase_words: Vec<Weighted>,
    /// The tags that it came with.
    pub given: Vec<usize>,
    /// How many those were, before any two turned out to be variants.
    pub given_count: usize,
    /// Its own words, in order.
    pub words: Vec<u32>,
    /// How many of them run up to the end of the title.
    pub title_length: usize,
}
