//! Trains the tagger, and sorts words into classes by the tags that they take.

use std::collections::HashMap;

use rayon::prelude::*;

use super::read_text;
use super::treebank::Sentence;
use crate::Language;

use crate::lexicon::{ALWAYS_NOUN, Lexicon, MOSTLY_VERB};
use crate::text::tagger::{Cues, ROWS, Tagger, best_tag, decode};
use crate::text::{Ending, Tag, Text};

const TAGS: usize = Tag::OPEN.len();
const EPOCHS: usize = 6;
/// Draws weights towards 0, where they cost no bytes.
const DECAY: f32 = 0.002;
/// Stored weights count log-odds in these units. Coarser ones compress better.
const UNITS: f32 = 4.0;

/// By word: how often it is a noun, an adjective, a verb and an adverb.
pub type TagCounts = HashMap<u64, [f32; 4]>;

fn count_tag(counts: &mut TagCounts, text: &Text, at: usize, tag: Tag) {
    let kind = match tag {
        _ if text.form(at).function.is_some() || !tag.is_open() => return,
        Tag::Noun => 0,
        Tag::Adjective => 1,
        Tag::Adverb => 3,
        _ => 2,
    };
    // A final s is the hardest ending to tag, so a word's other forms speak for it.
    let weight = if text.form(at).ending == Ending::S { 0.25 } else { 1.0 };
    counts.entry(text.word(at).key.hash).or_default()[kind] += weight;
}

fn untagged<'a>(sentence: &'a Sentence, lexicon: &Lexicon) -> Text<'a> {
    Text::untagged(
        &sentence.text.as_str().into(),
        super::options(Language::English).for_text(),
        lexicon,
    )
    .expect("a sentence is short")
    .0
}

/// The treebank's own counts.
pub fn treebank_counts(sentences: &[Sentence]) -> TagCounts {
    let mut counts = TagCounts::new();
    for sentence in sentences {
        let text = untagged(sentence, &Lexicon::default());
        for at in 0..text.tokens.len() {
            if let Some(tag) = sentence.tag(&text, at) {
                count_tag(&mut counts, &text, at, tag);
            }
        }
    }
    counts
}

/// The tagger's counts on `texts`, which reach far more words than the treebank has.
pub fn tagged_counts(texts: &[&str], lexicon: &Lexicon, tagger: &Tagger) -> TagCounts {
    let count = |texts: &[&str]| {
        let mut counts = TagCounts::new();
        for source in texts {
            let text = read_text(source, Language::English, lexicon, tagger);
            for at in 0..text.tokens.len() {
                count_tag(&mut counts, &text, at, text.tokens[at].tag);
            }
        }
        counts
    };
    let parts: Vec<TagCounts> = texts.par_chunks(4096).map(count).collect();
    parts.into_iter().fold(TagCounts::new(), |sum, part| merged(sum, &part, 1.0))
}

pub fn merged(mut sum: TagCounts, more: &TagCounts, weight: f32) -> TagCounts {
    for (word, counts) in more {
        let sums = sum.entry(*word).or_default();
        sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count * weight);
    }
    sum
}

/// From 1 to 15: the commonest tag other than noun, and roughly the share of nouns.
pub fn class(counts: &[f32; 4]) -> u8 {
    let [noun, adjective, verb, adverb] = *counts;
    let total = noun + adjective + verb + adverb;
    let nouns = [0.03, 0.2, 0.5, 0.8].iter().filter(|&&share| noun > total * share).count() as u8;
    match () {
        _ if noun > total * 0.975 && total >= 8.0 => ALWAYS_NOUN,
        _ if adverb > adjective.max(verb) && nouns < 3 => 2 + u8::from(adverb < total * 0.8),
        _ if adjective.min(verb) > total * 0.15 && nouns < 2 => 4 + u8::from(verb > adjective),
        _ if adjective > verb => 6 + nouns,
        _ => 11 + nouns,
    }
}

/// Multinomial logistic regression by AdaGrad, on the tagger's own earlier decisions.
pub fn train(sentences: &[Sentence], lexicon: &Lexicon) -> Tagger {
    let mut random = fastrand::Rng::with_seed(1);
    let mut weights = vec![[0f32; TAGS]; ROWS];
    let mut squares = vec![[0.1f32; TAGS]; ROWS];
    let mut order: Vec<&Sentence> = sentences.iter().collect();
    for _ in 0..EPOCHS {
        random.shuffle(&mut order);
        for sentence in &order {
            let mut text = untagged(sentence, lexicon);
            // Users' texts have more unknown words than the treebank, so rare ones pose as such.
            for form in &mut text.forms {
                if text.words[form.word as usize].entry.commonness < 6 && random.u8(..4) == 0 {
                    form.class = 0;
                }
                // Likewise, a verb in -s poses as a word that is mostly a noun, as "costs" is.
                if form.ending == Ending::S
                    && MOSTLY_VERB.contains(&form.class)
                    && random.u8(..10) < 3
                {
                    form.class = random.u8(13..=15);
                }
            }
            let truth: Vec<_> = (0..text.tokens.len()).map(|at| sentence.tag(&text, at)).collect();
            decode(&mut text, |at, cues| {
                let sums = sums(&weights, cues);
                if let Some(truth) = truth[at] {
                    let odds = sums.map(libm::expf);
                    let total: f32 = odds.iter().sum();
                    for (tag, odds) in odds.into_iter().enumerate() {
                        let error = odds / total - f32::from(u8::from(tag == truth as usize));
                        for row in cues {
                            let gradient = error + weights[row][tag] * DECAY;
                            squares[row][tag] += gradient * gradient;
                            weights[row][tag] -= 0.2 * gradient / squares[row][tag].sqrt();
                        }
                    }
                }
                (best_tag(&sums), i16::MAX)
            });
        }
    }
    let stored = |tag: usize| weights.iter().map(move |row| (row[tag] * UNITS).round() as i8);
    Tagger::from((0..TAGS).flat_map(stored).collect::<Vec<i8>>())
}

fn sums(weights: &[[f32; TAGS]], cues: Cues) -> [f32; TAGS] {
    std::array::from_fn(|tag| cues.iter().map(|&row| weights[row][tag]).sum())
}

/// The percentage of content words that get the treebank's tag.
pub fn accuracy(sentences: &[Sentence], lexicon: &Lexicon, tagger: &Tagger) -> f64 {
    let (mut right, mut all) = (0, 0);
    for sentence in sentences {
        let mut text = untagged(sentence, lexicon);
        tagger.tag(&mut text);
        for at in (0..text.tokens.len()).filter(|&at| text.form(at).function.is_none()) {
            if let Some(truth) = sentence.tag(&text, at) {
                (right, all) = (right + usize::from(truth == text.tokens[at].tag), all + 1);
            }
        }
    }
    super::scoring::percent(right, all)
}
