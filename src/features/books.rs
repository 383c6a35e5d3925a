//! Shows the trees a book as a paper, which is the longest kind of text that they know well.

use super::scale::{coarse_log, log};
use super::{Context, Feature, Feature::*, Lane};

/// In tokens.
const PAPER: usize = 8000;

const COUNTS: [Feature; 8] = [
    Count,
    WholeCount,
    LeastWordCount,
    FirstWordCount,
    LastWordCount,
    FamilyCount,
    HeadingCount,
    AcronymPartnerCount,
];

/// A paper opens with a summary, but a book with its title page, a preface or a story's first
/// scene. So every phrase gets the same opening, and counts shrink to a paper's scale.
#[inline]
pub fn rescale(context: &Context, lane: &mut Lane) {
    if !context.text.is_book() {
        return;
    }
    let excess = log(context.text.tokens.len() as f32 / PAPER as f32 - 1.0);
    for feature in COUNTS {
        lane.set(feature, lane.get(feature).saturating_sub(excess));
    }
    let (early, soon) = (coarse_log(150), coarse_log(400));
    let same_for_all = [
        (DocumentLength, coarse_log(PAPER)),
        (FirstMention, early),
        (EarliestWord, early),
        (LatestWord, early),
        (FirstWhole, early),
        (SecondMention, soon),
        (FirstSentence, 8),
        (OpeningCount, 1),
        (IntroductionCount, 2),
    ];
    for (feature, value) in same_for_all {
        lane.set(feature, value);
    }
}
