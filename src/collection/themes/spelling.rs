//! How a theme is written.

use std::collections::HashMap;
use std::ops::Range;

use super::acronyms::is_acronym;
use super::corpus::Corpus;
use super::tally::Tally;
use super::{Mention, Theme};
use crate::results::present::tidy;
use crate::text::{Case, Tag};

/// The most mentions that are looked at for a theme's name, which must not cost more than finding them.
const SAMPLE: usize = 2000;
/// An acronym names its theme when this many times as many documents have it as have the long form.
const ACRONYM_LEAD: usize = 2;

/// A mention without the capital that its sentence or heading gave it.
fn spelled(corpus: &Corpus, tokens: &Range<usize>) -> String {
    let written = tidy(corpus.written(tokens));
    let is_own = |at: usize| {
        let (token, word) = (corpus.tokens[at], corpus.word(at));
        let is_unseen_noun = word.lower == 0 && token.tag == Tag::Noun && word.commonness == 0;
        match token.case {
            Case::Lower => false,
            Case::Capital if token.shows_case() => token.is_content(),
            Case::Capital => token.is_content() && (word.capital > word.lower || is_unseen_noun),
            // Shouted, unless it could be an acronym.
            Case::Upper if tokens.len() > 1 || written.len() > 5 => {
                token.is_content() && word.capital > word.lower
            }
            _ => true,
        }
    };
    let words = written.split(' ');
    if words.clone().count() != tokens.len() {
        return written;
    }
    let cased = words.zip(tokens.clone()).map(|(word, at)| {
        if is_own(at) { word.to_string() } else { corpus.word(at).lower_case(word) }
    });
    cased.collect::<Vec<_>>().join(" ")
}

struct Spelling {
    text: String,
    count: usize,
    is_acronym: bool,
    /// Whether it has the key of the concept's main form, and not only its stems.
    is_main: bool,
}

/// Each way to write it, apart from letter case, from the commonest.
fn spellings(corpus: &Corpus, tally: &Tally) -> Vec<Spelling> {
    let mut places: HashMap<String, usize> = HashMap::new();
    let mut all: Vec<Spelling> = Vec::new();
    for mentions in tally.by_document().step_by(tally.occurrences.len().div_ceil(SAMPLE)) {
        let mut counted = Vec::new();
        for tokens in mentions.iter().take(SAMPLE).map(|mention| mention.tokens()) {
            let text = spelled(corpus, &tokens);
            let place = *places.entry(text.clone()).or_insert(all.len());
            if place == all.len() {
                let is_main = corpus.key(tokens.clone()) == corpus.key(tally.form.clone());
                all.push(Spelling {
                    text,
                    count: 0,
                    is_acronym: is_acronym(corpus, &tokens),
                    is_main,
                });
            }
            if !counted.contains(&place) {
                counted.push(place);
                all[place].count += 1;
            }
        }
    }
    all.sort_by_key(|one| (!one.count, one.text.matches(char::is_uppercase).count()));
    places.clear();
    let mut distinct: Vec<Spelling> = Vec::new();
    for spelling in all {
        let folded = spelling.text.to_lowercase().replace('’', "'");
        let place = *places.entry(folded).or_insert(distinct.len());
        match distinct.get_mut(place) {
            Some(commoner) => commoner.count += spelling.count,
            None => distinct.push(spelling),
        }
    }
    distinct.sort_by_key(|spelling| !spelling.count);
    distinct
}

pub fn theme(corpus: &Corpus, tally: &Tally) -> Theme {
    let mut all = spellings(corpus, tally);
    let documents = |is_acronym: bool| -> usize {
        all.iter().filter(|one| one.is_acronym == is_acronym).map(|one| one.count).sum()
    };
    let by_acronym = documents(true) > ACRONYM_LEAD * documents(false);
    let fits = |one: &Spelling| one.is_acronym == by_acronym;
    // Texts say "archaeological" more often than "archaeology", but the noun is the keyphrase.
    let is_term = !tally.is_mostly(corpus, &Tally::VERBS);
    let main = all.iter().position(|one| fits(one) && one.is_main && is_term && !tally.is_negated);
    let name = main.or_else(|| all.iter().position(fits)).unwrap_or(0);
    let text = all.remove(name).text;
    let first = |mentions: &[super::tally::Occurrence]| {
        let document = mentions[0].document as usize;
        Mention { document, span: corpus.source_span(document, &mentions[0].tokens()) }
    };
    Theme {
        text,
        score: tally.score,
        variants: all.into_iter().map(|spelling| spelling.text).collect(),
        mentions: tally.by_document().map(first).collect(),
    }
}
