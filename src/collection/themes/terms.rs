//! The phrases that the caller gives.

use std::collections::{BTreeMap, HashSet};

use super::corpus::Corpus;
use super::tally::{Occurrence, Tally};
use super::{Theme, spelling};
use crate::text::phrase_key;
use crate::{Keyphrase, Language};

/// Phrases to ignore or to boost, as keys in each language of a corpus.
pub struct Names(Vec<(Language, HashSet<u64>)>);

impl Names {
    pub fn of(phrases: &[String], corpus: &Corpus) -> Self {
        let keys = |language| phrases.iter().map(|text| phrase_key(text, language).hash).collect();
        let languages = corpus.languages().filter(|_| !phrases.is_empty());
        Self(languages.map(|language| (language, keys(language))).collect())
    }

    /// Whether one of them is a spelling of the theme.
    pub fn name(&self, theme: &Theme) -> bool {
        self.0.iter().any(|(language, keys)| {
            let mut spellings = theme.variants.iter().chain([&theme.text]);
            spellings.any(|text| keys.contains(&phrase_key(text, *language).hash))
        })
    }
}

/// By label. With a vocabulary the themes are its terms, and extraction finds all their mentions.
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
