//! The phrases that might be themes: each document's keyphrases, and wordings that answers share.

use std::ops::Range;

use super::corpus::{Corpus, Entry, FEW};
use super::runs::{self, Run};
use crate::Keyphrase;
use crate::index::Interner;
use crate::text::{Function, Zone};

/// In tokens. An answer is about all that it says up to the first length, and is an essay from the second.
const ANSWER: (f32, f32) = (30.0, 90.0);
/// A text with this share of pronouns is a personal account, and counts as part of an answer up to
/// `LONG_ACCOUNT` tokens.
const PERSONAL: f32 = 0.07;
const LONG_ACCOUNT: usize = 600;
/// In tokens. People do give the same answer of this length.
const STOCK_ANSWER: usize = 10;
/// In tokens.
const LONGEST_WORDING: usize = 5;

/// The evidence that a phrase is a theme, summed over documents.
#[derive(Clone, Copy, Default)]
pub struct Votes {
    /// How often it is a keyphrase, and its scores as one.
    pub picks: f32,
    pub scores: f32,
    /// The share of each short answer that it stands for.
    pub answers: f32,
}

impl std::ops::AddAssign for Votes {
    fn add_assign(&mut self, other: Self) {
        self.picks += other.picks;
        self.scores += other.scores;
        self.answers += other.answers;
    }
}

pub struct Proposal {
    pub key: u64,
    pub votes: Votes,
    /// One mention, without its negation.
    start: u32,
    length: u8,
    pub is_negated: bool,
    last_answer: u32,
}

impl Proposal {
    pub fn tokens(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}

#[derive(Default)]
pub struct Proposals {
    pub all: Vec<Proposal>,
    numbers: Interner,
}

/// Each repeat of a text says less than the one before. A long one was pasted, and says hardly more.
fn weight(entry: &Entry) -> f32 {
    let weight = 1.0 / (entry.repeats + 1) as f32;
    if entry.tokens.len() > STOCK_ANSWER { weight } else { weight.sqrt() }
}

/// How far a document is an answer or a review, from 0 to 1.
fn answer_share(corpus: &Corpus, entry: &Entry) -> f32 {
    use Function::*;
    let tokens = &corpus.tokens[entry.tokens.clone()];
    let length = tokens.len() as f32;
    let is_personal = || {
        let pronouns =
            tokens.iter().filter(|t| matches!(t.function, Some(Subject | Pronoun | Possessive)));
        tokens.len() < LONG_ACCOUNT && pronouns.count() as f32 >= PERSONAL * length
    };
    let share = (ANSWER.1 - length) / (ANSWER.1 - ANSWER.0);
    share.clamp(if is_personal() { 0.3 } else { 0.0 }, 1.0)
}

impl Proposals {
    pub fn place_of(&self, key: u64) -> Option<usize> {
        self.numbers.get(key)
    }

    fn entry(&mut self, run: &Run) -> &mut Proposal {
        let key = run.negation.as_ref().map_or(run.key, |negation| negation.0);
        let number = self.numbers.number(key);
        if number == self.all.len() {
            self.all.push(Proposal {
                key,
                votes: Votes::default(),
                start: run.tokens.start as u32,
                length: run.tokens.len() as u8,
                is_negated: run.negation.is_some(),
                last_answer: u32::MAX,
            });
        }
        &mut self.all[number]
    }

    /// The keyphrases are those of the corpus's latest document.
    pub fn add_keyphrases(&mut self, corpus: &Corpus, keyphrases: &[Keyphrase]) {
        let entry = &corpus.documents[corpus.latest()];
        // The only noun of an answer scores high for want of rivals, so there its wordings decide.
        let (weight, trust) = (weight(entry), 1.0 - 0.75 * answer_share(corpus, entry));
        for Keyphrase { score, mentions, .. } in keyphrases {
            let run_of = |&span| {
                let tokens = corpus.tokens_in(span);
                let starts = (!tokens.is_empty()).then(|| runs::from(corpus, tokens.start));
                starts?.find(|run| run.tokens == tokens)
            };
            // A mention without a negation, and the long form before its acronym.
            let preference = |run: &Run| (run.negation.is_none(), run.tokens.len());
            if let Some(run) = mentions.iter().take(8).filter_map(run_of).max_by_key(preference) {
                let scores = *score as f32 * weight * trust;
                self.entry(&run).votes += Votes { picks: weight, scores, answers: 0.0 };
            }
        }
    }

    /// Extraction finds only noun phrases, and in "Too expensive and very slow" it finds nothing.
    pub fn add_wordings(&mut self, corpus: &Corpus) {
        let least = if corpus.documents.len() < FEW { 1 } else { 2 };
        for (document, entry) in corpus.documents.iter().enumerate() {
            let share = weight(entry) * answer_share(corpus, entry);
            let starts = entry.tokens.clone().filter(|_| share > 0.0);
            for start in starts.filter(|&at| corpus.tokens[at].zone != Zone::Heading) {
                let recurring = runs::from(corpus, start).take(LONGEST_WORDING).take_while(|run| {
                    run.negation.is_some() || corpus.word(run.tokens.end - 1).documents >= least
                });
                for run in recurring.filter(|run| runs::is_wording(corpus, run)) {
                    let proposal = self.entry(&run);
                    if proposal.last_answer != document as u32 {
                        proposal.last_answer = document as u32;
                        proposal.votes.answers += share;
                    }
                }
            }
        }
    }
}
