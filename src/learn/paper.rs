//! Trains a paper's model: counts the corpus, describes its candidates, and runs the learner.

use std::collections::BTreeMap;

use super::dataset::Dataset;
use super::labels::Labels;
use super::learners::Algorithm;
use super::{Example, Learner, OnProgress, between, nothing_to_learn, reported};
use crate::controls::CandidatePool;
use crate::index::Interner;
use crate::index::Keyed;
use crate::model::Writer;
use crate::papers::PaperModel;
use crate::papers::background::Background;
use crate::papers::features::{Column, PaperContext, PaperFeature, PaperFeature::*};
use crate::papers::rules::Rules;
use crate::text::Text;
use crate::{Error, Model, Options};

/// The most phrases whose document counts a model keeps. Each costs four bytes.
const MOST_PHRASES: usize = 40_000;
/// In tokens. A phrase that comes once, and later than this, is hardly ever a keyphrase.
const OPENING: usize = 400;
/// One in this many such phrases becomes a row, and stands for the others.
const THINNING: usize = 10;
/// In bytes. Each further stretch of this much text thins all that is no keyphrase once more.
const BULK: usize = 10_000_000;

pub const ABULAISH: &[PaperFeature] = &[
    TfIdf,
    PositionalWeight,
    Keyphraseness,
    RelativeLength,
    Frequency,
    CumulativeWeight,
    Relatedness,
    Capitalisation,
    Lifespan,
];
pub const KEA: &[PaperFeature] = &[StandardTfIdf, FirstOccurrence];
pub const SZTERGAK: &[PaperFeature] = &[
    StandardTfIdf,
    FirstOccurrence,
    Words,
    TagSequence,
    Suffix,
    Acronymity,
    Pmi,
    SyntacticDepth,
    SfIsf,
    KnownKeyphrase,
    WikipediaTitleInAbstract,
];

#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub rules: Rules,
    pub features: &'a [PaperFeature],
    pub algorithm: Algorithm,
}

#[derive(Clone, Copy)]
pub struct WeightedExample<'a> {
    pub example: &'a Example<'a>,
    /// The phrases that it gives to the counts of known keyphrases.
    pub listed: &'a [String],
    pub weight: f32,
}

impl<'a> WeightedExample<'a> {
    pub fn of(example: &'a Example) -> Self {
        Self { example, listed: &example.keyphrases, weight: 1.0 }
    }
}

/// A document with its candidates.
pub struct Reading<'a> {
    pub text: Text<'a>,
    pub pool: CandidatePool<'a>,
}

