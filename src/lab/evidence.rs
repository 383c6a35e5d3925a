//! Counts, for each word and phrase, how often people picked it and how often chance would have.

use std::collections::HashMap;

use rayon::prelude::*;

use super::catalogue::Subject;
use super::labels::Labels;
use super::{Sample, read_text};
use crate::candidates::{Candidate, Candidates};
use crate::features::Context;

use crate::features::shortlist_length;
use crate::lexicon::Lexicon;
use crate::ranking::ranker::eligible;
use crate::text::Text;
use crate::text::tagger::Tagger;

/// What an observation says of a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// The word stands in a document.
    Presence,
    Modifier,
    Head,
    /// It is a candidate of one token, or of several.
    Word,
    Phrase,
}

/// Sums over the documents of one subject and fold.
#[derive(Clone, Copy)]
pub struct KeyCounts {
    pub hash: u64,
    pub aspect: Aspect,
    pub subject: Subject,
    pub fold: u8,
    pub is_model_labelled: bool,
    pub documents: u32,
    pub picked: f32,
    /// For [`Aspect::Presence`]: the weighted share of documents.
    pub expected: f32,
}

struct Observation {
    hash: u64,
    aspect: Aspect,
    sample: u32,
    /// Candidates in one cell are equally likely to be picked, but for what they say.
    cell: u16,
    is_picked: bool,
}

/// The cell of a label that its document does not contain.
const ABSENT: u16 = u16::MAX;
/// Such a label still shows that the phrase is one that people use.
const ABSENT_WEIGHT: f32 = 0.3;
/// In tokens. A word's presence in a longer text counts in proportion to its density.
const PASSAGE: usize = 250;
const PRESENCE_STEPS: usize = 1000;

fn cell(text: &Text, candidate: &Candidate) -> u16 {
    let steps =
        |value: usize, edges: &[usize]| edges.iter().filter(|&&edge| value >= edge).count() as u16;
    let tokens = candidate.tokens();
    let has_link = tokens.clone().any(|at| text.form(at).function.is_some());
    let length = if has_link { 3 } else { steps(tokens.len(), &[2, 3]) };
    let place = if candidate.in_title { 3 } else { steps(tokens.start, &[40, 250]) };
    let count = steps(candidate.count as usize, &[2, 3, 5, 9, 18, 40]);
    let whole = steps(
        candidate.whole as usize * 4 / candidate.count as usize + usize::from(candidate.whole > 0),
        &[1, 3],
    );
    ((length * 4 + place) * 8 + count) * 4 + whole
}

fn observe(index: usize, sample: &Sample, lexicon: &Lexicon, tagger: &Tagger) -> Vec<Observation> {
    let text = read_text(&sample.document.text, &super::english(lexicon, tagger));
    let candidates = Candidates::find(&text, |_| true);
    let labels = Labels::new(&text, &sample.document.keyphrases);
    let mut found = Vec::new();
    let mut note = |hash, aspect, cell, is_picked| {
        found.push(Observation { hash, aspect, sample: index as u32, cell, is_picked })
    };
    for word in text.words.iter().filter(|word| text.form(word.first as usize).function.is_none()) {
        let presence = (word.count as usize * PASSAGE * PRESENCE_STEPS / text.tokens.len())
            .min(PRESENCE_STEPS);
        note(word.key.hash, Aspect::Presence, presence as u16, false);
    }
    let context = Context::new(&text, &candidates, lexicon, sample.corpus.style);
    for candidate in
        eligible(&context, shortlist_length(&text)).into_iter().map(|index| &candidates.all[index])
    {
        let (tokens, cell, is_picked) =
            (candidate.tokens(), cell(&text, candidate), labels.name(&text, candidate));
        note(
            candidate.hash,
            if tokens.len() == 1 { Aspect::Word } else { Aspect::Phrase },
            cell,
            is_picked,
        );
        for at in tokens.clone().filter(|&at| tokens.len() > 1 && text.form(at).function.is_none())
        {
            note(
                text.word(at).key.hash,
                if at + 1 == tokens.end { Aspect::Head } else { Aspect::Modifier },
                cell,
                is_picked,
            );
        }
    }
    for &hash in labels.hashes.iter().filter(|&&hash| candidates.index_of(hash).is_none()) {
        note(hash, Aspect::Word, ABSENT, true);
    }
    found
}

/// Sorted by key.
pub fn gather(samples: &[Sample], lexicon: &Lexicon, tagger: &Tagger) -> Vec<KeyCounts> {
    let numbered = samples.par_iter().enumerate();
    let mut observations: Vec<Observation> =
        numbered.flat_map_iter(|(index, sample)| observe(index, sample, lexicon, tagger)).collect();
    let corpus_of = |observation: &Observation| samples[observation.sample as usize].corpus.name;
    let mut cells: HashMap<&str, Vec<(f32, f32)>> = HashMap::new();
    for observation in observations
        .iter()
        .filter(|observation| observation.aspect >= Aspect::Word && observation.cell != ABSENT)
    {
        let cell = &mut cells
            .entry(corpus_of(observation))
            .or_insert_with(|| vec![(0.05, 1.0); 512])[usize::from(observation.cell)];
        *cell = (cell.0 + f32::from(u8::from(observation.is_picked)), cell.1 + 1.0);
    }
    // A total order, so that the sums come out the same on every run.
    observations.par_sort_unstable_by_key(|found| {
        (found.hash, found.aspect, found.sample, found.cell, found.is_picked)
    });

    let mut all = Vec::new();

    for same_key in observations.chunk_by(|a, b| a.hash == b.hash) {
        // A key of one document says nothing about any other.
        if same_key.iter().all(|found| found.sample == same_key[0].sample)
            && !same_key.iter().any(|found| found.is_picked && found.aspect >= Aspect::Word)
        {
            continue;
        }
        for same_aspect in same_key.chunk_by(|a, b| a.aspect == b.aspect) {
            let start = all.len();
            for in_document in same_aspect.chunk_by(|a, b| a.sample == b.sample) {
                let Observation { hash, aspect, sample, cell, .. } = in_document[0];
                let sample = &samples[sample as usize];
                let (subject, fold) = (sample.subject, sample.fold);
                let is_model_labelled = sample.corpus.is_model_labelled();
                let at = all[start..]
                    .iter()
                    .position(|sum: &KeyCounts| {
                        (sum.subject, sum.fold, sum.is_model_labelled)
                            == (subject, fold, is_model_labelled)
                    })
                    .unwrap_or_else(|| {
                        all.push(KeyCounts {
                            hash,
                            aspect,
                            subject,
                            fold,
                            is_model_labelled,
                            documents: 0,
                            picked: 0.0,
                            expected: 0.0,
                        });
                        all.len() - 1 - start
                    });
                let sum = &mut all[start + at];
                sum.documents += 1;
                match (aspect, cell) {
                    (Aspect::Presence, presence) => {
                        sum.expected += sample.breadth * f32::from(presence) / PRESENCE_STEPS as f32
                    }
                    (_, ABSENT) => {
                        (sum.picked, sum.expected) = (
                            sum.picked + ABSENT_WEIGHT * sample.trust,
                            sum.expected + ABSENT_WEIGHT * sample.trust * 0.1,
                        )
                    }
                    _ => {
                        for found in in_document {
                            let (picked, seen) = cells[sample.corpus.name][usize::from(found.cell)];
                            sum.picked += sample.trust * f32::from(u8::from(found.is_picked));
                            sum.expected += sample.trust * picked / seen;
                        }
                    }
                }
            }
        }
    }
    all
}
