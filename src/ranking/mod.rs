//! Scores a document's candidates with boosted trees.

#[cfg(feature = "models")]
pub mod adaptation;
mod attribution;
mod by_trees;
mod explanation;
pub mod forest;
pub mod ranker;
mod typer;

pub use by_trees::ByTrees;
pub use explanation::{Contribution, Explanation, Step};
pub use ranker::Ranker;
pub use typer::Typer;

use crate::candidates::{PhraseType, Scored};
use crate::features::overlap::Overlap;
use crate::lexicon::Lexicon;

/// The trained parts that serve one language.
#[derive(Clone, Copy)]
pub struct Trained<'a> {
    pub lexicon: &'a Lexicon,
    pub typer: &'a Typer,
    pub ranker: &'a Ranker,
}

/// Some of a document's candidates. Their scores leave out the controls' bonuses.
pub struct Shortlist {
    pub scored: Vec<Scored>,
    /// By place.
    pub types: Vec<PhraseType>,
    /// Whether there are no more.
    pub is_everything: bool,
}

/// A model's verdict on one document's candidates.
pub trait Ranking {
    /// About `wanted` of the best candidates, and every favoured one.
    fn shortlist(&mut self, wanted: usize) -> Shortlist;

    /// What a place of the latest shortlist loses for an overlap, as a score of 0 or less.
    fn redundancy(&mut self, _place: usize, _score: i32, _overlap: &Overlap) -> i32 {
        0
    }

    /// For some places of the latest shortlist, what made their scores.
    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation>;
}