impl Recipe<'_> {
    pub fn of(learner: Learner) -> Self {
        let (rules, features, algorithm) = match learner {
            Learner::C45 | Learner::Adapt => (Rules::Abulaish, ABULAISH, Algorithm::C45),
            Learner::Bayes => (Rules::Abulaish, ABULAISH, Algorithm::Bayes),
            Learner::Perceptron => (Rules::Abulaish, ABULAISH, Algorithm::Perceptron),
            Learner::Ripper => (Rules::Abulaish, ABULAISH, Algorithm::Ripper),
            Learner::Kea => (Rules::Kea, KEA, Algorithm::Bayes),
            Learner::Sztergak => (Rules::Sztergak, SZTERGAK, Algorithm::Bayes),
        };
        Self { rules, features, algorithm }
    }

    pub fn train(
        &self,
        weighted: &[WeightedExample],
        options: &Options,
        wikipedia_titles: Keyed<()>,
        progress: OnProgress,
    ) -> Result<Model, Error> {
        let mut background = self.count(weighted, options, &between(progress, 0.0, 0.3))?;
        if self.features.contains(&WikipediaTitleInAbstract) {
            background.wikipedia_titles = wikipedia_titles;
        }
        let progress = between(progress, 0.3, 0.8);
        let table = self.describe(weighted, options, &background, &|_, _| Vec::new(), &progress)?;
        let (classifier, features) = (self.algorithm.train(&table), self.features.to_vec());
        let mut file = Writer::default();
        file.paper(&PaperModel { rules: self.rules, features, classifier, background });
        Model::from_bytes(&file.finish()).map_err(|_| nothing_to_learn())
    }

    pub fn read<'a>(
        &self,
        example: &Example<'a>,
        options: &'a Options,
    ) -> Result<Reading<'a>, Error> {
        let mut text = Model::bundled().read(&example.document, options)?;
        let pool = CandidatePool::finding(&mut text, options, |text| self.rules.find(text));
        Ok(Reading { text, pool })
    }

    pub fn count(
        &self,
        weighted: &[WeightedExample],
        options: &Options,
        progress: OnProgress,
    ) -> Result<Background, Error> {
        let needs =
            |features: &[PaperFeature]| features.iter().any(|one| self.features.contains(one));
        let (needs_sections, needs_keyphrases) =
            (needs(&[SfIsf]), needs(&[Keyphraseness, KnownKeyphrase]));
        let mut background = Background { documents: weighted.len() as u32, ..Default::default() };
        let (mut numbers, mut listed) = (Interner::with_capacity(0), BTreeMap::new());
        // For each phrase: its hash, its documents and its sections.
        let mut phrases: Vec<(u64, u32, u32)> = Vec::new();
        let (nothing, mut sections) = (Background::default(), 0);
        for weighted in reported(weighted, progress) {
            let Reading { text, pool } = self.read(weighted.example, options)?;
            let context = PaperContext::new(&text, &pool.candidates, &nothing);
            for candidate in &pool.candidates.all {
                let number = numbers.number(candidate.hash);
                phrases.resize(phrases.len().max(number + 1), (candidate.hash, 0, 0));
                phrases[number].1 += 1;
                phrases[number].2 +=
                    if needs_sections { context.sections_with(candidate) } else { 0 };
            }
            sections += if needs_sections { context.section_starts().len() as u32 } else { 0 };
            for hash in Labels::new(&text, weighted.listed).hashes {
                *listed.entry(hash).or_insert(0) += 1;
            }
        }
        background.sections = sections;
        background.fewest_documents = 1;
        while phrases.len() > MOST_PHRASES {
            background.fewest_documents += 1;
            phrases.retain(|phrase| phrase.1 >= background.fewest_documents);
        }
        background.most_documents = phrases.iter().map(|phrase| phrase.1).max().unwrap_or(0);
        background.document_counts = phrases.iter().map(|phrase| (phrase.0, phrase.1)).collect();
        let in_sections = phrases.iter().filter(|_| needs_sections);
        background.section_counts = in_sections.map(|phrase| (phrase.0, phrase.2)).collect();
        background.keyphrase_counts = listed.into_iter().filter(|_| needs_keyphrases).collect();
        Ok(background)
    }

    /// The rows of the weighted' candidates. `more` gives an experiment's own columns for the
    /// weighted of an index.
    pub fn describe(
        &self,
        weighted: &[WeightedExample],
        options: &Options,
        background: &Background,
        more: &dyn Fn(usize, &Reading) -> Vec<Column>,
        progress: OnProgress,
    ) -> Result<Dataset, Error> {
        let bytes: usize =
            weighted.iter().map(|weighted| weighted.example.document.text.len()).sum();
        let (mut table, mut random) = (Dataset::default(), fastrand::Rng::with_seed(1));
        for (at, weighted) in reported(weighted, progress).enumerate() {
            let reading = self.read(weighted.example, options)?;
            let (text, candidates) = (&reading.text, &reading.pool.candidates);
            let labels = Labels::new(text, &weighted.example.keyphrases);
            let own = Labels::new(text, weighted.listed).hashes;
            let mut context = PaperContext::new(text, candidates, background);
            context.own_keyphrases = Some(&own);
            let columns = [context.columns(self.features), more(at, &reading)].concat();
            table.columns.resize(columns.len(), Vec::new());
            for (index, candidate) in candidates.all.iter().enumerate() {
                let is_keyphrase = labels.name(text, candidate);
                let is_slight = candidate.count == 1 && candidate.tokens().start >= OPENING;
                let thinning = (1 + bytes / BULK) * if is_slight { THINNING } else { 1 };
                let stands_for = if is_keyphrase { 1 } else { thinning as u32 };
                if random.u32(..stands_for) == 0 {
                    let pairs = table.columns.iter_mut().zip(&columns);
                    pairs.for_each(|(all, own)| all.push(own[index]));
                    table.is_keyphrase.push(is_keyphrase);
                    table.weights.push(weighted.weight * stands_for as f32);
                }
            }
        }
        let is_nominal = |column| self.features.get(column) == Some(&TagSequence);
        table.is_nominal = (0..table.columns.len()).map(is_nominal).collect();
        let has_both = [true, false].iter().all(|class| table.is_keyphrase.contains(class));
        if has_both { Ok(table) } else { Err(nothing_to_learn()) }
    }
}
