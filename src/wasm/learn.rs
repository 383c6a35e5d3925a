//! The boundary of `keylight/train`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Engine, document};
use crate::learn::{self, Example, Settings, Tally};
use crate::{Document, Language, Model, Options};

#[derive(Serialize)]
struct Scores {
    precision: f64,
    recall: f64,
    f1: f64,
}

impl From<Tally> for Scores {
    fn from(tally: Tally) -> Self {
        Self { precision: tally.precision(), recall: tally.recall(), f1: tally.f1() }
    }
}

/// Labelled documents. Each keeps its text apart from its spans.
#[wasm_bindgen]
#[derive(Default)]
pub struct Examples(Vec<(String, Example<'static>)>);

#[wasm_bindgen]
impl Examples {
    /// No documents yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a document, or fails as extracting from it with these options would.
    pub fn add(
        &mut self,
        text: String,
        structure: JsValue,
        keyphrases: Vec<String>,
        language: JsValue,
    ) -> Result<(), JsValue> {
        let document = document(&text, structure)?;
        let (model, language): (_, Option<Language>) =
            (Model::bundled(), serde_wasm_bindgen::from_value(language)?);
        model.reader(language.map_or_else(|| model.detect(&document)?.language, Ok)?)?;
        let Document { title, headings, skip, markup, .. } = document;
        let document = Document { text: "", title, headings, skip, markup };
        self.0.push((text, Example { document, keyphrases }));
        Ok(())
    }

    /// Precision, recall and F1 of the engine's model.
    pub fn evaluate(
        &self,
        engine: &Engine,
        options: JsValue,
        on_progress: &js_sys::Function,
    ) -> Result<JsValue, JsValue> {
        let (examples, options) = (self.examples(), serde_wasm_bindgen::from_value(options)?);
        let examples: Vec<_> = examples.iter().collect();
        let tally = learn::evaluate(engine.model(), &examples, &options, &reporter(on_progress))?;
        Ok(serde_wasm_bindgen::to_value(&Scores::from(tally))?)
    }

    /// The model's file, then `[heldOut, before, after]`. The engine lends its Wikipedia titles.
    pub fn train(
        &self,
        engine: &Engine,
        learner: JsValue,
        options: JsValue,
        on_progress: &js_sys::Function,
    ) -> Result<Vec<JsValue>, JsValue> {
        let Options { top, language, .. } = serde_wasm_bindgen::from_value(options)?;
        let learner = serde_wasm_bindgen::from_value(learner)?;
        let settings = Settings { learner, language, top, titles_from: Some(engine.model()) };
        let learn::Trained { model, held_out, before, after } =
            learn::train(&self.examples(), &settings, &reporter(on_progress))?;
        let scores = (held_out, Scores::from(before), Scores::from(after));
        let file = js_sys::Uint8Array::from(&model.to_bytes()[..]);
        Ok(vec![file.into(), serde_wasm_bindgen::to_value(&scores)?])
    }

    fn examples(&self) -> Vec<Example<'_>> {
        let mut examples = Vec::with_capacity(self.0.len());
        for (text, example) in &self.0 {
            let document = Document { text, ..example.document.clone() };
            examples.push(Example { document, keyphrases: example.keyphrases.clone() });
        }
        examples
    }
}

/// Calls JavaScript once for each whole percent.
fn reporter(on_progress: &js_sys::Function) -> impl Fn(f32) {
    let last = std::cell::Cell::new(0);
    move |share| {
        let percent = (share * 100.0) as u8;
        if percent > last.get() {
            last.set(percent);
            // Progress is a courtesy, so a failure to report it does not end the work.
            let _ = on_progress.call1(&JsValue::NULL, &percent.into());
        }
    }
}
