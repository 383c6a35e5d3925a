use serde::Deserialize;

use super::vocabulary::Vocabulary;
use crate::text::TextOptions;
use crate::{Language, PhraseType, Style};

/// What to extract. Phrases given here match as mentions do: across case, plurals and hyphens.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The most phrases to return.
    pub top: usize,
    /// Whose labels to imitate.
    pub style: Style,
    /// `None` detects the language.
    pub language: Option<Language>,
    /// Drops phrases that score less. `None` drops only weak phrases that occur once,
    /// and speakers, signatures and the like.
    pub min_score: Option<f64>,
    /// Drops phrases of more words. A hyphenated compound is one word.
    pub max_words: usize,
    /// The types of phrase to return.
    pub types: Vec<PhraseType>,
    /// Phrases never to return. They may still be part of longer ones.
    pub ignore: Vec<String>,
    /// Words that no phrase may contain, on top of the built-in list.
    pub stop_words: Vec<String>,
    /// Terms to favour wherever the text has them.
    pub boost: Vec<String>,
    /// If given, only these terms are returned.
    pub vocabulary: Option<Vocabulary>,
    /// Adds an explanation to each phrase.
    pub explain: bool,
    /// Whether the text's own "Keywords:" line counts as evidence. If not, it is masked.
    pub author_keywords: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            top: 10,
            style: Style::default(),
            language: None,
            min_score: None,
            max_words: usize::MAX,
            types: vec![PhraseType::Term, PhraseType::Person, PhraseType::Name],
            ignore: Vec::new(),
            stop_words: Vec::new(),
            boost: Vec::new(),
            vocabulary: None,
            explain: false,
            author_keywords: true,
        }
    }
}

impl Options {
    pub(crate) fn for_text(&self) -> TextOptions {
        TextOptions { language: self.language, author_keywords: self.author_keywords }
    }
}
