//! Scores candidates in two passes: a few trees screen them all, and many rank the best.

pub mod explain;
pub mod forest;

use serde::{Deserialize, Serialize};

use crate::candidates::Candidate;
use crate::features::{Block, LANES, Scene, screening};
use crate::order;
use forest::Forest;

/// How many candidates the second pass sees, unless the caller wants many results.
pub const SHORTLIST: usize = 64;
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
    let all = &scene.candidates.all;
    let passing = |least: u32| -> Vec<usize> {
        let stands_out =
            |candidate: &Candidate| candidate.count >= least || candidate.tokens().start < OPENING;
        let passes = |candidate: &Candidate| {
            stands_out(candidate) && (candidate.well_formed > 0 || candidate.is_tag)
        };
        (0..all.len()).filter(|&index| passes(&all[index])).collect()
    };
    // The longer the text, the more mentions a keyphrase has.
    let likely = passing(2 + (scene.text.tokens.len() / 20_000) as u32);
    let has_rest = scene.text.tokens.len() > OPENING;
    if has_rest
        && (scene.text.tokens.len() < 3 * OPENING || likely.len() < wanted.saturating_mul(2))
    {
        passing(1)
    } else {
        likely
    }
}

impl Ranker {
    pub fn screen(&self, scene: &Scene, candidates: &[usize]) -> Vec<Scored> {
        let mut scored = Vec::with_capacity(candidates.len());
        let mut block = Block::default();
        for chunk in candidates.chunks(LANES) {
            for (lane, &candidate) in chunk.iter().enumerate() {
                screening::describe(scene, &scene.candidates.all[candidate], &mut block.lane(lane));
            }
            let scores = self.screen.score(&block);
            scored.extend(
                chunk.iter().zip(scores).map(|(&candidate, score)| Scored { candidate, score }),
            );
        }
        scored
    }

    /// Adds the second pass to the scores of `shortlist`, which `blocks` describe.
    pub fn rank(&self, blocks: &[Block], shortlist: &mut [Scored]) {
        for (block, chunk) in blocks.iter().zip(shortlist.chunks_mut(LANES)) {
            for (scored, score) in chunk.iter_mut().zip(self.rank.score(block)) {
                scored.score += score;
            }
        }
    }
}

/// The `count` best, best first.
pub fn best(scored: &[Scored], count: usize) -> Vec<Scored> {
    let order = order::lowest(scored.iter().map(|scored| order::descending(scored.score)), count);
    order.into_iter().map(|index| scored[index]).collect()
}
