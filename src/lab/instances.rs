//! Chooses the documents that the trees learn from, and how each is shown to them.

use super::Sample;
use super::catalogue::{BOOKS, Corpus, Subject};
use crate::Style;
use crate::lexicon::Lexicon;

/// Documents of one corpus for each unit of its weight. More would only slow the training.
const DOCUMENTS: usize = 4500;
/// A ranker learns from the other style too, with this share of its weight.
const OTHER_STYLE: f32 = 0.1;
/// Most users write about something that no corpus covers, so one instance in this many pretends to.
const STRANGERS: usize = 3;
/// Pasted text often has no title, so one model-labelled text in this many loses its own.
const UNTITLED: usize = 8;

/// A document as the trees are to see it.
#[derive(Clone, Copy)]
pub struct Instance<'a> {
    pub sample: &'a Sample,
    pub text: &'a str,
    pub weight: f32,
    /// One that holds none of the document's own labels.
    pub lexicon: &'a Lexicon,
}

/// Lexicons that each lack some of the evidence.
pub struct CrossFitted {
    pub without_fold: Vec<Lexicon>,
    pub without_subject: Vec<Lexicon>,
}

/// The instances for the ranker of one style.
pub fn english<'a>(
    samples: &'a [Sample],
    lexicons: &'a CrossFitted,
    style: Style,
) -> Vec<Instance<'a>> {
    let mut instances = Vec::new();
    let weight_of =
        |corpus: &Corpus| corpus.weight * if corpus.style == style { 1.0 } else { OTHER_STYLE };
    for (at, (sample, weight)) in weighted(samples, DOCUMENTS, weight_of).enumerate() {
        // News stories of one event share their labels, so no fold is blind to them.
        let lexicon = if at % STRANGERS == 0 && sample.subject != Subject::Mixed
            || sample.subject == Subject::News
        {
            &lexicons.without_subject[sample.subject as usize]
        } else {
            &lexicons.without_fold[usize::from(sample.fold)]
        };
        let text = sample.document.text.as_str();
        let whole = Instance { sample, text, weight, lexicon };
        let half = Instance { weight: weight / 2.0, ..whole };
        match (text.split_once("\n\n"), text.split_once("Categories and Subject")) {
            // A book may open with a preface or a scene, so it also serves from several later starts.
            _ if sample.corpus.name == BOOKS.name => {
                let from = |part| &text[text.ceil_char_boundary(text.len() * part / 25)..];
                instances.extend((0..5).map(|part| Instance {
                    text: from(part),
                    weight: weight / 5.0,
                    ..whole
                }))
            }
            (Some((_, body)), _) if sample.corpus.is_model_labelled() && at % UNTITLED == 0 => {
                instances.push(Instance { text: body, ..whole })
            }
            // Readers' labels are scarce, so an ACM paper's abstract serves once more alone.
            (_, Some((opening, _))) if sample.corpus.style == Style::Phrases => {
                instances.extend([whole, Instance { text: opening, ..half }])
            }
            _ => instances.push(whole),
        }
    }
    instances
}

/// Some documents of each corpus, which share the weight that `weight_of` gives it.
pub fn weighted(
    samples: &[Sample],
    per_weight: usize,
    weight_of: impl Fn(&Corpus) -> f32,
) -> impl Iterator<Item = (&Sample, f32)> {
    samples.chunk_by(|a, b| a.corpus.name == b.corpus.name).flat_map(move |all| {
        let weight = weight_of(all[0].corpus);
        let used = &all[..all.len().min((per_weight as f32 * weight).ceil() as usize)];
        used.iter().map(move |sample| (sample, weight / used.len() as f32))
    })
}
