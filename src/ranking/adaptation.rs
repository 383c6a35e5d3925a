//! What an adapted model knows beyond its trees: which phrases and words its users pick.

use serde::{Deserialize, Serialize};

use crate::candidates::{Candidate, Candidates, LONGEST, runs};
use crate::controls::CandidatePool;
use crate::index::Keyed;
use crate::text::Text;
use crate::{Options, Style};

#[derive(Serialize, Deserialize)]
pub struct Preferences {
    /// The style that the added trees build on. It overrides the caller's.
    pub style: Style,
    /// The keyphrases of the training documents.
    pub picked: Keyed<()>,
    /// For each [`Part`], what a key adds to the score.
    pub scores: [Keyed<i16>; 3],
}

/// The parts of a phrase that people have preferences about.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Whole,
    /// The last of several words.
    Head,
    /// Any word before that.
    Modifier,
}

pub fn parts(text: &Text, candidate: &Candidate) -> impl Iterator<Item = (Part, u64)> {
    let tokens = candidate.tokens();
    let (last, is_phrase) = (tokens.end - 1, tokens.len() > 1);
    let words = tokens.filter(move |&at| is_phrase && text.form(at).function.is_none());
    let part = move |at| if at == last { Part::Head } else { Part::Modifier };
    std::iter::once((Part::Whole, candidate.hash))
        .chain(words.map(move |at| (part(at), text.word(at).key.hash)))
}

/// Makes a candidate of each known keyphrase in the text, noun phrase or not.
pub fn include_picked(text: &Text, candidates: &mut Candidates, is_picked: impl Fn(u64) -> bool) {
    let runs = runs::all(text, LONGEST)
        .filter(|(hash, tokens)| !runs::has_stop_word_at_an_end(text, tokens) && is_picked(*hash));
    candidates.include_runs(text, runs);
}

pub fn recalled(candidates: &Candidates, is_picked: impl Fn(u64) -> bool) -> Vec<usize> {
    (0..candidates.all.len()).filter(|&index| is_picked(candidates.all[index].hash)).collect()
}

impl Preferences {
    /// The candidates, those of them that were picked in training, and what each one's score gains.
    pub fn apply<'a>(
        &self,
        text: &mut Text,
        options: &'a Options,
    ) -> (CandidatePool<'a>, Vec<usize>, Vec<i32>) {
        let is_picked = |hash| self.picked.has(hash);
        let mut pool = CandidatePool::new(text, options);
        if options.vocabulary.is_none() {
            include_picked(text, &mut pool.candidates, is_picked);
        }
        let recalled = recalled(&pool.candidates, is_picked);
        let preference = |candidate| -> i32 {
            let score = |(part, hash)| i32::from(self.scores[part as usize].get(hash));
            parts(text, candidate).map(score).sum()
        };
        let scores = pool.candidates.all.iter().map(preference).collect();
        (pool, recalled, scores)
    }
}
