//! Finds every mention of the likeliest proposals, whether or not it was a keyphrase where it stands.

use std::ops::Range;

use super::acronyms::Concepts;
use super::corpus::Corpus;
use super::proposals::{Proposal, Proposals, Votes};
use super::tally::{Occurrence, Tally};
use super::{runs, salience};
use crate::index::Interner;

/// The fewest concepts that are counted. Selection drops many, and a small group has themes of its own.
const SHORTLIST: usize = 4000;
/// "No hidden fees" is no mention of hidden fees. But a rare "no speaker" is one of the speaker, so a
/// noun phrase loses its negated mentions only when they are one in this many.
const NEGATED_SHARE: usize = 5;

/// The concepts with the most votes, and their numbers by key.
fn shortlist(
    corpus: &Corpus,
    proposals: &Proposals,
    concepts: &Concepts,
    wanted: usize,
) -> (Vec<Tally>, Interner) {
    let mut votes: Vec<Votes> = proposals.all.iter().map(|proposal| proposal.votes).collect();
    let mut keys: Vec<u64> = proposals.all.iter().map(|proposal| proposal.key).collect();
    for (place, proposal) in proposals.all.iter().enumerate() {
        let tokens = proposal.tokens();
        let concept = concepts.of(corpus, usize::MAX, &tokens, proposal.key);
        match proposals.place_of(concept) {
            Some(main) if main != place => {
                let moved = std::mem::take(&mut votes[place]);
                votes[main] += moved;
            }
            _ => keys[place] = concept,
        }
    }
    let rough = |(place, proposal): (usize, &Proposal)| {
        (salience::rough(corpus, votes[place], &proposal.tokens(), proposal.is_negated), place)
    };
    let mut ranked: Vec<(f32, usize)> =
        proposals.all.iter().enumerate().map(rough).filter(|entry| entry.0 > 0.0).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut tallies, mut numbers) = (Vec::<Tally>::new(), Interner::with_capacity(SHORTLIST));
    for &(_, place) in ranked.iter().take(wanted.saturating_mul(2).max(SHORTLIST)) {
        let (form, is_negated) = (proposals.all[place].tokens(), proposals.all[place].is_negated);
        match tallies.get_mut(numbers.number(keys[place])) {
            Some(tally) => tally.votes += votes[place],
            None => {
                tallies.push(Tally { votes: votes[place], form, is_negated, ..Tally::default() })
            }
        }
    }
    (tallies, numbers)
}

pub fn count(
    corpus: &Corpus,
    proposals: &Proposals,
    concepts: &Concepts,
    top: usize,
) -> Vec<Tally> {
    let (mut tallies, numbers) = shortlist(corpus, proposals, concepts, top);
    for (document, entry) in corpus.documents.iter().enumerate() {
        for run in entry.tokens.clone().flat_map(|start| runs::from(corpus, start)) {
            let mut note = |key, tokens: &Range<usize>, is_negated| {
                if let Some(tally) = numbers.get(key).map(|number| &mut tallies[number])
                    && is_built_alike(corpus, &tally.form, &run.tokens)
                {
                    let mut occurrence = Occurrence::new(document, tokens);
                    occurrence.is_negated = is_negated;
                    tally.occurrences.push(occurrence);
                }
            };
            if let Some((key, whole)) = &run.negation {
                note(*key, whole, false);
            }
            let concept = concepts.of(corpus, document, &run.tokens, run.key);
            note(concept, &run.tokens, run.negation.is_some());
        }
    }
    for tally in &mut tallies {
        let negated = tally.occurrences.iter().filter(|mention| mention.is_negated).count();
        if negated * NEGATED_SHARE >= tally.occurrences.len()
            || !salience::is_noun_phrase(tally.votes)
        {
            tally.occurrences.retain(|mention| !mention.is_negated);
        }
    }
    tallies.retain(|tally| !tally.occurrences.is_empty());
    tallies
}

/// Keys ignore spaces, so without this "in come" would mention income, and "log in May" a login.
fn is_built_alike(corpus: &Corpus, form: &Range<usize>, tokens: &Range<usize>) -> bool {
    let is_content = |at: usize| corpus.tokens[at].is_content();
    let is_particle = |tokens: &Range<usize>| runs::ends_in_particle(corpus, tokens);
    (is_content(tokens.start) || !is_content(form.start))
        && (is_content(tokens.end - 1)
            || is_particle(tokens)
            || !is_content(form.end - 1) && !is_particle(form))
}
