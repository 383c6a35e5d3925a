//! Describes candidates to the trees, as one byte for each feature.

mod list;
mod mentions;
mod names;
pub mod overlap;
mod relations;
pub mod reranking;
pub mod scale;
pub mod screening;
mod wording;

pub use list::{FEATURE_COUNT, FEATURES, Feature, Stored};

use std::cell::Cell;
use std::hint::select_unpredictable;

use crate::Style;
use crate::candidates::Candidates;
use crate::lexicon::{Lexicon, PhraseEntry};
use crate::text::Text;

/// How many candidates the second pass sees, unless the caller wants many results. A long text
/// has more contenders, and the second pass is a small part of its time.
pub fn shortlist_length(text: &Text) -> usize {
    if text.tokens.len() < 2000 { 48 } else { 96 }
}

/// Candidates in a block.
pub const LANES: usize = 16;

/// The features of sixteen candidates, a column for each feature.
#[derive(Clone)]
pub struct Block([[u8; LANES]; FEATURE_COUNT]);

impl Default for Block {
    fn default() -> Self {
        Self([[0; LANES]; FEATURE_COUNT])
    }
}

impl Block {
    #[inline(always)]
    pub fn column(&self, feature: u8) -> [u8; LANES] {
        self.0[usize::from(feature).min(FEATURE_COUNT - 1)]
    }

    pub fn lane(&mut self, lane: usize) -> Lane<'_> {
        Lane { block: self, lane: lane % LANES }
    }

    pub fn row(&self, lane: usize) -> [u8; FEATURE_COUNT] {
        std::array::from_fn(|feature| self.0[feature][lane])
    }
}

/// One candidate's place in a block.
pub struct Lane<'a> {
    block: &'a mut Block,
    lane: usize,
}

impl Lane<'_> {
    #[inline(always)]
    pub fn set(&mut self, feature: Feature, value: u8) {
        self.block.0[feature as usize][self.lane % LANES] = value;
    }
}

/// All that features are computed from.
pub struct Context<'a> {
    pub text: &'a Text<'a>,
    pub candidates: &'a Candidates,
    pub style: Style,
    lexicon: &'a Lexicon,
    /// By candidate, once it is looked up.
    entries: Vec<Cell<Option<PhraseEntry>>>,
}

impl<'a> Context<'a> {
    pub fn new(
        text: &'a Text,
        candidates: &'a Candidates,
        lexicon: &'a Lexicon,
        style: Style,
    ) -> Self {
        Self {
            text,
            candidates,
            style,
            lexicon,
            entries: vec![Cell::new(None); candidates.all.len()],
        }
    }

    #[inline]
    fn entry(&self, index: usize) -> PhraseEntry {
        self.entries[index].get().unwrap_or_else(|| self.look_up(index))
    }

    /// Looking many up in a row is quicker than each when it is needed.
    pub fn look_up_all(&self, candidates: &[usize]) {
        for &index in candidates {
            self.look_up(index);
        }
    }

    #[inline]
    fn look_up(&self, index: usize) -> PhraseEntry {
        let candidate = &self.candidates.all[index];
        let word = self.text.word(candidate.tokens().start);
        let is_word = (word.key.hash == candidate.hash) & word.entry.is_known();
        let entry =
            select_unpredictable(is_word, word.entry.alone, self.lexicon.phrase(candidate.hash));
        self.entries[index].set(Some(entry));
        entry
    }
}
