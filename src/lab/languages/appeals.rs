//! Counts how much more often authors tag with a phrase than its count and place predict.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::Style;
use crate::candidates::{Candidates, lone_words};
use crate::index::{Key, scatter};
use crate::lab::labels::Labels;
use crate::lab::{Sample, read_text};
use crate::lexicon::{Appeal, NEUTRAL};
use crate::text::Reader;

/// Cross-fitting: the trees see a document through the appeals that the other folds give.
pub const FOLDS: usize = 5;
/// In imagined picks; higher needs more evidence before an appeal leaves the neutral.
const PRIOR: f32 = 0.6;
/// Steps of appeal for each factor of e.
const STEPS: f32 = 2.5;

/// A document and its labelled opening share a fold.
pub fn fold_of(sample: &Sample) -> usize {
    (scatter(Key::of(&sample.document.id).hash) >> 32) as usize % FOLDS
}

/// By key and fold: the picks, and those that were to be expected.
#[derive(Default)]
pub struct Picks(Vec<(u64, [[f32; 2]; FOLDS])>);

impl Picks {
    pub fn count(samples: &[Sample], reader: &Reader) -> Self {
        let is_own = |sample: &&Sample| {
            sample.corpus.language == reader.profile.language && sample.corpus.style == Style::Tags
        };
        let sightings = samples.par_iter().filter(is_own).flat_map_iter(|sample| {
            let text = read_text(&sample.document.text, reader);
            let labels = Labels::new(&text, &sample.document.keyphrases);
            let candidates = Candidates::find(&text, lone_words(Style::Phrases)).all;
            let likely =
                candidates.iter().filter(|own| own.well_formed > 0 && own.tokens().len() <= 3);
            let sightings = likely.map(|own| {
                let kind = (own.count.min(8), own.in_title, own.whole > 0, own.tokens().len());
                (own.hash, fold_of(sample), kind, f32::from(u8::from(labels.name(&text, own))))
            });
            sightings.collect::<Vec<_>>()
        });
        let sightings: Vec<_> = sightings.collect();
        let mut rates = HashMap::<_, (f32, f32)>::new();
        for &(_, _, kind, picked) in &sightings {
            let (picks, all) = rates.entry(kind).or_default();
            (*picks, *all) = (*picks + picked, *all + 1.0);
        }
        let mut sums = HashMap::<u64, [[f32; 2]; FOLDS]>::new();
        for (hash, fold, kind, picked) in sightings {
            let [picks, expected] = &mut sums.entry(hash).or_default()[fold];
            (*picks, *expected) = (*picks + picked, *expected + rates[&kind].0 / rates[&kind].1);
        }
        Self(sums.into_iter().collect())
    }

    /// The `size` appeals that explain the most, by the gain in Poisson log-likelihood.
    pub fn appeals(&self, size: usize, without: Option<usize>) -> Vec<(u64, Appeal)> {
        let weighed = self.0.iter().map(|(hash, folds)| {
            let counted = (0..FOLDS).filter(|&fold| Some(fold) != without);
            let [picks, expected] =
                [0, 1].map(|at| counted.clone().map(|fold| folds[fold][at]).sum::<f32>());
            let ratio = (picks + PRIOR) / (expected + PRIOR);
            let gain = picks * libm::logf(ratio) - expected * (ratio - 1.0);
            let appeal = (f32::from(NEUTRAL) + libm::logf(ratio) * STEPS).round().clamp(1.0, 15.0);
            // One pick of a rare phrase says little of the next document.
            (gain * (picks + expected).min(4.0), *hash, appeal as Appeal)
        });
        let mut weighed: Vec<_> = weighed.filter(|own| own.0 > 0.5).collect();
        weighed.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        weighed.into_iter().take(size).map(|(_, hash, appeal)| (hash, appeal)).collect()
    }
}
