//! The training rows of the papers' learners.

use crate::papers::features::Column;

#[derive(Clone, Default)]
pub struct Dataset {
    pub columns: Vec<Column>,
    /// By column: whether its values are names rather than amounts. Only naive Bayes asks.
    pub is_nominal: Vec<bool>,
    pub is_keyphrase: Vec<bool>,
    /// How many candidates each row stands for.
    pub weights: Vec<f32>,
}

/// The weight of some rows: first of those that are no keyphrases, then of those that are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Classes(pub [f64; 2]);

impl Dataset {
    pub fn rows(&self) -> std::ops::Range<usize> {
        0..self.weights.len()
    }

    pub fn row(&self, row: usize) -> Vec<f32> {
        self.columns.iter().map(|column| column[row]).collect()
    }

    pub fn classes(&self, rows: impl IntoIterator<Item = usize>) -> Classes {
        let mut classes = Classes::default();
        rows.into_iter().for_each(|row| classes.add(self, row));
        classes
    }

    /// The rows in ascending order of one column.
    pub fn sorted_by(&self, column: usize) -> Vec<usize> {
        // Flipping these bits makes floats sort as integers do.
        let key = |value: &f32| value.to_bits() ^ ((value.to_bits() as i32 >> 31) as u32 | 1 << 31);
        crate::index::order::ascending(self.columns[column].iter().map(key))
    }

    /// The table with each keyphrase counting `factor` times as much.
    pub fn favouring_keyphrases(&self, factor: f32) -> Self {
        let mut table = self.clone();
        for (weight, &is_keyphrase) in table.weights.iter_mut().zip(&self.is_keyphrase) {
            *weight *= if is_keyphrase { factor } else { 1.0 };
        }
        table
    }

    /// Rows of weight 1, each given as its values and its class.
    #[cfg(test)]
    pub fn of<const N: usize>(rows: impl IntoIterator<Item = ([f32; N], bool)>) -> Self {
        let (values, is_keyphrase): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        Self {
            columns: (0..N).map(|column| values.iter().map(|row| row[column]).collect()).collect(),
            is_nominal: vec![false; N],
            is_keyphrase,
            weights: vec![1.0; values.len()],
        }
    }
}

impl Classes {
    pub fn add(&mut self, table: &Dataset, row: usize) {
        self.0[usize::from(table.is_keyphrase[row])] += f64::from(table.weights[row]);
    }

    pub fn without(self, part: Self) -> Self {
        Self([0, 1].map(|class| (self.0[class] - part.0[class]).max(0.0)))
    }

    pub fn total(self) -> f64 {
        self.0[0] + self.0[1]
    }

    /// In bits: the entropy times the total.
    pub fn information(self) -> f64 {
        let bits = |weight: f64| if weight > 0.0 { weight * libm::log2(weight) } else { 0.0 };
        bits(self.total()) - bits(self.0[0]) - bits(self.0[1])
    }

    /// The rate of keyphrases, after `prior` imagined rows that have the rate `usual`.
    pub fn rate(self, usual: f64, prior: f64) -> f64 {
        (self.0[1] + usual * prior) / (self.total() + prior)
    }
}

pub fn log_odds(rate: f64) -> f32 {
    let rate = rate.clamp(1e-9, 1.0 - 1e-9);
    libm::log(rate / (1.0 - rate)) as f32
}

/// A threshold between two neighbouring values that keeps them apart, even after rounding.
pub fn midpoint(lower: f32, upper: f32) -> f32 {
    Some(lower.midpoint(upper)).filter(|&middle| middle < upper).unwrap_or(lower)
}
