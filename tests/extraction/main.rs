//! What users of the crate see. One binary, because each would link the crate anew.

mod controls;
mod languages;
mod markup;
mod model_files;
mod names;
mod properties;
mod results;
mod snapshot;

use keylight::{Keyphrase, Options};

fn found(text: &str, options: &Options) -> Vec<Keyphrase> {
    keylight::extract(text, options).unwrap()
}

fn phrases(text: &str, options: &Options) -> Vec<String> {
    found(text, options).into_iter().map(|keyphrase| keyphrase.text).collect()
}

fn mentions<'a>(text: &'a str, keyphrase: &Keyphrase) -> Vec<&'a str> {
    keyphrase.mentions.iter().map(|span| &text[span.start..span.end]).collect()
}

fn strings(items: &[&str]) -> Vec<String> {
    items.iter().map(|&item| item.into()).collect()
}
