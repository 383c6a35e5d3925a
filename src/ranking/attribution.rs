//! Shares a score out among the features.

use super::forest::{DEPTH, Forest, LEAVES};
use crate::candidates::UNITS_PER_LOGIT;
use crate::features::{Block, FEATURE_COUNT, LANES};

/// In log-odds. The baseline and a candidate's contributions add up to its score.
pub struct Attribution {
    pub baseline: f64,
    /// For each candidate asked about, by feature.
    pub contributions: Vec<[f64; FEATURE_COUNT]>,
}

/// Saabas's method, with the first `count` candidates of `blocks` as the population: each answer
/// on a candidate's way down a tree moves the mean leaf of those that are still with it, and the
/// feature asked about gets the difference.
pub fn attribute(
    forests: &[&Forest],
    blocks: &[Block],
    count: usize,
    asked: &[usize],
) -> Attribution {
    let mut result =
        Attribution { baseline: 0.0, contributions: vec![[0.0; FEATURE_COUNT]; asked.len()] };
    for forest in forests {
        result.baseline += f64::from(forest.bias) / UNITS_PER_LOGIT;
        for tree in forest.trees() {
            let leaves: Vec<[u8; LANES]> = blocks
                .iter()
                .map(|block| tree.leaf_indices(std::array::from_ref(block))[0].to_array())
                .collect();
            let leaves = &leaves.as_flattened()[..count];
            // A heap: node n has the children 2n and 2n + 1, and the root is 1.
            let mut nodes = [(0, 0); 2 * LEAVES];
            for &leaf in leaves {
                let node = &mut nodes[LEAVES + usize::from(leaf)];
                *node = (node.0 + i32::from(tree.leaves[usize::from(leaf)]), node.1 + 1);
            }
            for node in (1..LEAVES).rev() {
                let (no, yes) = (nodes[2 * node], nodes[2 * node + 1]);
                nodes[node] = (no.0 + yes.0, no.1 + yes.1);
            }
            let mean =
                |node: usize| f64::from(nodes[node].0) / f64::from(nodes[node].1) / UNITS_PER_LOGIT;
            result.baseline += mean(1);
            for (contributions, &candidate) in result.contributions.iter_mut().zip(asked) {
                for (level, &feature) in tree.features.iter().enumerate() {
                    let node = (LEAVES + usize::from(leaves[candidate])) >> (DEPTH - 1 - level);
                    contributions[usize::from(feature)] += mean(node) - mean(node / 2);
                }
            }
        }
    }
    result
}
