//! Hands results to JavaScript flat, since each object that wasm builds takes several calls.

use wasm_bindgen::JsValue;

use crate::Keyphrase;

/// The texts joined, the numbers, and any explanations; `js/keyphrases.ts` puts them together.
/// A phrase's numbers are its length, score, type and count of mentions, and then their offsets.
pub fn flattened(keyphrases: Vec<Keyphrase>) -> Result<JsValue, JsValue> {
    let (mut texts, mut numbers, mut explanations) = (String::new(), Vec::new(), Vec::new());
    for Keyphrase { text, score, r#type, mentions, explanation } in keyphrases {
        let length = text.encode_utf16().count();
        numbers.extend([length as f64, score, f64::from(r#type as u8), mentions.len() as f64]);
        numbers.extend(mentions.iter().flat_map(|span| [span.start as f64, span.end as f64]));
        texts.push_str(&text);
        explanations.extend(explanation);
    }
    let numbers = js_sys::Float64Array::from(&numbers[..]);
    let explanations = serde_wasm_bindgen::to_value(&explanations)?;
    Ok(js_sys::Array::of3(&texts.into(), &numbers, &explanations).into())
}
