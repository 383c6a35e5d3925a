//! Reads one document, and keeps what the comparison with the others needs.

use super::Study;
use super::neighbours::Weighted;
use crate::input::Rendered;
use crate::text::detection::Detection;
use crate::{Document, Error, Language, Model, Options, Span};

/// Phrases taken from each document, at least. The collection may promote any of them.
const SHORTLIST: usize = 30;

/// A document that owns its text.
pub struct Source {
    pub text: String,
    title: Option<Span>,
    headings: Vec<Span>,
    skip: Vec<Span>,
    tags: Vec<String>,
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

impl Study {
    fn document<'a>(&self, source: &'a Source) -> Document<'a> {
        Document {
            text: &source.text,
            title: source.title,
            headings: source.headings.clone(),
            skip: source.skip.iter().copied().chain(self.furniture.spans(source)).collect(),
            markup: Vec::new(),
        }
    }

    /// The language of each document. A short or doubtful one takes that of most others.
    pub(crate) fn languages(&mut self, model: &Model) -> &[Result<Language, Error>] {
        if self.languages.is_empty() {
            let sources = self.unread.as_slice().iter();
            self.languages = match self.options.language {
                Some(language) => sources.map(|_| Ok(language)).collect(),
                None => settled(sources.map(|own| model.detect(&self.document(own))).collect()),
            };
        }
        &self.languages
    }

    pub(super) fn read(&mut self, model: &Model, source: &Source) -> Result<Page, Error> {
        let (document, language) =
            (self.document(source), self.languages[self.pages.len()].clone()?);
        let options = Options {
            top: self.options.top.saturating_mul(2).max(SHORTLIST),
            language: Some(language),
            min_score: None,
            explain: false,
            ..self.options.clone()
        };
        let keyphrases = model.extract(document.clone(), &options)?;

        let mut page = Page { language: Some(language), ..Page::default() };
        for keyphrase in keyphrases {
            let tag = self.register.found(&keyphrase.text, language);
            if page.phrases.iter().all(|known| known.0 != tag) {
                page.phrases.push((tag, keyphrase.score));
                let words = self.words.of(&keyphrase.text, language);
                page.phrase_words.extend(words.map(|word| (word as usize, keyphrase.score)));
            }
        }
        for text in source.tags.iter().map(|text| text.trim()).filter(|text| !text.is_empty()) {
            let tag = self.register.given(text, language);
            page.given_count += 1;
            if !page.given.contains(&tag) {
                page.given.push(tag);
            }
        }
        let title_end = source.headline().end;
        for span in unmasked(document) {
            page.words.extend(self.words.of(&source.text[span.start..span.end], language));
            if span.start < title_end {
                let rest = source.text.get(title_end..span.end).unwrap_or_default();
                let overshoot = self.words.of(rest, language).count();
                page.title_length = page.words.len().saturating_sub(overshoot);
            }
        }
        // A title alone, such as "Archive", heads a page that a template fills.
        if source.title.is_some() && page.words.len() == page.title_length {
            page.phrases.clear();
            page.phrase_words.clear();
        }
        page.words.shrink_to_fit();
        Ok(page)
    }
}

fn settled(detections: Vec<Result<Detection, Error>>) -> Vec<Result<Language, Error>> {
    let found = || detections.iter().flatten().filter_map(|own| own.language.as_ref().ok());
    let count = |language: &Language| found().filter(|&own| own == language).count();
    let usual = Language::ALL.into_iter().rev().max_by_key(count).filter(|usual| count(usual) > 0);
    detections.into_iter().map(|detection| detection?.among(usual)).collect()
}

fn unmasked(Document { text, mut skip, .. }: Document) -> Vec<Span> {
    skip.push(Span { start: text.len(), end: text.len() });
    crate::index::order::sort_by_key(&mut skip, |mask| mask.start as u32);
    let (mut spans, mut start) = (Vec::new(), 0);
    for mask in skip {
        if start < mask.start {
            spans.push(Span { start, end: mask.start });
        }
        start = start.max(mask.end);
    }
    spans
}
