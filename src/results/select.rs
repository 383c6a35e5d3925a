//! Turns a ranking into a list that reads well: one entry for a concept, no fragments, no padding.

use std::ops::Range;

use crate::candidates::names::is_honorific;
use crate::candidates::{Candidate, Candidates, Person, Scored, probability};
use crate::controls::CandidatePool;
use crate::features::overlap::{ContentWords, Overlap};
use crate::index::order;
use crate::ranking::Shortlist;
use crate::text::{Case, Cue, Frame, Tag, Text, Zone};
use crate::{Options, PhraseType, Style};

/// Unless the caller sets `min_score`, a phrase that occurs once or repeats another must score this much,
const PADDING: f64 = 0.08;
/// and the name of a speaker or an author must be likelier to be picked than not.
const PARTICIPANT: f64 = 0.5;
/// How many of the first ten results may share a word. Each further ten allow two more.
const SHARERS: usize = 4;

/// A result.
pub struct Choice {
    /// In the shortlist.
    pub place: usize,
    /// The candidate that is shown: that of the place, or the fullest form of a person's name.
    pub shown: usize,
    /// The mentions of its other forms.
    pub other_mentions: Vec<Range<usize>>,
    /// What it lost for repeating the results before it.
    pub redundancy: i32,
}

/// What selection knows of one candidate.
#[derive(Clone, Copy, Default)]
struct Status {
    is_favoured: bool,
    /// It hardly occurs outside a longer phrase that stands for it.
    is_fragment: bool,
    is_chosen: bool,
    /// Its acronym or long form.
    partner: Option<u32>,
}

/// Says what a place of the shortlist, with its score, loses for an overlap.
pub type Redundancy<'a> = &'a mut dyn FnMut(usize, i32, &Overlap) -> i32;

/// A place of the shortlist that waits for its turn.
#[derive(Clone, Copy)]
struct Waiting {
    place: usize,
    redundancy: i32,
    /// The overlap that its redundancy was found for.
    overlap: Option<Overlap>,
}

/// Greedy: each next phrase is the best one, given those that are already chosen.
#[inline(never)]
pub fn select(
    text: &Text,
    pool: &CandidatePool,
    Shortlist { scored, types, .. }: &Shortlist,
    options: &Options,
    redundancy: Redundancy,
) -> Vec<Choice> {
    let candidates = &pool.candidates;
    let mut statuses = statuses(text, pool, scored, options);
    let score_of = |waiting: &Waiting| scored[waiting.place].score + waiting.redundancy;
    let best_first = order::ascending(scored.iter().map(|scored| order::descending(scored.score)));
    let mut queue: Vec<Waiting> = best_first
        .into_iter()
        .rev()
        .map(|place| Waiting { place, redundancy: 0, overlap: None })
        .collect();
    let (mut chosen, mut said) = (Vec::new(), Vec::new());
    while let Some(mut next) = queue.pop().filter(|_| chosen.len() < options.top) {
        let Scored { candidate: index, score } = scored[next.place];
        let (candidate, status, kind) =
            (&candidates.all[index], statuses[index], types[next.place]);
        let chance = probability(score_of(&next));
        if options.min_score.is_some_and(|least| chance < least) {
            break;
        }
        let is_weak = || {
            options.min_score.is_none()
                && !chosen.is_empty()
                && chance < least_chance(text, candidate, kind, next.redundancy < 0)
        };
        let is_unfit = || {
            status.is_fragment && kind != PhraseType::Person
                || is_weak()
                || is_empty(text, candidate)
                || kind == PhraseType::Person
                    && candidate.tokens().all(|at| text.form(at).cues.has(Cue::Honorific))
                || is_frame(text, candidate, kind)
        };
        if !pool.allows(index)
            || !options.types.contains(&kind)
            || !status.is_favoured && is_unfit()
        {
            continue;
        }
        let is_person = kind == PhraseType::Person && !status.is_favoured && pool.labels.is_empty();
        let person = is_person.then(|| Person::named_by(text, candidates, candidate)).flatten();
        let person = person
            .filter(|person| candidates.all[person.fullest].tokens().len() <= options.max_words);
        let shown = person.as_ref().map_or(index, |person| person.fullest);
        let partner = status.partner.map(|partner| partner as usize);
        let is_merged = [shown].into_iter().chain(partner).any(|form| statuses[form].is_chosen);
        if is_merged || !pool.allows(shown) || status.is_fragment && is_person && shown == index {
            continue;
        }
        let words = ContentWords::of(text, &candidates.all[shown]);
        let overlap = Overlap::between(&words, &said).filter(|_| !status.is_favoured);
        if overlap.is_some() && words.sharers(&said) >= SHARERS + chosen.len() / 10 * 2 {
            continue;
        }
        if let Some(new) = overlap.filter(|_| overlap != next.overlap) {
            next.redundancy = next.redundancy.min(redundancy(next.place, score, &new));
            next.overlap = overlap;
            queue.insert(queue.partition_point(|other| score_of(other) <= score_of(&next)), next);
            continue;
        }
        let mut other_mentions = person.map_or(Vec::new(), |person| person.mentions);
        for form in other_mentions
            .iter()
            .filter_map(|tokens| candidates.spelled_by(text, tokens.clone()))
            .chain([shown])
        {
            statuses[form].is_chosen = true;
        }
        other_mentions.extend(
            partner.iter().flat_map(|&partner| candidates.mentions(&candidates.all[partner])),
        );
        for host in [shown].into_iter().chain(partner).map(|host| &candidates.all[host]) {
            candidates.visit_parts(text, host, |part| {
                statuses[part].is_fragment |= host.count * 5 >= candidates.all[part].count * 4;
            });
        }
        said.push((words, score_of(&next)));
        chosen.push(Choice {
            place: next.place,
            shown,
            other_mentions,
            redundancy: next.redundancy,
        });
    }
    chosen
}

/// The score below which a phrase would only pad the list.
fn least_chance(text: &Text, candidate: &Candidate, kind: PhraseType, repeats: bool) -> f64 {
    match candidate.count - candidate.framed {
        _ if kind != PhraseType::Term && takes_part(text, candidate) => PARTICIPANT,
        0 if takes_part(text, candidate) => PARTICIPANT,
        0 | 1 => PADDING,
        _ if repeats => PADDING,
        _ => 0.0,
    }
}

/// Whether it names someone who speaks, writes, attends or is greeted.
fn takes_part(text: &Text, candidate: &Candidate) -> bool {
    let mut names = candidate.tokens().filter(|&at| !is_honorific(text, at)).peekable();
    names.peek().is_some() && names.all(|at| text.word(at).is_participant())
}

/// A signature, a notice, or one of the several people of a conversation, whom no title names.
fn is_frame(text: &Text, candidate: &Candidate, kind: PhraseType) -> bool {
    let is_person = kind == PhraseType::Person;
    let is_one_of_several =
        || text.words.iter().filter(|word| word.is_participant()).nth(2).is_some();
    let is_label = text.tokens[candidate.tokens().start].frame == Frame::Label;
    match candidate.framed == candidate.count {
        true => !is_label || is_person && takes_part(text, candidate),
        false => {
            is_person && !candidate.in_title && takes_part(text, candidate) && is_one_of_several()
        }
    }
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
    tokens.len() == 1 && (is_variable || text.profile.is_vague(text.word(tokens.start).key))
}
