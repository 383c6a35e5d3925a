//! How many documents have a concept as a main subject, by estimate.

use std::ops::Range;
use std::sync::LazyLock;

use libm::pow;

use super::corpus::Corpus;
use super::proposals::Votes;
use super::tally::Tally;
use super::words::Role;
use crate::index::Keyed;
use crate::text::Tag;

/// The table's part in the geometric mean of its estimate and extraction's, and what the scores of a
/// phrase outside the table are worth beside that mean. Both were chosen on the dev splits.
const TABLE_WEIGHT: f64 = 0.4;
const UNLISTED: f64 = 0.8;

/// Whether extraction stands behind it more than the wordings of answers do.
pub fn is_noun_phrase(votes: Votes) -> bool {
    votes.picks * 2.0 > votes.answers
}

/// What is left of a phrase's weight for the words in it that any text has.
pub fn substance(corpus: &Corpus, form: &Range<usize>, is_negated: bool) -> f32 {
    let content = || form.clone().filter(|&at| corpus.tokens[at].is_content());
    let has_verdict = content().any(|at| corpus.word(at).is(Role::Verdict));
    // "Works" is no theme, but "does not work", "stopped working" and "too good" are.
    let is_bare = !is_negated && content().all(|at| corpus.word(at).says_little());
    match (is_bare, has_verdict) {
        (true, _) => 0.0,
        (false, true) => 0.3,
        (false, false) => 1.0,
    }
}

/// The chance that a short answer is about one of its wordings.
fn wording_chance(corpus: &Corpus, form: &Range<usize>, is_negated: bool) -> f32 {
    match corpus.tokens[form.start].tag {
        _ if is_negated || form.len() > 1 => 0.6,
        Tag::Adjective | Tag::Noun => 0.35,
        _ => 0.12,
    }
}

/// How many authors list a phrase as a keyword for each abstract that mentions it, if many do.
/// It may pass 1: authors list "data mining" without saying it.
fn keyphraseness(corpus: &Corpus, form: &Range<usize>) -> Option<f64> {
    static TABLE: LazyLock<Keyed<u8>> = LazyLock::new(|| {
        postcard::from_bytes(include_bytes!("../../../models/keyphraseness.bin"))
            .unwrap_or_default()
    });
    let key = corpus.key(form.clone()).hash;
    let root = f64::from(TABLE.get(key)) / 64.0;
    TABLE.has(key).then_some(root * root)
}

/// An estimate that needs no mentions, for the shortlist.
pub fn rough(corpus: &Corpus, votes: Votes, form: &Range<usize>, is_negated: bool) -> f32 {
    let as_wording = votes.answers * wording_chance(corpus, form, is_negated);
    votes.scores.max(as_wording) * substance(corpus, form, is_negated)
}

/// `free` is how many of its documents mention it outside any longer concept.
pub fn estimate(corpus: &Corpus, tally: &Tally, free: usize) -> f64 {
    let Tally { votes, form, is_negated, .. } = tally;
    let documents = tally.by_document().count();
    let scores = f64::from(votes.scores);
    let as_keyphrase = match keyphraseness(corpus, form).filter(|_| !is_negated) {
        Some(rate) => pow(scores, 1.0 - TABLE_WEIGHT) * pow(rate * documents as f64, TABLE_WEIGHT),
        None => scores * UNLISTED,
    };
    // Extraction has weighed a word against the phrases that hold it, but a wording's votes have not.
    let freedom = (free as f64 + 0.5) / (documents as f64 + 0.5);
    let is_noun = corpus.tokens[form.start].tag == Tag::Noun;
    let as_wording = f64::from(votes.answers * wording_chance(corpus, form, *is_negated))
        * if is_noun || form.len() > 1 { freedom } else { freedom * freedom };
    as_keyphrase.max(as_wording) * f64::from(substance(corpus, form, *is_negated))
}
