use keylight::{Model, Options};
use proptest::prelude::*;

use crate::properties::seeded;

const FILE: &[u8] = include_bytes!("../../models/default.klm");
const HEADER: usize = 20;

fn refusal(bytes: &[u8]) -> String {
    Model::from_bytes(bytes).err().expect("the file is refused").to_string()
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let changed = |at: usize, byte: u8| [&FILE[..at], &[byte], &FILE[at + 1..]].concat();
    assert!(refusal(b"PK\x03\x04").contains("not a Keylight model"));
    assert!(refusal(&FILE[..12]).contains("cut short"));
    assert!(refusal(&FILE[..FILE.len() - 1]).contains("cut short"));
    assert!(refusal(&changed(5000, !FILE[5000])).contains("checksum"));
    assert!(refusal(&changed(8, 9)).contains("format 9"));
}

fn with_checksum(mut file: Vec<u8>) -> Vec<u8> {
    let checksum = adler2::adler32_slice(&file[HEADER..]).to_le_bytes();
    file[HEADER - 4..HEADER].copy_from_slice(&checksum);
    file
}

fn renamed(name: &str, to: &str) -> Vec<u8> {
    let mut file = FILE.to_vec();
    for at in memchr::memmem::find_iter(FILE, name) {
        file[at..at + name.len()].copy_from_slice(to.as_bytes());
    }
    with_checksum(file)
}

#[test]
fn a_section_or_a_feature_of_a_later_release_is_named() {
    for (name, later) in [("lexicon", "vectors"), ("FirstMention", "ThirdMention")] {
        let refusal = refusal(&renamed(name, later));
        assert!(refusal.contains(later) && refusal.contains("update Keylight"), "{refusal}");
    }
}

#[test]
fn trees_find_their_features_by_name() {
    let text = "Crop rotation feeds the soil. Farmers like crop rotation, and so do worms.";
    let scores = |file: &[u8]| Model::from_bytes(file).unwrap().extract(text, &Options::default());
    assert_ne!(scores(&renamed("FirstMention", "RelativeLast")), scores(FILE));
}

#[test]
fn trees_that_ask_about_a_retired_feature_still_rank() {
    let model = Model::from_bytes(&renamed("WholeShare", "HostAppeal")).unwrap();
    let found = model
        .extract("Crop rotation feeds the soil. Farmers like crop rotation.", &Options::default());
    assert_eq!(found.unwrap()[0].text, "crop rotation");
}

proptest! {
    #![proptest_config(seeded(150))]

    /// A checksum only catches accidents, so the contents must be safe on their own.
    #[test]
    fn no_contents_cause_a_panic(changes in prop::collection::vec((HEADER..FILE.len(), any::<u8>()), 1..4), tail in 1..40_000usize, byte: u8) {
        let mut file = FILE.to_vec();
        for (at, byte) in changes.into_iter().chain([(FILE.len() - tail, byte)]) {
            file[at] = byte;
        }
        if let Ok(model) = Model::from_bytes(&with_checksum(file)) {
            let options = Options { explain: true, language: Some(keylight::Language::English), ..Options::default() };
            let found = model.extract("Crop rotation feeds the soil. Farmers like crop rotation.", &options).unwrap();
            prop_assert!(found.iter().all(|found| (0.0..=1.0).contains(&found.score)));
        }
    }
}
