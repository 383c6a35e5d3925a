//! Gradient boosting of oblivious trees, with logistic loss.

mod intercepts;
mod questions;

use std::ops::Range;

use crate::candidates::{UNITS_PER_LOGIT, probability};
use crate::features::Feature;
use crate::ranking::forest::{Forest, LEAVES};
use intercepts::Intercepts;
use questions::Sample;

/// The last of this many parts of the trees goes without intercepts, to make the scores chances.
const CALIBRATING: usize = 16;
/// Trees grown on one sample of the rows before the next is drawn.
const TREES_PER_SAMPLE: usize = 4;
/// In log-odds, before the rate: other leaves are multiples of this, so that they compress better.
const GRAIN: f32 = 0.2;
/// Scores beyond this are as good as certain.
const SCORE_RANGE: i32 = 2048;

#[derive(Clone, Copy)]
pub struct Row {
    /// 1 for a keyphrase, 0 for none, and in between for a phrase that would do.
    pub target: f32,
    pub weight: f32,
    /// What earlier trees made of it.
    pub score: i32,
}

/// Training data, with a column for each feature.
#[derive(Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub columns: Vec<Vec<u8>>,
    /// The rows of each document that is to have an intercept.
    pub documents: Vec<Range<usize>>,
}

impl Rows {
    pub fn push(&mut self, row: Row, features: &[u8]) {
        self.columns.resize(features.len(), Vec::new());
        self.columns.iter_mut().zip(features).for_each(|(column, &value)| column.push(value));
        self.rows.push(row);
    }
}

pub struct Settings {
    pub trees: usize,
    /// The share of each tree's step that is taken. Lower needs more trees and overfits less.
    pub rate: f32,
    /// In rows. Higher keeps leaves with little evidence near 0.
    pub ridge: f32,
    /// The share of the features that one tree may ask about.
    pub feature_share: f32,
    /// About how many rows choose a tree's questions; all rows set its leaves.
    pub sample: usize,
}

/// A gradient and a curvature.
type Slope = [f32; 2];

/// What a leaf's gradient is multiplied by. A few heavy rows are less evidence than many light
/// ones, so the ridge grows with the mean weight of the leaf's rows.
fn shrinkage(curvature: f32, weighted_curvature: f32, ridge: f32) -> f32 {
    let mean_weight = weighted_curvature.max(0.0) / curvature.max(1e-3);
    1.0 / (curvature.max(0.0) + ridge * (1.0 + mean_weight))
}

