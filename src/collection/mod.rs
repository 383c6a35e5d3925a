//! Many documents at once: tags with one spelling each, shared themes and related documents.
//!
//! ```
//! use keylight::collection::Collection;
//! use keylight::{Model, Options};
//!
//! let mut collection = Collection::default();
//! collection.add("Heat pumps warm a house. A heat pump needs insulation.", Vec::new());
//! collection.add("Our heat pump is quiet, and heat pumps save money.", vec!["Heat Pump".into()]);
//! let analysis = collection.study(Options::default()).finish(Model::bundled());
//!
//! assert_eq!(analysis.themes[0].text, "Heat Pump");
//! assert_eq!(analysis.themes[0].documents, [0, 1]);
//! ```

mod analysis;
mod chance;
mod furniture;
mod neighbours;
mod page;
mod register;
mod related;
mod spread;
mod tag_statistics;
mod tagging;
pub mod themes;
mod wording;
mod words;

pub use analysis::{Analysis, Entry, Related, Tag, Theme};
pub use tagging::Reason;

use crate::{Document, Error, Language, Model, Options};
use furniture::Furniture;
use page::{Page, Source};
use register::Register;
use tagging::Recommender;
use words::Words;

/// Documents, which are held until all are known, because each is read in the light of the rest.
#[derive(Default)]
pub struct Collection {
    sources: Vec<Source>,
}

impl Collection {
    /// Adds a document, with the tags that it already has. Results name it by its place, from 0.
    pub fn add<'a>(&mut self, document: impl Into<Document<'a>>, tags: Vec<String>) {
        self.sources.push(Source::new(document.into(), tags));
    }

    /// Closes the collection and starts on its analysis.
    pub fn study(self, options: Options) -> Study {
        Study {
            furniture: Furniture::of(&self.sources),
            unread: self.sources.into_iter(),
            options,
            coins_tags: true,
            register: Register::default(),
            words: Words::default(),
            languages: Vec::new(),
            pages: Vec::new(),
            errors: Vec::new(),
        }
    }
}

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
}
