//! The boundary of `findThemes`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Engine, document, offsets, read_options};
use crate::collection::themes;

/// A theme with its mentions as numbers, which cross far faster than objects do.
#[derive(Serialize)]
struct FlatTheme {
    text: String,
    score: f64,
    variants: Vec<String>,
    /// A document, a start and an end for each.
    mentions: Vec<usize>,
}

/// Finds the themes of documents that come in batches.
#[wasm_bindgen]
pub struct ThemeFinder {
    finder: themes::ThemeFinder,
    /// By document, its text if its offsets in UTF-16 differ from those in bytes.
    texts: Vec<Option<String>>,
    /// Of a batch that stopped for a pack: how many documents are read, and which were refused.
    read: usize,
    refused: Vec<(usize, crate::Error)>,
}

#[wasm_bindgen]
impl ThemeFinder {
    /// A finder without documents.
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<ThemeFinder, JsValue> {
        let finder = themes::ThemeFinder::new(read_options(options)?);
        Ok(Self { finder, texts: Vec::new(), read: 0, refused: Vec::new() })
    }

    /// Reads a batch, and gives the place in it, the code and the message of each refusal.
    /// After it fails for lack of a pack, it takes the same batch again.
    pub fn add(
        &mut self,
        engine: &Engine,
        texts: Vec<String>,
        structures: Vec<JsValue>,
    ) -> Result<JsValue, JsValue> {
        let documents = texts.iter().zip(structures).map(|(text, spans)| document(text, spans));
        let batch = documents.collect::<Result<Vec<_>, _>>()?;
        let first = std::mem::take(&mut self.read);
        if let Some((place, error)) =
            self.finder.add_from(engine.model(), &batch, first, &mut self.refused, true)
        {
            self.read = place;
            return Err(error.into());
        }
        let refused = std::mem::take(&mut self.refused);
        self.texts.extend(texts.into_iter().map(|text| (!text.is_ascii()).then_some(text)));
        let refusals =
            refused.iter().map(|(place, error)| (place, error.code(), error.to_string()));
        Ok(serde_wasm_bindgen::to_value(&refusals.collect::<Vec<_>>())?)
    }

    /// The best `top` themes, with offsets in UTF-16 units.
    pub fn finish(self, top: usize) -> Result<JsValue, JsValue> {
        let mut themes = self.finder.finish(top);
        let mut spans: Vec<Vec<_>> = self.texts.iter().map(|_| Vec::new()).collect();
        for mention in themes.iter_mut().flat_map(|theme| &mut theme.mentions) {
            if self.texts[mention.document].is_some() {
                spans[mention.document].push(&mut mention.span);
            }
        }
        for (text, spans) in self.texts.iter().zip(spans) {
            if let Some(text) = text {
                offsets::to_units(text, spans.into_iter());
            }
        }
        let flat = |themes::Theme { text, score, variants, mentions }| {
            let numbers = mentions.iter().flat_map(|at| [at.document, at.span.start, at.span.end]);
            FlatTheme { text, score, variants, mentions: numbers.collect() }
        };
        Ok(serde_wasm_bindgen::to_value(&themes.into_iter().map(flat).collect::<Vec<_>>())?)
    }
}
