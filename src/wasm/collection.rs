//! The boundary of `keylight/collection`.

use wasm_bindgen::prelude::*;

use super::{Engine, document};
use crate::collection;

/// Documents to analyse together.
#[wasm_bindgen]
#[derive(Default)]
pub struct Collection(collection::Collection);

#[wasm_bindgen]
impl Collection {
    /// An empty collection.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a document, with the tags that it already has.
    pub fn add(
        &mut self,
        text: &str,
        structure: JsValue,
        tags: Vec<String>,
    ) -> Result<(), JsValue> {
        self.0.add(document(text, structure)?, tags);
        Ok(())
    }

    /// Closes the collection and starts on its analysis.
    pub fn study(self, options: JsValue, new_tags: bool) -> Result<Study, JsValue> {
        let study = self.0.study(serde_wasm_bindgen::from_value(options)?);
        Ok(Study(if new_tags { study } else { study.without_new_tags() }))
    }
}

/// An analysis in progress.
#[wasm_bindgen]
pub struct Study(collection::Study);

#[wasm_bindgen]
impl Study {
    /// Reads about `bytes` of text, and gives how many documents are read so far. It reads
    /// nothing while a pack is missing.
    pub fn advance(&mut self, engine: &Engine, bytes: usize) -> Result<usize, JsValue> {
        for &language in self.0.languages(engine.model()).iter().flatten() {
            engine.model().reader(language)?;
        }
        Ok(self.0.advance(engine.model(), bytes))
    }

    /// The analysis, which names documents by their places.
    pub fn finish(self, engine: &Engine) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.0.finish(engine.model()))?)
    }
}
