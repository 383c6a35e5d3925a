//! Runs of tokens that may name a theme, each with the negation that governs it.

use std::ops::Range;

use super::corpus::Corpus;
use super::words::Role;
use crate::index::Key;
use crate::text::{Function, Tag};

/// In tokens.
pub const LONGEST: usize = 8;
/// The most words between a negation and what it negates: "not *able to*", "not *really that*".
const BRIDGE: usize = 3;

/// Every negation has one key, so "doesn't work" and "not working" are one wording.
fn negated() -> Key {
    Key::of("¬")
}

pub struct Run {
    /// Without the negation.
    pub tokens: Range<usize>,
    pub key: u64,
    /// The key with the negation, and the tokens from its start to its end.
    pub negation: Option<(u64, Range<usize>)>,
}

/// Where the negation that leads up to `start` begins, with its auxiliary: "*does not* work".
fn negation_before(corpus: &Corpus, start: usize) -> Option<usize> {
    let before = |at: usize| corpus.continues(at).then(|| at - 1);
    let is = |at: usize, role| corpus.word(at).is(role) && corpus.tokens[at].tag != Tag::Noise;
    let mut at = before(start)?;
    for _ in 0..BRIDGE {
        if is(at, Role::Negation) || !is(at, Role::Bridge) {
            break;
        }
        at = before(at)?;
    }
    let is_modal = |at: &usize| corpus.tokens[*at].function == Some(Function::Modal);
    let auxiliary =
        before(at).filter(is_modal).filter(|&word| !is_modal(&at) && !corpus.is_attached(word));
    is(at, Role::Negation).then(|| auxiliary.unwrap_or(at))
}

/// Whether the token at `at` negates the words before it, as in "funktioniert nicht".
fn negates_back(corpus: &Corpus, at: usize) -> bool {
    corpus.continues(at) && corpus.word(at).is(Role::LateNegation)
}

/// The runs that start at `start` and hold no punctuation, from the shortest.
pub fn from(corpus: &Corpus, start: usize) -> impl Iterator<Item = Run> {
    let opening = negation_before(corpus, start);
    let is_joined = move |&at: &usize| {
        if at == start { corpus.tokens[at].tag != Tag::Noise } else { corpus.continues(at) }
    };
    let keys = (Key::EMPTY, negated());
    (start..start + LONGEST).take_while(is_joined).scan(keys, move |(plain, negative), at| {
        let word = corpus.word(at);
        *plain = plain.then(word.key);
        *negative = negative.then(if at == start { word.lemma } else { word.key });
        let is_late = negates_back(corpus, at + 1)
            && (opening.is_some()
                || !corpus.continues(at + 2)
                || !corpus.tokens[at + 2].is_content());
        let whole = opening.unwrap_or(start)..at + 1 + usize::from(is_late);
        let negation = (opening.is_some() || is_late).then_some((negative.hash, whole));
        Some(Run { tokens: start..at + 1, key: plain.hash, negation })
    })
}

/// Whether the last of `tokens` completes a verb, as in "log in", and does not open "in the car".
pub fn ends_in_particle(corpus: &Corpus, tokens: &Range<usize>) -> bool {
    let last = tokens.end - 1;
    let has_object = corpus.continues(tokens.end) && {
        let next = corpus.tokens[tokens.end];
        next.is_content() || matches!(next.tag, Tag::Determiner | Tag::Number | Tag::Of)
    };
    // "Up" and "off" take an object after them and stay with their verb; "in" and "on" do not.
    let is_link = corpus.tokens[last].function == Some(Function::Link);
    tokens.len() > 1
        && corpus.word(last).is(Role::Particle)
        && corpus.tokens[last - 1].is_content()
        && !(has_object && is_link)
}

/// Whether the run could stand by itself as something that an answer says.
pub fn is_wording(corpus: &Corpus, Run { tokens, negation, .. }: &Run) -> bool {
    let all = &corpus.tokens[tokens.clone()];
    let (first, last) = (all[0], all[all.len() - 1]);
    let opens = if corpus.word(tokens.start).is(Role::Excess) {
        all.len() > 1 && all[1].is_content() && negation.is_none()
    } else {
        first.is_content() && !corpus.word(tokens.start).is(Role::Negation)
    };
    let is_cut = corpus.continues(tokens.end) && corpus.tokens[tokens.end].tag == Tag::Noun;
    let closes =
        last.is_content() && (!is_cut || negation.is_some()) || ends_in_particle(corpus, tokens);
    let binds = |at: usize| {
        use Function::*;
        let function = corpus.tokens[at].function;
        matches!(function, None | Some(To | Of | Link | The | A | Possessive | Be))
            && !corpus.word(at).is(Role::Negation)
            || corpus.word(at).is(Role::Particle)
    };
    // A lone adverb, such as "definitely", says nothing.
    let is_idle = all.len() == 1 && (first.tag == Tag::Adverb || corpus.written(tokens).len() < 3);
    opens && closes && !is_idle && (tokens.start + 1..tokens.end - 1).all(binds)
}
