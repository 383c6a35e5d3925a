//! What the tagger sees of a token outside English, where there are few labelled words and
//! endings tell the most.

use super::Text;
use super::spellings::{Case, Spellings};
use super::tagger::Features;
use super::token::{Gap, Zone};
use crate::language::script::Script;
use crate::language::{Function, Tag};

/// Symbols below this are punctuation, by its strength; from here to [`CONTENT`], functions.
const FUNCTION: u32 = 16;
const CONTENT: u32 = 64;

/// What the features know of a form, as symbols.
#[derive(Clone, Copy, Default)]
struct Affixes {
    /// Its function, or its script and case.
    coarse: u32,
    /// A hash of a function word, or of any other's last letter and class.
    fine: u32,
    /// Hashes of its last letter, its last two, three and four.
    suffixes: [u32; 4],
    prefix: u32,
    /// Its class in the lexicon, and its length.
    class: u32,
}

fn mix(hash: u32, symbol: u32) -> u32 {
    (hash.rotate_left(13) ^ symbol).wrapping_mul(0x9E37_79B1)
}

/// Tags each ambiguous word with what `choose` makes of its position and features.
pub fn decode(
    text: &mut Text,
    spellings: &Spellings,
    choose: &mut dyn FnMut(usize, Features) -> Tag,
) {
    let affixes = |(form, spelling): (&super::Form, _)| {
        let word = spellings.folded(spelling);
        let (mut backwards, mut hash) = (word.chars().rev(), 0);
        let suffixes = [(); 4].map(|()| {
            hash = mix(hash, backwards.next().map_or(0, u32::from));
            hash
        });
        let script = word.chars().next_back().and_then(Script::of).map(|script| script as u32);
        let (coarse, fine) = match form.function {
            Some(function) if form.has_digit => (FUNCTION + function as u32, 0),
            Some(function) => (FUNCTION + function as u32, spelling.key.hash as u32),
            None => (
                CONTENT + script.map_or(form.case as u32, |script| 4 + script),
                mix(if script.is_some() { 0 } else { suffixes[0] }, form.class as u32),
            ),
        };
        let prefix = word.chars().take(if script.is_some() { 1 } else { 3 });
        let class = form.class as u32 * 8 + u32::from(form.length / 3).min(7);
        Affixes { coarse, fine, suffixes, prefix: prefix.map(u32::from).fold(0, mix), class }
    };
    let all: Vec<Affixes> = text.forms.iter().zip(&spellings.all).map(affixes).collect();
    let is_verb = |at: usize| text.form(at).function.is_some_and(|own| is_verbal(own.tag()));
    let (mut verbs_ahead, mut is_ahead) = (vec![false; text.tokens.len()], false);
    for at in (0..text.tokens.len()).rev() {
        verbs_ahead[at] = is_ahead;
        is_ahead = (is_ahead || is_verb(at)) && !opens_clause(text, at);
    }
    let mut has_verb = false;
    for (at, verb_ahead) in verbs_ahead.into_iter().enumerate() {
        let token = text.tokens[at];
        has_verb &= !opens_clause(text, at);
        let tag = match text.form(at).function {
            Some(function) => function.tag(),
            // The scanner has told a suffix from the noun before it.
            None if token.tag != Tag::Noun => token.tag,
            None => choose(at, features(text, &all, at, [has_verb, verb_ahead])),
        };
        text.tokens[at].tag = tag;
        has_verb |= is_verbal(tag);
    }
}

fn is_verbal(tag: Tag) -> bool {
    matches!(tag, Tag::Verb | Tag::Auxiliary)
}

fn opens_clause(text: &Text, at: usize) -> bool {
    let gap = text.tokens[at].gap;
    match text.form(at).function {
        Some(Function::Relative | Function::Subordinator | Function::Conjunction) => true,
        Some(Function::And) if gap == Gap::COMMA => true,
        _ => gap.strength() >= Gap::CLAUSE.strength(),
    }
}

/// `verbs` says whether the clause has had a verb, and whether a sure one is to come.
fn features(text: &Text, all: &[Affixes], at: usize, verbs: [bool; 2]) -> Features {
    let token = text.tokens[at];
    let own = all[token.form as usize];
    // A neighbour is a word or, if punctuation comes first, that punctuation.
    let across = |gap: usize, to: usize| match text.gap(gap).strength().into() {
        0 => all[text.tokens[to].form as usize],
        strength => Affixes { coarse: strength, fine: strength, ..Affixes::default() },
    };
    let (before, after) = (across(at, at.wrapping_sub(1)), across(at + 1, at + 1));
    let (tag_before, second_before) = match token.gap {
        Gap::SPACE => {
            (FUNCTION + text.tokens[at - 1].tag as u32, across(at - 1, at.wrapping_sub(2)).coarse)
        }
        _ => (before.coarse, 0),
    };
    let is_capital_free = text.form(at).case != Case::Lower
        && (token.gap.starts_sentence() || token.zone != Zone::Body);
    let agrees = |other: Affixes| u32::from(other.suffixes[0] == own.suffixes[0]);
    let cues = [
        mix(own.coarse, is_capital_free.into()),
        mix(own.suffixes[0], tag_before),
        own.suffixes[1],
        own.suffixes[2],
        own.suffixes[3],
        own.prefix,
        mix(own.class, if text.form(at).class == Default::default() { 0 } else { tag_before }),
        before.fine,
        after.fine,
        mix(tag_before, u32::from(verbs[0]) * 2 + u32::from(verbs[1])),
        mix(after.coarse * 2 + agrees(after), own.coarse),
        mix(before.coarse * 2 + agrees(before), second_before),
    ];
    let mut kind = 0;
    cues.map(|cue| {
        kind += 1;
        (mix(cue, kind) >> 16) as usize
    })
}
