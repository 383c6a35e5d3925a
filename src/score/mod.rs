//! Scores candidates in two passes: a few trees screen them all, and many rank the best.

pub mod explain;
pub mod forest;

use serde::{Deserialize, Serialize};

use crate::candidates::Candidate;
use crate::features::{Block, LANES, Scene, screening};
use crate::order;
use crate::text::{BOOK, Text};
use forest::Forest;

/// How many candidates the second pass sees, unless the caller wants many results. A long text
/// has more contenders, and the second pass is a small part of its time.
pub fn shortlist_length(text: &Text) -> usize {
    if text.tokens.len() < 2000 { 48 } else { 96 }
}

/// In tokens. In a long text, a phrase that first comes later than this must recur to matter.
const OPENING: usize = 400;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ranker {
    pub screen: Forest,
    /// Its score adds to the screen's.
    pub rank: Forest,
}

/// A candidate's index and its log-odds.
#[derive(Clone, Copy)]
pub struct Scored {
    pub candidate: usize,
    pub score: i32,
}

/// The candidates worth a first look, if `wanted` are to go on.
pub fn eligible(scene: &Scene, wanted: usize) -> Vec<usize> {
    let (all, length) = (&scene.candidates.all, scene.text.tokens.len());
    let passing = |least: u32| -> Vec<usize> {
        let is_early = |candidate: &Candidate| {
            candidate.in_title || candidate.tokens().start < OPENING && !scene.text.is_book()
        };
        let passes = |candidate: &Candidate| {
            (candidate.count >= least || is_early(candidate))
                && (candidate.well_formed > 0 || candidate.is_tag)
        };
        (0..all.len()).filter(|&index| passes(&all[index])).collect()
    };
    // The longer the text, the more mentions a keyphrase has.
    let likely = (length >= 3 * OPENING).then(|| passing(2 + (length / BOOK) as u32));
    likely.filter(|likely| likely.len() >= wanted.saturating_mul(2)).unwrap_or_else(|| passing(1))
}

impl Ranker {
    pub fn screen(&self, scene: &Scene, candidates: &[usize]) -> Vec<Scored> {
        let mut scored = Vec::with_capacity(candidates.len());
        let mut block = [Block::default()];
        for chunk in candidates.chunks(LANES) {
            for (lane, &candidate) in chunk.iter().enumerate() {
                screening::describe(
                    scene,
                    &scene.candidates.all[candidate],
                    &mut block[0].lane(lane),
                );
            }
            let [scores] = self.screen.score(&block);
            scored.extend(
                chunk.iter().zip(scores).map(|(&candidate, score)| Scored { candidate, score }),
            );
        }
        scored
    }

    /// Adds the second pass to the scores of `shortlist`, which `blocks` describe.
    pub fn rank(&self, blocks: &[Block], shortlist: &mut [Scored]) {
        let (groups, rest) = blocks.as_chunks::<3>();
        let mut scores: Vec<[i32; LANES]> =
            groups.iter().flat_map(|group| self.rank.score(group)).collect();
        scores.extend(rest.as_chunks::<1>().0.iter().flat_map(|block| self.rank.score(block)));
        for (scored, score) in shortlist.iter_mut().zip(scores.as_flattened()) {
            scored.score += score;
        }
    }
}

/// The `count` best, best first.
pub fn best(scored: &[Scored], count: usize) -> Vec<Scored> {
    let order = order::lowest(scored.iter().map(|scored| order::descending(scored.score)), count);
    order.into_iter().map(|index| scored[index]).collect()
}
