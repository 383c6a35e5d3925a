//! The steps and settings that make the bundled English model.

use std::path::Path;

use rayon::prelude::*;

use super::annotations::Annotations;
use super::boost::Settings;
use super::catalogue::{CORPORA, Subject};
use super::corpus::{self, Split};
use super::instances::{self, CrossFitted};
use super::ranker::Trainer;
use super::{
    FOLDS, Progress, Result, Sample, english, evidence, lexicon, model_labelled, read_text, tagging,
};
use super::{typed_labels, typing};
use crate::Language::English;
use crate::lexicon::{Lexicon, PackedLexicon};
use crate::model::Writer;
use crate::ranking::Ranker;
use crate::{Model, Style};

const SCREEN: Settings =
    Settings { trees: 32, rate: 0.4, ridge: 100.0, feature_share: 1.0, sample: 80_000 };
/// Each tree costs about 25 bytes of the download and 25 ns for an abstract.
const RANK: Settings =
    Settings { trees: 620, rate: 0.12, ridge: 12.0, feature_share: 0.3, sample: 180_000 };
const REDUNDANCY: Settings = Settings { trees: 32, rate: 0.2, ..SCREEN };

/// Where the training data are, and which of them to use.
pub struct Sources<'a> {
    /// The folder of labelled corpora.
    pub corpora: &'a Path,
    /// The folder that holds `ud-english-ewt.{train,dev}.conllu.gz` and `en-model-tagged.conllu.gz`.
    pub treebank: &'a Path,
    /// The folder of the project's own labels.
    pub labels: &'a Path,
    /// [`Split::Train`] for a release; [`Split::Tuning`] to measure on `dev`.
    pub split: Split,
    /// Subjects to leave out, to measure the model on what it never saw.
    pub without: &'a [Subject],
}

/// Trains a model. The same sources give the same bytes.
pub fn train(sources: &Sources, progress: &Progress) -> Result<Model> {
    progress.step("reading the corpora");
    let samples = samples(sources)?;
    let annotations = Annotations::read(sources.treebank)?;
    progress.step("counting words and phrases");
    let (packed, cross_fitted) = lexicons(&samples, &annotations);
    let lexicon = unpacked(&packed);

    progress.step("training the tagger");
    let tagger = annotations.tagger(&lexicon, 2);
    let reader = english(&lexicon, &tagger);
    let [treebank, by_model] = [&annotations.treebank_dev, &annotations.held_out]
        .map(|texts| tagging::accuracy(texts, &reader));
    progress.step(&format!(
        "content words tagged right: {treebank:.1}% of the treebank's dev split, and \
         {by_model:.1}% of held-out model-tagged text"
    ));
    let typed = samples.iter().filter(|sample| sample.document.names.is_some()).map(|sample| {
        typed_labels::typed(&sample.document, &read_text(&sample.document.text, &reader), &lexicon)
    });
    let typer = typing::train(&typed.collect::<Vec<_>>());

    let [ranker, tag_ranker] = [Style::Phrases, Style::Tags].map(|style| {
        let trainer = Trainer {
            instances: &instances::english(&samples, &cross_fitted, style),
            read: &|instance| read_text(instance.text, &english(instance.lexicon, &tagger)),
            progress,
        };
        let mut ranker = Ranker { screen: trainer.screen(&SCREEN), ..Ranker::default() };
        ranker.rank = trainer.rank(&typer, &ranker, &RANK);
        ranker.redundancy = trainer.redundancy(&typer, &ranker, &REDUNDANCY);
        ranker
    });

    let mut file = Writer::default();
    file.tagger(English, &tagger);
    file.lexicon(English, &packed);
    file.typer(Some(English), &typer);
    file.ranker(Some(English), &ranker);
    file.tag_ranker(Some(English), &tag_ranker);
    Ok(Model::from_bytes(&file.finish())?)
}

/// The lexicon that ships, and those that the trees learn through.
fn lexicons(samples: &[Sample], annotations: &Annotations) -> (PackedLexicon, CrossFitted) {
    let usages = annotations.usages();
    // Finding phrases takes a tagger, and that takes a first lexicon.
    let first = unpacked(&lexicon::of_usages(&usages));
    let evidence = evidence::gather(samples, &first, &annotations.tagger(&first, 1));
    let counting =
        |is_counted: &dyn Fn(Subject, u8) -> bool| lexicon::build(&evidence, &usages, is_counted);
    let without_fold = |own| unpacked(&counting(&|_, fold| fold != own));
    let without_subject = |&own: &Subject| unpacked(&counting(&|subject, _| subject != own));
    let cross_fitted = CrossFitted {
        without_fold: (0..FOLDS).into_par_iter().map(without_fold).collect(),
        without_subject: Subject::ALL.par_iter().map(without_subject).collect(),
    };
    (counting(&|_, _| true), cross_fitted)
}

pub fn unpacked(lexicon: &PackedLexicon) -> Lexicon {
    lexicon.unpack().expect("training makes whole tables")
}

fn samples(sources: &Sources) -> Result<Vec<Sample>> {
    let used = CORPORA.iter().filter(|corpus| {
        corpus.language == English
            && corpus.weight > 0.0
            && !sources.without.contains(&corpus.subject)
    });
    let used: Vec<_> = used.collect();
    let read: Vec<_> = used
        .par_iter()
        .map(|corpus| corpus::read(sources.corpora, corpus, sources.split))
        .collect();
    let mut samples = Vec::new();
    for (&corpus, documents) in used.iter().zip(read) {
        let documents = documents?;
        if documents.is_empty() {
            let folder = sources.corpora.display();
            return Err(format!("{folder} has no {}.train.jsonl.gz", corpus.name).into());
        }
        samples.extend(Sample::all_of(corpus, documents));
    }
    if !sources.without.contains(&Subject::Mixed) {
        let everyday = samples.iter_mut().filter(|sample| sample.corpus.is_model_labelled());
        typed_labels::attach(sources.labels, everyday.map(|sample| &mut sample.document))?;
        samples.extend(model_labelled::read(sources.labels, &samples)?);
    }
    Ok(samples)
}
