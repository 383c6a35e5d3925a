//! Turns evidence into a lexicon of the size that ships.

use super::catalogue::Subject;
use super::evidence::{Aspect, KeyCounts};
use super::tagging::{TagCounts, class};

use crate::lexicon::{Appeal, NEUTRAL, Packed, PackedLexicon};

/// A word costs about 3.5 bytes of the download and a phrase 2. Twice as many gain almost nothing.
const WORDS: usize = 15_500;
const PHRASES: usize = 15_000;
/// In imagined picks; higher needs more evidence before an appeal leaves the neutral.
const PHRASE_PRIOR: f32 = 0.6;
const WORD_PRIOR: f32 = 2.0;
/// Steps of appeal for each factor of e.
const STEPS: f32 = 2.5;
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
        let step = (libm::logf(self.ratio(prior)) * STEPS).round();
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
    tags: &TagCounts,
    is_counted: impl Fn(Subject, u8) -> bool,
) -> PackedLexicon {
    let mut words = Vec::new();
    let mut phrases = Vec::new();
    for same_key in evidence.chunk_by(|a, b| a.hash == b.hash) {
        let [mut presence, mut modifier, mut head, mut scholarly, mut everyday] =
            [Sum::default(); 5];
        let mut has_spaces = false;
        for found in same_key.iter().filter(|found| is_counted(found.subject, found.fold)) {
            has_spaces |= found.aspect == Aspect::Phrase;
            let sum = match found.aspect {
                Aspect::Presence => &mut presence,
                Aspect::Modifier => &mut modifier,
                Aspect::Head => &mut head,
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
        let alone = [scholarly.appeal(PHRASE_PRIOR), everyday.appeal(PHRASE_PRIOR)];
        let gain = scholarly.gain(PHRASE_PRIOR) + EVERYDAY_WORTH * everyday.gain(PHRASE_PRIOR);
        if presence.documents >= 3
            && !(has_spaces && presence.documents * 2 < scholarly.documents + everyday.documents)
        {
            let commonness = (16.0 + libm::log2f(presence.expected)).clamp(1.0, 15.0) as u8;
            let values = [
                commonness,
                tags.get(&hash).map_or(0, class),
                alone[0],
                alone[1],
                modifier.appeal(WORD_PRIOR),
                head.appeal(WORD_PRIOR),
            ];
            let worth = presence.expected
                + GAIN_WORTH * (gain + modifier.gain(WORD_PRIOR) + head.gain(WORD_PRIOR));
            words.push((worth, hash, values));
        }
        if alone != [0, 0] {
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

/// A lexicon that knows only the classes of the words with at least `least` tags.
pub fn of_classes(tags: &TagCounts, least: f32) -> PackedLexicon {
    let entry = |(&hash, counts): (&u64, &[f32; 4])| {
        let total: f32 = counts.iter().sum();
        (total >= least).then(|| {
            (
                total,
                hash,
                [
                    (libm::log2f(total / least) * 1.5 + 1.0).min(15.0) as u8,
                    class(counts),
                    0,
                    0,
                    0,
                    0,
                ],
            )
        })
    };
    let words = most_worth(tags.iter().filter_map(entry).collect(), WORDS);
    PackedLexicon { words: Packed::new(&words), phrases: Packed::default() }
}
