//! Measures a learner on documents that it has not seen, then lets it learn from them all.

use super::paper::{Recipe, WeightedExample};
use super::{Example, Learner, OnProgress, Settings, Tally, adapt, between, evaluate};
use crate::input::Rendered;
use crate::model::Method;
use crate::{Error, Model, Options, Style};

const FOLDS: usize = 5;
/// Up to this many documents, each is held out in turn, since a fifth of them would say little.
const FEW: usize = 200;

/// What [`train`] gives.
pub struct Trained {
    /// Trained on every example.
    pub model: Model,
    /// How many documents the two tallies cover.
    pub held_out: usize,
    /// The bundled model on those documents, in the style that suits the examples better.
    pub before: Tally,
    /// Models trained like `model`, each on documents that it did not learn from.
    pub after: Tally,
}

/// Trains a model. The same examples give the same bytes, in any order.
pub fn train(
    examples: &[Example],
    settings: &Settings,
    progress: OnProgress,
) -> Result<Trained, Error> {
    let copies = examples.iter().map(|example| Rendered::of(&example.document));
    let copies = copies.collect::<Result<Vec<_>, _>>()?;
    let rendered: Vec<_> = std::iter::zip(examples, &copies)
        .map(|(Example { document, keyphrases }, copy)| Example {
            document: copy.as_ref().map_or_else(|| document.clone(), Rendered::document),
            keyphrases: keyphrases.clone(),
        })
        .collect();
    let mut examples: Vec<&Example> = rendered.iter().collect();
    examples.sort_by_cached_key(|&Example { document, keyphrases }| {
        (crate::index::scatter(crate::index::Key::of(document.text).hash), keyphrases)
    });
    // Copies of one text share a fold, or one would give away the other's answers.
    let texts: Vec<_> = examples.chunk_by(|a, b| a.document.text == b.document.text).collect();
    if texts.len() < FOLDS {
        return Err(Error::InvalidExamples(format!(
            "Training needs at least {FOLDS} different documents with keyphrases, and got {}.",
            texts.len()
        )));
    }
    let mut options = Options {
        top: settings.top,
        language: settings.language,
        author_keywords: false,
        ..Options::default()
    };
    options.style = better_style(&examples, &options)?;

    let rounds = if texts.len() <= FEW { FOLDS } else { 1 };
    let stage = |round: usize| {
        let share = |round: usize| round as f32 / (rounds + 1) as f32;
        between(progress, share(round), share(round + 1))
    };
    let model = fit(&examples, settings, &options, &stage(0))?;
    let (mut held_out, mut before, mut after) = (0, Vec::new(), Vec::new());
    for fold in 0..rounds {
        let part = |is_held: bool| -> Vec<&Example> {
            let texts = texts.iter().enumerate().filter(|(at, _)| (at % FOLDS == fold) == is_held);
            texts.flat_map(|(_, copies)| copies.iter().copied()).collect()
        };
        let (held, stage) = (part(true), stage(fold + 1));
        let trial = fit(&part(false), settings, &options, &between(&stage, 0.0, 0.9))?;
        before.push(evaluate(Model::bundled(), &held, &options, &between(&stage, 0.9, 0.95))?);
        after.push(evaluate(&trial, &held, &options, &between(&stage, 0.95, 1.0))?);
        held_out += held.len();
    }
    progress(1.0);
    Ok(Trained {
        model,
        held_out,
        before: before.into_iter().sum(),
        after: after.into_iter().sum(),
    })
}

fn better_style(examples: &[&Example], options: &Options) -> Result<Style, Error> {
    let f1 = |style| {
        let options = Options { style, ..options.clone() };
        let sample = &examples[..examples.len().min(FEW)];
        evaluate(Model::bundled(), sample, &options, &|_| {}).map(Tally::f1)
    };
    Ok(if f1(Style::Tags)? > f1(Style::Phrases)? { Style::Tags } else { Style::Phrases })
}

fn fit(
    examples: &[&Example],
    settings: &Settings,
    options: &Options,
    progress: OnProgress,
) -> Result<Model, Error> {
    if settings.learner == Learner::Adapt {
        return adapt::adapt(examples, options, progress);
    }
    let titles = match settings.titles_from.map(Model::method) {
        Some(Method::Paper(paper)) => paper.background.wikipedia_titles.clone(),
        _ => Default::default(),
    };
    let weighted: Vec<WeightedExample> =
        examples.iter().map(|example| WeightedExample::of(example)).collect();
    Recipe::of(settings.learner).train(&weighted, options, titles, progress)
}
