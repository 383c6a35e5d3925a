//! The bundled model was trained on what the pipeline computes, so any change to that shows here.
//! After retraining, `UPDATE_SNAPSHOT=1 cargo test snapshot` writes the file anew.

use std::fmt::Write;

use keylight::{Options, Style};

use crate::{found, languages};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/snapshot.txt");

#[test]
fn the_bundled_model_gives_the_recorded_phrases_and_scores() {
    let english: Vec<String> =
        serde_json::from_str(include_str!("../fixtures/english.json")).unwrap();
    let others = languages::samples().supported.into_iter().map(|sample| sample.text);
    let mut snapshot = String::new();
    for text in english.into_iter().chain(others) {
        for style in [Style::Phrases, Style::Tags] {
            let opening: String = text.chars().take_while(|&c| c != '\n').take(40).collect();
            writeln!(snapshot, "# {style:?}: {}", opening.trim()).unwrap();
            for phrase in found(&text, &Options { style, ..Options::default() }) {
                let (score, mentions) = (phrase.score, phrase.mentions.len());
                writeln!(snapshot, "{score:.4} {mentions} {}", phrase.text).unwrap();
            }
        }
    }
    if std::env::var_os("UPDATE_SNAPSHOT").is_some() {
        std::fs::write(FILE, &snapshot).unwrap();
    }
    let recorded = std::fs::read_to_string(FILE).unwrap();
    for (line, expected) in snapshot.lines().zip(recorded.lines()) {
        assert_eq!(line, expected);
    }
    assert_eq!(snapshot.lines().count(), recorded.lines().count());
}
