//! Reads each document in the light of the rest, and then compares them.

use super::analysis::Analysis;
use super::furniture::Furniture;
use super::page::{Page, Source};
use super::register::Register;
use super::tagging::Recommender;
use super::words::Words;
use super::{neighbours, related, spread};
use crate::text::detection::Detection;
use crate::{Document, Error, Language, Model, Options, Span};

/// Phrases taken from each document, at least. The collection may promote any of them.
const SHORTLIST: usize = 30;

/// An analysis in progress.
pub struct Study {
    furniture: Furniture,
    unread: std::vec::IntoIter<Source>,
    options: Options,
    coins_tags: bool,
    register: Register,
    words: Words,
    /// Empty until the first document is read.
    languages: Vec<Result<Language, Error>>,
    pages: Vec<Page>,
    errors: Vec<Option<Error>>,
}

impl Study {
    pub(super) fn new(sources: Vec<Source>, options: Options) -> Self {
        Self {
            furniture: Furniture::of(&sources),
            unread: sources.into_iter(),
            options,
            coins_tags: true,
            register: Register::default(),
            words: Words::default(),
            languages: Vec::new(),
            pages: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Gives documents only tags that some document came with.
    pub fn without_new_tags(self) -> Self {
        Self { coins_tags: false, ..self }
    }

    /// Reads documents until `bytes` of text are done, and gives how many are read so far.
    /// Only a caller that shows progress needs this.
    pub fn advance(&mut self, model: &Model, bytes: usize) -> usize {
        self.languages(model);
        let mut done = 0;
        while done <= bytes
            && let Some(source) = self.unread.next()
        {
            done += source.text.len();
            let (page, error) = match self.read(model, &source) {
                Ok(page) => (page, None),
                Err(error) => (Page::default(), Some(error)),
            };
            self.pages.push(page);
            self.errors.push(error);
        }
        self.pages.len()
    }

    /// Reads what is left, and compares the documents.
    pub fn finish(mut self, model: &Model) -> Analysis {
        self.advance(model, usize::MAX);
        let spread = spread::Spread::of(&self.pages, &self.words, &self.register, &self.furniture);
        let topics = neighbours::topics(&self.pages, &self.words);
        let spellings = self.register.spellings();
        let recommender = Recommender {
            pages: &self.pages,
            topics: &topics,
            spread: &spread,
            spellings: &spellings,
            options: &self.options,
            coins_tags: self.coins_tags,
        };
        let tags = recommender.choose();
        let related = related::find(&self.pages, topics, &tags, &spread);
        Analysis::new(tags, related, self.errors, &spellings)
    }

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

    fn read(&mut self, model: &Model, source: &Source) -> Result<Page, Error> {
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
