//! Builds the bundled model from labelled corpora, and measures it.

mod answers;
mod catalogue;
mod corpus;

mod evidence;
mod instances;
mod lexicon;
mod openings;
pub mod papers;
mod progress;
mod ranker;
mod recipe;
mod report;
mod tagging;
mod treebank;

pub use answers::Contender;
pub use catalogue::Subject;
pub use corpus::Split;
pub use progress::Progress;
pub use recipe::{Sources, train};
pub use report::report;

use crate::learn::{boost, labels, scoring};
use crate::lexicon::Lexicon;
use crate::text::Text;
use crate::text::tagger::Tagger;
use crate::{Language, Options};

/// A failure's message names the file and, where there is one, the line.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A training document, and how much it counts.
struct Sample {
    corpus: &'static catalogue::Corpus,
    subject: Subject,
    document: corpus::Labelled,
    fold: u8,
    /// Its weight in how common words are. All documents' weights add up to about 1.
    breadth: f32,
    /// The weight of its labels in the lexicon, up to 1.
    trust: f32,
}

/// A printed keyword line would give the labels away.
fn options(language: Language) -> Options {
    Options { language: Some(language), author_keywords: false, ..Options::default() }
}

fn read_text<'a>(
    source: &'a str,
    language: Language,
    lexicon: &Lexicon,
    tagger: &Tagger,
) -> Text<'a> {
    Text::read(&source.into(), options(language).for_text(), lexicon, tagger)
        .expect("training documents are within the length limit")
}
