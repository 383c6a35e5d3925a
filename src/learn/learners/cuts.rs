//! Where to cut a numeric feature in two, for C4.5 and for discretisation.

use crate::learn::dataset::{Classes, Dataset, midpoint};

pub struct Cut {
    pub threshold: f32,
    /// How many of the sorted rows lie below it.
    pub place: usize,
    pub sides: [Classes; 2],
    /// In bits for each unit of weight.
    pub gain: f64,
    /// How many cuts there were to choose from.
    pub choices: usize,
}

/// The cut with the most information gain that leaves a weight of `least` on each side. `rows`
/// are sorted by `column`.
pub fn best(table: &Dataset, column: usize, rows: &[usize], least: f64) -> Option<Cut> {
    let values = &table.columns[column];
    let all = table.classes(rows.iter().copied());
    let (mut below, mut choices) = (Classes::default(), 0);
    let mut best: Option<(f64, usize, Classes)> = None;
    for place in 1..rows.len() {
        let (last, next) = (rows[place - 1], rows[place]);
        below.add(table, last);
        let above = all.without(below);
        if values[last] == values[next] || below.total() < least || above.total() < least {
            continue;
        }
        choices += 1;
        let information = below.information() + above.information();
        if best.is_none_or(|(lowest, ..)| information < lowest) {
            best = Some((information, place, below));
        }
    }
    best.map(|(information, place, below)| Cut {
        threshold: midpoint(values[rows[place - 1]], values[rows[place]]),
        place,
        sides: [below, all.without(below)],
        gain: (all.information() - information) / all.total(),
        choices,
    })
}

/// Fayyad and Irani (1993): cuts again and again, while a cut saves more bits than it costs.
pub fn discretise(table: &Dataset, column: usize) -> Vec<f32> {
    let sorted = table.sorted_by(column);
    let (mut pending, mut thresholds) = (vec![&sorted[..]], Vec::new());
    while let Some(rows) = pending.pop() {
        let Some(cut) = best(table, column, rows, f64::MIN_POSITIVE) else { continue };
        let all = table.classes(rows.iter().copied());
        let spread = |classes: Classes| {
            let kinds = classes.0.iter().filter(|&&weight| weight > 1e-9).count();
            kinds as f64 * classes.information() / classes.total()
        };
        // With two classes, log2(3^k - 2) is log2(7).
        let classes_cost =
            libm::log2(7.0) - spread(all) + cut.sides.map(spread).iter().sum::<f64>();
        let cost = libm::log2((all.total() - 1.0).max(1.0)) + classes_cost;
        if cut.gain * all.total() > cost {
            thresholds.push(cut.threshold);
            pending.extend([&rows[..cut.place], &rows[cut.place..]]);
        }
    }
    thresholds.sort_by(f32::total_cmp);
    thresholds
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(classes: &str) -> Dataset {
        Dataset::of(classes.chars().enumerate().map(|(at, class)| ([at as f32], class == '+')))
    }

    #[test]
    fn the_best_cut_has_the_gain_of_the_entropies() {
        // H(3/8) = 0.9544 before; after, half the rows are pure and half have H(1/4) = 0.8113.
        let cut = best(&table("----++-+"), 0, &[0, 1, 2, 3, 4, 5, 6, 7], 2.0).unwrap();
        assert_eq!((cut.threshold, cut.choices), (3.5, 5));
        assert!((cut.gain - (0.9544 - 0.8113 / 2.0)).abs() < 1e-4);
    }

    #[test]
    fn a_cut_must_pay_for_itself() {
        // It saves 8 x 0.549 = 4.39 bits and costs log2(7) + log2(7) - 1.909 + 1.623 = 5.33.
        assert!(discretise(&table("----++-+"), 0).is_empty());
        let bands = ["-", "+", "-"].map(|class| class.repeat(20)).concat();
        assert_eq!(discretise(&table(&bands), 0), [19.5, 39.5]);
    }
}
