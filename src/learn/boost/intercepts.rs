//! Some labellers give three keyphrases and some twenty. While each document has an intercept of its
//! own that takes up this difference, the trees learn only the order within a document.

use std::ops::Range;

use super::{Row, Slope};
use crate::candidates::UNITS_PER_LOGIT;

/// The inverse of an intercept's variance, in log-odds, before its document is seen.
const PRECISION: f32 = 0.5;

/// Each document's rows, and what it has added to their scores.
pub struct Intercepts(Vec<(Range<usize>, i32)>);

impl Intercepts {
    pub fn new(documents: &[Range<usize>]) -> Self {
        Self(documents.iter().map(|rows| (rows.clone(), 0)).collect())
    }

    /// One step of Newton's method for each.
    pub fn refit(&mut self, rows: &mut [Row], slope: impl Fn(&Row) -> Slope) {
        let units = UNITS_PER_LOGIT as f32;
        for (range, intercept) in &mut self.0 {
            let rows = &mut rows[range.clone()];
            let (mut gradient, mut curvature) = (-PRECISION * *intercept as f32 / units, PRECISION);
            for row in rows.iter() {
                let own = slope(&Row { weight: 1.0, ..*row });
                (gradient, curvature) = (gradient + own[0], curvature + own[1]);
            }
            let step = ((gradient / curvature).clamp(-1.0, 1.0) * units).round() as i32;
            rows.iter_mut().for_each(|row| row.score += step);
            *intercept += step;
        }
    }

    /// Takes them out of the scores, for good.
    pub fn remove(&mut self, rows: &mut [Row]) {
        for (range, intercept) in self.0.drain(..) {
            rows[range].iter_mut().for_each(|row| row.score -= intercept);
        }
    }
}
