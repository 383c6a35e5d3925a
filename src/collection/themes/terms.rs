//! With a vocabulary, the themes are its terms, and extraction has found all their mentions.

use std::collections::BTreeMap;

use super::corpus::Corpus;
use super::mentions::{Occurrence, Tally};
use super::{Theme, spelling};
use crate::Keyphrase;

/// By label.
#[derive(Default)]
pub struct TermMentions(BTreeMap<String, Tally>);

impl TermMentions {
    /// The keyphrases are those of the corpus's latest document.
    pub fn add(&mut self, corpus: &Corpus, keyphrases: Vec<Keyphrase>) {
        for Keyphrase { text, mentions, .. } in keyphrases {
            let tally = self.0.entry(text).or_default();
            let runs = mentions.into_iter().map(|span| corpus.tokens_in(span));
            tally.occurrences.extend(runs.map(|tokens| Occurrence::new(corpus.latest(), &tokens)));
            tally.score += 1.0;
        }
    }

    /// From the commonest.
    pub fn themes(self, corpus: &Corpus) -> Vec<Theme> {
        let labelled = |(label, tally): (String, Tally)| {
            let mut theme = spelling::theme(corpus, &tally);
            theme.variants.insert(0, std::mem::replace(&mut theme.text, label));
            theme.variants.retain(|variant| variant.to_lowercase() != theme.text.to_lowercase());
            theme
        };
        let mut themes: Vec<Theme> = self.0.into_iter().map(labelled).collect();
        themes.sort_by_key(|theme| !theme.mentions.len());
        themes
    }
}
