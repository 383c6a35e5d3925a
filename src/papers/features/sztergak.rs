//! The features of SZTERGAK 3.2, but for TF-IDF.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use libm::log2f;

use super::{Column, PaperContext};
use crate::candidates::Candidate;
use crate::papers::layout;
use crate::text::{Case, Ending, Gap, Tag, Text};

/// The paper uses an unnamed part of a published list. These endings of English nouns are ours.
const SUFFIXES: [&str; 20] = [
    "age", "ance", "ancy", "ence", "ency", "er", "ics", "ing", "ion", "ism", "ist", "ities", "ity",
    "logy", "ment", "ness", "or", "phy", "ship", "ure",
];

/// Each is compared with every phrase of its initial. The bound keeps that work linear.
const ACRONYMS_OF_AN_INITIAL: usize = 64;

fn flags(context: &PaperContext, holds: impl Fn(&Candidate) -> bool) -> Column {
    context.each(|candidate| u8::from(holds(candidate)).into())
}

/// 3.2.1.
pub fn first_occurrence(context: &PaperContext) -> Column {
    context.each(|candidate| candidate.tokens().start as f32 / context.length())
}

/// 3.2.2.
pub fn words(context: &PaperContext) -> Column {
    context.each(|candidate| candidate.tokens().len() as f32)
}

/// 3.2.2: the commonest sequence of tags, as a number with a decimal digit for each of the last
/// four words.
pub fn tag_sequence(context: &PaperContext) -> Column {
    let text = context.text;
    let digit = |at: usize| match text.tokens[at].tag {
        Tag::Noun if text.form(at).case >= Case::Mixed => 3,
        Tag::Noun if text.form(at).ending == Ending::S => 2,
        Tag::Noun => 1,
        Tag::Adjective => 4,
        Tag::Gerund => 5,
        Tag::Participle => 6,
        Tag::Verb => 7,
        _ => 8,
    };
    context.each(|candidate| {
        let mut counts = BTreeMap::new();
        for tokens in context.candidates.mentions(candidate) {
            let sequence = tokens.fold(0u32, |number, at| (number * 10 + digit(at)) % 10_000);
            *counts.entry(sequence).or_insert(0) += 1;
        }
        let commonest = counts.into_iter().rev().max_by_key(|&(_, count)| count);
        commonest.map_or(0.0, |(sequence, _)| sequence as f32)
    })
}

/// 3.2.2, on the last word of the first mention, singular or plural.
pub fn suffix(context: &PaperContext) -> Column {
    flags(context, |candidate| {
        let word = context.text.spelling(candidate.tokens().end - 1).to_lowercase();
        let singular = word.strip_suffix('s').unwrap_or(&word);
        SUFFIXES.iter().any(|suffix| word.ends_with(suffix) || singular.ends_with(suffix))
    })
}

/// 3.2.3: the phrase starts as one of the document's acronyms does, and has its letters in order.
/// An acronym is a word of capitals, and it is no extended form of itself.
pub fn acronymity(context: &PaperContext) -> Column {
    let text = context.text;
    let acronyms = acronyms_by_initial(text);
    flags(context, |candidate| {
        let phrase = candidate.tokens().map(|at| text.spelling(at).to_lowercase());
        let phrase: String = phrase.collect();
        let alike = phrase.chars().next().and_then(|initial| acronyms.get(&initial));
        alike.into_iter().flatten().filter(|acronym| acronym.len() + 1 < phrase.len()).any(
            |acronym| {
                let mut letters = phrase.chars();
                acronym.chars().all(|wanted| letters.any(|letter| letter == wanted))
            },
        )
    })
}

