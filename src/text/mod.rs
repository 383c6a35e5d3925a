//! From a document to tagged tokens and their words.

pub mod affix_cues;
mod bibliography;
mod boundary;
mod citations;
pub mod detection;
mod frames;
mod joins;
pub mod letters;
pub mod lines;
mod masks;
mod scan;
mod scanned;
mod spellings;
pub mod tagger;
mod token;
mod words;
mod zones;

pub use crate::language::{Cue, Function};
pub use masks::SEPARATORS;
pub use scanned::Scanned;
pub use spellings::{Case, Spellings};
pub use token::{Frame, Gap, Tag, Token, Zone};
pub use words::{Ending, Form, Word};

use std::hint::select_unpredictable;

use crate::index::Key;
use crate::language::{Grammar, Profile};
use crate::lexicon::Lexicon;
use crate::{Document, Language, Span};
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

/// What a language's texts are read with.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub profile: &'static Profile,
    pub lexicon: &'a Lexicon,
    /// Another language's lexicon, which may know the names that its own does not.
    pub names: Option<&'a Lexicon>,
    pub tagger: &'a Tagger,
}

/// A document as words. Tokens point into `source`, whatever was masked or folded.
pub struct Text<'a> {
    pub source: &'a str,
    pub language: Language,
    pub profile: &'static Profile,
    /// The profile's, at hand.
    pub grammar: Grammar,
    pub tokens: Vec<Token>,
    pub forms: Vec<Form>,
    pub words: Vec<Word>,
    /// The lists on the document's "Keywords:" lines, unless the options mask them.
    pub keyword_lists: Vec<Span>,
    /// In order of their starts. None is empty.
    masks: Vec<Span>,
}

impl<'a> Text<'a> {
    pub fn read(document: &Document<'a>, scanned: Scanned<'a>, reader: &Reader) -> Self {
        let (mut text, spellings) = Self::untagged(document, scanned, reader);
        reader.tagger.tag(&mut text, &spellings);
        if text.grammar.english_inflection {
            joins::part_openings(&mut text);
        }
        citations::mark(&mut text);
        text.tally();
        text
    }

    pub fn untagged(
        document: &Document<'a>,
        scanned: Scanned<'a>,
        reader: &Reader,
    ) -> (Self, Spellings<'a>) {
        let Scanned { scan, spellings, keyword_lists, masks, second, .. } = scanned;
        let (forms, words) = words::group(&spellings, &scan.tokens, reader, second);
        let mut text = Self {
            source: document.text,
            language: reader.profile.language,
            profile: reader.profile,
            grammar: reader.profile.grammar,
            tokens: scan.tokens,
            forms,
            words,
            keyword_lists,
            masks,
        };
        joins::join_names(&mut text);
        let subject = frames::mark(&mut text);
        zones::mark(&mut text, document, subject);
        (text, spellings)
    }

    fn tally(&mut self) {
        for (at, token) in self.tokens.iter().enumerate() {
            let word = &mut self.words[self.forms[token.form as usize].word as usize];
            word.first = word.first.min(at as u32);
            word.in_title |= token.zone == Zone::Title;
            // A closed tag adds 0, which is quicker than a branch.
            word.tags[token.tag.min(Tag::Adverb) as usize] += u32::from(token.tag.is_open());
        }
    }

    pub fn is_book(&self) -> bool {
        self.tokens.len() >= BOOK
    }

    #[inline]
    pub fn form(&self, at: usize) -> &Form {
        &self.forms[self.tokens[at].form as usize]
    }

    #[inline]
    pub fn word(&self, at: usize) -> &Word {
        &self.words[self.form(at).word as usize]
    }

    #[inline]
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
    #[inline]
    pub fn gap(&self, at: usize) -> Gap {
        self.tokens.get(at).map_or(Gap::BLOCK, |token| token.gap)
    }

    /// The tag of the token before `at`, if only a space parts the two.
    #[inline]
    pub fn tag_before(&self, at: usize) -> Option<Tag> {
        let tag = self.tokens[at.saturating_sub(1)].tag;
        select_unpredictable(self.tokens[at].gap == Gap::SPACE, Some(tag), None)
    }

    /// The tag of the token at `end`, if only a space parts it from the one before.
    #[inline]
    pub fn tag_after(&self, end: usize) -> Option<Tag> {
        let next = self.tokens.get(end)?;
        select_unpredictable(next.gap == Gap::SPACE, Some(next.tag), None)
    }
}

/// The words of a phrase that a user or a corpus gives: each one's key and the gap before it.
pub fn phrase_words(phrase: &str, profile: &'static Profile) -> Vec<(Key, Gap)> {
    let scan = scan::scan(phrase, &[], profile);
    let (spellings, mut stem) = (Spellings::new(phrase, &scan.spellings, profile), String::new());
    let word = |token: &Token| {
        let spelling = &spellings.all[token.form as usize];
        (words::analyse(spelling, spellings.folded(spelling), profile, &mut stem).0, token.gap)
    };
    scan.tokens.iter().map(word).collect()
}

/// The key that a phrase's mentions have.
pub fn phrase_key(phrase: &str, language: impl Into<&'static Profile>) -> Key {
    let words = phrase_words(phrase, language.into());
    words.into_iter().fold(Key::EMPTY, |key, (word, _)| key.then(word))
}

/// The tokens of a text, as extraction would divide it.
#[cfg(feature = "collection")]
pub fn spellings(text: &str, language: Language) -> impl Iterator<Item = &str> {
    let tokens = scan::scan(text, &[], language.profile()).tokens;
    tokens.into_iter().map(|token| &text[token.start as usize..token.end as usize])
}

/// What "optimize", "optimized" and "optimization" share. Outside English it is the word.
#[cfg(feature = "collection")]
pub fn stem(word: &str, language: Language) -> String {
    use rust_stemmers::{Algorithm, Stemmer};
    match language.profile().grammar.english_inflection {
        true => Stemmer::create(Algorithm::English).stem(&word.to_lowercase()).into(),
        false => word.into(),
    }
}
