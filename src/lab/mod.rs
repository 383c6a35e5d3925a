//! Builds the bundled model from labelled corpora, and measures it.

mod annotations;
mod answers;
mod catalogue;
mod corpus;
mod evidence;
mod instances;
mod keyphraseness;
pub mod languages;
mod lexicon;
mod model_labelled;
pub mod papers;
mod progress;
mod ranker;
mod recipe;
mod report;
mod scores;
mod softmax;
mod tagging;
mod themes;
mod treebank;
mod typed_labels;
mod typing;
mod usage;

pub use answers::Contender;
pub use catalogue::Subject;
pub use corpus::Split;
pub use keyphraseness::keyphraseness;
pub use progress::Progress;
pub use recipe::{Sources, train};
pub use report::report;
pub use scores::score;
pub use themes::report_themes;

use crate::index::{Key, scatter};
use crate::learn::{boost, labels, scoring};
use crate::lexicon::Lexicon;
use crate::text::tagger::Tagger;
use crate::text::{Reader, Scanned, Text};
use crate::{Language, Options};

/// A failure's message names the file and, where there is one, the line.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The folder of the project's own labels, from the project's root.
pub const LABELS: &str = "models/labels";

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

/// Cross-fitting: a document is described by a lexicon made from the other folds, so that it
/// cannot find its own labels there.
const FOLDS: u8 = 10;

impl Sample {
    fn all_of(
        corpus: &'static catalogue::Corpus,
        documents: Vec<corpus::Labelled>,
    ) -> impl Iterator<Item = Self> {
        // The encyclopedia has the poorest labels but the widest vocabulary.
        let is_encyclopedia = corpus.subject == Subject::Encyclopedia;
        let count = documents.len() as f32;
        let breadth = if is_encyclopedia {
            0.25
        } else {
            corpus.weight / 17.0 * (count / 1000.0).min(1.0).sqrt()
        } / count;
        let trust = if is_encyclopedia { 0.15 } else { 1.0 };
        documents.into_iter().enumerate().map(move |(at, document)| {
            // A site repeats its tags, so all its posts share a fold.
            let group = match document.id.split_once('/') {
                Some((source, _)) if corpus.subject == Subject::Mixed => {
                    (scatter(Key::of(source).hash) >> 32) as usize
                }
                _ => at,
            };
            let fold = (group % usize::from(FOLDS)) as u8;
            Self { corpus, subject: corpus.subject, document, fold, breadth, trust }
        })
    }
}

/// Adds every pack in the folder `packs` of `models`.
pub fn add_packs(models: &std::path::Path) -> Result<()> {
    for language in &Language::ALL[Language::BUILT_IN..] {
        let path = models.join(format!("packs/{}.klm", language.code()));
        crate::add_pack(
            &std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?,
        )?;
    }
    Ok(())
}

/// A printed keyword line would give the labels away.
fn options(language: Language) -> Options {
    Options { language: Some(language), author_keywords: false, ..Options::default() }
}

fn english<'a>(lexicon: &'a Lexicon, tagger: &'a Tagger) -> Reader<'a> {
    Reader { profile: Language::English.profile(), lexicon, names: None, tagger }
}

fn scanned<'a>(source: &'a str, reader: &Reader) -> Scanned<'a> {
    Scanned::known(&source.into(), options(reader.profile.language).for_text(), reader.profile)
        .expect("training documents are within the length limit")
}

fn read_text<'a>(source: &'a str, reader: &Reader) -> Text<'a> {
    Text::read(&source.into(), scanned(source, reader), reader)
}
