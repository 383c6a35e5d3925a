//! From a document to tagged tokens and their words.

mod bibliography;
mod boundary;
mod citations;
mod detect;
mod english;
mod frames;
mod function_words;
mod joins;
mod language;
pub mod letters;
pub mod lines;
mod masks;
mod rule_tagger;
pub mod russian;
mod scan;
mod spellings;
pub mod tagger;
mod token;
mod words;
mod zones;

#[cfg(feature = "collection")]
pub use function_words::listed;
pub use function_words::{Cue, Function, is_vague};
pub use language::Language;
pub use spellings::Case;
pub use token::{Frame, Gap, Tag, Token, Zone};
pub use words::{Ending, Form, Word};

use crate::index::Key;
use crate::lexicon::Lexicon;
use crate::{Document, Error, Span};
use spellings::Spellings;
use tagger::Tagger;

/// In tokens. A text this long is a book; few training documents are.
pub const BOOK: usize = 20_000;

/// How to read a document.
#[derive(Clone, Copy, Default)]
pub struct TextOptions {
    /// `None` detects the language.
    pub language: Option<Language>,
    /// Whether the list on a "Keywords:" line is read. If not, it is masked.
    pub author_keywords: bool,
}

/// A document as words. Tokens point into `source`, whatever was masked or folded.
pub struct Text<'a> {
    pub source: &'a str,
    pub language: Language,
    pub tokens: Vec<Token>,
    pub forms: Vec<Form>,
    pub words: Vec<Word>,
    /// The lists on the document's "Keywords:" lines, unless the options mask them.
    pub keyword_lists: Vec<Span>,
    /// In order of their starts. None is empty.
    masks: Vec<Span>,
}

impl<'a> Text<'a> {
    pub fn read(
        document: &Document<'a>,
        options: TextOptions,
        lexicon: &Lexicon,
        tagger: &Tagger,
    ) -> Result<Self, Error> {
        let (mut text, spellings) = Self::untagged(document, options, lexicon)?;
        match text.language {
            Language::English => tagger.tag(&mut text),
            _ => rule_tagger::tag(&mut text, &spellings),
        }
        joins::part_openings(&mut text);
        citations::mark(&mut text);
        text.tally();
        Ok(text)
    }

    pub fn untagged(
        document: &Document<'a>,
        options: TextOptions,
        lexicon: &Lexicon,
    ) -> Result<(Self, Spellings<'a>), Error> {
        document.check()?;
        let source = document.text;
        let found = masks::find(source);
        let mut masks = found.noise;
        let mut keyword_lists = Vec::new();
        for (label, list) in found.keywords {
            masks.push(label);
            if options.author_keywords { &mut keyword_lists } else { &mut masks }.push(list);
        }
        masks.extend(&document.skip);
        masks.retain(|mask| mask.start < mask.end);
        crate::index::order::sort_by_key(&mut masks, |mask| mask.start as u32);

        let read = |elides| {
            let scan = scan::scan(source, &masks, elides);
            let spellings = Spellings::new(source, &scan.spellings);
            (scan, spellings)
        };
        let (mut scan, mut spellings) = read(options.language.is_some_and(Language::elides));
        let census = detect::Census::take(&spellings);
        let language = options.language.map_or_else(|| census.language(&scan, lexicon), Ok)?;
        let second = census.second_language(language);
        if options.language.is_none() && language.elides() {
            (scan, spellings) = read(true);
        }
        let (forms, words) = words::group(&spellings, &scan.tokens, language, second, lexicon);
        let mut text =
            Self { source, language, tokens: scan.tokens, forms, words, keyword_lists, masks };
        joins::join_names(&mut text);
        let subject = frames::mark(&mut text);
        zones::mark(&mut text.tokens, document, subject);
        Ok((text, spellings))
    }

    fn tally(&mut self) {
        for (at, token) in self.tokens.iter().enumerate() {
            let word = &mut self.words[self.forms[token.form as usize].word as usize];
            word.first = word.first.min(at as u32);
            word.in_title |= token.zone == Zone::Title;
            if token.tag.is_open() {
                word.tags[token.tag as usize] += 1;
            }
        }
    }

    pub fn is_book(&self) -> bool {
        self.tokens.len() >= BOOK
    }

    pub fn form(&self, at: usize) -> &Form {
        &self.forms[self.tokens[at].form as usize]
    }

    pub fn word(&self, at: usize) -> &Word {
        &self.words[self.form(at).word as usize]
    }

    pub fn spelling(&self, at: usize) -> &'a str {
        &self.source[self.tokens[at].start as usize..self.tokens[at].end as usize]
    }

    /// Whether masked text stands between the token at `at` and the one before.
    pub fn follows_mask(&self, at: usize) -> bool {
        let next = self.masks.partition_point(|mask| mask.start < self.tokens[at - 1].end as usize);
        self.masks.get(next).is_some_and(|mask| mask.start < self.tokens[at].start as usize)
    }

    /// The first token after the block that holds the token at `at`.
    pub fn block_end(&self, at: usize) -> usize {
        let rest = &self.tokens[at + 1..];
        at + 1 + rest.iter().position(|token| token.gap.has(Gap::BLOCK)).unwrap_or(rest.len())
    }

    /// What stands before the token at `at`. The text's end is a block's edge.
    pub fn gap(&self, at: usize) -> Gap {
        self.tokens.get(at).map_or(Gap::BLOCK, |token| token.gap)
    }
}

/// The words of a phrase that a user or a corpus gives: each one's key and the gap before it.
pub fn phrase_words(phrase: &str, language: Language) -> Vec<(Key, Gap)> {
    let scan = scan::scan(phrase, &[], language.elides());
    let spellings = Spellings::new(phrase, &scan.spellings);
    let word = |token: &Token| {
        let spelling = &spellings.all[token.form as usize];
        (words::key_of(spelling, spellings.folded(spelling), language), token.gap)
    };
    scan.tokens.iter().map(word).collect()
}

/// The key that a phrase's mentions have.
pub fn phrase_key(phrase: &str, language: Language) -> Key {
    phrase_words(phrase, language).into_iter().fold(Key::EMPTY, |key, (word, _)| key.then(word))
}

/// The tokens of a text, as extraction would divide it.
#[cfg(feature = "collection")]
pub fn spellings(text: &str, language: Language) -> impl Iterator<Item = &str> {
    let tokens = scan::scan(text, &[], language.elides()).tokens;
    tokens.into_iter().map(|token| &text[token.start as usize..token.end as usize])
}

/// What "optimize", "optimized" and "optimization" share. Where keys are stems, it is the word.
#[cfg(feature = "collection")]
pub fn stem(word: &str, language: Language) -> String {
    match language.stemmer_beyond_keys() {
        Some(stemmer) => stemmer.stem(&word.to_lowercase()).into(),
        None => word.into(),
    }
}
