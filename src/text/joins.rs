//! Corrects gaps whose meaning shows only once the words around them are known.

use super::Text;
use super::spellings::Case;
use super::token::{Gap, Tag};
use crate::language::{Cue, Function};
use crate::lexicon::NameRole;

/// Lets a name run on over the full stop of an initial, and over an ampersand.
pub fn join_names(text: &mut Text) {
    for at in 1..text.tokens.len() {
        let gap = text.tokens[at].gap;
        if gap != Gap::SENTENCE && gap != Gap::SYMBOL {
            continue;
        }
        let between =
            &text.source[text.tokens[at - 1].end as usize..text.tokens[at].start as usize];
        let (before, next) = (text.form(at - 1), text.form(at));
        let joins = before.case != Case::Lower
            && next.case != Case::Lower
            && match between {
                ". " => before.length == 1 && is_initial(text, at - 1),
                " & " | " + " => true,
                _ => false,
            };
        if joins {
            text.tokens[at].gap = Gap::SPACE;
        }
    }
}

/// "George W. Bush" and "J. Smith", but not "vitamin C. Oranges".
fn is_initial(text: &Text, at: usize) -> bool {
    let next = text.form(at + 1);
    let may_be_person = |at: usize| text.word(at).entry.name_role >= NameRole::Unknown;
    let follows_name = || {
        let before = text.form(at - 1);
        before.case != Case::Lower && (may_be_person(at - 1) || before.cues.has(Cue::Honorific))
    };
    let is_followed = next.function.is_none() || next.length == 1;
    is_followed
        && (text.gap(at) == Gap::SPACE && follows_name()
            || may_be_person(at + 1)
                && (text.gap(at) != Gap::SPACE || text.form(at - 1).function.is_some()))
}

/// In "After a storm beaches lose sand", the noun before the verb is the subject. A comma is
/// supplied before it.
pub fn part_openings(text: &mut Text) {
    for start in 0..text.tokens.len() {
        let token = text.tokens[start];
        if !token.gap.starts_sentence()
            || token.tag != Tag::Preposition
            || text.form(start).function == Some(Function::To)
        {
            continue;
        }
        let is_joined = |&at: &usize| text.gap(at) == Gap::SPACE;
        let is_nominal = |at: usize| {
            let tag = text.tokens[at].tag;
            tag <= Tag::Adjective || tag == Tag::Determiner
        };
        let Some(verb) = (start + 1..).take_while(is_joined).find(|&at| !is_nominal(at)) else {
            continue;
        };
        let is_common_noun =
            |at: usize| text.tokens[at].tag == Tag::Noun && text.form(at).case == Case::Lower;
        // With a comma further on, "After the oil price fell" is a clause of its own.
        let runs_to_end = || {
            (verb..)
                .map(|at| text.gap(at))
                .find(|&gap| gap != Gap::SPACE)
                .is_some_and(Gap::starts_sentence)
        };
        if matches!(text.tokens[verb].tag, Tag::Verb | Tag::Auxiliary)
            && is_common_noun(verb - 1)
            && text.tokens[verb - 2].tag == Tag::Noun
            && runs_to_end()
        {
            text.tokens[verb - 1].gap = Gap::COMMA;
        }
    }
}
