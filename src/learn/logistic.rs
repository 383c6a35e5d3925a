//! Logistic regression with a few inputs.

pub struct Observation<const N: usize> {
    pub inputs: [f32; N],
    /// The log-odds before the inputs count.
    pub offset: f32,
    pub is_keyphrase: bool,
    pub weight: f32,
}

const SWEEPS: usize = 12;
/// Newton's step overshoots where keyphrases are rare, so it is bounded.
const LONGEST_STEP: f32 = 0.5;

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// The inputs' weights, by Newton steps along one at a time. `ridge` draws them towards `start`.
pub fn fit<const N: usize>(rows: &[Observation<N>], start: [f32; N], ridge: f64) -> [f32; N] {
    let mut weights = start;
    for input in (0..SWEEPS * N).map(|step| step % N) {
        let (mut gradient, mut curvature) =
            (ridge * f64::from(start[input] - weights[input]), ridge);
        for row in rows.iter().filter(|row| row.inputs[input] != 0.0) {
            let sum: f32 = row.inputs.iter().zip(weights).map(|(x, weight)| x * weight).sum();
            let (chance, x) = (chance(row.offset + sum), row.inputs[input]);
            gradient +=
                f64::from(row.weight * x * (f32::from(u8::from(row.is_keyphrase)) - chance));
            curvature += f64::from(row.weight * x * x * chance * (1.0 - chance));
        }
        weights[input] += ((gradient / curvature) as f32).clamp(-LONGEST_STEP, LONGEST_STEP);
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_give_the_rates_in_the_data() {
        let row = |x, is_keyphrase, weight| Observation {
            inputs: [1.0, x],
            offset: 0.0,
            is_keyphrase,
            weight,
        };
        // Odds of 1 to 4 at x = -1, and of 1 to 1 at x = 1.
        let rows = [
            row(-1.0, true, 1.0),
            row(-1.0, false, 4.0),
            row(1.0, true, 2.0),
            row(1.0, false, 2.0),
        ];
        let [bias, slope] = fit(&rows, [0.0; 2], 1e-6);
        assert!((bias + 2f32.ln()).abs() < 1e-4 && (slope - 2f32.ln()).abs() < 1e-4);
    }
}
