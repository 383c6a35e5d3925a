use serde::{Deserialize, Serialize};

use super::{Account, Question};

/// Rules for being a keyphrase. The first that holds decides.
#[derive(Clone, Serialize, Deserialize)]
pub struct RuleList {
    pub rules: Vec<Rule>,
    /// The log-odds where none holds.
    pub otherwise: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Rule {
    pub conditions: Vec<Condition>,
    pub log_odds: f32,
}

/// A question and the answer that it must have.
pub type Condition = (Question, bool);

impl RuleList {
    pub(super) fn is_valid(&self, columns: usize) -> bool {
        let is_valid = |rule: &Rule| {
            rule.log_odds.is_finite()
                && rule.conditions.iter().all(|(question, _)| question.is_valid(columns))
        };
        self.otherwise.is_finite() && self.rules.iter().all(is_valid)
    }

    fn first_to_hold(&self, row: &[f32]) -> Option<&Rule> {
        let holds = |&(question, answer): &Condition| question.of(row) == answer;
        self.rules.iter().find(|rule| rule.conditions.iter().all(holds))
    }

    pub(super) fn log_odds(&self, row: &[f32]) -> f32 {
        self.first_to_hold(row).map_or(self.otherwise, |rule| rule.log_odds)
    }

    /// A rule needs all its conditions, so they share its effect equally.
    pub(super) fn explain(&self, row: &[f32], account: &mut Account) {
        let Some(rule) = self.first_to_hold(row) else { return };
        for &(question, _) in &rule.conditions {
            account.shares[question.column] +=
                (rule.log_odds - self.otherwise) / rule.conditions.len() as f32;
            account.path.push(question);
        }
    }
}
