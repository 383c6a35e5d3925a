//! Boosted oblivious trees: every node of a level asks the same question, so a leaf's index is
//! six comparisons and sixteen candidates go through a tree at once.

use serde::{Deserialize, Serialize};
use wide::{i8x16, i16x8, u8x16};

use crate::features::{Block, LANES, Stored};

pub const DEPTH: usize = 6;
pub const LEAVES: usize = 1 << DEPTH;
/// How many blocks go through a tree together.
pub const GROUP: usize = 3;

/// Parts of one kind are kept together, since they compress better so.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Forest {
    pub bias: i32,
    /// For each tree and level, a feature and the value above which the answer is yes.
    pub features: Vec<[u8; DEPTH]>,
    pub thresholds: Vec<[u8; DEPTH]>,
    /// For each tree, its leaves; the first level's answer is the highest bit of the index.
    pub leaves: Vec<i8>,
}

pub struct Tree<'a> {
    pub features: &'a [u8; DEPTH],
    pub thresholds: &'a [u8; DEPTH],
    pub leaves: &'a [i8; LEAVES],
}

impl Forest {
    pub const EMPTY: Self =
        Self { bias: 0, features: Vec::new(), thresholds: Vec::new(), leaves: Vec::new() };

    /// Turns the feature numbers of a file, which index `features`, into this release's. `None` if
    /// the parts of the forest do not fit together.
    pub fn renumbered(mut self, features: &[Stored]) -> Option<Self> {
        let trees = self.features.len();
        let fits = self.thresholds.len() == trees && self.leaves.len() == trees * LEAVES;
        let questions =
            self.features.as_flattened_mut().iter_mut().zip(self.thresholds.as_flattened_mut());
        for (feature, threshold) in questions {
            (*feature, *threshold) = match *features.get(usize::from(*feature))? {
                Stored::Current(number) => (number, *threshold),
                // Thresholds are compared as signed bytes: all values pass -1, and none 127.
                Stored::Retired(usual) => (0, if usual > *threshold { u8::MAX } else { 127 }),
            };
        }
        (fits && self.bias.unsigned_abs() < 1 << 16).then_some(self)
    }

    pub fn trees(&self) -> impl Iterator<Item = Tree<'_>> {
        let levels = self.features.iter().zip(&self.thresholds);
        levels.zip(self.leaves.as_chunks().0).map(|((features, thresholds), leaves)| Tree {
            features,
            thresholds,
            leaves,
        })
    }

    /// For each lane of each block.
    pub fn scores(&self, blocks: &[Block]) -> Vec<i32> {
        let (groups, rest) = blocks.as_chunks::<GROUP>();
        let mut scores: Vec<[i32; LANES]> =
            groups.iter().flat_map(|group| self.score(group)).collect();
        scores.extend(rest.as_chunks::<1>().0.iter().flat_map(|block| self.score(block)));
        scores.into_flattened()
    }

    /// Several blocks at once share the loading of each tree.
    #[inline(never)]
    pub fn score<const N: usize>(&self, blocks: &[Block; N]) -> [[i32; LANES]; N] {
        let mut sums = [[i16x8::ZERO; 2]; N];
        for tree in self.trees() {
            let quarters: &[[i8; 16]] = tree.leaves.as_chunks().0;
            let (mut indices, mut values) = (tree.leaf_indices(blocks), [u8x16::ZERO; N]);
            for &quarter in quarters {
                for (value, index) in values.iter_mut().zip(&mut indices) {
                    *value |= bytemuck::cast::<_, u8x16>(quarter).shuffle_zeroing(*index);
                    *index -= u8x16::splat(16);
                }
            }
            for (sums, value) in sums.iter_mut().zip(values) {
                // Each pair of lanes is widened in place: even lanes to one sum, odd to the other.
                let pairs: i16x8 = bytemuck::cast(value);
                sums[0] += (pairs << 8_u32) >> 8_u32;
                sums[1] += pairs >> 8_u32;
            }
        }
        sums.map(|sums| {
            let sums = sums.map(i16x8::to_array);
            std::array::from_fn(|lane| self.bias + i32::from(sums[lane % 2][lane / 2]))
        })
    }
}

impl Tree<'_> {
    #[inline(always)]
    pub fn leaf_indices<const N: usize>(&self, blocks: &[Block; N]) -> [u8x16; N] {
        let mut indices = [u8x16::ZERO; N];
        for (&feature, &threshold) in self.features.iter().zip(self.thresholds) {
            for (index, block) in indices.iter_mut().zip(blocks) {
                let column: i8x16 = bytemuck::cast(block.column(feature));
                // A true comparison is -1.
                let answer: u8x16 = bytemuck::cast(column.simd_gt(i8x16::splat(threshold as i8)));
                *index = *index + *index - answer;
            }
        }
        indices
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::Feature;

    #[test]
    fn each_lane_reaches_its_own_leaf() {
        let tree = Forest {
            bias: 1000,
            features: vec![[Feature::Count as u8; DEPTH]],
            thresholds: vec![[0, 1, 2, 3, 4, 5]],
            leaves: (-32..32).collect(),
        };
        let mut block = Block::default();
        for lane in 0..LANES {
            block.lane(lane).set(Feature::Count, lane as u8);
        }
        // A count of 2 answers yes, yes and four times no: leaf 0b110000 holds 48 - 32.
        assert_eq!(tree.score(&[block])[0][..8], [968, 1000, 1016, 1024, 1028, 1030, 1031, 1031]);
    }
}
