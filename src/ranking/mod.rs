//! Scores a document's candidates with boosted trees.

#[cfg(feature = "models")]
pub mod adaptation;
mod attribution;
mod by_trees;
mod explanation;
pub mod forest;
pub mod ranker;

pub use by_trees::ByTrees;
pub use explanation::{Contribution, Explanation, Step};
pub use ranker::Ranker;

use crate::candidates::Scored;

/// A model's verdict on one document's candidates.
pub trait Ranking {
    /// About `wanted` of the best candidates and every favoured one, with scores that leave out
    /// the controls' bonuses; and whether there are no more.
    fn shortlist(&mut self, wanted: usize) -> (Vec<Scored>, bool);

    /// For some places of the latest shortlist, what made their scores.
    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation>;
}
