use serde::{Deserialize, Serialize};

use super::are_finite;

/// In standard deviations. TF-IDF has a long tail, which would saturate every unit.
const FARTHEST: f32 = 6.0;

/// A perceptron with one hidden layer of logistic units.
#[derive(Clone, Serialize, Deserialize)]
pub struct Perceptron {
    /// By column: its mean, and the inverse of its standard deviation.
    pub scales: Vec<[f32; 2]>,
    pub units: Vec<Unit>,
    pub bias: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Unit {
    pub weights: Vec<f32>,
    pub bias: f32,
    /// Its weight in the log-odds.
    pub output: f32,
}

impl Unit {
    pub fn activation(&self, inputs: &[f32]) -> f32 {
        let sum: f32 = self.weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum();
        1.0 / (1.0 + libm::expf(-self.bias - sum))
    }
}

impl Perceptron {
    pub(super) fn is_valid(&self, columns: usize) -> bool {
        let is_valid = |unit: &Unit| {
            unit.weights.len() == columns
                && are_finite(&unit.weights)
                && are_finite(&[unit.bias, unit.output])
        };
        self.scales.len() == columns
            && are_finite(self.scales.as_flattened())
            && self.bias.is_finite()
            && self.units.iter().all(is_valid)
    }

    pub fn inputs(&self, row: &[f32]) -> Vec<f32> {
        let scaled = |(value, [mean, scale]): (&f32, &[f32; 2])| {
            ((value - mean) * scale).clamp(-FARTHEST, FARTHEST)
        };
        row.iter().zip(&self.scales).map(scaled).collect()
    }

    fn output(&self, inputs: &[f32]) -> f32 {
        self.bias + self.units.iter().map(|unit| unit.output * unit.activation(inputs)).sum::<f32>()
    }

    pub fn log_odds(&self, row: &[f32]) -> f32 {
        self.output(&self.inputs(row))
    }

    /// Starting from the mean row, each column in turn takes its own value and gets the change.
    pub(super) fn shares(&self, row: &[f32]) -> Vec<f32> {
        let mut inputs = vec![0.0; row.len()];
        let share = |(column, input): (usize, f32)| {
            let before = self.output(&inputs);
            inputs[column] = input;
            self.output(&inputs) - before
        };
        self.inputs(row).into_iter().enumerate().map(share).collect()
    }
}
