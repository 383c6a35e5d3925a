//! Gradient boosting of oblivious trees, with logistic loss.

use rayon::prelude::*;

use crate::score::forest::{DEPTH, Forest, LEAVES, UNITS_PER_LOGIT, probability};

const BINS: usize = 64;
/// Trees grown on one sample of the rows before the next is drawn.
const TREES_PER_SAMPLE: usize = 4;
/// Scores beyond this are as good as certain.
const SCORE_RANGE: i32 = 2048;

#[derive(Clone, Copy)]
pub struct Row {
    pub is_keyphrase: bool,
    pub weight: f32,
    /// What earlier trees made of it.
    pub score: i32,
}

/// Training data, with a column for each feature.
#[derive(Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub columns: Vec<Vec<u8>>,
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
    /// Added to each leaf's curvature, in rows of mean weight. Higher keeps small leaves near 0.
    pub ridge: f32,
    /// The share of the features that one tree may ask about.
    pub feature_share: f32,
    /// About how many rows choose a tree's questions; all rows set its leaves.
    pub sample: usize,
}

/// A gradient and a curvature.
type Slope = [f32; 2];

struct Sample {
    /// Each row's index, and the inverse of its chance of being drawn.
    rows: Vec<(usize, f32)>,
    columns: Vec<Vec<u8>>,
}

