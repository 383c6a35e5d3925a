//! The English text that the tagger and the word classes are learned from.

use std::path::Path;

use super::treebank::{self, Annotated};
use super::usage::{self, Usages};
use super::{Result, english, tagging};
use crate::lexicon::Lexicon;
use crate::text::tagger::Tagger;

/// A person's tag counts as much as this many of a model's.
const TREEBANK_WEIGHT: usize = 6;
/// One model-tagged document in this many is kept for measuring.
const HELD_OUT: usize = 20;

/// Text with parts of speech: the treebank's are by people, and the rest, with names, by a model.
pub struct Annotations {
    treebank: Vec<Annotated>,
    pub treebank_dev: Vec<Annotated>,
    by_model: Vec<Annotated>,
    pub held_out: Vec<Annotated>,
}

impl Annotations {
    pub fn read(folder: &Path) -> Result<Self> {
        let read = |name: &str| treebank::read(&folder.join(format!("{name}.conllu.gz")));
        let (mut by_model, mut held_out) = (Vec::new(), Vec::new());
        // Some of its texts are the treebank's own, which may be of the dev split.
        let texts =
            read("en-model-tagged")?.into_iter().filter(|text| !text.id.contains("UD_English-EWT"));
        for (at, text) in texts.enumerate() {
            if at % HELD_OUT == 1 { &mut held_out } else { &mut by_model }.push(text);
        }
        Ok(Self {
            treebank: read("ud-english-ewt.train")?,
            treebank_dev: read("ud-english-ewt.dev")?,
            by_model,
            held_out,
        })
    }

    pub fn usages(&self) -> Usages {
        let mut usages = Usages::new();
        usage::count(&mut usages, &self.treebank, 2.0);
        usage::count(&mut usages, &self.by_model, 1.0);
        usages
    }

    pub fn tagger(&self, lexicon: &Lexicon, epochs: usize) -> Tagger {
        let treebank = self.treebank.iter().cycle().take(self.treebank.len() * TREEBANK_WEIGHT);
        tagging::train(
            &treebank.chain(&self.by_model).collect::<Vec<_>>(),
            &english(lexicon, Tagger::EMPTY),
            &tagging::ENGLISH,
            epochs,
        )
    }
}
