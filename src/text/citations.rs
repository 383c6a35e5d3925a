//! Marks "Alder et al.", "(Birch and Moss, 2018)" and "Table 2" as noise.

use super::Text;
use super::spellings::Case;
use super::token::{Gap, Tag};
use crate::language::{Cue, Function};

/// The most tokens that the authors of one citation take.
const AUTHORS: usize = 6;

pub fn mark(text: &mut Text) {
    let mut labelled = Vec::new();
    for at in 1..text.tokens.len() {
        let token = text.tokens[at];
        if token.tag < Tag::Number {
            continue;
        }
        if token.gap.has(Gap::BLOCK) && is_measure(text, at + 1) {
            text.tokens[at + 1].tag = Tag::Noise;
        }
        let from = match text.spelling(at).as_bytes() {
            b"al" | b"al." if at >= 2 && text.spelling(at - 1) == "et" => Some(at - 2),
            [b'0'..=b'9', ..]
                if token.gap == Gap::SPACE && text.form(at - 1).cues.has(Cue::Label) =>
            {
                labelled.push(at);
                None
            }
            [b'1', b'9', _, _] | [b'2', b'0', _, _] | [b'2', b'0', _, _, b'a'..=b'd'] => {
                authors_start(text, at)
            }
            _ => None,
        };
        for token in from.map_or(&mut [][..], |from| &mut text.tokens[from..=at]) {
            token.tag = Tag::Noise;
        }
    }
    mark_parts(text, &labelled);
}

/// A document counts its own parts from 1. Without a first or second chapter, a "Chapter 13" that
/// recurs is a name. `numbers` holds the tokens that follow a label.
fn mark_parts(text: &mut Text, numbers: &[usize]) {
    let is_low =
        |&&at: &&usize| matches!(text.spelling(at).as_bytes(), [b'1' | b'2'] | [_, b'.', ..]);
    let mut series: Vec<u32> = Vec::new();
    for &at in numbers.iter().filter(is_low) {
        if !series.contains(&text.form(at - 1).word) {
            series.push(text.form(at - 1).word);
        }
    }
    for &at in numbers {
        if text.word(at).count == 1 || series.contains(&text.form(at - 1).word) {
            text.tokens[at - 1..=at].iter_mut().for_each(|token| token.tag = Tag::Noise);
        }
    }
}

/// The unit of an item's quantity, as in "1 kg chicken thighs".
fn is_measure(text: &Text, at: usize) -> bool {
    text.gap(at) == Gap::SPACE
        && text.gap(at + 1) == Gap::SPACE
        && text.form(at).cues.has(Cue::Measure)
}

/// Where the names start, if the year at `year` ends a citation in brackets.
fn authors_start(text: &Text, year: usize) -> Option<usize> {
    let edge = Gap::OPEN.with(Gap::CLAUSE);
    if !text.gap(year + 1).has(Gap::CLOSE.with(Gap::CLAUSE)) || text.gap(year).has(edge) {
        return None;
    }
    let is_name = |&at: &usize| {
        let form = text.form(at);
        matches!(form.case, Case::Capital | Case::Mixed)
            || matches!(form.function, Some(Function::And | Function::Noise))
    };
    (year.saturating_sub(AUTHORS)..year)
        .rev()
        .take_while(is_name)
        .find(|&at| text.gap(at).has(edge))
}
