//! Turns evidence into a lexicon of the size that ships.

use super::catalogue::Subject;
use super::evidence::{Aspect, KeyCounts};
use super::usage::{Usage, Usages};
use crate::lexicon::{Appeal, NEUTRAL, Packed, PackedLexicon, WORD_COLUMNS};

/// A word costs about 4 bytes of the download and a phrase 2. Twice as many gain almost nothing.
const WORDS: usize = 14_000;
const PHRASES: usize = 12_000;
/// In imagined picks; higher needs more evidence before an appeal leaves the neutral.
const PHRASE_PRIOR: f32 = 0.6;
const WORD_PRIOR: f32 = 2.0;
/// Steps of appeal for each factor of e.
const STEPS: f32 = 2.5;
/// Only every second step is used. Finer ones cost bytes and gain nothing.
const GRAIN: f32 = 2.0;
/// Everyday corpora are small beside the scholarly ones, but nearer to what users bring.
const EVERYDAY_WORTH: f32 = 2.0;
/// A word earns its place by its share of documents, plus this much of what its appeals explain.
const GAIN_WORTH: f32 = 2e-5;

#[derive(Clone, Copy, Default)]
struct Sum {
    documents: u32,
    picked: f32,
    expected: f32,
}

impl Sum {
    /// The rate of picks against the expected rate, drawn towards 1 by `prior` imagined picks.
    fn ratio(self, prior: f32) -> f32 {
        (self.picked + prior) / (self.expected + prior)
    }

    fn appeal(self, prior: f32) -> Appeal {
        let step = (libm::logf(self.ratio(prior)) * STEPS / GRAIN).round() * GRAIN;
        if step == 0.0 && self.expected < prior * 2.0 {
            0
        } else {
            (f32::from(NEUTRAL) + step).clamp(1.0, 15.0) as u8
        }
    }

    /// How much better its own ratio explains its picks: the gain in Poisson log-likelihood.
    fn gain(self, prior: f32) -> f32 {
        let ratio = self.ratio(prior);
        self.picked * libm::logf(ratio) - self.expected * (ratio - 1.0)
    }
}

/// `is_counted` chooses the subjects and folds whose evidence is used.
pub fn build(
    evidence: &[KeyCounts],
    usages: &Usages,
    is_counted: impl Fn(Subject, u8) -> bool,
) -> PackedLexicon {
    let mut words = Vec::new();
    let mut phrases = Vec::new();
    for same_key in evidence.chunk_by(|a, b| a.hash == b.hash) {
        let [mut presence, mut modifier, mut head, mut scholarly, mut everyday, mut descriptive] =
            [Sum::default(); 6];
        let mut has_spaces = false;
        for found in same_key.iter().filter(|found| is_counted(found.subject, found.fold)) {
            has_spaces |= found.aspect == Aspect::Phrase;
            let sum = match found.aspect {
                Aspect::Presence => &mut presence,
                Aspect::Modifier => &mut modifier,
                Aspect::Head => &mut head,
                _ if found.is_model_labelled => &mut descriptive,
                _ if found.subject.is_everyday() => &mut everyday,
                _ => &mut scholarly,
            };
            *sum = Sum {
                documents: sum.documents + found.documents,
                picked: sum.picked + found.picked,
                expected: sum.expected + found.expected,
            };
        }
        let hash = same_key[0].hash;
        let alone = [scholarly, everyday, descriptive].map(|sum| sum.appeal(PHRASE_PRIOR));
        let gain = scholarly.gain(PHRASE_PRIOR)
            + EVERYDAY_WORTH * (everyday.gain(PHRASE_PRIOR) + descriptive.gain(PHRASE_PRIOR));
        if presence.documents >= 3
            && !(has_spaces
                && presence.documents * 2
                    < scholarly.documents + everyday.documents + descriptive.documents)
        {
            let commonness = (16.0 + libm::log2f(presence.expected)).clamp(1.0, 15.0) as u8;
            let usage = usages.get(&hash).copied().unwrap_or_default();
            let inside = [modifier.appeal(WORD_PRIOR), head.appeal(WORD_PRIOR)];
            let values = columns(commonness, &usage, alone, inside);
            let worth = presence.expected
                + GAIN_WORTH * (gain + modifier.gain(WORD_PRIOR) + head.gain(WORD_PRIOR));
            words.push((worth, hash, values));
        }
        if alone != [0; 3] {
            phrases.push((gain, hash, alone, has_spaces));
        }
    }
    let words = most_worth(words, WORDS);
    let known: std::collections::HashSet<u64> = words.iter().map(|word| word.0).collect();
    let needed = phrases
        .into_iter()
        .filter(|&(_, hash, _, has_spaces)| has_spaces || !known.contains(&hash));
    let phrases =
        most_worth(needed.map(|(gain, hash, alone, _)| (gain, hash, alone)).collect(), PHRASES);
    PackedLexicon { words: Packed::new(&words), phrases: Packed::new(&phrases) }
}

fn most_worth<T>(mut entries: Vec<(f32, u64, T)>, count: usize) -> Vec<(u64, T)> {
    entries.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    entries.into_iter().take(count).map(|(_, hash, values)| (hash, values)).collect()
}

/// A lexicon that knows only how the commonest words are used.
pub fn of_usages(usages: &Usages) -> PackedLexicon {
    let entry = |(&hash, usage): (&u64, &Usage)| {
        let commonness = (libm::log2f(usage.total()) + 0.5).clamp(1.0, 15.0) as u8;
        (usage.total(), hash, columns(commonness, usage, [0; 3], [0; 2]))
    };
    let words = most_worth(usages.iter().map(entry).collect(), WORDS);
    PackedLexicon { words: Packed::new(&words), phrases: Packed::default() }
}

/// In the order that `Lexicon::word` reads them.
fn columns(
    commonness: u8,
    usage: &Usage,
    alone: [Appeal; 3],
    inside: [Appeal; 2],
) -> [u8; WORD_COLUMNS] {
    let [class, inflection, name_role] = usage.stored();
    [commonness, class, alone[0], alone[1], inside[0], inside[1], inflection, name_role, alone[2]]
}