pub fn train(mut data: Rows, settings: &Settings, progress: impl Fn(usize)) -> Forest {
    if data.rows.is_empty() {
        return Forest::EMPTY;
    }
    let mean_weight =
        data.rows.iter().map(|row| f64::from(row.weight)).sum::<f64>() / data.rows.len() as f64;
    data.rows.iter_mut().for_each(|row| row.weight /= mean_weight as f32);
    let chances: Vec<f32> =
        (-SCORE_RANGE..=SCORE_RANGE).map(|score| probability(score) as f32).collect();
    let slope = |row: &Row| -> Slope {
        let chance = chances[(row.score.clamp(-SCORE_RANGE, SCORE_RANGE) + SCORE_RANGE) as usize];
        [row.weight * (row.target - chance), row.weight * chance * (1.0 - chance)]
    };
    let mut forest = Forest::default();
    for _ in 0..8 {
        let [gradient, curvature] =
            data.rows.iter().map(slope).fold([0.0; 2], |sum, next| {
                [sum[0] + f64::from(next[0]), sum[1] + f64::from(next[1])]
            });
        // Newton's method overshoots where the rows are nearly certain already.
        let step = ((gradient / (curvature + 1.0)).clamp(-2.0, 2.0) * UNITS_PER_LOGIT) as i32;
        data.rows.iter_mut().for_each(|row| row.score += step);
        forest.bias += step;
    }

    let mut random = fastrand::Rng::with_seed(1);
    let is_varied = |&feature: &usize| {
        data.columns[feature].iter().any(|&value| value != data.columns[feature][0])
    };
    let mut features: Vec<usize> = (0..data.columns.len()).filter(is_varied).collect();
    let (mut sample, mut intercepts) = (Sample::default(), Intercepts::new(&data.documents));
    for tree in 0..settings.trees {
        progress(tree);
        let calibrates =
            settings.trees - tree <= (settings.trees / CALIBRATING).max(TREES_PER_SAMPLE);
        let grain = if calibrates { 0.0 } else { settings.rate * GRAIN * UNITS_PER_LOGIT as f32 };
        let grain = grain.round().max(1.0);
        if tree % TREES_PER_SAMPLE == 0 {
            if calibrates {
                intercepts.remove(&mut data.rows);
            }
            intercepts.refit(&mut data.rows, slope);
            sample = Sample::draw(&data, slope, settings.sample, &mut random);
        }
        random.shuffle(&mut features);
        let mut allowed =
            features[..(features.len() as f32 * settings.feature_share).ceil() as usize].to_vec();
        // The two styles differ so much that any tree may need to tell them apart.
        allowed.push(Feature::Style as usize);
        let questions = sample.questions(&data.rows, slope, &allowed, settings.ridge);

        let mut leaf_of = vec![0; data.rows.len()];
        for (feature, threshold) in questions {
            descend(&mut leaf_of, &data.columns[usize::from(feature)], threshold);
        }
        let mut sums = [[0f64; 3]; LEAVES];
        for (row, &leaf) in data.rows.iter().zip(&leaf_of) {
            let [gradient, curvature] = slope(row);
            let terms = [gradient, curvature, curvature * row.weight];
            let sums = &mut sums[usize::from(leaf) % LEAVES];
            *sums = std::array::from_fn(|part| sums[part] + f64::from(terms[part]));
        }
        // Leaves are rounded here, so that later trees make up for the rounding.
        let leaves = sums.map(|sums| {
            let [gradient, curvature, weighted] = sums.map(|sum| sum as f32);
            let step = settings.rate * gradient * shrinkage(curvature, weighted, settings.ridge);
            ((step * UNITS_PER_LOGIT as f32 / grain).round() * grain) as i8
        });
        data.rows
            .iter_mut()
            .zip(&leaf_of)
            .for_each(|(row, &leaf)| row.score += i32::from(leaves[usize::from(leaf) % LEAVES]));
        forest.features.push(questions.map(|question| question.0));
        forest.thresholds.push(questions.map(|question| question.1));
        forest.leaves.extend(leaves);
    }
    forest
}

fn descend(leaves: &mut [u8], column: &[u8], threshold: u8) {
    leaves
        .iter_mut()
        .zip(column)
        .for_each(|(leaf, &value)| *leaf = *leaf * 2 + u8::from(value > threshold));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::Block;

    #[test]
    fn scores_approach_the_rates_in_the_data() {
        let documents = (0..400).map(|nth| nth * 20..(nth + 1) * 20).collect();
        let mut data = Rows { documents, ..Rows::default() };
        for at in 0..8000 {
            let (style, count) = (at % 2, at / 2 % 2);
            // 80% where exactly one of the two is set, 20% elsewhere.
            let is_keyphrase = at / 4 % 5 < if style != count { 4 } else { 1 };
            data.push(
                Row { target: f32::from(u8::from(is_keyphrase)), weight: 1.0, score: 0 },
                &[style as u8, 0, count as u8],
            );
        }
        let settings =
            Settings { trees: 40, rate: 0.3, ridge: 1.0, feature_share: 1.0, sample: 4000 };
        let forest = train(data, &settings, |_| {});
        let mut block = Block::default();
        block.lane(1).set(Feature::Count, 1);
        let [neither, one, ..] = forest.score(&[block])[0].map(probability);
        // Rounding the leaves may leave half a grain, and the slope here is 0.2 × 0.8.
        let bound = f64::from(GRAIN) / 2.0 * 0.16;
        assert!((neither - 0.2).abs() < bound && (one - 0.8).abs() < bound, "{neither} {one}");
    }
}
