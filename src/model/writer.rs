//! Puts trained parts into a model file.

use serde::Serialize;

use super::file::{self, Section};
use super::parts::{ADAPTATION, ADDED_TREES, PAPER};
use crate::Language;
use crate::features::FEATURES;
use crate::papers::PaperModel;
use crate::ranking::adaptation::Preferences;
use crate::ranking::forest::Forest;
#[cfg(feature = "lab")]
use {
    super::parts::{DICTIONARY, LANGUAGE, LETTERS, LEXICON, RANKER, TAG_RANKER, TAGGER, TYPER},
    crate::language::{Lists, dictionary::PackedDictionary},
    crate::text::detection::letter_model::LetterModel,
    crate::{lexicon::PackedLexicon, ranking::Ranker, ranking::Typer, text::tagger::Tagger},
};

#[derive(Default)]
pub struct Writer(Vec<(&'static str, Option<Language>, Vec<u8>)>);

impl Writer {
    #[cfg(feature = "lab")]
    pub fn language(&mut self, language: Language, lists: Lists, words: Option<&PackedDictionary>) {
        self.add(LANGUAGE, Some(language), &lists.0);
        words.into_iter().for_each(|words| self.add(DICTIONARY, Some(language), words));
    }

    #[cfg(feature = "lab")]
    pub fn letters(&mut self, letters: &LetterModel) {
        self.add(LETTERS, None, letters);
    }

    #[cfg(feature = "lab")]
    pub fn tagger(&mut self, language: Language, tagger: &Tagger) {
        self.add(TAGGER, Some(language), tagger);
    }

    #[cfg(feature = "lab")]
    pub fn lexicon(&mut self, language: Language, lexicon: &PackedLexicon) {
        self.add(LEXICON, Some(language), lexicon);
    }

    #[cfg(feature = "lab")]
    pub fn ranker(&mut self, scope: Option<Language>, ranker: &Ranker) {
        self.add_trees(RANKER, scope, ranker);
    }

    #[cfg(feature = "lab")]
    pub fn tag_ranker(&mut self, scope: Option<Language>, ranker: &Ranker) {
        self.add_trees(TAG_RANKER, scope, ranker);
    }

    #[cfg(feature = "lab")]
    pub fn typer(&mut self, scope: Option<Language>, typer: &Typer) {
        self.add_trees(TYPER, scope, typer);
    }

    pub fn adaptation(&mut self, preferences: &Preferences, trees: &[(Option<Language>, Forest)]) {
        self.add(ADAPTATION, None, preferences);
        trees.iter().for_each(|(scope, forest)| self.add_trees(ADDED_TREES, *scope, forest));
    }

    pub fn paper(&mut self, paper: &PaperModel) {
        self.add(PAPER, None, paper);
    }

    pub fn finish(&self) -> Vec<u8> {
        let sections: Vec<_> = self
            .0
            .iter()
            .map(|(tag, language, body)| Section { tag, language: *language, body })
            .collect();
        file::close(
            &sections,
            sections.iter().any(|section| [ADAPTATION, PAPER].contains(&section.tag)),
        )
    }

    fn add_trees(&mut self, tag: &'static str, scope: Option<Language>, trees: &impl Serialize) {
        let names: Vec<&str> = FEATURES.iter().map(|feature| feature.0).collect();
        self.add(tag, scope, &(names, trees));
    }

    fn add(&mut self, tag: &'static str, scope: Option<Language>, part: &impl Serialize) {
        let body = postcard::to_allocvec(part).expect("vectors and numbers always serialise");
        self.0.push((tag, scope, body));
    }
}
