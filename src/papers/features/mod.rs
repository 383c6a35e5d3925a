//! The papers' features. Each is computed for all of a document's candidates at once.

mod abulaish;
mod sztergak;
pub mod tf_idf;

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::background::Background;
use super::layout;
use crate::candidates::{Candidate, Candidates};
use crate::text::Text;

/// One feature's values, by candidate.
pub type Column = Vec<f32>;

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident: $group:ident = $column:expr,)*) => {
        /// Model files refer to these by position, so new ones go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub enum PaperFeature { $($(#[$doc])* $feature,)* }

        impl PaperFeature {
            pub fn name(self) -> &'static str {
                match self { $(Self::$feature => stringify!($feature),)* }
            }

            pub fn group(self) -> &'static str {
                match self { $(Self::$feature => stringify!($group),)* }
            }

            pub fn column(self, context: &PaperContext) -> Column {
                match self { $(Self::$feature => $column(context),)* }
            }
        }
    };
}

features! {
    /// A&A Eq. 1, without its minus sign: the fourth variant of Fig. 3.
    TfIdf: frequency = |context| tf_idf::VARIANTS[3].column(context),
    PositionalWeight: position = abulaish::positional_weight,
    CumulativeWeight: frequency = abulaish::cumulative_weight,
    RelativeLength: shape = abulaish::relative_length,
    Relatedness: frequency = abulaish::relatedness,
    Capitalisation: shape = abulaish::capitalisation,
    Lifespan: position = abulaish::lifespan,
    Keyphraseness: familiarity = abulaish::keyphraseness,
    Frequency: frequency = abulaish::frequency,
    /// KEA's, which is the first variant of A&A's Fig. 3.
    StandardTfIdf: frequency = |context| tf_idf::VARIANTS[0].column(context),
    FirstOccurrence: position = sztergak::first_occurrence,
    Words: shape = sztergak::words,
    TagSequence: grammar = sztergak::tag_sequence,
    Suffix: shape = sztergak::suffix,
    Acronymity: shape = sztergak::acronymity,
    Pmi: frequency = sztergak::pmi,
    SyntacticDepth: grammar = sztergak::syntactic_depth,
    SfIsf: position = sztergak::sf_isf,
    KnownKeyphrase: familiarity = sztergak::known_keyphrase,
    WikipediaTitle: familiarity = sztergak::wikipedia_title,
    WikipediaTitleInAbstract: familiarity = sztergak::wikipedia_title_in_abstract,
}

/// All that the features are computed from.
pub struct PaperContext<'a> {
    text: &'a Text<'a>,
    candidates: &'a Candidates,
    background: &'a Background,
    /// For a training document, its own keyphrases. It is then taken out of the background's
    /// counts, or it would find its answers there.
    pub own_keyphrases: Option<&'a [u64]>,
    section_starts: OnceCell<Vec<usize>>,
}

impl<'a> PaperContext<'a> {
    pub fn new(text: &'a Text, candidates: &'a Candidates, background: &'a Background) -> Self {
        Self { text, candidates, background, own_keyphrases: None, section_starts: OnceCell::new() }
    }

    pub fn columns(&self, features: &[PaperFeature]) -> Vec<Column> {
        features.iter().map(|feature| feature.column(self)).collect()
    }

    pub fn section_starts(&self) -> &[usize] {
        self.section_starts.get_or_init(|| layout::section_starts(self.text))
    }

    /// How many of this document's sections mention the candidate.
    pub fn sections_with(&self, candidate: &Candidate) -> u32 {
        let starts = self.section_starts();
        let mut previous = 0;
        let is_new = |section: &usize| std::mem::replace(&mut previous, *section) != *section;
        let mentions = self.candidates.mentions(candidate);
        let sections =
            mentions.map(|tokens| starts.partition_point(|&start| start <= tokens.start));
        sections.filter(is_new).count() as u32
    }

    fn each(&self, value: impl FnMut(&Candidate) -> f32) -> Column {
        self.candidates.all.iter().map(value).collect()
    }

    /// The papers' |D|.
    fn length(&self) -> f32 {
        self.text.tokens.len() as f32
    }

    /// `count` without the `own` share of a training document.
    fn others(&self, count: u32, own: u32) -> u32 {
        if self.own_keyphrases.is_some() { count.saturating_sub(own) } else { count }
    }

    fn documents_with(&self, candidate: &Candidate) -> u32 {
        let count = self.others(self.background.document_counts.get(candidate.hash), 1);
        if count < self.background.fewest_documents { 0 } else { count }
    }

    fn documents_listing(&self, hash: u64) -> u32 {
        let own = self.own_keyphrases.is_some_and(|own| own.contains(&hash));
        self.others(self.background.keyphrase_counts.get(hash), own.into())
    }
}

/// Each value over the greatest; all 0 if that is.
fn over_greatest(column: Column) -> Column {
    let greatest = column.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    column.into_iter().map(|value| value / greatest).collect()
}

#[cfg(test)]
mod tests;
