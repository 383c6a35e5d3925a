//! One recipe for every language but English: `models/languages.klm` and the packs.

mod appeals;
mod frequencies;
mod letters;
mod parts;
mod report;
mod samples;

use std::path::Path;

use rayon::prelude::*;

use super::boost::Settings;
use super::instances::{Instance, weighted};
use super::ranker::Trainer;
use super::typing::{self, Typed};
use super::{Progress, Result, Sample, Split, read_text};
use crate::lexicon::{Lexicon, WordEntry};
use crate::model::Writer;
use crate::ranking::Ranker;
use crate::text::{Reader, Text};
use crate::{Language, Model};
use parts::LanguageParts;
pub use report::report;

const SCREEN: Settings =
    Settings { trees: 24, rate: 0.4, ridge: 100.0, feature_share: 1.0, sample: 60_000 };
const RANK: Settings =
    Settings { trees: 200, rate: 0.16, feature_share: 0.3, sample: 120_000, ..SCREEN };
const REDUNDANCY: Settings = Settings { trees: 16, rate: 0.3, ..SCREEN };
/// Documents of one corpus for each unit of its weight.
const DOCUMENTS: usize = 1200;
/// Most users write about something that no corpus covers, so one document in this many pretends to.
const STRANGERS: usize = 2;
/// Pasted text often has no title, so one document in this many loses its own.
const UNTITLED: usize = 5;
/// Sentences of each treebank that the typer learns from.
const TYPED: usize = 1500;

/// Where the training data are, and which of them to use.
pub struct Sources<'a> {
    /// The folder of labelled corpora.
    pub corpora: &'a Path,
    /// The folder of the project's own labels.
    pub labels: &'a Path,
    /// The folder of `CODE.*.conllu.gz`.
    pub treebanks: &'a Path,
    /// The folder that `scripts/word-frequencies.py` filled.
    pub frequencies: &'a Path,
    /// [`Split::Train`] for a release; [`Split::Tuning`] to measure on `dev`.
    pub split: Split,
}

/// Trains the files, and writes them into `models`. The same sources give the same bytes.
pub fn train(sources: &Sources, models: &Path, progress: &Progress) -> Result<()> {
    progress.step("making each language's lexicon and tagger");
    let samples = samples::read(sources)?;
    let make = |&language| LanguageParts::make(language, sources, &samples, progress);
    let languages = Language::ALL[1..].par_iter().map(make).collect::<Result<Vec<_>>>()?;
    let parts_of =
        |sample: &Sample| languages.get((sample.corpus.language as usize).checked_sub(1)?);
    progress.step("training detection");
    let letters = letters::train(sources.frequencies)?;

    let instance = |(at, (sample, weight))| {
        let fold = if at % STRANGERS == 0 { appeals::FOLDS } else { appeals::fold_of(sample) };
        let lexicon = parts_of(sample).map_or(Lexicon::EMPTY, |parts| &parts.cross_fitted[fold]);
        let whole = sample.document.text.as_str();
        let body = whole.split_once("\n\n").filter(|_| at % UNTITLED == 0);
        Instance { sample, text: body.map_or(whole, |parts| parts.1), weight, lexicon }
    };
    let instances: Vec<_> =
        weighted(&samples, DOCUMENTS, |corpus| corpus.weight).enumerate().map(instance).collect();
    let english = Model::bundled().reader(Language::DEFAULT)?;
    let trainer = Trainer {
        instances: &instances,
        read: &|&Instance { sample, text, lexicon, .. }| match parts_of(sample) {
            Some(parts) => read_text(text, &Reader { lexicon, ..parts.reader() }),
            None => read_plainly(text, &english),
        },
        progress,
    };
    let mut ranker = Ranker { screen: trainer.screen(&SCREEN), ..Ranker::default() };
    let typed = languages.iter().flat_map(|own| {
        Typed::all(&own.treebank[..own.treebank.len().min(TYPED)], &own.reader(), &ranker)
    });
    let typer = typing::train(&typed.collect::<Vec<_>>());
    ranker.rank = trainer.rank(&typer, &ranker, &RANK);
    ranker.redundancy = trainer.redundancy(&typer, &ranker, &REDUNDANCY);

    let mut shared = Writer::default();
    shared.letters(&letters);
    shared.typer(None, &typer);
    shared.ranker(None, &ranker);
    std::fs::create_dir_all(models.join("packs"))?;
    for parts in &languages {
        let (language, mut pack) = (parts.profile.language, Writer::default());
        parts.write(if language.is_built_in() { &mut shared } else { &mut pack });
        if !language.is_built_in() {
            std::fs::write(models.join(format!("packs/{}.klm", language.code())), pack.finish())?;
        }
    }
    std::fs::write(models.join("languages.klm"), shared.finish())?;
    progress.step(&format!("wrote to {}", models.display()));
    Ok(())
}

/// English lends its labels, but the trees must see of its words only what any language knows.
fn read_plainly<'a>(source: &'a str, reader: &Reader) -> Text<'a> {
    let mut text = read_text(source, reader);
    let least = if source.len().is_multiple_of(2) { 0 } else { parts::LEAST_BUILT_IN_COMMONNESS };
    for word in &mut text.words {
        let WordEntry { commonness, name_role, .. } = word.entry;
        let commonness = if commonness < least { 0 } else { commonness };
        word.entry = WordEntry { commonness, name_role, ..WordEntry::default() };
    }
    text.forms.iter_mut().for_each(|form| form.class = Default::default());
    text
}
