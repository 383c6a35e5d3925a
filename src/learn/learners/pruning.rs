//! C4.5's error-based pruning, with subtree raising.

use super::c45::parted;
use crate::learn::dataset::{Classes, Dataset};
use crate::papers::classifier::Question;

/// Quinlan's default, and the normal deviate that leaves that much in one tail.
const CONFIDENCE: f64 = 0.25;
const DEVIATE: f64 = 0.674_489_75;
/// In errors: how much worse a simpler tree may be expected to do.
const TOLERANCE: f64 = 0.1;

pub enum Branch {
    Leaf,
    /// The branches for no and for yes.
    Split(Question, Box<[Branch; 2]>),
}

/// The upper confidence limit of the errors that a leaf with these rows makes.
fn leaf_errors(classes: Classes) -> f64 {
    let (total, errors) = (classes.total(), classes.0[0].min(classes.0[1]));
    let limit = |errors: f64| {
        if errors + 0.5 >= total {
            return total;
        }
        let (rate, square) = ((errors + 0.5) / total, DEVIATE * DEVIATE / total);
        let spread = (square * (rate * (1.0 - rate) + square / 4.0)).sqrt();
        total * (rate + square / 2.0 + spread) / (1.0 + square)
    };
    if errors >= 1.0 {
        return limit(errors);
    }
    // The normal approximation fails near 0, where the binomial limit is simple.
    let without_errors = total * (1.0 - libm::pow(CONFIDENCE, 1.0 / total));
    without_errors + errors * (limit(1.0) - without_errors)
}

fn errors(branch: &Branch, table: &Dataset, rows: &[usize]) -> f64 {
    let Branch::Split(question, children) = branch else {
        return leaf_errors(table.classes(rows.iter().copied()));
    };
    let parts = parted(table, *question, rows);
    children.iter().zip(&parts).map(|(child, rows)| errors(child, table, rows)).sum()
}

/// Replaces each subtree by a leaf, or by its larger branch, if that is expected to do no worse.
/// Also gives the errors expected of the result.
pub fn prune(branch: Branch, table: &Dataset, rows: &[usize]) -> (Branch, f64) {
    let as_leaf = leaf_errors(table.classes(rows.iter().copied()));
    let Branch::Split(question, children) = branch else { return (Branch::Leaf, as_leaf) };
    let ([no, yes], parts) = (*children, parted(table, question, rows));
    let ((no, no_errors), (yes, yes_errors)) =
        (prune(no, table, &parts[0]), prune(yes, table, &parts[1]));
    let as_is = no_errors + yes_errors;
    let [no_weight, yes_weight] = parts.map(|rows| table.classes(rows).total());
    let as_larger = errors(if yes_weight > no_weight { &yes } else { &no }, table, rows);
    if as_leaf <= as_is.min(as_larger) + TOLERANCE {
        (Branch::Leaf, as_leaf)
    } else if as_larger <= as_is + TOLERANCE {
        prune(if yes_weight > no_weight { yes } else { no }, table, rows)
    } else {
        (Branch::Split(question, Box::new([no, yes])), as_is)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(column: usize, threshold: f32, no: Branch, yes: Branch) -> Branch {
        Branch::Split(Question { column, threshold }, Box::new([no, yes]))
    }

    #[test]
    fn three_pure_leaves_of_six_nine_and_one_become_one() {
        // N(1 - 0.25^(1/N)) is 1.238, 1.285 and 0.75. One error in 16 has a binomial limit of 2.55,
        // which the normal approximation puts a little lower.
        let table = Dataset::of((0..16).map(|at| ([at as f32], at == 15)));
        let rows: Vec<usize> = table.rows().collect();
        let tree = split(0, 5.5, Branch::Leaf, split(0, 14.5, Branch::Leaf, Branch::Leaf));
        assert!((errors(&tree, &table, &rows) - 3.273).abs() < 1e-3);
        assert!((errors(&Branch::Leaf, &table, &rows) - 2.5).abs() < 0.06);
        let halves = split(0, 7.5, Branch::Leaf, Branch::Leaf);
        assert!(matches!(prune(halves, &table, &rows).0, Branch::Leaf));
    }

    #[test]
    fn a_branch_is_raised_over_a_needless_question() {
        let table = Dataset::of((0..40).map(|at| ([at as f32, (at % 2) as f32], at % 2 == 1)));
        let rows: Vec<usize> = table.rows().collect();
        let tree = split(0, 3.5, Branch::Leaf, split(1, 0.5, Branch::Leaf, Branch::Leaf));
        assert!(matches!(
            prune(tree, &table, &rows).0,
            Branch::Split(Question { column: 1, .. }, _)
        ));
    }
}
