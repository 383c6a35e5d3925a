//! Scores candidates in two passes: a few trees screen them all, and many rank the best.

use serde::{Deserialize, Serialize};

use super::forest::{Forest, GROUP};
use crate::candidates::Scored;
use crate::candidates::{Candidate, OPENING};
use crate::features::{Block, Context, LANES, Stored, screening};
use crate::index::{order, places_where};
use crate::text::BOOK;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ranker {
    pub screen: Forest,
    /// Its score adds to the screen's.
    pub rank: Forest,
    /// What a phrase loses for repeating those that were chosen before it.
    pub redundancy: Forest,
}

/// The candidates worth a first look, if `wanted` are to go on.
pub fn eligible(context: &Context, wanted: usize) -> Vec<usize> {
    let (all, length) = (&context.candidates.all, context.text.tokens.len());
    let passing = |least: u32| -> Vec<usize> {
        let is_early = |candidate: &Candidate| {
            candidate.in_title | (candidate.tokens().start < OPENING) & !context.text.is_book()
        };
        let passes = |candidate: &Candidate| {
            ((candidate.count >= least) | is_early(candidate))
                & ((candidate.well_formed > 0) | candidate.is_tag)
        };
        places_where(all.len(), |index| passes(&all[index]))
    };
    // The longer the text, the more mentions a keyphrase has.
    let likely = (length >= 3 * OPENING).then(|| passing(2 + (length / BOOK) as u32));
    likely.filter(|likely| likely.len() >= wanted.saturating_mul(2)).unwrap_or_else(|| passing(1))
}

impl Ranker {
    /// See [`Forest::renumbered`].
    pub fn renumbered(self, features: &[Stored]) -> Option<Self> {
        Some(Self {
            screen: self.screen.renumbered(features)?,
            rank: self.rank.renumbered(features)?,
            redundancy: self.redundancy.renumbered(features)?,
        })
    }

    pub fn screen(&self, context: &Context, candidates: &[usize]) -> Vec<Scored> {
        let mut scored = Vec::with_capacity(candidates.len());
        context.look_up_all(candidates);
        let mut blocks: [Block; GROUP] = Default::default();
        for chunk in candidates.chunks(GROUP * LANES) {
            for (place, &candidate) in chunk.iter().enumerate() {
                screening::describe(context, candidate, &mut blocks[place / LANES].lane(place));
            }
            let scores = self.screen.scores(&blocks[..chunk.len().div_ceil(LANES)]);
            scored.extend(
                chunk.iter().zip(scores).map(|(&candidate, score)| Scored { candidate, score }),
            );
        }
        scored
    }
}

/// The `count` best, best first.
pub fn best(scored: &[Scored], count: usize) -> Vec<Scored> {
    let order = order::lowest(scored.iter().map(|scored| order::descending(scored.score)), count);
    order.into_iter().map(|index| scored[index]).collect()
}
