//! Turns a ranking into a list that reads well: one entry for a concept, no fragments, no padding.

use std::ops::Range;

use crate::candidates::Scored;
use crate::candidates::probability;
use crate::candidates::{Candidate, Candidates};
use crate::controls::CandidatePool;
use crate::index::order;
use crate::lexicon::OFTEN_VERB;
use crate::text::{Case, Ending, Function, Gap, Tag, Text, Zone, is_vague};
use crate::{Language, Options, Style};

/// A phrase that occurs once and scores less is padding, unless the caller sets `min_score`.
const PADDING: f64 = 0.08;
/// How many of the first ten results may share a word. Each further ten allow two more.
const SHARERS: usize = 4;

/// A result: its place in the shortlist, and the acronym or long form that merges into it.
pub struct Choice {
    pub place: usize,
    pub partner: Option<usize>,
}

/// What selection knows of one candidate.
#[derive(Clone, Copy, Default)]
struct Status {
    is_favoured: bool,
    /// It hardly occurs outside a longer phrase that stands for it.
    is_fragment: bool,
    is_chosen: bool,
    partner: Option<u32>,
}

#[inline(never)]
pub fn select(
    text: &Text,
    pool: &CandidatePool,
    shortlist: &[Scored],
    options: &Options,
) -> Vec<Choice> {
    let candidates = &pool.candidates;
    let mut statuses = statuses(text, pool, shortlist, options);
    let mut sharers = vec![0; text.words.len()];
    let mut chosen = Vec::new();
    for place in order::ascending(shortlist.iter().map(|scored| order::descending(scored.score))) {
        let index = shortlist[place].candidate;
        let (candidate, status) = (&candidates.all[index], statuses[index]);
        let chance = probability(shortlist[place].score);
        if chosen.len() == options.top || options.min_score.is_some_and(|least| chance < least) {
            break;
        }
        let partner = status.partner.map(|partner| partner as usize);
        let forms =
            candidate.tokens().map(|at| text.form(at)).filter(|form| form.function.is_none());
        let words = forms.map(|form| form.word as usize);
        let is_padding = candidate.count == 1
            && chance < PADDING
            && options.min_score.is_none()
            && !chosen.is_empty();
        let is_linked = words.clone().count() < candidate.tokens().len();
        let is_rewording =
            is_linked && candidate.count == 1 && words.clone().all(|word| sharers[word] > 0)
                || words.clone().any(|word| sharers[word] >= SHARERS + chosen.len() / 10 * 2);
        let is_unfit = || {
            status.is_fragment
                || is_padding
                || is_rewording
                || is_empty(text, candidate)
                || has_attached_verb(text, candidates, candidate)
        };
        let is_merged = partner.is_some_and(|partner| statuses[partner].is_chosen);
        if !pool.allows(index) || is_merged || !status.is_favoured && is_unfit() {
            continue;
        }
        words.for_each(|word| sharers[word] += 1);
        statuses[index].is_chosen = true;
        for host in [index].into_iter().chain(partner).map(|host| &candidates.all[host]) {
            candidates.visit_parts(text, host, |part| {
                statuses[part].is_fragment |= host.count * 5 >= candidates.all[part].count * 4;
            });
        }
        chosen.push(Choice { place, partner });
    }
    chosen
}

/// What is known before anything is chosen.
fn statuses(
    text: &Text,
    pool: &CandidatePool,
    shortlist: &[Scored],
    options: &Options,
) -> Vec<Status> {
    let candidates = &pool.candidates;
    let mut statuses = vec![Status::default(); candidates.all.len()];
    for &(candidate, _) in &pool.favoured {
        statuses[candidate].is_favoured = true;
    }
    for &(short, long) in &candidates.acronyms {
        statuses[short].partner = Some(long as u32);
        statuses[long].partner = Some(short as u32);
    }
    // A piece of a name or of a recurring term goes even if it outscores the whole. As a tag,
    // though, "chocolate" does serve a text that only ever says "white chocolate".
    for host in shortlist.iter().map(|scored| &candidates.all[scored.candidate]) {
        let is_term = host.count >= 3 && host.whole * 2 >= host.count;
        let is_name = is_name(text, candidates, host);
        if (is_term || is_name) && host.tokens().len() <= options.max_words {
            candidates.visit_parts(text, host, |index| {
                let part = &candidates.all[index];
                let may_stay = options.style == Style::Tags && !is_name && part.tokens().len() == 1;
                statuses[index].is_fragment |= part.count == host.count && !may_stay;
            });
        }
    }
    statuses
}

/// Capitalised words that stand alone, where no sentence or heading asks for the capitals.
fn is_name(text: &Text, candidates: &Candidates, candidate: &Candidate) -> bool {
    let is_capital = |at| text.form(at).case == Case::Capital || text.tokens[at].tag == Tag::Of;
    candidate.tokens().len() > 1
        && candidate.whole == candidate.count
        && candidates.mentions(candidate).all(|mut tokens| tokens.all(is_capital))
        && candidates.mentions(candidate).any(|tokens| {
            let first = text.tokens[tokens.start];
            first.zone == Zone::Body && !first.gap.starts_sentence()
        })
}

/// A lone letter, or a word such as "thing".
fn is_empty(text: &Text, candidate: &Candidate) -> bool {
    let tokens = candidate.tokens();
    let form = text.form(tokens.start);
    let is_variable = form.length <= 2 && form.case == Case::Lower;
    tokens.len() == 1 && (is_variable || is_vague(text.language, text.word(tokens.start).key))
}

/// A recurring phrase with, just once, a word beside it that is likely a verb: "night train
/// leaves". These are the tagger's commonest mistakes.
fn has_attached_verb(text: &Text, candidates: &Candidates, candidate: &Candidate) -> bool {
    let tokens = candidate.tokens();
    if candidate.count > 1 || candidate.in_title || tokens.len() < 2 {
        return false;
    }
    let recurs = |tokens| {
        let part = candidates.spelled_by(text, tokens).map(|part| &candidates.all[part]);
        part.is_some_and(|part| part.whole >= 2 || part.count >= 3)
    };
    let (first, last) = (text.form(tokens.start), text.form(tokens.end - 1));
    let ends_in_verb = match text.language {
        Language::English => {
            last.ending == Ending::S
                && (last.class >= *OFTEN_VERB.start() || is_subject_without_verb(text, candidate))
        }
        _ => is_subject_without_verb(text, candidate),
    };
    let starts_with_verb = first.ending != Ending::Ing && OFTEN_VERB.contains(&first.class);
    last.case == Case::Lower && ends_in_verb && recurs(tokens.start..tokens.end - 1)
        || first.case == Case::Lower && starts_with_verb && recurs(tokens.start + 1..tokens.end)
}

/// Whether the phrase opens a clause and no verb follows it.
fn is_subject_without_verb(text: &Text, candidate: &Candidate) -> bool {
    let Range { start, end } = candidate.tokens();
    let tag_before = |at: usize| (text.gap(at) == Gap::SPACE).then(|| text.tokens[at - 1].tag);
    let start = start - usize::from(tag_before(start) == Some(Tag::Determiner));
    let opens_clause = text.gap(start).starts_sentence()
        || text.gap(start) == Gap::SPACE
            && matches!(
                text.form(start - 1).function,
                Some(Function::Relative | Function::Subordinator | Function::Conjunction)
            );
    let has_verb = text.gap(end) == Gap::SPACE
        && matches!(text.tokens[end].tag, Tag::Verb | Tag::Auxiliary | Tag::Of);
    opens_clause && !has_verb && text.tokens[start].zone == Zone::Body
}