/// In lower case.
fn acronyms_by_initial(text: &Text) -> BTreeMap<char, BTreeSet<String>> {
    let acronyms = (0..text.tokens.len())
        .filter(|&at| text.form(at).case == Case::Upper && text.form(at).function.is_none())
        .map(|at| text.spelling(at).chars().filter(|c| c.is_uppercase()).collect::<String>())
        .filter(|letters| letters.chars().count() >= 2);
    let mut by_initial: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for acronym in acronyms.map(|letters| letters.to_lowercase()) {
        let alike = by_initial.entry(acronym.chars().next().unwrap_or_default()).or_default();
        if alike.len() < ACRONYMS_OF_AN_INITIAL {
            alike.insert(acronym);
        }
    }
    by_initial
}

/// Eq. 1, with its exponent read as a factor, so that words which only occur together score 1.
pub fn pmi(context: &PaperContext) -> Column {
    let surprise = |count: u32| -log2f(count as f32 / context.length());
    context.each(|candidate| {
        let together = surprise(candidate.count);
        let apart: f32 = candidate.tokens().map(|at| surprise(context.text.word(at).count)).sum();
        let scale = (candidate.tokens().len() - 1) as f32 * together;
        if scale > 0.0 { (apart - together) / scale } else { 0.0 }
    })
}

/// 3.2.3, from noun-phrase chunks and not from a parse: the mean, over mentions, of the chunk's
/// depth over the greatest in its sentence. A mention with a verb is in no chunk, and counts 0.
pub fn syntactic_depth(context: &PaperContext) -> Column {
    let depths = chunk_depths(context.text);
    let depth = |tokens: Range<usize>| depths[tokens].iter().copied().fold(1.0, f32::min);
    context.each(|candidate| {
        context.candidates.mentions(candidate).map(depth).sum::<f32>() / candidate.count as f32
    })
}

/// A chunk is one deeper for each preposition since its clause began or had a verb.
fn chunk_depths(text: &Text) -> Vec<f32> {
    let mut depths = Vec::with_capacity(text.tokens.len());
    for sentence in text.tokens.chunk_by(|_, next| !next.gap.starts_sentence()) {
        let (start, mut depth) = (depths.len(), 1.0);
        for token in sentence {
            if token.gap.has(Gap::COMMA.with(Gap::CLAUSE)) {
                depth = 1.0;
            }
            match token.tag {
                Tag::Preposition | Tag::Of => depth += 1.0,
                Tag::Verb | Tag::Auxiliary => depth = 1.0,
                _ => {}
            }
            depths.push(if token.tag == Tag::Verb { 0.0 } else { depth });
        }
        let deepest = depths[start..].iter().copied().fold(1.0, f32::max);
        depths[start..].iter_mut().for_each(|depth| *depth /= deepest);
    }
    depths
}

/// Eq. 2: the share of this document's sections with the phrase, times log2 of the corpus's
/// sections over those with it.
pub fn sf_isf(context: &PaperContext) -> Column {
    let sections = context.section_starts().len() as u32;
    let all = context.others(context.background.sections, sections) as f32;
    context.each(|candidate| {
        let own = context.sections_with(candidate);
        let holding = match context.documents_with(candidate) {
            0 => 0,
            _ => context.others(context.background.section_counts.get(candidate.hash), own),
        };
        own as f32 / sections as f32 * log2f((all + 1.0) / (holding as f32 + 1.0))
    })
}

/// 3.2.4's keyphraseness, from the training documents alone.
pub fn known_keyphrase(context: &PaperContext) -> Column {
    flags(context, |candidate| context.documents_listing(candidate.hash) > 0)
}

/// 3.2.5.
pub fn wikipedia_title(context: &PaperContext) -> Column {
    flags(context, |candidate| context.background.wikipedia_titles.has(candidate.hash))
}

/// 3.2.5, relaxed.
pub fn wikipedia_title_in_abstract(context: &PaperContext) -> Column {
    let end = layout::opening_end(context.section_starts());
    flags(context, |candidate| {
        candidate.tokens().start < end && context.background.wikipedia_titles.has(candidate.hash)
    })
}
