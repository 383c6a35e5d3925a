//! The four classifiers of A&A 5.2. Each gives the log-odds that a row of features is a keyphrase.

mod bayes;
mod perceptron;
mod rule_list;
mod tree;

use serde::{Deserialize, Serialize};

use super::features::Column;
pub use bayes::Bayes;
#[cfg(feature = "learn")]
pub use bayes::{Attribute, Bins};
pub use perceptron::Perceptron;
#[cfg(feature = "learn")]
pub use perceptron::Unit;
pub use rule_list::RuleList;
#[cfg(feature = "learn")]
pub use rule_list::{Condition, Rule};
#[cfg(feature = "learn")]
pub use tree::Node;
pub use tree::Tree;

#[derive(Clone, Serialize, Deserialize)]
pub enum Classifier {
    Tree(Tree),
    Bayes(Bayes),
    Perceptron(Perceptron),
    Rules(RuleList),
}

/// Is the value in `column` above `threshold`?
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub column: usize,
    pub threshold: f32,
}

impl Question {
    pub fn of(self, row: &[f32]) -> bool {
        row[self.column] > self.threshold
    }

    fn is_valid(self, columns: usize) -> bool {
        self.column < columns && self.threshold.is_finite()
    }
}

/// How a row came by its log-odds.
pub struct Account {
    /// By column, what it added.
    pub shares: Vec<f32>,
    pub path: Vec<Question>,
}

impl Classifier {
    /// Whether it can judge any row of this many columns.
    pub fn is_valid(&self, columns: usize) -> bool {
        match self {
            Self::Tree(tree) => tree.is_valid(columns),
            Self::Bayes(bayes) => bayes.is_valid(columns),
            Self::Perceptron(perceptron) => perceptron.is_valid(columns),
            Self::Rules(rules) => rules.is_valid(columns),
        }
    }

    pub fn log_odds(&self, row: &[f32]) -> f32 {
        match self {
            Self::Tree(tree) => tree.log_odds(row),
            Self::Bayes(bayes) => bayes.log_odds(row),
            Self::Perceptron(perceptron) => perceptron.log_odds(row),
            Self::Rules(rules) => rules.log_odds(row),
        }
    }

    pub fn log_odds_of_all(&self, columns: &[impl AsRef<Column>]) -> Vec<f32> {
        let mut row = vec![0.0; columns.len()];
        let judge = |at: usize| {
            row.iter_mut().zip(columns).for_each(|(value, column)| *value = column.as_ref()[at]);
            self.log_odds(&row)
        };
        (0..columns[0].as_ref().len()).map(judge).collect()
    }

    pub fn account(&self, row: &[f32]) -> Account {
        let mut account = Account { shares: vec![0.0; row.len()], path: Vec::new() };
        match self {
            Self::Tree(tree) => tree.explain(row, &mut account),
            Self::Bayes(bayes) => account.shares = bayes.shares(row).collect(),
            Self::Perceptron(perceptron) => account.shares = perceptron.shares(row),
            Self::Rules(rules) => rules.explain(row, &mut account),
        }
        account
    }
}

fn are_finite(values: &[f32]) -> bool {
    values.iter().all(|value| value.is_finite())
}
