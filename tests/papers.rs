//! The shipped models of the papers, which must behave as the default one does.
#![cfg(feature = "models")]

use std::sync::LazyLock;

use keylight::{Language, Model, Options, Term};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static MODELS: LazyLock<[Model; 4]> = LazyLock::new(|| {
    let files: [&[u8]; 4] = [
        include_bytes!("../models/papers/c45.klm"),
        include_bytes!("../models/papers/bayes.klm"),
        include_bytes!("../models/papers/kea.klm"),
        include_bytes!("../models/papers/sztergak.klm"),
    ];
    files.map(|file| Model::from_bytes(file).unwrap())
});

const TEXT: &str = "Crop rotation on small farms\n\nCrop rotation keeps the soil fertile. Farmers \
    who practise crop rotation need less fertiliser, since legumes fix nitrogen in the soil. We \
    compare three kinds of crop rotation over ten years, and find that legumes also raise yields.";

fn phrases(model: &Model, options: Options) -> Vec<String> {
    let found = model.extract(TEXT, &options).unwrap();
    found.into_iter().map(|keyphrase| keyphrase.text.to_lowercase()).collect()
}

#[test]
fn each_finds_the_topic_and_obeys_the_controls() {
    let list = |phrase: &str| vec![phrase.to_owned()];
    let topic = "crop rotation".to_owned();
    for model in MODELS.iter() {
        assert!(phrases(model, Options { top: 3, ..Options::default() }).contains(&topic));
        let ignoring = Options { ignore: list("Crop Rotations"), ..Options::default() };
        assert!(!phrases(model, ignoring).contains(&topic));
        let boosting =
            Options { boost: list("three kinds of crop rotation"), top: 50, ..Options::default() };
        assert!(phrases(model, boosting).contains(&"three kinds of crop rotation".into()));
        let term = Term { label: "pulses".into(), synonyms: list("legume"), related: Vec::new() };
        assert_eq!(
            phrases(model, Options { vocabulary: Some(vec![term].into()), ..Options::default() }),
            ["pulses"]
        );
    }
}

#[test]
fn explanations_add_up_and_only_the_tree_has_a_path() {
    for (at, model) in MODELS.iter().enumerate() {
        for found in model.extract(TEXT, &Options { explain: true, ..Options::default() }).unwrap()
        {
            let explanation = found.explanation.unwrap();
            let sum: f64 = explanation.features.iter().map(|feature| feature.contribution).sum();
            assert!((1.0 / (1.0 + (-explanation.baseline - sum).exp()) - found.score).abs() < 1e-6);
            assert_eq!(explanation.path.is_empty(), at > 0);
            for feature in explanation.features.iter().filter(|_| at == 0) {
                let is_asked = explanation.path.iter().any(|step| step.name == feature.name);
                assert!(is_asked || feature.contribution == 0.0);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_ordered_scores_and_true_mentions(
        text in "((soil|Crop|DNA|İß|of|the|3\\.1|P2P|co-op|é|😀)( | |\n|\r\n\r\n|, |\\. |-\n| \\()){0,60}",
    ) {
        let options = Options { explain: true, language: Some(Language::English), ..Options::default() };
        for model in MODELS.iter() {
            let found = model.extract(text.as_str(), &options).unwrap();
            prop_assert!(found.is_sorted_by(|a, b| a.score >= b.score));
            for keyphrase in found {
                prop_assert!(keyphrase.mentions.is_sorted_by(|a, b| a.end <= b.start));
                prop_assert!(keyphrase.mentions.iter().all(|span| text.get(span.start..span.end).is_some()));
                let features = keyphrase.explanation.unwrap().features;
                prop_assert!(features.iter().all(|feature| feature.value.is_finite()));
            }
        }
    }
}
