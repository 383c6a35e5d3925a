//! Trains the tagger.

use super::treebank::Annotated;
use crate::lexicon::{Lexicon, WordClass};
use crate::text::Tag;
use crate::text::tagger::{Features, Tagger, best_tag, decode};

const TAGS: usize = Tag::OPEN.len();
const ROWS: usize = 1 << 13;
/// Stored weights count log-odds in these units. Coarser ones compress better.
const UNITS: f32 = 2.0;

use super::env;
/// Multinomial logistic regression on the tagger's own earlier decisions, by FTRL-Proximal
/// (McMahan et al., 2013), whose L1 penalty leaves most weights at 0, where they cost few bytes.
pub fn train(texts: &[&Annotated], lexicon: &Lexicon, epochs: usize) -> Tagger {
    let rows = env("ROWS", ROWS as f32) as usize;
    let (rate, penalty, units) = (env("RATE", 0.2), env("L1", 4.0), env("UNITS", UNITS));
    let mut random = fastrand::Rng::with_seed(1);
    let mut weights = vec![[0f32; TAGS]; rows];
    let mut sums_and_squares = vec![[(0f32, 1f32); TAGS]; rows];
    let mut order = texts.to_vec();
    for _ in 0..epochs {
        random.shuffle(&mut order);
        for annotated in &order {
            let mut text = annotated.untagged(lexicon);
            // Users' texts have more unknown words than these, so rare ones pose as such.
            for form in &mut text.forms {
                let entry = &mut text.words[form.word as usize].entry;
                if entry.commonness < 5 && random.u8(..4) == 0 {
                    (form.class, *entry) = (WordClass::Unknown, Default::default());
                }
            }
            let truth: Vec<_> = (0..text.tokens.len()).map(|at| annotated.tag(&text, at)).collect();
            decode(&mut text, |at, features| {
                let features: Features = features.map(|hash| hash % rows);
                let sums: [f32; TAGS] =
                    std::array::from_fn(|tag| features.iter().map(|&row| weights[row][tag]).sum());
                let odds = sums.map(libm::expf);
                let total: f32 = odds.iter().sum();
                for (tag, odds) in odds.into_iter().enumerate() {
                    let error = |truth| odds / total - f32::from(u8::from(tag == truth as usize));
                    let Some(error) =
                        truth[at].map(error).filter(|error: &f32| error.abs() > 0.002)
                    else {
                        continue;
                    };
                    for row in features {
                        let (sum, squares) = &mut sums_and_squares[row][tag];
                        let before = squares.sqrt();
                        *squares += error * error;
                        *sum += error - (squares.sqrt() - before) / rate * weights[row][tag];
                        weights[row][tag] =
                            (sum.clamp(-penalty, penalty) - *sum) * rate / squares.sqrt();
                    }
                }
                best_tag(&sums)
            });
        }
    }
    let stored = |tag: usize| weights.iter().map(move |row| (row[tag] * units).round() as i8);
    Tagger::from((0..TAGS).flat_map(stored).collect::<Vec<i8>>())
}

/// The percentage of content words that get the annotated tag.
pub fn accuracy(texts: &[Annotated], lexicon: &Lexicon, tagger: &Tagger) -> f64 {
    let (mut right, mut all) = (0, 0);
    for annotated in texts {
        let mut text = annotated.untagged(lexicon);
        tagger.tag(&mut text);
        for at in (0..text.tokens.len()).filter(|&at| text.form(at).function.is_none()) {
            if let Some(truth) = annotated.tag(&text, at) {
                (right, all) = (right + usize::from(truth == text.tokens[at].tag), all + 1);
            }
        }
    }
    super::scoring::percent(right, all)
}
