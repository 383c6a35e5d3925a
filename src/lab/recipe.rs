//! The steps and settings that make the bundled model.

use std::path::Path;

use rayon::prelude::*;

use super::boost::Settings;
use super::catalogue::{CORPORA, Subject};
use super::corpus::{self, Split};
use super::instances::{self, CrossFitted};
use super::tagging::{self, TagCounts};
use super::{Progress, Result, Sample, evidence, lexicon, openings, ranker, treebank};
use crate::lexicon::{Lexicon, PackedLexicon};
use crate::model::Writer;
use crate::text::tagger::Tagger;
use crate::{Language, Model};

/// A document is described by a lexicon made from the other folds, so that it cannot find its
/// own labels there.
const FOLDS: u8 = 10;
/// A person's tag counts as much as this many of the first tagger's.
const TREEBANK_WEIGHT: f32 = 3.0;

const SCREEN: Settings =
    Settings { trees: 32, rate: 0.4, ridge: 100.0, feature_share: 1.0, sample: 80_000 };
/// Each tree costs about 40 bytes of the download and 25 ns for an abstract.
const ENGLISH: Settings =
    Settings { trees: 1000, rate: 0.16, feature_share: 0.3, sample: 240_000, ..SCREEN };
const GENERAL: Settings = Settings { trees: 200, rate: 0.08, feature_share: 0.3, ..SCREEN };

/// Where the training data are, and which of them to use.
pub struct Sources<'a> {
    /// The folder of labelled corpora.
    pub corpora: &'a Path,
    /// The folder that holds `ud-english-ewt.{train,dev}.conllu.gz`.
    pub treebank: &'a Path,
    /// [`Split::Train`] for a release; [`Split::Tuning`] to measure on `dev`.
    pub split: Split,
    /// Subjects to leave out, to measure the model on what it never saw.
    pub without: &'a [Subject],
}

/// Trains a model. The same sources give the same bytes.
pub fn train(sources: &Sources, progress: &Progress) -> Result<Model> {
    progress.step("reading the corpora");
    let (mut english, mut others): (Vec<_>, Vec<_>) = samples(sources)?
        .into_iter()
        .partition(|sample| sample.corpus.language == Language::English);
    let (tags, classes, tagger) = learn_tags(sources.treebank, &english, progress)?;

    progress.step("counting words and phrases");
    let evidence = evidence::gather(&english, &classes, &tagger);
    progress.step("building lexicons");
    let lexicon = lexicon::build(&evidence, &tags, |_, _| true);
    let counting = |is_counted: &dyn Fn(Subject, u8) -> bool| {
        unpacked(&lexicon::build(&evidence, &tags, is_counted))
    };
    let cross_fitted = CrossFitted {
        without_fold: (0..FOLDS)
            .into_par_iter()
            .map(|own| counting(&|_, fold| fold != own))
            .collect(),
        without_subject: Subject::ALL
            .par_iter()
            .map(|&own| counting(&|subject, _| subject != own))
            .collect(),
    };
    drop(evidence);
    english.extend(openings::read(&english)?);
    others.extend(openings::read(&others)?);

    progress.step("training the ranker for other languages");
    let general = ranker::train(
        &instances::general(&others, &english, &classes),
        &tagger,
        &SCREEN,
        &GENERAL,
        progress,
    );
    progress.step("training the English ranker");
    let english = ranker::train(
        &instances::english(&english, &cross_fitted),
        &tagger,
        &SCREEN,
        &ENGLISH,
        progress,
    );
    let mut file = Writer::default();
    file.tagger(Language::English, &tagger);
    file.lexicon(Language::English, &lexicon);
    file.ranker(Some(Language::English), &english);
    file.ranker(None, &general);
    Ok(Model::from_bytes(&file.finish())?)
}

fn unpacked(lexicon: &PackedLexicon) -> Lexicon {
    lexicon.unpack().expect("training makes whole tables")
}

fn samples(sources: &Sources) -> Result<Vec<Sample>> {
    let used = CORPORA
        .iter()
        .filter(|corpus| corpus.weight > 0.0 && !sources.without.contains(&corpus.subject));
    let used: Vec<_> = used.collect();
    let read: Vec<_> = used
        .par_iter()
        .map(|corpus| corpus::read(sources.corpora, corpus, sources.split))
        .collect();
    let mut samples = Vec::new();
    for (&corpus, documents) in used.iter().zip(read) {
        let documents = documents?;
        if documents.is_empty() {
            return Err(format!(
                "{} has no {}.train.jsonl.gz",
                sources.corpora.display(),
                corpus.name
            )
            .into());
        }
        // The encyclopedia has the poorest labels but the widest vocabulary.
        let is_encyclopedia = corpus.subject == Subject::Encyclopedia;
        let breadth = if is_encyclopedia {
            0.25
        } else {
            corpus.weight / 14.0 * (documents.len() as f32 / 1000.0).min(1.0).sqrt()
        } / documents.len() as f32;
        let trust = if is_encyclopedia { 0.15 } else { 1.0 };
        let sample = |(at, document)| Sample {
            corpus,
            subject: corpus.subject,
            document,
            fold: (at % usize::from(FOLDS)) as u8,
            breadth,
            trust,
        };
        samples.extend(documents.into_iter().enumerate().map(sample));
    }
    Ok(samples)
}

/// The treebank is small, so a first tagger reads the corpora, and what it finds of their words
/// gives the classes for a second.
fn learn_tags(
    folder: &Path,
    samples: &[Sample],
    progress: &Progress,
) -> Result<(TagCounts, Lexicon, Tagger)> {
    progress.step("training the tagger");
    let read = |split| treebank::read(&folder.join(format!("ud-english-ewt.{split}.conllu.gz")));
    let (sentences, held_out) = (read("train")?, read("dev")?);
    let known = tagging::treebank_counts(&sentences);
    let classes = unpacked(&lexicon::of_classes(&known, 3.0));
    let tagger = tagging::train(&sentences, &classes);
    let texts: Vec<&str> = samples.iter().map(|sample| sample.document.text.as_str()).collect();
    let found = tagging::tagged_counts(&texts, &classes, &tagger);
    let tags = tagging::merged(found, &known, TREEBANK_WEIGHT);
    let classes = unpacked(&lexicon::of_classes(&tags, 10.0));
    let tagger = tagging::train(&sentences, &classes);
    let accuracy = tagging::accuracy(&held_out, &classes, &tagger);
    progress
        .step(&format!("the tagger is right on {accuracy:.1}% of the dev split's content words"));
    Ok((tags, classes, tagger))
}
