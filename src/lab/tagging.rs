//! Trains the tagger.

use super::softmax::{Settings, Softmax};
use super::treebank::Annotated;
use crate::lexicon::WordClass;
use crate::text::tagger::{Tagger, decode};
use crate::text::{Reader, Tag};

const TAGS: usize = Tag::OPEN.len();

pub const ENGLISH: Settings = Settings { rows: 1 << 13, rate: 0.1, penalty: 5.0, units: 3.0 };

/// Learns on the tagger's own earlier decisions. The reader's tagger is not used.
pub fn train(texts: &[&Annotated], reader: &Reader, settings: &Settings, epochs: usize) -> Tagger {
    let mut random = fastrand::Rng::with_seed(1);
    let mut model = Softmax::new(TAGS, settings);
    let mut order = texts.to_vec();
    for _ in 0..epochs {
        random.shuffle(&mut order);
        for annotated in &order {
            let (mut text, spellings) = annotated.untagged(reader);
            // Users' texts have more unknown words than these, so rare ones pose as such.
            for form in &mut text.forms {
                let entry = &mut text.words[form.word as usize].entry;
                if entry.commonness < 5 && random.u8(..4) == 0 {
                    (form.class, *entry) = (WordClass::Unknown, Default::default());
                }
            }
            let truth: Vec<_> = (0..text.tokens.len()).map(|at| annotated.tag(&text, at)).collect();
            decode(&mut text, &spellings, |at, features| {
                Tag::OPEN[model.step(&features, truth[at].map(|tag| tag as usize))]
            });
        }
    }
    let stored = |at: usize| model.stored(at % settings.rows, at / settings.rows);
    Tagger::from((0..TAGS * settings.rows).map(stored).collect::<Vec<i8>>())
}

/// The percentage of content words that get the annotated tag.
pub fn accuracy(texts: &[Annotated], reader: &Reader) -> f64 {
    let (mut right, mut all) = (0, 0);
    for annotated in texts {
        let (mut text, spellings) = annotated.untagged(reader);
        reader.tagger.tag(&mut text, &spellings);
        for at in (0..text.tokens.len()).filter(|&at| text.form(at).function.is_none()) {
            if let Some(truth) = annotated.tag(&text, at).filter(|_| text.tokens[at].tag.is_open())
            {
                (right, all) = (right + usize::from(truth == text.tokens[at].tag), all + 1);
            }
        }
    }
    super::scoring::percent(right, all)
}
