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
mod study;
mod tag_statistics;
mod tagging;
pub mod themes;
mod wording;
mod words;

pub use analysis::{Analysis, Entry, Related, Tag, Theme};
pub use study::Study;
pub use tagging::Reason;

use crate::{Document, Options};
use page::Source;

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
        Study::new(self.sources, options)
    }
}
