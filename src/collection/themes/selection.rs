//! Ranks the concepts, and drops those that are pieces or rewordings of another.

use super::corpus::{Corpus, FEW};
use super::overlaps::{Overlap, Overlaps};
use super::salience;
use super::tally::Tally;
use super::words::Role;
use crate::text::{Case, Function, Tag};

/// A concept is a fragment if this share of its mentions lie inside one longer concept.
const FRAGMENT: f64 = 0.7;
/// The same for the last word of a name, which people use for short: the "Dot" of "Echo Dot".
const SHORT_NAME: f64 = 0.4;
/// Two concepts are cuts of one wording if each overlaps the other in this share of its mentions.
const REWORDING: f64 = 0.6;
/// A longer wording is a chance pairing unless it has this share of the mentions of its commonest part.
const COHESION: f64 = 0.04;
/// In answers. A wording this common is a theme beside its words, and takes from their weight.
const USUAL: f32 = 5.0;

/// Whether a longer concept is only a sentence around a noun phrase: "battery life is short".
fn only_surrounds(corpus: &Corpus, host: &Tally, part: &Tally) -> bool {
    let is_term = part.form.len() > 1 || corpus.tokens[part.form.start].case != Case::Lower;
    let first = corpus.tokens[host.form.start];
    let is_set_wording = host.is_negated
        || !first.is_content()
        || first.tag == Tag::Adjective
            && host.form.clone().any(|at| corpus.tokens[at].function == Some(Function::To));
    is_term
        && salience::is_noun_phrase(part.votes)
        && !salience::is_noun_phrase(host.votes)
        && !is_set_wording
}

/// Whether a longer concept adds only words that any text has to a term: "UK Biobank study".
fn only_pads(corpus: &Corpus, host: &Tally, part: &Tally) -> bool {
    let telling = |tally: &Tally| {
        let is_telling =
            |&at: &usize| corpus.tokens[at].is_content() && !corpus.word(at).is(Role::Generic);
        tally.form.clone().filter(is_telling).count()
    };
    let word = corpus.word(part.form.start);
    let is_around_noun =
        salience::is_noun_phrase(part.votes) && !salience::is_noun_phrase(host.votes);
    (part.form.len() > 1 || word.capital > word.lower || is_around_noun)
        && !host.is_negated
        && telling(host) == telling(part)
}

fn ends_name(corpus: &Corpus, host: &Tally, part: &Tally) -> bool {
    let (first, last) = (corpus.word(host.form.start), corpus.word(host.form.end - 1));
    part.form.len() == 1
        && corpus.word(part.form.start).key == last.key
        && first.capital > first.lower
        && last.capital * 4 > last.lower
}

fn share(count: u32, tally: &Tally) -> f64 {
    f64::from(count) / tally.occurrences.len() as f64
}

/// By concept, whether it adds nothing to a shorter one that it holds.
fn needless(corpus: &Corpus, tallies: &[Tally], met: &[Vec<(usize, Overlap)>]) -> Vec<bool> {
    let mut is_needless = vec![false; tallies.len()];
    for (part, others) in tallies.iter().zip(met) {
        for &(other, overlap) in others {
            let (host, inside) = (&tallies[other], share(overlap.inside, part));
            let is_wording = !host.is_negated && !salience::is_noun_phrase(host.votes);
            is_needless[other] |= share(overlap.inside, host) > FRAGMENT
                && match inside {
                    FRAGMENT.. => only_surrounds(corpus, host, part),
                    _ => is_wording && inside < COHESION || only_pads(corpus, host, part),
                };
        }
    }
    is_needless
}

/// Whether a concept is firm enough that the words inside it are not spoken of for themselves.
fn is_firm(corpus: &Corpus, tally: &Tally) -> bool {
    let is_usual = salience::is_noun_phrase(tally.votes) || tally.votes.answers >= USUAL;
    (tally.is_negated || is_usual)
        && salience::substance(corpus, &tally.form, tally.is_negated) == 1.0
}

/// The themes among `tallies`, best first.
pub fn choose(corpus: &Corpus, mut tallies: Vec<Tally>) -> Vec<Tally> {
    if corpus.documents.len() >= FEW {
        tallies.retain(|tally| tally.by_document().nth(1).is_some());
    }
    let overlaps = Overlaps::of(&tallies);
    let met = overlaps.pairs();
    let is_needless = needless(corpus, &tallies, &met);
    let is_host = |(tally, is_needless): (&Tally, &bool)| !is_needless && is_firm(corpus, tally);
    let hosts: Vec<bool> = tallies.iter().zip(&is_needless).map(is_host).collect();
    let free = overlaps.free_documents(&hosts);
    for (tally, &free) in tallies.iter_mut().zip(&free) {
        tally.score = salience::estimate(corpus, tally, free);
    }

    let mut order: Vec<usize> = (0..tallies.len()).collect();
    order.sort_by(|&a, &b| tallies[b].score.total_cmp(&tallies[a].score));
    let mut is_chosen = vec![false; tallies.len()];
    order.retain(|&concept| {
        let tally = &tallies[concept];
        let is_redundant = met[concept].iter().any(|&(place, Overlap { inside, touching })| {
            let other = &tallies[place];
            let least = if ends_name(corpus, other, tally) { SHORT_NAME } else { FRAGMENT };
            let is_rewording = share(touching, tally).min(share(touching, other)) >= REWORDING;
            share(inside, tally) >= least && !is_needless[place] || is_rewording && is_chosen[place]
        });
        // A term that heads several longer ones is still a theme. A word that never stands alone is not.
        let is_bound = free[concept] == 0 && tally.form.len() == 1;
        is_chosen[concept] = !is_redundant && !is_bound && !is_needless[concept];
        is_chosen[concept]
    });
    order.into_iter().map(|concept| std::mem::take(&mut tallies[concept])).collect()
}
