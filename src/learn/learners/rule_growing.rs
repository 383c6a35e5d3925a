//! Grows and prunes one of RIPPER's rules.

use libm::log2;

use crate::learn::dataset::{Classes, Dataset, midpoint};
use crate::papers::classifier::{Condition, Question};

/// A condition may cut a column at this many quantiles of each class, not at every value.
const QUANTILES: usize = 64;

pub struct Grower<'a> {
    pub table: &'a Dataset,
    /// By column, ascending.
    thresholds: Vec<Vec<f32>>,
    /// By column and row: how many thresholds lie below the value.
    bins: Vec<Vec<u8>>,
}

impl<'a> Grower<'a> {
    pub fn new(table: &'a Dataset) -> Self {
        let thresholds: Vec<_> =
            (0..table.columns.len()).map(|column| thresholds(table, column)).collect();
        let bins = table.columns.iter().zip(&thresholds).map(|(values, thresholds)| {
            let bin = |&value: &f32| thresholds.partition_point(|&cut| cut < value) as u8;
            values.iter().map(bin).collect()
        });
        Self { table, bins: bins.collect(), thresholds }
    }

    pub fn possible_conditions(&self) -> f64 {
        self.thresholds.iter().map(|thresholds| 2.0 * thresholds.len() as f64).sum()
    }

    pub fn covers(&self, rule: &[Condition], row: usize) -> bool {
        rule.iter().all(|&(question, answer)| {
            (self.table.columns[question.column][row] > question.threshold) == answer
        })
    }

    /// Adds conditions to `rule` while one has a positive FOIL gain on `rows`.
    pub fn grow(&self, mut rule: Vec<Condition>, rows: &[usize]) -> Vec<Condition> {
        let mut rows: Vec<usize> =
            rows.iter().copied().filter(|&row| self.covers(&rule, row)).collect();
        while let Some(condition) = self.best_condition(&rows) {
            rows.retain(|&row| self.covers(&[condition], row));
            rule.push(condition);
        }
        rule
    }

    fn best_condition(&self, rows: &[usize]) -> Option<Condition> {
        let all = self.table.classes(rows.iter().copied());
        let (mut best, mut most_gain) = (None, 1e-6);
        for (column, thresholds) in self.thresholds.iter().enumerate() {
            let mut histogram = vec![Classes::default(); thresholds.len() + 1];
            for &row in rows {
                histogram[usize::from(self.bins[column][row])].add(self.table, row);
            }
            let mut above = all;
            for (&threshold, &bin) in thresholds.iter().zip(&histogram) {
                above = above.without(bin);
                for (answer, covered) in [(false, all.without(above)), (true, above)] {
                    let gain = foil_gain(all, covered);
                    if gain > most_gain {
                        (best, most_gain) = (Some((Question { column, threshold }, answer)), gain);
                    }
                }
            }
        }
        best
    }

    /// Drops the final conditions without which the rule is worth most, by what it covers of `rows`.
    pub fn prune(
        &self,
        mut rule: Vec<Condition>,
        rows: &[usize],
        worth: fn(Classes) -> f64,
    ) -> Vec<Condition> {
        let mut rows = rows.to_vec();
        let (mut best_length, mut most_worth) = (0, f64::MIN);
        for (at, &condition) in rule.iter().enumerate() {
            rows.retain(|&row| self.covers(&[condition], row));
            let worth = worth(self.table.classes(rows.iter().copied()));
            if worth > most_worth {
                (best_length, most_worth) = (at + 1, worth);
            }
        }
        rule.truncate(best_length);
        rule
    }
}

fn foil_gain(before: Classes, after: Classes) -> f64 {
    let surprise = |classes: Classes| -log2(classes.0[1] / classes.total());
    if after.0[1] > 1e-9 { after.0[1] * (surprise(before) - surprise(after)) } else { 0.0 }
}

/// Keyphrases crowd into a column's last few percent, so they get quantiles of their own.
fn thresholds(table: &Dataset, column: usize) -> Vec<f32> {
    let (values, sorted) = (&table.columns[column], table.sorted_by(column));
    let mut thresholds = Vec::new();
    for class in [false, true] {
        let rows: Vec<_> = sorted.iter().filter(|&&row| table.is_keyphrase[row] == class).collect();
        for &&row in rows.iter().rev().step_by(rows.len().div_ceil(QUANTILES).max(1)) {
            let next = sorted.get(sorted.partition_point(|&other| values[other] <= values[row]));
            thresholds.extend(next.map(|&next| midpoint(values[row], values[next])));
        }
    }
    thresholds.sort_by(f32::total_cmp);
    thresholds.dedup();
    thresholds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foil_gain_is_the_bits_saved_on_the_keyphrases_that_remain() {
        // From 1 in 8 to 1 in 2 saves two bits, on each of 6.
        assert_eq!(foil_gain(Classes([70.0, 10.0]), Classes([6.0, 6.0])), 12.0);
    }
}
