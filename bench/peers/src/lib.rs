//! Each peer's ten best phrases with its default settings. Stop words are prepared once.

use std::sync::LazyLock;

use keyword_extraction::rake::{Rake, RakeParams};
use keyword_extraction::yake::{Yake, YakeParams};
use wasm_bindgen::prelude::*;
use yake_rust::{Config, StopWords};

const TOP: usize = 10;

static STOP_WORDS: LazyLock<StopWords> = LazyLock::new(|| StopWords::predefined("en").expect("the feature is on"));
/// keyword_extraction has no list of its own.
static STOP_LIST: LazyLock<Vec<String>> = LazyLock::new(|| STOP_WORDS.iter().cloned().collect());

#[wasm_bindgen]
pub fn rake(text: &str) -> Vec<String> {
    Rake::new(RakeParams::WithDefaults(text, &STOP_LIST)).get_ranked_phrases(TOP)
}

#[wasm_bindgen]
pub fn yake(text: &str) -> Vec<String> {
    Yake::new(YakeParams::WithDefaults(text, &STOP_LIST)).get_ranked_keywords(TOP)
}

#[wasm_bindgen]
pub fn yake_rust(text: &str) -> Vec<String> {
    let found = yake_rust::get_n_best(TOP, text, &STOP_WORDS, &Config::default());
    found.into_iter().map(|item| item.raw).collect()
}

/// yake-rust with one language's stop words. It has none for Korean.
#[wasm_bindgen]
pub struct YakeIn(StopWords);

#[wasm_bindgen]
impl YakeIn {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Self {
        Self(StopWords::predefined(code).unwrap_or_else(|| STOP_WORDS.clone()))
    }

    pub fn extract(&self, text: &str) -> Vec<String> {
        let found = yake_rust::get_n_best(TOP, text, &self.0, &Config::default());
        found.into_iter().map(|item| item.raw).collect()
    }
}
