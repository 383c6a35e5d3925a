//! The features of A&A 4.3, but for TF-IDF. A maximum is over the document's candidates.

use std::ops::Range;

use libm::log2f;

use super::{Column, PaperContext, over_greatest};
use crate::candidates::runs;
use crate::index::{Interner, Key};
use crate::text::Text;

/// Eq. 2, whose binomial is a garbled |D|/2: high at both ends. Words count from 1.
pub fn positional_weight(context: &PaperContext) -> Column {
    let middle = context.length() / 2.0;
    context.each(|candidate| match candidate.tokens().start as f32 + 1.0 {
        first if first == middle => 1.0 / middle,
        first => (1.0 - first / middle).abs(),
    })
}

/// Eq. 3.
pub fn cumulative_weight(context: &PaperContext) -> Column {
    let sums = context
        .each(|candidate| candidate.tokens().map(|at| context.text.word(at).count as f32).sum());
    over_greatest(sums).into_iter().map(|share| log2f(1.0 + share)).collect()
}

/// Eq. 4.
pub fn relative_length(context: &PaperContext) -> Column {
    over_greatest(super::sztergak::words(context))
}

/// Eq. 5 and 6. N-grams are counted before any filter, since a trigram's pair may be no candidate.
/// A longer phrase, which only the controls bring, adds each pair and then the whole as a trigram.
pub fn relatedness(context: &PaperContext) -> Column {
    let text = context.text;
    let mut numbers = Interner::with_capacity(text.tokens.len());
    let (mut counts, mut greatest) = (Vec::new(), [1f32; 3]);
    // The number of words is part of the identity, or "data set" would count for "dataset".
    let identity = |hash: u64, words: usize| hash.wrapping_add(words as u64);
    for (hash, tokens) in runs::all(text, 3) {
        let number = numbers.number(identity(hash, tokens.len()));
        counts.resize(counts.len().max(number + 1), 0.0);
        counts[number] += 1.0;
        greatest[tokens.len() - 1] = greatest[tokens.len() - 1].max(counts[number]);
    }
    let count = |tokens: Range<usize>| {
        let number = numbers.get(identity(hash_of(text, tokens.clone()), tokens.len()));
        number.map_or(1.0, |number| counts[number])
    };
    let term = |tokens: Range<usize>, mentions: f32| {
        let apart: f32 = tokens.clone().map(|at| count(at..at + 1) / greatest[0]).product();
        let together = mentions / greatest[tokens.len().min(3) - 1];
        log2f(1.0 + together / apart.max(1e-30))
    };
    context.each(|candidate| {
        let (tokens, mentions) = (candidate.tokens(), candidate.count as f32);
        let pairs = (tokens.start..tokens.end - 1).map(|at| term(at..at + 2, count(at..at + 2)));
        match tokens.len() {
            1 => log2f(1.0 + mentions / context.length()),
            2 => pairs.sum(),
            _ => pairs.sum::<f32>() + term(tokens, mentions),
        }
    })
}

/// Eq. 7: the mean, over mentions, of the share of words that start with a capital.
pub fn capitalisation(context: &PaperContext) -> Column {
    let is_capital = |&at: &usize| context.text.spelling(at).starts_with(char::is_uppercase);
    let share = |tokens: Range<usize>| {
        tokens.clone().filter(is_capital).count() as f32 / tokens.len() as f32
    };
    context.each(|candidate| {
        context.candidates.mentions(candidate).map(share).sum::<f32>() / candidate.count as f32
    })
}

/// Eq. 8, from the start of the first mention to the start of the last.
pub fn lifespan(context: &PaperContext) -> Column {
    context.each(|candidate| {
        (context.candidates.last_start(candidate) - candidate.tokens().start) as f32
            / context.length()
    })
}

/// Eq. 9: over the phrase's distinct 1- to 3-grams, the training documents that list each.
pub fn keyphraseness(context: &PaperContext) -> Column {
    let mut parts = Vec::new();
    over_greatest(context.each(|candidate| {
        let tokens = candidate.tokens();
        parts.clear();
        for start in tokens.clone() {
            let ends = start + 1..=tokens.end.min(start + 3);
            parts.extend(ends.map(|end| hash_of(context.text, start..end)));
        }
        parts.sort_unstable();
        parts.dedup();
        parts.iter().map(|&part| context.documents_listing(part) as f32).sum()
    }))
}

/// Table 4's W_fre, which the paper never defines. We guess f / max f.
pub fn frequency(context: &PaperContext) -> Column {
    over_greatest(context.each(|candidate| candidate.count as f32))
}

fn hash_of(text: &Text, tokens: Range<usize>) -> u64 {
    tokens.fold(Key::EMPTY, |key, at| key.then(text.word(at).key)).hash
}
