//! Finds definitions such as "machine learning (ML)" and "ML (machine learning)".

use std::ops::Range;

use super::{Candidates, LONGEST};
use crate::text::{Case, Gap, Text};

/// Pairs of candidates: an acronym and its long form. Each is in one pair at most.
pub fn find(text: &Text, candidates: &Candidates) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    let mut is_paired = Vec::new();
    for open in 1..text.tokens.len() {
        if text.tokens[open].gap != Gap::OPEN {
            continue;
        }
        if let Some((short, long)) = definition_at(text, candidates, open) {
            is_paired.resize(candidates.all.len(), false);
            if short != long && !is_paired[short] && !is_paired[long] {
                (is_paired[short], is_paired[long]) = (true, true);
                pairs.push((short, long));
            }
        }
    }
    pairs
}

fn definition_at(text: &Text, candidates: &Candidates, open: usize) -> Option<(usize, usize)> {
    let index = |tokens| candidates.spelled_by(text, tokens);
    let is_short = |at: usize| text.form(at).case >= Case::Mixed && text.form(at).length <= 10;
    let close = (open + 1..=open + LONGEST).find(|&at| text.gap(at) != Gap::SPACE)?;
    if close == open + 1 && is_short(open) {
        let reach = (open.saturating_sub(LONGEST)..open).rev();
        let mut starts =
            reach.take_while(|&start| start == open - 1 || text.gap(start + 1) == Gap::SPACE);
        // Plain initials are surer than inner letters, which a shorter run may happen to hold.
        let by_initials = starts.clone().find(|&start| abbreviates(text, open, start..open, false));
        let start = by_initials
            .or_else(|| starts.find(|&start| abbreviates(text, open, start..open, true)))?;
        return index(open..close).zip(index(start..open));
    }
    let is_definition = is_short(open - 1)
        && text.gap(close).has(Gap::CLOSE)
        && abbreviates(text, open - 1, open..close, true);
    is_definition.then(|| index(open - 1..open).zip(index(open..close)))?
}

/// After Schwartz and Hearst (2003): the acronym starts as the long form does, and its letters
/// all stand there in order. Unlike them, we want one of the letters in the last word.
fn abbreviates(text: &Text, short: usize, long: Range<usize>, by_inner_letters: bool) -> bool {
    let acronym = text.spelling(short);
    let acronym = acronym.strip_suffix('s').unwrap_or(acronym);
    let lower = |c: char| c.to_lowercase().next().unwrap_or(c);
    let mut wanted = acronym.chars().filter(|c| c.is_alphanumeric()).map(lower).peekable();
    let length: usize = long.clone().map(|at| text.spelling(at).len()).sum();
    if length < acronym.len() * 2
        || wanted.peek().copied() != text.spelling(long.start).chars().next().map(lower)
    {
        return false;
    }
    let mut wanted = acronym.chars().filter(|c| c.is_alphanumeric()).map(lower).rev().peekable();
    for at in long.clone().rev() {
        let before = wanted.clone().count();
        for part in text.spelling(at).rsplit('-') {
            let letters = if by_inner_letters { part } else { &part[..part.ceil_char_boundary(1)] };
            for letter in letters.chars().rev() {
                wanted.next_if_eq(&lower(letter));
            }
        }
        let is_needed = at + 1 == long.end || !by_inner_letters && text.form(at).function.is_none();
        if is_needed && wanted.clone().count() == before {
            return false;
        }
    }
    wanted.peek().is_none()
}
