//! Trains on made-up documents, as a user of the crate would.
#![cfg(feature = "learn")]

use std::cell::RefCell;

use keylight::learn::{Example, Learner, Settings, Trained, train};
use keylight::{Error, Model, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TOPICS: [&str; 6] = ["ladder", "basket", "carpet", "window", "pencil", "bottle"];
const FILLERS: [&str; 6] = ["glacier", "harbour", "violin", "compiler", "orchard", "vaccine"];
const UNSEEN: &str =
    "They saw the vaccine. They saw the bottle. It is the vaccine. It is the bottle.";
const HEADER: usize = 20;

/// Each names a topic and a filler alike, in either order, so only its labels tell them apart.
fn texts() -> Vec<(String, &'static str)> {
    let text = |at: usize| {
        let (topic, filler) = (TOPICS[at % 6], FILLERS[at / 6 % 6]);
        let (first, second) = if at < 36 { (topic, filler) } else { (filler, topic) };
        (
            format!(
                "We saw the {first}. We saw the {second}. It is the {first}. It is the {second}."
            ),
            topic,
        )
    };
    (0..72).map(text).collect()
}

fn examples<'a>(texts: &'a [(String, &str)]) -> Vec<Example<'a>> {
    let mut examples = Vec::new();
    for (text, topic) in texts {
        examples
            .push(Example { document: text.as_str().into(), keyphrases: vec![topic.to_string()] });
    }
    examples
}

fn trained(examples: &[Example], learner: Learner) -> Result<Trained, Error> {
    train(examples, &Settings { learner, top: 1, ..Settings::default() }, &|_| {})
}

fn best(model: &Model) -> String {
    model.extract(UNSEEN, &Options::default()).unwrap().remove(0).text
}

#[test]
fn every_learner_that_remembers_keyphrases_learns_them_and_survives_a_file() {
    use Learner::*;
    let texts = texts();
    assert_eq!(best(Model::bundled()), "vaccine");
    for learner in [Adapt, C45, Bayes, Perceptron, Ripper, Sztergak] {
        let Trained { model, held_out, before, after } =
            trained(&examples(&texts), learner).unwrap();
        assert_eq!(held_out, 72);
        assert!(before.f1() < 60.0 && after.f1() > 90.0, "{learner:?}: {before:?} {after:?}");
        assert_eq!(best(&Model::from_bytes(&model.to_bytes()).unwrap()), "bottle", "{learner:?}");
    }
}

#[test]
fn held_out_scores_do_not_reward_learning_by_heart() {
    // Each label belongs to one document, and is no likelier than the word beside it.
    let word = |at: usize| format!("{}{}", FILLERS[at % 6], TOPICS[at / 6 % 6]) + TOPICS[at / 36];
    let texts: Vec<_> = (0..60)
        .map(|at| {
            (
                format!("We saw the {} and the {}.", word(2 * at), word(2 * at + 1)),
                word(2 * at + at % 2),
            )
        })
        .collect();
    let examples: Vec<_> = (texts.iter().chain(&texts))
        .map(|(text, label)| Example {
            document: text.as_str().into(),
            keyphrases: vec![label.clone()],
        })
        .collect();
    for learner in [Learner::Adapt, Learner::C45] {
        assert!(trained(&examples, learner).unwrap().after.f1() < 75.0, "{learner:?}");
    }
}

#[test]
fn the_order_of_the_examples_changes_no_byte_and_progress_only_rises() {
    let texts = texts();
    let mut examples = examples(&texts);
    let first = trained(&examples, Learner::Adapt).unwrap().model.to_bytes();
    examples.reverse();
    let shares = RefCell::new(Vec::new());
    let settings = Settings { top: 1, ..Settings::default() };
    let again = train(&examples, &settings, &|share| shares.borrow_mut().push(share)).unwrap();
    assert!(first == again.model.to_bytes());
    let shares = shares.into_inner();
    assert!(shares.is_sorted_by(|a, b| *a <= b + 1e-5) && shares.last() == Some(&1.0));
}

