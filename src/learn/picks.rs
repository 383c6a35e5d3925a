//! Learns which phrases and words the examples' labellers pick more often than the model expects.

use std::collections::BTreeMap;

use libm::logf;

use super::logistic::{self, Observation, chance};
use crate::candidates::UNITS_PER_LOGIT;
use crate::index::Keyed;
use crate::ranking::adaptation::Part;

/// In imagined picks, for a whole phrase, a head and a modifier; higher needs more evidence.
const PRIORS: [f32; 3] = [0.4, 1.5, 1.5];
/// The three parts' ratios, whether and how often other documents list the phrase, and a constant.
const INPUTS: usize = 6;
/// The weights that a handful of documents get.
const USUAL_WEIGHTS: [f32; INPUTS] = [0.7, 0.4, 0.3, 0.3, 0.2, 0.0];
const RIDGE: f64 = 10.0;
/// In score units. Less changes no ranking, and is left out of the file.
const SLIGHTEST: i16 = 6;

/// A shortlisted candidate of a training document.
pub struct Pick {
    pub parts: Vec<(Part, u64)>,
    pub score: i32,
    pub is_keyphrase: bool,
    /// How many other documents have it as a keyphrase, in their text or not.
    pub listed_elsewhere: u32,
}

/// By part and key: how often it was picked, and how often the model expected that.
#[derive(Default)]
struct Counts([BTreeMap<u64, [f32; 2]>; 3]);

impl Counts {
    fn add(&mut self, picks: &[Pick], shift: f32) {
        for pick in picks {
            let expected = chance(log_odds(pick) + shift);
            for &(part, hash) in &pick.parts {
                let sum = self.0[part as usize].entry(hash).or_default();
                *sum = [sum[0] + f32::from(u8::from(pick.is_keyphrase)), sum[1] + expected];
            }
        }
    }

    fn get(&self, part: Part, hash: u64) -> [f32; 2] {
        self.0[part as usize].get(&hash).copied().unwrap_or_default()
    }
}

fn log_odds(pick: &Pick) -> f32 {
    pick.score as f32 / UNITS_PER_LOGIT as f32
}

fn log_ratio(part: Part, [picked, expected]: [f32; 2]) -> f32 {
    let prior = PRIORS[part as usize];
    logf((picked.max(0.0) + prior) / (expected.max(0.0) + prior))
}

fn fame(documents: u32) -> [f32; 2] {
    [f32::from(u8::from(documents > 0)), logf(documents.max(1) as f32)]
}

fn units(weights: &[f32], inputs: &[f32]) -> i16 {
    let log_odds: f32 = weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum();
    (log_odds * UNITS_PER_LOGIT as f32).round() as i16
}

/// Gives the scores of `Preferences`, and adds to each pick's score what the other documents say
/// of it. `listed` counts the documents that have each keyphrase.
pub fn learn(documents: &mut [Vec<Pick>], listed: &BTreeMap<u64, u32>) -> [Keyed<i16>; 3] {
    fn observed<const N: usize>(pick: &Pick, inputs: [f32; N]) -> Observation<N> {
        Observation { inputs, offset: log_odds(pick), is_keyphrase: pick.is_keyphrase, weight: 1.0 }
    }
    // These labellers may give more or fewer keyphrases than the model expects.
    let overall: Vec<_> = documents.iter().flatten().map(|pick| observed(pick, [1.0])).collect();
    let [shift] = logistic::fit(&overall, [0.0], 1.0);
    let mut counts = Counts::default();
    documents.iter().for_each(|picks| counts.add(picks, shift));

    let mut rows = Vec::with_capacity(overall.len());
    for picks in documents.iter() {
        let mut own = Counts::default();
        own.add(picks, shift);
        rows.extend(picks.iter().map(|pick| {
            let [is_known, how_often] = fame(pick.listed_elsewhere);
            let mut inputs = [0.0, 0.0, 0.0, is_known, how_often, 1.0];
            for &(part, hash) in &pick.parts {
                let (all, own) = (counts.get(part, hash), own.get(part, hash));
                inputs[part as usize] += log_ratio(part, [all[0] - own[0], all[1] - own[1]]);
            }
            Observation { offset: log_odds(pick) + shift, ..observed(pick, inputs) }
        }));
    }
    let weights = logistic::fit(&rows, USUAL_WEIGHTS, RIDGE);
    // The constant is left to the trees' bias.
    for (pick, row) in documents.iter_mut().flatten().zip(&rows) {
        pick.score += i32::from(units(&weights[..INPUTS - 1], &row.inputs));
    }

    for &hash in listed.keys() {
        counts.0[Part::Whole as usize].entry(hash).or_default();
    }
    [Part::Whole, Part::Head, Part::Modifier].map(|part| {
        let score = |(&hash, &count): (&u64, &[f32; 2])| {
            let documents = listed.get(&hash).filter(|_| part == Part::Whole);
            let [is_known, how_often] = fame(documents.copied().unwrap_or(0));
            let mut inputs = [0.0, 0.0, 0.0, is_known, how_often];
            inputs[part as usize] = log_ratio(part, count);
            (hash, units(&weights, &inputs))
        };
        let scores = counts.0[part as usize].iter().map(score);
        scores.filter(|(_, score)| score.unsigned_abs() >= SLIGHTEST as u16).collect()
    })
}
