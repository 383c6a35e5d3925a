//! Every document of a collection as tokens, so that a phrase can be counted in all of them.

use std::ops::Range;

use super::words::{Word, Words};
use crate::candidates::terms::Terms;
use crate::index::{Interner, Key};
use crate::input::Rendered;
use crate::results::present;
use crate::text::{Case, Function, Gap, Tag, Text, Zone};
use crate::{Language, Span};

/// In a collection of fewer documents, what only one of them says is a theme too.
pub const FEW: usize = 10;

#[derive(Clone, Copy)]
pub struct Token {
    word: u32,
    /// In its document's text, without a possessive ending.
    start: u32,
    end: u32,
    pub gap: Gap,
    pub tag: Tag,
    pub function: Option<Function>,
    pub case: Case,
    pub zone: Zone,
}

impl Token {
    pub fn is_content(&self) -> bool {
        self.function.is_none() && self.tag != Tag::Noise
    }

    /// Whether a capital here would be the word's own.
    pub fn shows_case(&self) -> bool {
        self.zone == Zone::Body && !self.gap.starts_sentence()
    }
}

pub struct Entry {
    pub tokens: Range<usize>,
    /// Where its text starts in that of the corpus.
    offset: usize,
    /// How many earlier documents have the same words.
    pub repeats: u32,
    markup: Option<Box<Rendered>>,
}

#[derive(Default)]
pub struct Corpus {
    pub documents: Vec<Entry>,
    /// Each document's first token has a block's edge before it.
    pub tokens: Vec<Token>,
    words: Words,
    text: String,
    wordings: Interner,
    copies: Vec<u32>,
    stop_words: Vec<(Language, Terms)>,
}

impl Corpus {
    pub fn add(&mut self, text: &Text, stop_words: &[String]) {
        let first = self.tokens.len();
        for (at, token) in text.tokens.iter().enumerate() {
            let (form, span) = (text.form(at), present::span(text, at..at + 1));
            let token = Token {
                word: self.words.count(text, at, self.documents.len() as u32),
                start: span.start as u32,
                end: span.end as u32,
                gap: if at == 0 { Gap::BLOCK } else { token.gap },
                tag: token.tag,
                function: form.function,
                case: form.case,
                zone: token.zone,
            };
            let word = &mut self.words.all[token.word as usize];
            word.lower += u32::from(token.case == Case::Lower);
            word.capital += u32::from(token.case != Case::Lower && token.shows_case());
            self.tokens.push(token);
        }
        for (_, _, tokens) in self.stop_words_in(text.language, stop_words).matches(text) {
            tokens.for_each(|at| self.tokens[first + at].tag = Tag::Noise);
        }
        self.close(first, text.source);
    }

    pub fn add_empty(&mut self) {
        self.close(self.tokens.len(), "");
    }

    fn close(&mut self, first: usize, text: &str) {
        let tokens = first..self.tokens.len();
        let wording = self.wordings.number(self.key(tokens.clone()).hash);
        self.copies.resize(self.copies.len().max(wording + 1), 0);
        let (offset, repeats) = (self.text.len(), self.copies[wording]);
        self.documents.push(Entry { tokens, offset, repeats, markup: None });
        self.copies[wording] += 1;
        self.text.push_str(text);
    }

    fn stop_words_in(&mut self, language: Language, words: &[String]) -> &Terms {
        let place = self.stop_words.iter().position(|known| known.0 == language);
        let place = place.unwrap_or_else(|| {
            self.stop_words.push((language, Terms::of(words, language)));
            self.stop_words.len() - 1
        });
        &self.stop_words[place].1
    }

    /// Keeps the way from the latest document's text back to its source.
    pub fn keep_markup(&mut self, markup: Option<Rendered>) {
        let latest = self.latest();
        self.documents[latest].markup = markup.map(Box::new);
    }

    pub fn latest(&self) -> usize {
        self.documents.len() - 1
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.words.lists.iter().map(|lists| lists.0)
    }

    pub fn word(&self, at: usize) -> &Word {
        &self.words.all[self.tokens[at].word as usize]
    }

    pub fn key(&self, tokens: Range<usize>) -> Key {
        tokens.fold(Key::EMPTY, |key, at| key.then(self.word(at).key))
    }

    /// Whether there is a token at `at`, with only space before it.
    pub fn continues(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.gap == Gap::SPACE && token.tag != Tag::Noise)
    }

    /// Whether the token at `at` is written onto the one before it, as a Korean particle is.
    pub fn is_attached(&self, at: usize) -> bool {
        self.continues(at) && self.tokens[at - 1].end == self.tokens[at].start
    }

    pub fn document_of(&self, at: usize) -> usize {
        self.documents.partition_point(|entry| entry.tokens.end <= at)
    }

    /// The tokens of a span of the latest document.
    pub fn tokens_in(&self, span: Span) -> Range<usize> {
        let all = self.documents[self.latest()].tokens.clone();
        let before = |offset| {
            all.start + self.tokens[all.clone()].partition_point(|t| (t.start as usize) < offset)
        };
        before(span.start)..before(span.end)
    }

    fn span(&self, tokens: &Range<usize>) -> Span {
        let (first, last) = (self.tokens[tokens.start], self.tokens[tokens.end - 1]);
        Span { start: first.start as usize, end: last.end as usize }
    }

    /// Where tokens stand in their document as it was given.
    pub fn source_span(&self, document: usize, tokens: &Range<usize>) -> Span {
        let span = self.span(tokens);
        self.documents[document].markup.as_ref().map_or(span, |markup| markup.source_of(span))
    }

    pub fn written(&self, tokens: &Range<usize>) -> &str {
        let Span { start, end } = self.span(tokens);
        &self.text[self.documents[self.document_of(tokens.start)].offset..][start..end]
    }
}