#[test]
fn too_few_documents_and_labels_from_elsewhere_are_refused() {
    let refusal = |texts: &[(String, &str)], learner| {
        trained(&examples(texts), learner).err().expect("it is refused").to_string()
    };
    assert!(refusal(&texts()[..4], Learner::Adapt).contains("at least 5"));
    let mislabelled: Vec<_> = texts().into_iter().map(|(text, _)| (text, "zebra")).collect();
    for learner in [Learner::Adapt, Learner::Kea] {
        assert!(refusal(&mislabelled, learner).contains("occur in their documents"));
    }
}

/// Files as the first release wrote them, trained on `texts`. They must never be rewritten.
const FORMAT_1: [&[u8]; 5] = [
    include_bytes!("fixtures/format-1/adapt.klm"),
    include_bytes!("fixtures/format-1/c45.klm"),
    include_bytes!("fixtures/format-1/perceptron.klm"),
    include_bytes!("fixtures/format-1/ripper.klm"),
    include_bytes!("fixtures/format-1/sztergak.klm"),
];

#[test]
fn files_of_format_1_still_open_and_know_what_they_learned() {
    for file in FORMAT_1 {
        assert_eq!(file[8], 1);
        assert_eq!(best(&Model::from_bytes(file).unwrap()), "bottle");
    }
}

/// Their labellers picked whatever stood last, in English and in French, and never the same word
/// twice. So only the trees know their taste.
#[test]
fn a_file_of_each_format_keeps_the_trees_that_its_owner_trained() {
    assert_picks_the_last(include_bytes!("fixtures/format-1/adapt-trees.klm"));
    assert_picks_the_last(include_bytes!("fixtures/format-2/adapt-trees.klm"));
}

fn assert_picks_the_last(file: &[u8]) {
    let model = Model::from_bytes(file).unwrap();
    for (text, last) in [
        (
            "We saw the glacier. It is the glacier. We saw the violin. Then we saw the spoon.",
            "spoon",
        ),
        (
            "Nous avons vu le glacier. Il est sur le glacier. Nous avons vu le violon. Puis nous avons vu le jardin.",
            "jardin",
        ),
    ] {
        let best = |model: &Model| model.extract(text, &Options::default()).unwrap().remove(0).text;
        assert_ne!(best(Model::bundled()), last);
        assert_eq!(best(&model), last);
    }
}

#[test]
fn an_adapted_model_holds_no_copy_of_the_bundled_one() {
    let file = trained(&examples(&texts()), Learner::Adapt).unwrap().model.to_bytes();
    assert!(file.len() < 5000, "{}", file.len());
}

#[test]
fn a_file_of_another_kind_than_it_says_is_refused() {
    let with_kind = |file: &[u8], kind: u8| {
        let file = [&file[..10], &[kind], &file[11..]].concat();
        Model::from_bytes(&file).err().expect("it is refused").to_string()
    };
    assert!(with_kind(FORMAT_1[0], 0).contains("malformed"));
    assert!(with_kind(FORMAT_1[1], 1).contains("malformed"));
    assert!(with_kind(FORMAT_1[1], 77).contains("malformed"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A checksum only catches accidents, so the contents must be safe on their own.
    #[test]
    fn no_contents_cause_a_panic(file in 1..FORMAT_1.len(), changes: [(prop::sample::Index, u8); 2]) {
        let mut file = FORMAT_1[file].to_vec();
        for (at, byte) in changes {
            *at.get_mut(&mut file[HEADER..]) = byte;
        }
        let checksum = adler2::adler32_slice(&file[HEADER..]).to_le_bytes();
        file[HEADER - 4..HEADER].copy_from_slice(&checksum);
        if let Ok(model) = Model::from_bytes(&file) {
            let found = model.extract(UNSEEN, &Options { explain: true, ..Options::default() });
            prop_assert!(found.unwrap().iter().all(|found| (0.0..=1.0).contains(&found.score)));
        }
    }
}
