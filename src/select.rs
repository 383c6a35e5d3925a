//! Turns a ranking into a list that reads well: one entry for a concept, no fragments, no padding.

use crate::candidates::Candidate;
use crate::controls::Controlled;
use crate::knob;
use crate::score::Scored;
use crate::score::forest::probability;
use crate::text::{Case, Text, is_vague};
use crate::{Options, order};

/// A result: its place in the shortlist, and the acronym or long form that merges into it.
pub struct Choice {
    pub place: usize,
    pub partner: Option<usize>,
}

/// What selection knows of one candidate.
#[derive(Clone, Copy, Default)]
struct Status {
    is_favoured: bool,
    /// It is a piece of a longer phrase, or the partner of a chosen one.
    is_covered: bool,
    is_chosen: bool,
    partner: Option<u32>,
}

pub fn select(
    text: &Text,
    controlled: &Controlled,
    shortlist: &[Scored],
    options: &Options,
) -> Vec<Choice> {
    let candidates = &controlled.candidates;
    let mut statuses = vec![Status::default(); candidates.all.len()];
    for &(candidate, _) in &controlled.favoured {
        statuses[candidate].is_favoured = true;
    }
    for &(short, long) in &candidates.acronyms {
        (statuses[short].partner, statuses[long].partner) = (Some(long as u32), Some(short as u32));
    }
    // A piece of a name or of a recurring term goes even if it outscores the whole.
    for scored in shortlist.iter().filter(|scored| controlled.allows(scored.candidate)) {
        let host = &candidates.all[scored.candidate];
        if host.count as f64 >= knob("hostmin", 3.0) && host.whole * 2 >= host.count
            || is_name(text, host)
        {
            candidates.visit_parts(text, host, |part| {
                statuses[part].is_covered |= candidates.all[part].count == host.count
            });
        }
    }

    let mut uses = vec![0u32; text.words.len()];
    let mut chosen = Vec::new();
    for place in order::ascending(shortlist.iter().map(|scored| order::descending(scored.score))) {
        let index = shortlist[place].candidate;
        let (candidate, status) = (&candidates.all[index], statuses[index]);
        let chance = probability(shortlist[place].score);
        if chosen.len() == options.top || options.min_score.is_some_and(|least| chance < least) {
            break;
        }
        let partner = status.partner.map(|partner| partner as usize);
        let words = || {
            candidate
                .tokens()
                .filter(|&at| text.form(at).function.is_none())
                .map(|at| text.form(at).word as usize)
        };
        let is_padding = || {
            options.min_score.is_none()
                && !chosen.is_empty()
                && candidate.count == 1
                && chance < knob("floor", 0.03)
        };
        let is_rewording = || {
            words()
                .any(|word| uses[word] as f64 >= knob("uses", 4.0) + (chosen.len() / 10 * 2) as f64)
        };
        let is_unfit =
            || status.is_covered || is_empty(text, candidate) || is_padding() || is_rewording();
        let is_merged =
            partner.is_some_and(|partner| statuses[partner].is_chosen) && knob("merge", 1.0) > 0.0;
        if !controlled.allows(index) || is_merged || !status.is_favoured && is_unfit() {
            continue;
        }
        words().for_each(|word| uses[word] += 1);
        statuses[index].is_chosen = true;
        candidates.visit_parts(text, candidate, |part| {
            statuses[part].is_covered |=
                candidate.count as f64 >= candidates.all[part].count as f64 * knob("cover", 0.8);
        });
        chosen.push(Choice { place, partner });
    }
    chosen
}

/// Several capitalised words that stand alone in running text.
fn is_name(text: &Text, candidate: &Candidate) -> bool {
    let tokens = candidate.tokens();
    let first = text.tokens[tokens.start];
    candidate.whole == candidate.count
        && first.zone == crate::text::Zone::Body
        && !first.gap.starts_sentence()
        && tokens.into_iter().all(|at| {
            text.form(at).case == Case::Capital || text.tokens[at].tag == crate::text::Tag::Of
        })
        && knob("names", 1.0) > 0.0
}

/// A lone letter, or a word such as "thing".
fn is_empty(text: &Text, candidate: &Candidate) -> bool {
    let tokens = candidate.tokens();
    let form = text.form(tokens.start);
    tokens.len() == 1
        && (form.length <= 2 && form.case == Case::Lower
            || is_vague(text.language, text.word(tokens.start).key))
}
