//! The steps and settings that make the bundled English model.

use std::path::Path;

use rayon::prelude::*;

use super::boost::Settings;
use super::catalogue::{CORPORA, Subject};
use super::corpus::{self, Split};
use super::instances::{self, CrossFitted};
use super::ranker::Trainer;
use super::treebank::{self, Annotated};
use super::usage::{self, Usages};
use super::{
    FOLDS, Progress, Result, Sample, english, env, evidence, lexicon, model_labelled, read_text,
    tagging,
};
use super::{typed_labels, typing};
use crate::Language::English;
use crate::lexicon::{Lexicon, PackedLexicon};
use crate::model::Writer;
use crate::ranking::Ranker;
use crate::text::tagger::Tagger;
use crate::{Model, Style};

/// A person's tag counts as much as this many of a model's.
const TREEBANK_WEIGHT: usize = 4;
/// One model-tagged document in this many is kept for measuring.
const HELD_OUT: usize = 20;

const SCREEN: Settings =
    Settings { trees: 32, rate: 0.4, ridge: 100.0, feature_share: 1.0, sample: 80_000 };
/// Each tree costs about 30 bytes of the download and 25 ns for an abstract.
const RANK: Settings =
    Settings { trees: 1000, rate: 0.16, feature_share: 0.3, sample: 240_000, ..SCREEN };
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

fn cached<T: serde::Serialize + serde::de::DeserializeOwned>(
    name: &str,
    make: impl FnOnce() -> T,
) -> T {
    let Ok(dir) = std::env::var("CACHE") else { return make() };
    let path = format!("{dir}/{name}");
    if let Ok(bytes) = std::fs::read(&path) {
        return postcard::from_bytes(&bytes).unwrap();
    }
    let value = make();
    std::fs::write(path, postcard::to_allocvec(&value).unwrap()).unwrap();
    value
}

/// Trains a model. The same sources give the same bytes.
pub fn train(sources: &Sources, progress: &Progress) -> Result<Model> {
    progress.step("reading the corpora");
    let samples = samples(sources)?;
    let annotations = Annotations::read(sources.treebank)?;
    let usages = std::cell::LazyCell::new(|| annotations.usages());

    let (lexicon, without_fold, without_subject): (
        PackedLexicon,
        Vec<PackedLexicon>,
        Vec<PackedLexicon>,
    ) = cached("lexicons", || {
        let usages = &*usages;
        progress.step("counting words and phrases");
        let classes = unpacked(&lexicon::of_usages(usages));
        let evidence = evidence::gather(&samples, &classes, &annotations.tagger(&classes, 1));
        progress.step("building lexicons");
        let counting = |is_counted: &dyn Fn(Subject, u8) -> bool| {
            lexicon::build(&evidence, usages, is_counted)
        };
        (
            counting(&|_, _| true),
            (0..FOLDS).into_par_iter().map(|own| counting(&|_, fold| fold != own)).collect(),
            Subject::ALL.par_iter().map(|&own| counting(&|subject, _| subject != own)).collect(),
        )
    });
    let cross_fitted = CrossFitted {
        without_fold: without_fold.iter().map(unpacked).collect(),
        without_subject: without_subject.iter().map(unpacked).collect(),
    };
    let whole = unpacked(&lexicon);

    progress.step("training the tagger");
    let tagger: Tagger = cached("tagger", || annotations.tagger(&whole, 2));
    let [treebank, by_model] = [&annotations.treebank_dev, &annotations.held_out]
        .map(|texts| tagging::accuracy(texts, &english(&whole, &tagger)));
    progress.step(&format!("content words tagged right: {treebank:.2}% of the treebank's dev split, {by_model:.2}% of held-out model-tagged text"));
    if env("TAGGER", 0.0) > 0.0 {
        let w: Vec<i8> = tagger.into();
        let mut z = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        std::io::Write::write_all(&mut z, bytemuck::cast_slice(&w))?;
        return Err(format!("{} bytes", z.finish()?.len()).into());
    }

    let instances = [Style::Phrases, Style::Tags]
        .map(|style| instances::english(&samples, &cross_fitted, style));
    let read: &(dyn for<'b> Fn(&instances::Instance<'b>) -> crate::text::Text<'b> + Sync) =
        &|instance| read_text(instance.text, &english(instance.lexicon, &tagger));
    let [phrases, tags] =
        instances.each_ref().map(|instances| Trainer { instances, read, progress });
    let screened = |name, trainer: &Trainer| Ranker {
        screen: cached(name, || {
            trainer.screen(&Settings { trees: env("SCREEN", 32.0) as usize, ..SCREEN })
        }),
        ..Ranker::default()
    };
    let (mut ranker, mut tag_ranker) = (screened("screen", &phrases), screened("tscreen", &tags));
    let typed = samples.iter().filter(|sample| sample.document.names.is_some()).map(|sample| {
        let text = read_text(&sample.document.text, &english(&whole, &tagger));
        typed_labels::typed(&sample.document, &text, &whole)
    });
    let typer = cached("typer", || typing::train(&typed.collect::<Vec<_>>()));
    for (name, ranker, trainer) in
        [("rank", &mut ranker, phrases), ("trank", &mut tag_ranker, tags)]
    {
        if env(&format!("NO{name}"), 0.0) > 0.0 {
            continue;
        }
        ranker.rank = cached(name, || {
            trainer.rank(
                &typer,
                ranker,
                &Settings {
                    trees: env("TREES", 600.0) as usize,
                    rate: env("R", 0.16),
                    ridge: env("RIDGE", 50.0),
                    sample: env("SAMPLE", 100000.0) as usize,
                    feature_share: env("FS", 0.3),
                },
            )
        });
        ranker.redundancy = trainer.redundancy(&typer, ranker, &REDUNDANCY);
    }

    let mut file = Writer::default();
    file.tagger(English, &tagger);
    file.lexicon(English, &lexicon);
    file.typer(Some(English), &typer);
    file.ranker(Some(English), &ranker);
    file.tag_ranker(Some(English), &tag_ranker);
    Ok(Model::from_bytes(&file.finish())?)
}

fn unpacked(lexicon: &PackedLexicon) -> Lexicon {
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
        let keep = env("KEEP", 1.0);
        samples.extend(
            model_labelled::read(sources.labels, &samples)?
                .into_iter()
                .enumerate()
                .filter(|(at, _)| ((at % 20) as f32) < keep * 20.0)
                .map(|x| x.1),
        );
    }
    Ok(samples)
}

/// Text with parts of speech: the treebank's are by people, and the rest, with names, by a model.
struct Annotations {
    treebank: Vec<Annotated>,
    treebank_dev: Vec<Annotated>,
    by_model: Vec<Annotated>,
    held_out: Vec<Annotated>,
}

impl Annotations {
    fn read(folder: &Path) -> Result<Self> {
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

    fn usages(&self) -> Usages {
        let mut usages = Usages::new();
        usage::count(&mut usages, &self.treebank, 2.0);
        usage::count(&mut usages, &self.by_model, 1.0);
        usages
    }

    fn tagger(&self, lexicon: &Lexicon, epochs: usize) -> Tagger {
        let treebank = self
            .treebank
            .iter()
            .cycle()
            .take(self.treebank.len() * env("TW", TREEBANK_WEIGHT as f32) as usize);
        tagging::train(
            &treebank.chain(&self.by_model).collect::<Vec<_>>(),
            &english(lexicon, Tagger::EMPTY),
            &tagging::ENGLISH,
            epochs,
        )
    }
}
