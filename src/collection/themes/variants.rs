//! Merges concepts that are forms of the same words: "play music" and "playing music".

use std::collections::HashMap;

use super::corpus::Corpus;
use super::tally::Tally;
use crate::index::Key;
use crate::text::{Function, Tag};

/// Two words of one stem mean the same if this share of the rarer one's documents have both.
/// "Intercrops" and "intercropping" pass; "park" and "parking" do not.
const SHARED_DOCUMENTS: f64 = 0.3;

/// What its forms share. It leaves out the "to" of "easy to set up" and the "the" of "turn off the lights".
fn stems(corpus: &Corpus, tally: &Tally) -> u64 {
    use Function::*;
    let kept = tally
        .form
        .clone()
        .filter(|&at| !matches!(corpus.tokens[at].function, Some(To | A | The | Possessive)));
    let start = if tally.is_negated { Key::of("¬") } else { Key::EMPTY };
    kept.fold(start, |key, at| key.then(corpus.word(at).stem)).hash
}

fn are_alike(corpus: &Corpus, main: &Tally, other: &Tally) -> bool {
    let lemmas = |tally: &Tally| {
        let words = tally.form.clone().filter(|&at| corpus.tokens[at].tag.is_open());
        words.map(|at| corpus.word(at).lemma.hash).next()
    };
    let is_verb = |tally: &Tally| tally.is_mostly(corpus, &Tally::VERBS);
    let only_inflects = lemmas(main) == lemmas(other)
        && (main.form.len().max(other.form.len()) > 1 || is_verb(main) && is_verb(other));
    let (fewer, more) = if main.occurrences.len() < other.occurrences.len() {
        (main, other)
    } else {
        (other, main)
    };
    let is_shared = |document| {
        more.occurrences.binary_search_by_key(&document, |mention| mention.document).is_ok()
    };
    let shared = fewer.by_document().filter(|mentions| is_shared(mentions[0].document)).count();
    only_inflects || shared as f64 >= SHARED_DOCUMENTS * fewer.by_document().count() as f64
}

/// `tallies` come from the likeliest. Its form stands for the merged concept, unless a noun can.
pub fn merge(corpus: &Corpus, tallies: Vec<Tally>) -> Vec<Tally> {
    let mut merged: Vec<Tally> = Vec::new();
    let mut by_stems: HashMap<u64, Vec<usize>> = HashMap::new();
    let is_noun = |tally: &Tally| tally.is_mostly(corpus, &[Tag::Noun]);
    for tally in tallies {
        let kin = by_stems.entry(stems(corpus, &tally)).or_default();
        match kin.iter().find(|&&place| are_alike(corpus, &merged[place], &tally)) {
            Some(&place) => {
                let main = &mut merged[place];
                if tally.form.len() == 1 && is_noun(&tally) && !is_noun(main) {
                    main.form = tally.form;
                }
                main.votes += tally.votes;
                main.occurrences.extend(tally.occurrences);
                main.occurrences.sort_by_key(|mention| mention.tokens().start);
            }
            None => {
                kin.push(merged.len());
                merged.push(tally);
            }
        }
    }
    merged
}
