//! What made a score.

use serde::Serialize;

/// A score is the logistic function of the baseline plus all contributions.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation {
    /// The mean log-odds of the document's leading candidates; for a paper's model, the log-odds
    /// before any feature is looked at.
    pub baseline: f64,
    /// Largest effect first.
    pub features: Vec<Contribution>,
    /// For a single tree, the questions from its root to the phrase's leaf; for rules, those of
    /// the rule that holds. Empty for other models.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<Step>,
}

/// One question, answered: the phrase's `value` is above the `threshold`, or it is not.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    /// The feature's name.
    pub name: &'static str,
    /// The feature's value for this phrase.
    pub value: f64,
    /// What the value is compared with.
    pub threshold: f64,
}

/// What one feature did for one phrase.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Contribution {
    /// The feature's name.
    pub name: &'static str,
    /// What the feature looks at, such as `frequency` or `grammar`.
    pub group: &'static str,
    /// The feature as the model sees it: from 0 to 63, or for a paper's model as published.
    pub value: f64,
    /// What it added to the phrase's log-odds.
    pub contribution: f64,
}
