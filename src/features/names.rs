//! Features of whether a phrase is a name, whose, and whether that person only takes part.

use super::scale::{capped, share, shares};
use super::{Context, Feature::*, Lane};
use crate::candidates::Candidate;
use crate::candidates::names::{is_honorific, is_proper, is_word, is_word_at};
use crate::lexicon::NameRole;
use crate::text::{Case, Frame, Function, Gap};

/// Shares of context settle long before this many mentions.
const CONTEXTS: usize = 12;

pub fn describe(context: &Context, candidate: &Candidate, lane: &mut Lane) {
    let (text, tokens) = (context.text, candidate.tokens());
    let (mut capitals, mut proper, mut participant, mut personal) =
        (0, 0, u8::MAX, NameRole::Ordinary);
    for at in tokens.clone().filter(|&at| text.form(at).function.is_none()) {
        let word = text.word(at);
        capitals += usize::from(text.form(at).case != Case::Lower);
        proper += usize::from(!word.entry.name_role.is_ordinary());
        personal = personal.max(word.entry.name_role);
        participant =
            if is_honorific(text, at) { participant } else { participant.min(word.as_participant) };
    }
    lane.set(
        FirstWordRole,
        if is_honorific(text, tokens.start) {
            NameRole::Title
        } else {
            text.word(tokens.start).entry.name_role
        } as u8,
    );
    lane.set(LastWordRole, text.word(tokens.end - 1).entry.name_role as u8);
    lane.set(MostPersonalRole, personal as u8);
    lane.set(ProperWords, share(proper as f32, tokens.len() as f32));
    lane.set(Participant, capped(participant.into()));
    if capitals == 0 && candidate.framed == 0 {
        return;
    }
    let mut contexts = [0u8; 3];
    for mention in context.candidates.mentions(candidate).take(CONTEXTS) {
        let before = (text.gap(mention.start) == Gap::SPACE).then(|| mention.start - 1);
        contexts[0] +=
            u8::from(before.is_some_and(|at| is_proper(text, at) && !is_honorific(text, at)));
        contexts[1] += u8::from(is_word_at(text, mention.end));
        contexts[2] += u8::from(text.tokens[mention.start].frame == Frame::Label);
    }
    let values = shares(contexts, candidate.count.min(CONTEXTS as u32));
    for (feature, value) in [AfterNameShare, BeforeNameShare, LabelShare].into_iter().zip(values) {
        lane.set(feature, value);
    }
    describe_surname(context, tokens.end - 1, lane);
}

/// All forms of a name share their last word, so its mentions speak for each of them.
fn describe_surname(context: &Context, last: usize, lane: &mut Lane) {
    let (text, candidates) = (context.text, context.candidates);
    let Some(alone) = candidates.index_of(text.word(last).key.hash) else { return };
    let is_saying = |at: usize| text.form(at).function == Some(Function::Verb);
    let (mut counts, mut given) = ([0u8; 4], NameRole::Ordinary);
    for mention in candidates.mentions(&candidates.all[alone]).take(CONTEXTS) {
        let is_joined = |at: usize| text.gap(at + 1) == Gap::SPACE;
        let name = (0..mention.start).rev().take(3);
        let name = name.take_while(|&at| is_joined(at) && text.form(at).case != Case::Lower);
        let before =
            name.clone().last().unwrap_or(mention.start).checked_sub(1).filter(|&at| is_joined(at));
        let after = is_joined(mention.end - 1).then_some(mention.end);
        let roles =
            name.clone().filter(|&at| is_word(text, at)).map(|at| text.word(at).entry.name_role);
        given = roles.fold(given, NameRole::max);
        counts[0] += u8::from(name.chain(before).any(|at| is_honorific(text, at)));
        counts[1] += u8::from(before.is_some_and(is_saying) || after.is_some_and(is_saying));
        counts[2] += u8::from(text.form(mention.start).case == Case::Lower);
        counts[3] += u8::from(before.is_some_and(|at| {
            matches!(text.form(at).function, Some(Function::The | Function::A | Function::Link))
        }));
    }
    let values = shares(counts, candidates.all[alone].count.min(CONTEXTS as u32));
    let features = [SurnameTitledShare, SurnameSaysShare, SurnameSmallShare, SurnameThingShare];
    features.into_iter().zip(values).for_each(|(feature, value)| lane.set(feature, value));
    lane.set(GivenNameRole, given as u8);
}
