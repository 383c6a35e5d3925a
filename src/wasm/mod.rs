//! The boundary with JavaScript, which has checked the arguments' types already.

#[cfg(feature = "collection")]
mod collection;
mod keyphrases;
#[cfg(feature = "learn")]
mod learn;
mod offsets;
#[cfg(feature = "collection")]
mod themes;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Document, Error, Language, Markup, Model, Options, Span, Vocabulary};

#[derive(Serialize)]
struct Failure {
    code: &'static str,
    message: String,
    #[serde(rename = "missingPack")]
    missing_pack: Option<Language>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let missing_pack =
            if let Error::MissingPack(language) = error { Some(language) } else { None };
        let failure = Failure { code: error.code(), message: error.to_string(), missing_pack };
        serde_wasm_bindgen::to_value(&failure).unwrap_or_else(Self::from)
    }
}

/// A document's spans, in UTF-16 units.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Structure {
    title: Option<Span>,
    headings: Vec<Span>,
    skip: Vec<Span>,
    markup: Vec<Markup>,
}

fn document(text: &str, structure: JsValue) -> Result<Document<'_>, JsValue> {
    let structure: Option<Structure> = serde_wasm_bindgen::from_value(structure)?;
    let Structure { mut title, mut headings, mut skip, mut markup } = structure.unwrap_or_default();
    let pieces = markup.iter_mut().map(|piece| &mut piece.span);
    offsets::to_bytes(text, title.iter_mut().chain(&mut headings).chain(&mut skip).chain(pieces));
    Ok(Document { text, title, headings, skip, markup })
}

fn read_options(options: JsValue) -> Result<Options, JsValue> {
    Ok(serde_wasm_bindgen::from_value::<Option<Options>>(options)?.unwrap_or_default())
}

/// A loaded model.
#[wasm_bindgen]
pub struct Engine {
    model: Option<Model>,
    vocabulary: Option<Vocabulary>,
    /// The languages whose packs it was given.
    packs: Vec<Language>,
}

#[wasm_bindgen]
impl Engine {
    /// Loads a model file, or without one the bundled model.
    #[wasm_bindgen(constructor)]
    pub fn new(file: Option<Vec<u8>>) -> Result<Engine, JsValue> {
        let model = file.map(|bytes| Model::from_bytes(&bytes)).transpose()?;
        Ok(Self { model, vocabulary: None, packs: Vec::new() })
    }

    /// Adds a language's pack.
    #[wasm_bindgen(js_name = addPack)]
    pub fn add_pack(&mut self, file: &[u8]) -> Result<(), JsValue> {
        self.packs.push(crate::add_pack(file)?);
        Ok(())
    }

    /// Keeps the vocabulary of `options`, so that later calls need not pass it again.
    #[wasm_bindgen(js_name = keepVocabulary)]
    pub fn keep_vocabulary(&mut self, options: JsValue) -> Result<(), JsValue> {
        self.vocabulary = read_options(options)?.vocabulary;
        Ok(())
    }

    /// The keyphrases of `text`, with offsets in UTF-16 units.
    pub fn extract(
        &self,
        text: &str,
        structure: JsValue,
        options: JsValue,
        uses_kept_vocabulary: bool,
        builder: &keyphrases::Builder,
    ) -> Result<JsValue, JsValue> {
        let vocabulary = self.vocabulary.clone().filter(|_| uses_kept_vocabulary);
        let options = Options { vocabulary, ..read_options(options)? };
        let document = document(text, structure)?;
        self.check_pack(&document, options.language)?;
        let mut keyphrases = self.model().extract(document, &options)?;
        if !text.is_ascii() {
            offsets::to_units(
                text,
                keyphrases.iter_mut().flat_map(|keyphrase| &mut keyphrase.mentions),
            );
        }
        keyphrases::built(keyphrases, builder)
    }

    /// The code of the language that `text` is in.
    #[wasm_bindgen(js_name = detectLanguage)]
    pub fn detect_language(&self, text: &str, structure: JsValue) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(
            &self.model().detect_language(document(text, structure)?)?,
        )?)
    }

    /// Engines share their packs, but what one can read must not depend on what another has read.
    fn check_pack(&self, document: &Document, language: Option<Language>) -> Result<(), Error> {
        let is_lent = |language| {
            crate::model::packs::of(language).is_some() && !self.packs.contains(&language)
        };
        if !Language::ALL.into_iter().any(is_lent) {
            return Ok(());
        }
        let language = language.map_or_else(|| self.model().detect(document)?.language, Ok)?;
        if is_lent(language) { Err(Error::MissingPack(language)) } else { Ok(()) }
    }

    fn model(&self) -> &Model {
        self.model.as_ref().unwrap_or_else(|| Model::bundled())
    }
}
