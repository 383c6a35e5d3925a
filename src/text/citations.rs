//! Marks "Alder et al.", "(Birch and Moss, 2018)" and "Table 2" as noise.

use super::Text;
use super::function_words::Function;
use super::spellings::Case;
use super::token::{Gap, Tag};

/// The most tokens that the authors of one citation take.
const AUTHORS: usize = 6;

pub fn mark(text: &mut Text) {
    for at in 1..text.tokens.len() {
        let token = text.tokens[at];
        if token.tag < Tag::Number {
            continue;
        }
        let from = match text.spelling(at).as_bytes() {
            b"al" | b"al." if at >= 2 && text.spelling(at - 1) == "et" => Some(at - 2),
            [b'0'..=b'9', ..] if token.gap == Gap::SPACE && text.form(at - 1).is_label => {
                Some(at - 1)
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
