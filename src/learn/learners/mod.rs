//! The four learners of A&A 5.2. The paper gives no settings, so these are chosen on dev splits.

mod bayes;
mod c45;
mod cuts;
mod perceptron;
mod pruning;
mod ripper;
mod rule_growing;

use super::dataset::{Dataset, log_odds};
use super::logistic::{self, Observation};
use crate::papers::classifier::Classifier;

/// Fewer than one candidate in a hundred is a keyphrase, so a tree or rule list that only avoids
/// errors says "no" to all. To them a keyphrase counts as this many other candidates.
const KEYPHRASE_WEIGHT: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Algorithm {
    Bayes,
    C45,
    Perceptron,
    Ripper,
}

impl Algorithm {
    /// The table must have rows of both classes.
    pub fn train(self, table: &Dataset) -> Classifier {
        let favoured = || table.favouring_keyphrases(KEYPHRASE_WEIGHT);
        match self {
            Self::Bayes => Classifier::Bayes(bayes::calibrated(bayes::train(table), table)),
            Self::C45 => Classifier::Tree(c45::train(&favoured(), table, c45::least_leaf(table))),
            Self::Perceptron => Classifier::Perceptron(perceptron::train(table)),
            Self::Ripper => Classifier::Rules(ripper::train(&favoured(), table)),
        }
    }
}

/// Platt's method: the slope and intercept that turn a judge's verdicts into true log-odds. The
/// slope is positive, so no ranking changes.
fn calibration(table: &Dataset, judge: impl Fn(&[f32]) -> f32) -> (f32, f32) {
    let verdicts: Vec<f32> = table.rows().map(|row| judge(&table.row(row))).collect();
    // Around the keyphrases' mean verdict the two unknowns hardly depend on each other.
    let of_keyphrases = || table.rows().filter(|&row| table.is_keyphrase[row]);
    let centre =
        of_keyphrases().map(|row| verdicts[row]).sum::<f32>() / of_keyphrases().count() as f32;
    let observation = |row: usize| Observation {
        inputs: [1.0, verdicts[row] - centre],
        offset: 0.0,
        is_keyphrase: table.is_keyphrase[row],
        weight: table.weights[row],
    };
    let rows: Vec<_> = table.rows().map(observation).collect();
    let start = log_odds(table.classes(table.rows()).rate(0.5, 1.0)) / 2.0;
    let [level, slope] = logistic::fit(&rows, [start, 0.7], 0.1);
    let slope = slope.max(0.05);
    (slope, level - slope * centre)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const ALL: [Algorithm; 4] =
        [Algorithm::Bayes, Algorithm::C45, Algorithm::Perceptron, Algorithm::Ripper];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_table_gives_a_whole_classifier_whose_shares_add_up(
            rows in prop::collection::vec(([-3i8..3, 0i8..2], any::<bool>()), 0..40),
        ) {
            let rows = rows.into_iter().chain([([0, 0], true), ([0, 0], false)]);
            let table = Dataset::of(rows.map(|(values, class)| (values.map(f32::from), class)));
            for algorithm in ALL {
                let classifier = algorithm.train(&table);
                prop_assert!(classifier.is_valid(2));
                let baseline = |row: usize| {
                    let row = table.row(row);
                    classifier.log_odds(&row) - classifier.account(&row).shares.iter().sum::<f32>()
                };
                prop_assert!(table.rows().all(|row| (baseline(row) - baseline(0)).abs() < 1e-3));
            }
        }
    }

    #[test]
    fn every_learner_estimates_the_rates_in_the_data() {
        // 40% above 0, and 2% at 0.
        let row = |at: usize| ([(at % 2) as f32], at / 2 % 50 < if at % 2 == 1 { 20 } else { 1 });
        let table = Dataset::of((0..4000).map(row));
        for algorithm in ALL {
            let classifier = algorithm.train(&table);
            let [low, high] = [0.0, 1.0].map(|x| logistic::chance(classifier.log_odds(&[x])));
            assert!(
                (low - 0.02).abs() < 0.01 && (high - 0.4).abs() < 0.02,
                "{algorithm:?} {low} {high}"
            );
        }
    }
}