pub fn train(mut data: Rows, settings: &Settings, progress: impl Fn(usize)) -> Forest {
    let mean_weight =
        data.rows.iter().map(|row| f64::from(row.weight)).sum::<f64>() / data.rows.len() as f64;
    data.rows.iter_mut().for_each(|row| row.weight /= mean_weight as f32);
    let chances: Vec<f32> =
        (-SCORE_RANGE..=SCORE_RANGE).map(|score| probability(score) as f32).collect();
    let slope = |row: &Row| -> Slope {
        let chance = chances[(row.score.clamp(-SCORE_RANGE, SCORE_RANGE) + SCORE_RANGE) as usize];
        [
            row.weight * (f32::from(u8::from(row.is_keyphrase)) - chance),
            row.weight * chance * (1.0 - chance),
        ]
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
    let mut sample = Sample { rows: Vec::new(), columns: Vec::new() };
    for tree in 0..settings.trees {
        progress(tree);
        if tree % TREES_PER_SAMPLE == 0 {
            sample = draw(&data, slope, settings.sample, &mut random);
        }
        random.shuffle(&mut features);
        let mut allowed =
            features[..(features.len() as f32 * settings.feature_share).ceil() as usize].to_vec();
        // The two styles differ so much that any tree may need to tell them apart.
        allowed.push(crate::features::Feature::Style as usize);
        let slopes: Vec<Slope> = sample
            .rows
            .iter()
            .map(|&(row, scale)| slope(&data.rows[row]).map(|part| part * scale))
            .collect();
        let questions = choose_questions(&sample.columns, &slopes, &allowed, settings.ridge);

        let mut leaf_of = vec![0; data.rows.len()];
        for (feature, threshold) in questions {
            descend(&mut leaf_of, &data.columns[usize::from(feature)], threshold);
        }
        let mut sums = [[0f64; 2]; LEAVES];
        for (row, &leaf) in data.rows.iter().zip(&leaf_of) {
            let (sum, [gradient, curvature]) = (&mut sums[usize::from(leaf) % LEAVES], slope(row));
            *sum = [sum[0] + f64::from(gradient), sum[1] + f64::from(curvature)];
        }
        // Leaves are rounded here, so that later trees make up for the rounding.
        let leaves = sums.map(|[gradient, curvature]| {
            (f64::from(settings.rate) * gradient / (curvature + f64::from(settings.ridge))
                * UNITS_PER_LOGIT)
                .round() as i8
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

/// Minimal variance sampling (Ibragimov and Gusev, 2019): steep rows are drawn more often.
fn draw(
    data: &Rows,
    slope: impl Fn(&Row) -> Slope,
    size: usize,
    random: &mut fastrand::Rng,
) -> Sample {
    let steepness: Vec<f32> = data
        .rows
        .iter()
        .map(slope)
        .map(|[gradient, curvature]| gradient.abs() + curvature / 2.0)
        .collect();
    let scale = (size as f64 / steepness.iter().map(|&value| f64::from(value)).sum::<f64>()) as f32;
    let drawn = |(row, steepness): (usize, &f32)| {
        (random.f32() < steepness * scale).then(|| (row, (1.0 / (steepness * scale)).max(1.0)))
    };
    let rows: Vec<(usize, f32)> = steepness.iter().enumerate().filter_map(drawn).collect();
    let columns = data
        .columns
        .par_iter()
        .map(|column| rows.iter().map(|&(row, _)| column[row]).collect())
        .collect();
    Sample { rows, columns }
}

/// For each level, the feature and threshold that gain most over all its nodes together.
fn choose_questions(
    columns: &[Vec<u8>],
    slopes: &[Slope],
    allowed: &[usize],
    ridge: f32,
) -> [(u8, u8); DEPTH] {
    let mut node_of = vec![0; slopes.len()];
    std::array::from_fn(|level| {
        let best_of = |&feature: &usize| {
            let mut histogram = [[[0f32; 2]; BINS]; LEAVES / 2];
            for ((&node, &value), slope) in node_of.iter().zip(&columns[feature]).zip(slopes) {
                let sum =
                    &mut histogram[usize::from(node) % (LEAVES / 2)][usize::from(value) % BINS];
                *sum = [sum[0] + slope[0], sum[1] + slope[1]];
            }
            let (threshold, gain) = best_threshold(&histogram[..1 << level], ridge);
            (gain, feature as u8, threshold)
        };
        let found: Vec<_> = allowed.par_iter().map(best_of).collect();
        let (_, feature, threshold) =
            found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        descend(&mut node_of, &columns[usize::from(feature)], threshold);
        (feature, threshold)
    })
}

fn best_threshold(histogram: &[[Slope; BINS]], ridge: f32) -> (u8, f32) {
    let mut gains = [0f32; BINS];
    let gain = |[gradient, curvature]: Slope| gradient * gradient / (curvature.max(0.0) + ridge);
    for node in histogram {
        let total = node.iter().fold([0.0; 2], |sum, bin| [sum[0] + bin[0], sum[1] + bin[1]]);
        let mut below = [0.0; 2];
        for (sum, bin) in gains.iter_mut().zip(node) {
            below = [below[0] + bin[0], below[1] + bin[1]];
            *sum += gain(below) + gain([total[0] - below[0], total[1] - below[1]]);
        }
    }
    let best = (0..BINS).fold(0, |best, next| if gains[next] > gains[best] { next } else { best });
    (best as u8, gains[best])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::{Block, Feature};

    #[test]
    fn scores_approach_the_rates_in_the_data() {
        let mut data = Rows::default();
        for at in 0..8000 {
            let (style, count) = (at % 2, at / 2 % 2);
            // 80% where exactly one of the two is set, 20% elsewhere.
            let is_keyphrase = at / 4 % 5 < if style != count { 4 } else { 1 };
            data.push(Row { is_keyphrase, weight: 1.0, score: 0 }, &[style as u8, 0, count as u8]);
        }
        let settings =
            Settings { trees: 40, rate: 0.3, ridge: 1.0, feature_share: 1.0, sample: 4000 };
        let forest = train(data, &settings, |_| {});
        let mut block = Block::default();
        block.lane(1).set(Feature::Count, 1);
        let [neither, one, ..] = forest.score(&[block])[0].map(probability);
        assert!((neither - 0.2).abs() < 0.01 && (one - 0.8).abs() < 0.01, "{neither} {one}");
    }
}
