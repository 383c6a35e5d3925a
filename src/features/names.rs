//! Features of whether a phrase is a name, whose, and whether that person only takes part.

use super::scale::{capped, share, shares};
use super::{Context, Feature, Feature::*, Lane};
use crate::candidates::Candidate;
use crate::candidates::names::{is_honorific, is_proper, is_word_at};
use crate::lexicon::NameRole;
use crate::text::{Case, Ending, Frame, Function, Gap};

/// Shares of context settle long before this many mentions.
const CONTEXTS: usize = 12;

const CONTEXT_FEATURES: [Feature; 6] = [
    AfterNameShare,
    BeforeNameShare,
    AfterHonorificShare,
    BesideSayingShare,
    PossessiveShare,
    LabelShare,
];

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
    let mut contexts = [0u8; CONTEXT_FEATURES.len()];
    for mention in context.candidates.mentions(candidate).take(CONTEXTS) {
        let before = (text.gap(mention.start) == Gap::SPACE).then(|| mention.start - 1);
        let after = (text.gap(mention.end) == Gap::SPACE).then_some(mention.end);
        let is_saying = |at: usize| text.form(at).function == Some(Function::Verb);
        let found = [
            before.is_some_and(|at| is_proper(text, at) && !is_honorific(text, at)),
            is_word_at(text, mention.end),
            before.is_some_and(|at| is_honorific(text, at)),
            before.is_some_and(is_saying) || after.is_some_and(is_saying),
            text.form(mention.end - 1).ending == Ending::Possessive,
            text.tokens[mention.start].frame == Frame::Label,
        ];
        for (count, is_found) in contexts.iter_mut().zip(found) {
            *count += u8::from(is_found);
        }
    }
    let seen = candidate.count.min(CONTEXTS as u32);
    for (feature, value) in CONTEXT_FEATURES.into_iter().zip(shares(contexts, seen)) {
        lane.set(feature, value);
    }
}
