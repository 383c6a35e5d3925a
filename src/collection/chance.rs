//! The chance that an author would give a page a tag. The weights are rounded from three logistic
//! regressions on the train and development splits of the `sites` corpus, pooled over runs with
//! most, a tenth and none of each site's other posts tagged.

use libm::{exp, log};

use super::spread::{Mentions, Spread};
use super::tag_statistics::{TagCounts, TagStatistics, Votes};

/// A score of 1 is kept for the tags that a page came with.
const SUREST: f64 = 0.99;
/// What a phrase that is not among a page's keyphrases is taken to score.
const UNLISTED: f64 = 0.005;
/// In pages. The weights were fitted on sites of about this size, and larger ones are scaled to it.
const FITTED_SIZE: f64 = 100.0;

/// One tag that one page might get.
#[derive(Clone, Copy, Default)]
pub struct Pairing {
    /// Its score as a keyphrase of the page alone.
    pub alone: Option<f64>,
    pub mentions: Mentions,
    pub votes: Votes,
    /// The page has tags, and so is part of the statistics.
    pub is_counted: bool,
}

/// What the texts alone say of a keyphrase that scores `alone`, as on a site without tags: it gains
/// if other pages are about it too, and loses if they merely mention it.
pub fn by_texts(tag: usize, alone: Option<f64>, spread: &Spread) -> f64 {
    let alone = alone.unwrap_or(UNLISTED);
    let scale = (FITTED_SIZE / spread.total.max(1) as f64).min(1.0);
    let elsewhere = (spread.support[tag] - alone).max(0.0) * scale;
    logistic(
        -0.3 + 0.95 * log_odds(alone) + 0.55 * log(1.0 + elsewhere) - 1.15 * others(tag, spread),
    )
}

/// What the texts and the site's tags say together. `words` is the length of the page.
pub fn chance(
    tag: usize,
    pairing: Pairing,
    words: usize,
    statistics: &TagStatistics,
    spread: &Spread,
) -> f64 {
    let Pairing { alone, mentions, votes, is_counted } = pairing;
    let TagCounts { uses, mentioning, taken_up, support } = statistics.counts[tag];
    let [uses, mentioning, taken_up, tagged] =
        [uses, mentioning, taken_up, statistics.tagged].map(f64::from);
    // The weights were fitted with the page itself left out.
    let own = f64::from(is_counted);
    let by_votes = log(votes.share + 0.02);

    logistic(if uses == 0.0 {
        // A new phrase loses if the authors of other pages about it passed it over.
        let passed_over = (support - own * alone.unwrap_or(0.0)).max(0.0);
        log_odds(by_texts(tag, alone, spread)) - 1.35 * log(1.0 + passed_over)
            + 0.5 * log(statistics.novelty)
    } else if mentions.count == 0 {
        // How often authors give it to pages that do not mention it, as they do a category.
        let unprompted = (uses - taken_up + 0.3) / (tagged - mentioning + 3.0);
        1.45 + 0.75 * by_votes + 0.85 * log(unprompted)
    } else {
        // Of the tagged pages that mention it, the share that have it: Kea's keyphraseness.
        let uptake = (taken_up + 0.3) / (mentioning - own + 1.0);
        3.7 + 0.4 * by_votes
            + 0.3 * log_odds(uptake)
            + 0.18 * log_odds(alone.unwrap_or(UNLISTED))
            + 0.4 * log(mentions.count.into())
            - 0.27 * log((words + 20) as f64)
            + 1.2 * f64::from(mentions.in_title)
            + 0.43 * log((uses + 0.5) / (tagged + 1.0))
            - 1.7 * others(tag, spread)
    })
}

/// The share of the other pages that mention a tag.
fn others(tag: usize, spread: &Spread) -> f64 {
    f64::from(spread.pages[tag] - 1) / spread.total.max(1) as f64
}

fn log_odds(chance: f64) -> f64 {
    let chance = chance.clamp(1e-4, SUREST);
    log(chance / (1.0 - chance))
}

fn logistic(log_odds: f64) -> f64 {
    (1.0 / (1.0 + exp(-log_odds))).min(SUREST)
}
