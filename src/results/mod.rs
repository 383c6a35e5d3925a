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
        let mut shortlist = ranking.shortlist(wanted);
        pool.add_bonuses(&mut shortlist.scored);
        let redundancy = &mut |place, score, overlap: &_| ranking.redundancy(place, score, overlap);
        let choices = select(text, pool, &shortlist, options, redundancy);
        let is_allowed = |(scored, kind): &(&Scored, _)| {
            pool.allows(scored.candidate) && options.types.contains(*kind)
        };
        let allowed = shortlist.scored.iter().zip(&shortlist.types).filter(is_allowed).count();
        if choices.len() == options.top || shortlist.is_everything || allowed / 3 >= options.top {
            break (shortlist, choices);
        }
        wanted = wanted.saturating_mul(4);
    };

    let mut explanations = (options.explain && !choices.is_empty()).then(|| {
        let places: Vec<usize> = choices.iter().map(|choice| choice.place).collect();
        ranking.explain(&shortlist.scored, &places).into_iter()
    });
    let keyphrase = |Choice { place, shown, other_mentions, redundancy }| {
        let Scored { candidate, score } = shortlist.scored[place];
        let explanation = explanations.as_mut().and_then(Iterator::next);
        Keyphrase {
            text: wording(text, pool, shown),
            score: probability(score + redundancy),
            r#type: shortlist.types[place],
            mentions: present::mentions(text, &pool.candidates, shown, other_mentions),
            explanation: explanation.map(|learned| completed(learned, pool, candidate, redundancy)),
        }
    };
    choices.into_iter().map(keyphrase).collect()
}

pub fn wording(text: &Text, pool: &CandidatePool, candidate: usize) -> String {
    match pool.labels.get(candidate) {
        Some(&label) => label.into(),
        None => present::spelling(text, &pool.candidates, candidate),
    }
}

/// Adds what the controls and selection did to the score.
fn completed(
    mut explanation: Explanation,
    pool: &CandidatePool,
    candidate: usize,
    redundancy: i32,
) -> Explanation {
    let bonuses = pool.bonuses(candidate).map(|bonus| (bonus.reason, "controls", bonus.score));
    let changes = bonuses.chain([("Redundancy", "overlap", redundancy)]);
    for (name, group, score) in changes.filter(|change| change.2 != 0) {
        let contribution = f64::from(score) / UNITS_PER_LOGIT;
        explanation.features.push(Contribution { name, group, value: 1.0, contribution });
    }
    order::sort_by_key(&mut explanation.features, |feature| {
        !(feature.contribution.abs() as f32).to_bits()
    });
    explanation
}
