use serde::{Deserialize, Serialize};

use super::are_finite;

/// Naive Bayes over discrete attributes, one for each column.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bayes {
    pub prior: f32,
    pub attributes: Vec<Attribute>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Attribute {
    pub bins: Bins,
    /// By bin, what it adds to the log-odds.
    pub evidence: Vec<f32>,
}

/// Either list is ascending, and makes one bin more than its length.
#[derive(Clone, Serialize, Deserialize)]
pub enum Bins {
    /// The cuts between intervals.
    Intervals(Vec<f32>),
    /// The values of a nominal feature. The last bin takes any other.
    Values(Vec<f32>),
}

impl Bins {
    pub fn count(&self) -> usize {
        let (Self::Intervals(list) | Self::Values(list)) = self;
        list.len() + 1
    }

    pub fn of(&self, value: f32) -> usize {
        match self {
            Self::Intervals(cuts) => cuts.partition_point(|&cut| cut < value),
            Self::Values(values) => {
                values.binary_search_by(|known| known.total_cmp(&value)).unwrap_or(values.len())
            }
        }
    }
}

impl Bayes {
    pub(super) fn is_valid(&self, columns: usize) -> bool {
        let is_valid = |Attribute { bins, evidence }: &Attribute| {
            evidence.len() == bins.count() && are_finite(evidence)
        };
        self.prior.is_finite()
            && self.attributes.len() == columns
            && self.attributes.iter().all(is_valid)
    }

    pub(super) fn shares(&self, row: &[f32]) -> impl Iterator<Item = f32> {
        let pairs = self.attributes.iter().zip(row);
        pairs.map(|(attribute, &value)| attribute.evidence[attribute.bins.of(value)])
    }

    pub fn log_odds(&self, row: &[f32]) -> f32 {
        self.prior + self.shares(row).sum::<f32>()
    }
}
