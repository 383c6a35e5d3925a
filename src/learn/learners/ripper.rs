//! RIPPER (Cohen, 1995): covers the keyphrases with rules, then reconsiders each rule twice.

use libm::log2;

use super::rule_growing::Grower;
use crate::learn::dataset::{Classes, Dataset, log_odds};
use crate::papers::classifier::{Condition, Rule, RuleList};

const OPTIMISATIONS: usize = 2;
/// In bits: how far past the shortest description so far the search for rules goes.
const SLACK: f64 = 64.0;
/// In rows: how far a rule's rate of keyphrases is drawn towards the overall one.
const SMOOTHING: f64 = 2.0;

struct Search<'a> {
    grower: Grower<'a>,
    random: fastrand::Rng,
    /// Each rule, with the rows that it covers.
    rules: Vec<(Vec<Condition>, Vec<usize>)>,
}

/// `favoured` shapes the rules. `table` has the same rows at their true weights, and gives each
/// rule the rate of keyphrases that ranks it.
pub fn train(favoured: &Dataset, table: &Dataset) -> RuleList {
    let random = fastrand::Rng::with_seed(1);
    let mut search = Search { grower: Grower::new(favoured), random, rules: Vec::new() };
    search.cover();
    for _ in 0..OPTIMISATIONS {
        (0..search.rules.len()).for_each(|at| search.reconsider(at));
        search.cover();
    }
    let usual = table.classes(table.rows()).rate(0.5, 1.0);
    let log_odds = |rows: Vec<usize>| log_odds(table.classes(rows).rate(usual, SMOOTHING));
    let rule = |at: usize| {
        let conditions = search.rules[at].0.clone();
        let mut rows = search.uncovered_by(|other| other < at);
        rows.retain(|&row| search.grower.covers(&conditions, row));
        Rule { conditions, log_odds: log_odds(rows) }
    };
    let rules = (0..search.rules.len()).map(rule).collect();
    RuleList { rules, otherwise: log_odds(search.uncovered_by(|_| true)) }
}

impl Search<'_> {
    fn uncovered_by(&self, counts: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut is_covered = vec![false; self.grower.table.weights.len()];
        for (_, (_, rows)) in self.rules.iter().enumerate().filter(|(at, _)| counts(*at)) {
            rows.iter().for_each(|&row| is_covered[row] = true);
        }
        self.grower.table.rows().filter(|&row| !is_covered[row]).collect()
    }

    fn with_rows(&self, rule: Vec<Condition>) -> (Vec<Condition>, Vec<usize>) {
        let rows = self.grower.table.rows().filter(|&row| self.grower.covers(&rule, row)).collect();
        (rule, rows)
    }

    /// Two thirds to grow a rule on, and a third to prune it on.
    fn split(&mut self, rows: Vec<usize>) -> (Vec<usize>, Vec<usize>) {
        rows.into_iter().partition(|_| self.random.u8(..3) > 0)
    }

    /// Adds rules for the keyphrases left, then drops those that lengthen the description.
    fn cover(&mut self) {
        let table = self.grower.table;
        let mut shortest = self.description_length(|_| true);
        loop {
            let (growing, pruning) = self.split(self.uncovered_by(|_| true));
            let precision = |Classes([n, p]): Classes| (p - n) / (p + n + 2.0);
            let rule =
                self.grower.prune(self.grower.grow(Vec::new(), &growing), &pruning, precision);
            let tested = pruning.into_iter().filter(|&row| self.grower.covers(&rule, row));
            let Classes([wrong, right]) = table.classes(tested);
            if rule.is_empty() || wrong >= right {
                break;
            }
            self.rules.push(self.with_rows(rule));
            let length = self.description_length(|_| true);
            if length > shortest + SLACK {
                break;
            }
            shortest = shortest.min(length);
        }
        for at in (0..self.rules.len()).rev() {
            if self.description_length(|other| other != at) < self.description_length(|_| true) {
                self.rules.remove(at);
            }
        }
    }

    /// Tries a replacement, grown afresh, and a revision, grown from the rule. Both are pruned for
    /// the fewest errors of the whole list.
    fn reconsider(&mut self, at: usize) {
        let (growing, pruning) = self.split(self.uncovered_by(|other| other != at));
        let mut shortest = self.description_length(|_| true);
        for start in [Vec::new(), self.rules[at].0.clone()] {
            let grown = self.grower.grow(start, &growing);
            let variant =
                self.with_rows(self.grower.prune(grown, &pruning, |Classes([n, p])| p - n));
            let kept = std::mem::replace(&mut self.rules[at], variant);
            let length = self.description_length(|_| true);
            if length < shortest && !self.rules[at].0.is_empty() {
                shortest = length;
            } else {
                self.rules[at] = kept;
            }
        }
    }

    /// In bits: the rules that count, and then their mistakes.
    fn description_length(&self, counts: impl Fn(usize) -> bool) -> f64 {
        let (table, possible) = (self.grower.table, self.grower.possible_conditions());
        let theory = (0..self.rules.len()).filter(|&at| counts(at)).map(|at| {
            let conditions = self.rules[at].0.len() as f64;
            let choice = Classes([conditions, (possible - conditions).max(0.0)]).information();
            // Cohen halves it, since conditions are redundant.
            (log2(conditions + 1.0) + choice) / 2.0
        });
        let (all, uncovered) =
            (table.classes(table.rows()), table.classes(self.uncovered_by(&counts)));
        theory.sum::<f64>() + uncovered.information() + all.without(uncovered).information()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_regions_give_two_rules_and_noise_gives_none() {
        let row = |at: usize| {
            let (x, y) = (at % 10, at / 10 % 10);
            ([x as f32, y as f32], x > 6 && y > 4 || x < 2 || at % 701 == 33)
        };
        let table = Dataset::of((0..2000).map(row));
        let mut rules: Vec<Vec<(usize, bool, f32)>> = Vec::new();
        for rule in train(&table, &table).rules {
            let conditions = rule.conditions.iter();
            rules.push(conditions.map(|&(q, above)| (q.column, above, q.threshold)).collect());
        }
        assert_eq!(rules, [vec![(0, false, 1.5)], vec![(0, true, 6.5), (1, true, 4.5)]]);
    }
}
