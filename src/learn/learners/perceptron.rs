//! A multilayer perceptron, trained by backpropagation of the logistic loss.

use super::calibration;
use crate::learn::dataset::Dataset;
use crate::learn::logistic::chance;
use crate::papers::classifier::{Perceptron, Unit};

/// Rows shown for each row of the table, and the bounds on their total.
const EPOCHS: usize = 20;
const STEPS: [usize; 2] = [20_000, 2_000_000];
/// The first step's size. It falls evenly to 0.
const RATE: f32 = 0.05;
/// One row shown in this many is a keyphrase. Calibration undoes the bias.
const KEYPHRASE_EVERY: usize = 8;

pub fn train(table: &Dataset) -> Perceptron {
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || random.f32() * 2.0 - 1.0;
    // Half the sum of the inputs and the classes is the customary size.
    let units = (0..(table.columns.len() + 2).div_ceil(2).max(4)).map(|_| Unit {
        weights: table.columns.iter().map(|_| draw()).collect(),
        bias: draw(),
        output: draw(),
    });
    let scales = table.columns.iter().map(|column| scale(column)).collect();
    let mut perceptron = Perceptron { scales, units: units.collect(), bias: 0.0 };

    let pools = [false, true].map(|class| cumulative_weights(table, class));
    let steps = (table.weights.len() * EPOCHS).clamp(STEPS[0], STEPS[1]);
    for step in 0..steps {
        let is_keyphrase = step % KEYPHRASE_EVERY == 0;
        let pool = &pools[usize::from(is_keyphrase)];
        let mark = random.f64() * pool[pool.len() - 1].0;
        let row = pool[pool.partition_point(|entry| entry.0 < mark)].1;
        let inputs = perceptron.inputs(&table.row(row));
        let rate = RATE * (1.0 - step as f32 / steps as f32);
        descend(&mut perceptron, &inputs, is_keyphrase, rate);
    }

    let (slope, intercept) = calibration(table, |row| perceptron.log_odds(row));
    perceptron.bias = perceptron.bias * slope + intercept;
    perceptron.units.iter_mut().for_each(|unit| unit.output *= slope);
    perceptron
}

fn scale(values: &[f32]) -> [f32; 2] {
    let mean_of = |term: &dyn Fn(f64) -> f64| {
        values.iter().map(|&value| term(value.into())).sum::<f64>() / values.len() as f64
    };
    let mean = mean_of(&|value| value);
    let deviation = mean_of(&|value| (value - mean) * (value - mean)).sqrt();
    [mean as f32, if deviation > 1e-12 { (1.0 / deviation) as f32 } else { 0.0 }]
}

/// The rows of one class, each with the weight up to and including it.
fn cumulative_weights(table: &Dataset, class: bool) -> Vec<(f64, usize)> {
    let rows = table.rows().filter(|&row| table.is_keyphrase[row] == class);
    rows.scan(0.0, |sum, row| {
        *sum += f64::from(table.weights[row]);
        Some((*sum, row))
    })
    .collect()
}

fn descend(perceptron: &mut Perceptron, inputs: &[f32], is_keyphrase: bool, rate: f32) {
    let units = &mut perceptron.units;
    let activations: Vec<f32> = units.iter().map(|unit| unit.activation(inputs)).collect();
    let sum: f32 = units.iter().zip(&activations).map(|(unit, active)| unit.output * active).sum();
    let push = rate * (f32::from(u8::from(is_keyphrase)) - chance(perceptron.bias + sum));
    perceptron.bias += push;
    for (unit, active) in units.iter_mut().zip(activations) {
        let inner_push = push * unit.output * active * (1.0 - active);
        unit.output += push * active;
        unit.bias += inner_push;
        unit.weights.iter_mut().zip(inputs).for_each(|(weight, x)| *weight += inner_push * x);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_step_follows_the_chain_rule() {
        let unit = Unit { weights: vec![0.0], bias: 0.0, output: 2.0 };
        let mut perceptron = Perceptron { scales: vec![[0.0, 1.0]], units: vec![unit], bias: -1.0 };
        // The unit gives 1/2, so the log-odds are 0 and the error is 1/2.
        descend(&mut perceptron, &[3.0], true, 1.0);
        let unit = &perceptron.units[0];
        assert_eq!(
            [perceptron.bias, unit.output, unit.bias, unit.weights[0]],
            [-0.5, 2.25, 0.25, 0.75]
        );
    }

    #[test]
    fn it_learns_exclusive_or() {
        let corners =
            [([0.0, 0.0], false), ([0.0, 1.0], true), ([1.0, 0.0], true), ([1.0, 1.0], false)];
        let perceptron = train(&Dataset::of(corners.repeat(50)));
        assert!(corners.iter().all(|(row, class)| (perceptron.log_odds(row) > 0.0) == *class));
    }
}
