//! Builds the strings and offsets of a result. Nothing before this stage needs them.

use std::ops::Range;

use crate::Span;
use crate::candidates::Candidates;
use crate::index::Interner;
use crate::language::script::is_unspaced;
use crate::text::letters::{is_hyphen, is_invisible, unligated};
use crate::text::{Ending, Text, Zone};

/// The spans of a candidate's mentions and of `others`, in order. Of two that overlap, the one
/// that starts first stays, or else the one among `others`.
pub fn mentions(
    text: &Text,
    candidates: &Candidates,
    index: usize,
    others: Vec<Range<usize>>,
) -> Vec<Span> {
    let is_sorted = others.is_empty();
    let all = others.into_iter().chain(candidates.mentions(&candidates.all[index]));
    let mut spans: Vec<Span> = all.map(|tokens| span(text, tokens)).collect();
    if !is_sorted {
        crate::index::order::sort_by_key(&mut spans, |span| span.start as u32);
        spans.dedup_by(|next, previous| next.start < previous.end);
    }
    spans
}

/// A final 's belongs to the sentence, not to the phrase.
pub fn span(text: &Text, tokens: Range<usize>) -> Span {
    let last = tokens.end - 1;
    let mut spelling = text.spelling(last).chars();
    if text.form(last).ending == Ending::Possessive {
        spelling.nth_back(1);
    } else if text.form(last).length == 2 && spelling.as_str().ends_with('.') {
        spelling.next_back();
    }
    let end = text.tokens[last].start as usize + spelling.as_str().len();
    Span { start: text.tokens[tokens.start].start as usize, end }
}

/// The commonest spelling. A capital that a sentence or heading asks for says nothing of the
/// phrase, so the letters are chosen first and then their case.
#[inline(never)]
pub fn spelling(text: &Text, candidates: &Candidates, index: usize) -> String {
    let candidate = &candidates.all[index];
    let written = |tokens| {
        let span = span(text, tokens);
        tidy(&text.source[span.start..span.end])
    };
    let mentions = || candidates.mentions(candidate);
    let forms = |tokens: Range<usize>| {
        tokens.fold(0u64, |hash, at| {
            crate::index::scatter(hash ^ (u64::from(text.tokens[at].form) + 1))
        })
    };
    let first = forms(candidate.tokens());
    if mentions().all(|tokens| forms(tokens) == first) {
        return written(candidate.tokens());
    }
    let letters = |tokens: Range<usize>| {
        tokens.fold(0u64, |hash, at| {
            let form = text.form(at);
            let suffix = if form.ending == Ending::Possessive {
                form.suffix >> 16
            } else {
                form.suffix & 0xffff
            };
            let length = form.length - 2 * u8::from(form.ending == Ending::Possessive);
            crate::index::scatter(hash ^ u64::from(suffix) << 8 ^ u64::from(length))
        })
    };
    let telling = |tokens: Range<usize>| {
        let token = text.tokens[tokens.start];
        match (token.zone, token.gap.starts_sentence()) {
            _ if tokens.clone().any(|at| {
                memchr::memchr2(b'\n', b'\r', text.spelling(at).as_bytes()).is_some()
            }) =>
            {
                1
            }
            (Zone::Body, false) => 1 << 24,
            (Zone::Body, true) => 1 << 16,
            _ => 1 << 8,
        }
    };
    // A reader expects a phrase as a dictionary has it, not as its sentence bends it.
    let plainness = |tokens: Range<usize>| {
        let inflection: u32 = tokens.map(|at| u32::from(text.form(at).inflection)).sum();
        1 << (39 - inflection.min(13) * 3)
    };
    let usual = letters(heaviest(
        mentions().map(|tokens| (letters(tokens.clone()), plainness(tokens.clone()), tokens)),
    ));
    let alike = mentions().filter(|tokens| letters(tokens.clone()) == usual);
    written(heaviest(alike.map(|tokens| (forms(tokens.clone()), telling(tokens.clone()), tokens))))
}

/// The first mention of the kind that has the most weight.
fn heaviest(mentions: impl Iterator<Item = (u64, u64, Range<usize>)>) -> Range<usize> {
    let mut numbers = Interner::with_capacity(4);
    let mut kinds: Vec<(u64, Range<usize>)> = Vec::new();
    for (kind, weight, tokens) in mentions {
        match kinds.get_mut(numbers.number(kind)) {
            Some(known) => known.0 += weight,
            None => kinds.push((weight, tokens)),
        }
    }
    kinds.into_iter().rev().max_by_key(|kind| kind.0).map_or(0..0, |kind| kind.1)
}

/// Undoes typesetting: line breaks, words broken across them, soft hyphens and ligatures.
pub fn tidy(source: &str) -> String {
    let mut tidied = String::with_capacity(source.len());
    let mut is_broken = false;
    for part in source.split_whitespace() {
        if is_broken {
            let word = tidied.rsplit(' ').next().unwrap_or_default();
            let is_compound = word.matches(is_hyphen).count() > 1
                || part.contains(is_hyphen)
                || !part.starts_with(char::is_lowercase);
            if !is_compound && tidied.ends_with(is_hyphen) {
                tidied.pop();
            }
        } else if !(tidied.is_empty()
            || tidied.ends_with(is_unspaced) && part.starts_with(is_unspaced))
        {
            tidied.push(' ');
        }
        for c in part.chars().filter(|&c| !is_invisible(c)) {
            match unligated(c) {
                Some(letters) => tidied.push_str(letters),
                None => tidied.push(c),
            }
        }
        is_broken = part.ends_with(|c| is_hyphen(c) || is_invisible(c));
    }
    tidied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typesetting_is_undone() {
        assert_eq!(tidy("ground\r\n  water contami-\nnation"), "ground water contamination");
        assert_eq!(tidy("state-of-\nthe-art ﬁl\u{ad}ters"), "state-of-the-art filters");
        assert_eq!(tidy("anti-\nAmerican"), "anti-American");
    }
}
