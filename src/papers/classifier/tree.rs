use serde::{Deserialize, Serialize};

use super::{Account, Question};

/// One decision tree. Each node comes before its children, and "no" leads to the very next.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tree(pub Vec<Node>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Node {
    /// Of the training rows that came this way.
    pub log_odds: f32,
    /// Its question and the node that "yes" leads to. A leaf has none.
    pub split: Option<(Question, usize)>,
}

impl Tree {
    pub(super) fn is_valid(&self, columns: usize) -> bool {
        let is_valid = |(at, node): (usize, &Node)| {
            node.log_odds.is_finite()
                && node.split.is_none_or(|(question, yes)| {
                    question.is_valid(columns) && (at + 1..self.0.len()).contains(&yes)
                })
        };
        !self.0.is_empty() && self.0.iter().enumerate().all(is_valid)
    }

    /// The nodes from the root to the row's leaf.
    fn descend(&self, row: &[f32]) -> impl Iterator<Item = &Node> {
        let next = |&at: &usize| {
            self.0[at].split.map(|(question, yes)| if question.of(row) { yes } else { at + 1 })
        };
        std::iter::successors(Some(0), next).map(|at| &self.0[at])
    }

    pub(super) fn log_odds(&self, row: &[f32]) -> f32 {
        self.descend(row).last().map_or(0.0, |leaf| leaf.log_odds)
    }

    /// Each question's column gets the change in log-odds that its answer made.
    pub(super) fn explain(&self, row: &[f32], account: &mut Account) {
        for (node, child) in self.descend(row).zip(self.descend(row).skip(1)) {
            if let Some((question, _)) = node.split {
                account.shares[question.column] += child.log_odds - node.log_odds;
                account.path.push(question);
            }
        }
    }
}
