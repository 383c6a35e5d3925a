//! The steps and settings that make the bundled model.

use std::path::Path;

use rayon::prelude::*;

use super::boost::Settings;
use super::catalogue::{CORPORA, Subject};
use super::corpus::{self, Split};
use super::ranker::Lesson;
use super::tagging::{self, TagCounts};
use super::{Progress, Result, Sample, evidence, lexicon, openings, ranker, treebank};
use crate::lexicon::{Lexicon, PackedLexicon};
use crate::model::Contents;
use crate::text::tagger::Tagger;
use crate::{Language, Model, Style, knob};

/// A document is described by a lexicon made from the other folds, so that it cannot find its
/// own labels there.
const FOLDS: u8 = 10;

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
    let (english, others): (Vec<_>, Vec<_>) = samples(sources)?
        .into_iter()
        .partition(|sample| sample.corpus.language == Language::English);
    let (tags, classes, tagger) = learn_tags(sources.treebank, &english, progress)?;

    progress.step("counting words and phrases");
    let evidence = evidence::gather(&english, &classes, &tagger);
    progress.step("building lexicons");
    let lexicon = lexicon::build(&evidence, &tags, |_, _| true);
    let without_fold: Vec<_> = (0..FOLDS)
        .into_par_iter()
        .map(|own| unpacked(&lexicon::build(&evidence, &tags, |_, fold| fold != own)))
        .collect();
    let without_subject: Vec<_> = Subject::ALL
        .par_iter()
        .map(|&own| unpacked(&lexicon::build(&evidence, &tags, |subject, _| subject != own)))
        .collect();
    drop(evidence);

    progress.step("training the English ranker");
    let settings = |trees: f64, rate: f64, feature_share| Settings {
        trees: trees as usize,
        rate: rate as f32,
        ridge: knob("ridge", 100.0) as f32,
        feature_share,
        sample: knob("sample", 80000.0) as usize,
    };
    let screen = settings(knob("strees", 24.0), 0.4, 1.0);
    let openings = openings::read(&english)?;
    let mut lessons = Vec::new();
    let plain = lessons_from(&english, knob("docs", 4000.0) as usize, &classes)
        .chain(lessons_from(&openings, usize::MAX, &classes));
    for (at, mut lesson) in plain.enumerate() {
        let sample = lesson.sample;
        // Most users write about something that no corpus covers, so some lessons pretend to.
        let is_stranger =
            (at * 37 % 100) < knob("stranger", 15.0) as usize || sample.subject == Subject::News;
        lesson.lexicon = if is_stranger {
            &without_subject[sample.subject as usize]
        } else {
            &without_fold[usize::from(sample.fold)]
        };
        lesson.shows_lexicon = true;
        if let Some(end) = lesson
            .text
            .find("Categories and Subject")
            .filter(|_| lesson.style == Style::Phrases && knob("abs", 0.5) > 0.0)
        {
            lessons.push(Lesson {
                text: &lesson.text[..end],
                weight: lesson.weight * knob("abs", 0.5) as f32,
                ..lesson
            });
        }
        // Pasted text often has no title.
        if let Some((_, body)) =
            lesson.text.split_once("\n\n").filter(|_| sample.corpus.name == "everyday")
        {
            lesson.weight /= 2.0;
            lessons.push(Lesson { text: body, ..lesson });
        }
        if sample.corpus.name == "duc2001"
            && knob("cut", 0.0) > 0.0
            && let Some((end, _)) = lesson.text.match_indices(".\n").find(|x| x.0 > 1200)
        {
            lessons.push(Lesson {
                text: &lesson.text[..end + 1],
                weight: lesson.weight * knob("cut", 0.0) as f32,
                ..lesson
            });
        }
        // Tags say much about phrases too.
        if lesson.style == Style::Tags && at % 5 == 0 && knob("cross", 0.0) > 0.0 {
            lessons.push(Lesson {
                style: Style::Phrases,
                weight: lesson.weight * 5.0 * knob("cross", 0.0) as f32,
                ..lesson
            });
        }
        lessons.push(lesson);
    }
    let english_ranker = if knob("en", 1.0) == 0.0 {
        Default::default()
    } else {
        ranker::train(
            &lessons,
            &tagger,
            &screen,
            &settings(knob("trees", 400.0), knob("rate", 0.08), knob("fshare", 0.3) as f32),
            progress,
        )
    };

    progress.step("training the ranker for other languages");
    // Only English has training documents labelled by readers, so it lends them.
    let lent = lessons_from(&english, 300, &classes)
        .chain(lessons_from(&openings, usize::MAX, &classes))
        .map(|lesson| Lesson {
            weight: lesson.weight
                * if lesson.style == Style::Phrases {
                    knob("lentp", 0.5)
                } else {
                    knob("lent", 0.15)
                } as f32,
            ..lesson
        });
    let lessons: Vec<_> = lessons_from(&others, usize::MAX, &classes).chain(lent).collect();
    let general = if knob("gen", 1.0) == 0.0 {
        Default::default()
    } else {
        ranker::train(
            &lessons,
            &tagger,
            &screen,
            &settings(knob("gtrees", 120.0), 0.08, 0.3),
            progress,
        )
    };

    Ok(Model::new(Contents { tagger, lexicon, english: english_ranker, general })
        .expect("training makes whole parts"))
}

fn unpacked(lexicon: &PackedLexicon) -> Lexicon {
    lexicon.unpack().expect("training makes whole tables")
}

fn samples(sources: &Sources) -> Result<Vec<Sample>> {
    let used = CORPORA.iter().filter(|corpus| {
        knob(corpus.name, corpus.weight.into()) > 0.0 && !sources.without.contains(&corpus.subject)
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
        let trust = if is_encyclopedia { knob("wikitrust", 0.15) as f32 } else { 1.0 };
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

/// At most `most` documents of each corpus, which share its weight.
fn lessons_from<'a>(
    samples: &'a [Sample],
    most: usize,
    lexicon: &'a Lexicon,
) -> impl Iterator<Item = Lesson<'a>> {
    samples.chunk_by(|a, b| a.corpus.name == b.corpus.name).flat_map(move |all| {
        let corpus = all[0].corpus;
        let used = &all[..all.len().min((most as f32 * corpus.weight) as usize).max(1)];
        let weight = knob(corpus.name, corpus.weight.into()) as f32 / used.len() as f32;
        used.iter().map(move |sample| Lesson {
            sample,
            text: &sample.document.text,
            style: corpus.style,
            weight,
            lexicon,
            shows_lexicon: false,
        })
    })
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
    let tags = tagging::merged(found, &known, |_| knob("ewt", 3.0) as f32);
    let classes = unpacked(&lexicon::of_classes(&tags, 10.0));
    let tagger = tagging::train(&sentences, &classes);
    let accuracy = tagging::accuracy(&held_out, &classes, &tagger);
    progress
        .step(&format!("the tagger is right on {accuracy:.1}% of the dev split's content words"));
    Ok((tags, classes, tagger))
}
