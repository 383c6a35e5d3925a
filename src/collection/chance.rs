//! The chance that an author would give a page a tag. The weights are rounded from logistic
//! regressions on the development split of the `blogs` corpus.

use libm::{exp, log};

use super::habits::Evidence;
use super::spread::Spread;

/// A score of 1 is kept for the tags that a page came with.
const SUREST: f64 = 0.99;
/// What a phrase that is not among a page's keyphrases is taken to score.
const UNLISTED: f64 = 0.005;
/// In pages. The weights were fitted on sites of about this size, and larger ones are scaled to it.
const FITTED_SIZE: f64 = 100.0;

fn log_odds(chance: f64) -> f64 {
    let chance = chance.clamp(1e-4, SUREST);
    log(chance / (1.0 - chance))
}

fn chance(log_odds: f64) -> f64 {
    (1.0 / (1.0 + exp(-log_odds))).min(SUREST)
}

/// For a keyphrase that scores `alone`: it gains if other pages are about it too, and loses if
/// they merely mention it.
pub fn in_collection(tag: usize, alone: f64, spread: &Spread) -> f64 {
    let size = spread.total.max(1) as f64;
    let support = (spread.support[tag] - alone).max(0.0) * (FITTED_SIZE / size).min(1.0);
    let others = f64::from(spread.pages[tag] - 1) / size;
    chance(
        log_odds(alone) + 0.6 * log(1.0 + support)
            - 0.5 * others
            - 0.15 * log(size.min(FITTED_SIZE)),
    )
}

/// For a phrase that no page has as a tag yet.
pub fn as_new_tag(in_collection: f64, novelty: f64) -> f64 {
    chance(log_odds(in_collection) + 0.35 * log(novelty))
}

/// For a tag that the site already uses.
pub fn as_site_tag(alone: Option<f64>, evidence: Evidence) -> f64 {
    let Evidence { mentions, votes, uptake, .. } = evidence;
    let by_votes = log(votes + 0.02);
    chance(match mentions.count {
        0 => -0.3 + 1.2 * by_votes,
        count => {
            0.5 + 0.6 * by_votes
                + 0.2 * log_odds(alone.unwrap_or(UNLISTED))
                + 0.35 * log_odds(uptake)
                + 0.3 * log(count.into())
                + 1.2 * f64::from(mentions.in_title)
        }
    })
}
