//! Chooses the questions of one tree, on a sample of the rows.

use rayon::prelude::*;

use super::{Row, Rows, Slope, descend, shrinkage};
use crate::ranking::forest::DEPTH;

const BINS: usize = 64;

/// Over some rows: the gradient, the curvature, the squared gradient and the weighted curvature.
type Sums = [f32; 4];

fn plus(a: Sums, b: Sums) -> Sums {
    std::array::from_fn(|part| a[part] + b[part])
}

fn minus(a: Sums, b: Sums) -> Sums {
    plus(a, b.map(|part| -part))
}

/// For one feature, the sums over a node's rows by their value.
type Node = [Sums; BINS];

#[derive(Default)]
pub struct Sample {
    /// Each row's index, and the inverse of its chance of being drawn.
    rows: Vec<(usize, f32)>,
    columns: Vec<Vec<u8>>,
}

impl Sample {
    /// Minimal variance sampling (Ibragimov and Gusev, 2019): steep rows are drawn more often.
    pub fn draw(
        data: &Rows,
        slope: impl Fn(&Row) -> Slope,
        size: usize,
        random: &mut fastrand::Rng,
    ) -> Self {
        let steepness = |[gradient, curvature]: Slope| gradient.abs() + curvature / 2.0;
        let steepness: Vec<f32> = data.rows.iter().map(slope).map(steepness).collect();
        let total: f64 = steepness.iter().copied().map(f64::from).sum();
        let scale = (size as f64 / total) as f32;
        let drawn = |(row, steepness): (usize, &f32)| {
            (random.f32() < steepness * scale).then(|| (row, (1.0 / (steepness * scale)).max(1.0)))
        };
        let rows: Vec<(usize, f32)> = steepness.iter().enumerate().filter_map(drawn).collect();
        let thinned = |column: &Vec<u8>| rows.iter().map(|&(row, _)| column[row]).collect();
        Self { columns: data.columns.par_iter().map(thinned).collect(), rows }
    }

    /// For each level, the feature and threshold that gain most over all its nodes together.
    pub fn questions(
        &self,
        rows: &[Row],
        slope: impl Fn(&Row) -> Slope,
        features: &[usize],
        ridge: f32,
    ) -> [(u8, u8); DEPTH] {
        let terms = |&(row, scale): &(usize, f32)| {
            let [gradient, curvature] = slope(&rows[row]).map(|part| part * scale);
            [gradient, curvature, gradient * gradient, curvature * rows[row].weight]
        };
        let terms: Vec<Sums> = self.rows.iter().map(terms).collect();
        let mut node_of = vec![0u8; terms.len()];
        let mut histograms = vec![vec![[Sums::default(); BINS]]; features.len()];
        // Only the rows on the smaller side of the latest question are counted anew.
        let (mut counted, mut side) = ((0..terms.len() as u32).collect::<Vec<_>>(), None);
        std::array::from_fn(|_| {
            let counting: Vec<(u32, u8, Sums)> = counted
                .iter()
                .map(|&row| (row, node_of[row as usize] / 2, terms[row as usize]))
                .collect();
            let best_of = |(histogram, &feature): (&mut Vec<Node>, &usize)| {
                let (mut part, column) =
                    (vec![[Sums::default(); BINS]; histogram.len()], &self.columns[feature]);
                for &(row, parent, terms) in &counting {
                    let sums =
                        &mut part[usize::from(parent)][usize::from(column[row as usize]) % BINS];
                    *sums = plus(*sums, terms);
                }
                *histogram = side.map_or(part.clone(), |side| split(histogram, &part, side));
                let (threshold, gain) = best_threshold(histogram, ridge);
                (gain, feature as u8, threshold)
            };
            let found: Vec<_> = histograms.par_iter_mut().zip(features).map(best_of).collect();
            let (_, feature, threshold) =
                found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            descend(&mut node_of, &self.columns[usize::from(feature)], threshold);
            let yes: usize = node_of.iter().map(|&node| usize::from(node % 2)).sum();
            let smaller = u8::from(yes * 2 < node_of.len());
            counted = (0..node_of.len() as u32)
                .filter(|&row| node_of[row as usize] % 2 == smaller)
                .collect();
            side = Some(smaller);
            (feature, threshold)
        })
    }
}

/// The children of each node, where `part` holds those on one `side`.
fn split(parents: &[Node], part: &[Node], side: u8) -> Vec<Node> {
    let children = |(parent, &own): (&Node, &Node)| {
        let other = std::array::from_fn(|bin| minus(parent[bin], own[bin]));
        if side == 0 { [own, other] } else { [other, own] }
    };
    parents.iter().zip(part).flat_map(children).collect()
}

fn best_threshold(histogram: &[Node], ridge: f32) -> (u8, f32) {
    // Noise alone gives the squared sum the sum of the squares. Without that share taken off,
    // a question would gain just by setting apart a few heavy rows.
    let gain = |[gradient, curvature, squares, weighted]: Sums| {
        (gradient * gradient - squares) * shrinkage(curvature, weighted, ridge)
    };
    let mut gains = [0f32; BINS];
    for node in histogram {
        let total = node.iter().copied().fold(Sums::default(), plus);
        let mut below = Sums::default();
        for (sum, &bin) in gains.iter_mut().zip(node) {
            below = plus(below, bin);
            *sum += gain(below) + gain(minus(total, below));
        }
    }
    let best = (0..BINS).fold(0, |best, next| if gains[next] > gains[best] { next } else { best });
    (best as u8, gains[best])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_rows_that_agree_count_for_more_than_one_heavy_row() {
        let gain = |first: Sums| {
            let mut node = [Sums::default(); BINS];
            (node[0], node[1]) = (first, [-30.0, 98.0, 9.0, 98.0]);
            best_threshold(&[node], 1.0)
        };
        // Each side of 100 rows with a gradient of 0.3 gains (900 - 9) / (98 + 2).
        let (threshold, agreeing) = gain([30.0, 98.0, 9.0, 98.0]);
        assert!(threshold == 0 && (agreeing - 2.0 * 8.91).abs() < 1e-3);
        // One row with the same sum gains nothing.
        assert!((gain([30.0, 98.0, 900.0, 98.0]).1 - 8.91).abs() < 1e-3);
    }
}
