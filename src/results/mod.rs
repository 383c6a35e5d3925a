//! The end of the pipeline, which every kind of model shares: controls, selection, presentation.

mod keyphrase;
pub mod present;
mod select;

use crate::candidates::Scored;
use crate::candidates::{UNITS_PER_LOGIT, probability};
use crate::controls::CandidatePool;
use crate::features::shortlist_length;
use crate::index::order;
use crate::ranking::Ranking;
use crate::text::Text;
use crate::{Contribution, Explanation, Options};
pub use keyphrase::Keyphrase;
use select::Choice;
pub use select::select;

pub fn keyphrases(
    text: &Text,
    pool: &CandidatePool,
    options: &Options,
    ranking: &mut impl Ranking,
) -> Vec<Keyphrase> {
    // Selection drops some, so the shortlist is a few times what is wanted.
    let mut wanted = options.top.saturating_mul(3).max(shortlist_length(text));
    let (shortlist, choices) = loop {
        let (mut shortlist, is_everything) = ranking.shortlist(wanted);
        pool.add_bonuses(&mut shortlist);
        let choices = select(text, pool, &shortlist, options);
        let banned = shortlist.iter().filter(|scored| !pool.allows(scored.candidate)).count();
        if choices.len() == options.top
            || is_everything
            || (shortlist.len() - banned) / 3 >= options.top
        {
            break (shortlist, choices);
        }
        wanted = wanted.saturating_mul(4);
    };

    let mut explanations = (options.explain && !choices.is_empty()).then(|| {
        let places: Vec<usize> = choices.iter().map(|choice| choice.place).collect();
        ranking.explain(&shortlist, &places).into_iter()
    });
    let keyphrase = |choice: &Choice| {
        let Scored { candidate, score } = shortlist[choice.place];
        let explanation = explanations.as_mut().and_then(Iterator::next);
        Keyphrase {
            text: wording(text, pool, candidate),
            score: probability(score),
            mentions: present::mentions(text, &pool.candidates, candidate, choice.partner),
            explanation: explanation.map(|learned| with_bonuses(learned, pool, candidate)),
        }
    };
    choices.iter().map(keyphrase).collect()
}

pub fn wording(text: &Text, pool: &CandidatePool, candidate: usize) -> String {
    match pool.labels.get(candidate) {
        Some(&label) => label.into(),
        None => present::spelling(text, &pool.candidates, candidate),
    }
}

fn with_bonuses(
    mut explanation: Explanation,
    pool: &CandidatePool,
    candidate: usize,
) -> Explanation {
    for bonus in pool.bonuses(candidate).filter(|bonus| bonus.score != 0) {
        explanation.features.push(Contribution {
            name: bonus.reason,
            group: "controls",
            value: 1.0,
            contribution: f64::from(bonus.score) / UNITS_PER_LOGIT,
        });
    }
    order::sort_by_key(&mut explanation.features, |feature| {
        !(feature.contribution.abs() as f32).to_bits()
    });
    explanation
}
