//! Hands results to JavaScript flat, since each object that wasm builds takes several calls.

use wasm_bindgen::prelude::*;

use crate::Keyphrase;

#[wasm_bindgen]
extern "C" {
    /// The object of `js/keyphrases.ts` that puts results together.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Builder;

    /// It reads `numbers` in place, which is quicker than giving it an array of its own.
    #[wasm_bindgen(method)]
    fn build(this: &Builder, texts: &str, numbers: &[f64], explanations: JsValue) -> JsValue;
}

/// Gives `builder` the texts joined, the numbers, and any explanations.
/// A phrase's numbers are its length, score, type and count of mentions, and then their offsets.
pub fn built(keyphrases: Vec<Keyphrase>, builder: &Builder) -> Result<JsValue, JsValue> {
    let (mut texts, mut numbers, mut explanations) = (String::new(), Vec::new(), Vec::new());
    for Keyphrase { text, score, r#type, mentions, explanation } in keyphrases {
        let length = text.encode_utf16().count();
        numbers.extend([length as f64, score, f64::from(r#type as u8), mentions.len() as f64]);
        numbers.extend(mentions.iter().flat_map(|span| [span.start as f64, span.end as f64]));
        texts.push_str(&text);
        explanations.extend(explanation);
    }
    Ok(builder.build(&texts, &numbers, serde_wasm_bindgen::to_value(&explanations)?))
}
