//! The end of the pipeline, which every kind of model shares: controls, selection, presentation.

use crate::controls::Controlled;
use crate::score::forest::{UNITS_PER_LOGIT, probability};
use crate::score::{Scored, shortlist_length};
use crate::select::{Choice, select};
use crate::text::Text;
use crate::{Contribution, Explanation, Keyphrase, Options, order, present};

/// A model's verdict on one document's candidates.
pub trait Ranking {
    /// About `wanted` of the best candidates and every favoured one, with scores that leave out
    /// the controls' bonuses; and whether there are no more.
    fn shortlist(&mut self, wanted: usize) -> (Vec<Scored>, bool);

    /// For some places of the latest shortlist, what made their scores.
    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation>;
}

pub fn keyphrases(
    text: &Text,
    controlled: &Controlled,
    options: &Options,
    ranking: &mut impl Ranking,
) -> Vec<Keyphrase> {
    // Selection drops some, so the shortlist is a few times what is wanted.
    let mut wanted = options.top.saturating_mul(3).max(shortlist_length(text));
    let (shortlist, choices) = loop {
        let (mut shortlist, is_everything) = ranking.shortlist(wanted);
        controlled.add_bonuses(&mut shortlist);
        let choices = select(text, controlled, &shortlist, options);
        let banned = shortlist.iter().filter(|scored| !controlled.allows(scored.candidate)).count();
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
            text: wording(text, controlled, candidate),
            score: probability(score),
            mentions: present::mentions(text, &controlled.candidates, candidate, choice.partner),
            explanation: explanation.map(|learned| with_bonuses(learned, controlled, candidate)),
        }
    };
    choices.iter().map(keyphrase).collect()
}

pub fn wording(text: &Text, controlled: &Controlled, candidate: usize) -> String {
    match controlled.labels.get(candidate) {
        Some(&label) => label.into(),
        None => present::spelling(text, &controlled.candidates, candidate),
    }
}

fn with_bonuses(
    mut explanation: Explanation,
    controlled: &Controlled,
    candidate: usize,
) -> Explanation {
    for bonus in controlled.bonuses(candidate).filter(|bonus| bonus.score != 0) {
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
