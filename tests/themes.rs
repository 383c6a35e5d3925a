//! The themes of many texts, as a user of the crate sees them.
#![cfg(feature = "collection")]

use keylight::collection::themes::{Theme, ThemeFinder};
use keylight::{Document, Model, Options, Term};
use proptest::prelude::*;

/// Answers that share nothing, so that a test's own stand in a collection of some size.
const FILLER: [&str; 12] = [
    "The courier was late.",
    "Nice packaging",
    "My daughter chose the colour.",
    "Where is the manual?",
    "Arrived on a rainy day",
    "The cable feels thin.",
    "Great!",
    "N/A",
    "N/A",
    "I love it",
    "Love, love, love",
    "A birthday present",
];

fn find(texts: &[&str], options: Options) -> Vec<Theme> {
    let documents: Vec<Document> = texts.iter().chain(&FILLER).map(|&text| text.into()).collect();
    let mut finder = ThemeFinder::new(options);
    assert!(finder.add(Model::bundled(), &documents).is_empty());
    finder.finish(20)
}

/// Each theme as its name in lower case and its count.
fn counts(texts: &[&str], options: Options) -> Vec<(String, usize)> {
    let count = |theme: Theme| (theme.text.to_lowercase(), theme.mentions.len());
    let mut all: Vec<_> = find(texts, options).into_iter().map(count).collect();
    all.sort();
    all
}

#[track_caller]
fn assert_themes(texts: &[&str], options: Options, expected: &[(&str, usize)]) {
    let expected: Vec<_> = expected.iter().map(|&(text, count)| (text.into(), count)).collect();
    assert_eq!(counts(texts, options), expected);
}

#[test]
fn a_count_is_of_the_documents_that_mention_a_theme_in_any_variant() {
    let texts = [
        "Sound quality matters, and its sound quality is rich.",
        "Poor sound-quality for the price.",
        "Prices rose. SOUND QUALITY fell.",
        "At this price, nobody minds.",
    ];
    assert_themes(&texts, Options::default(), &[("price", 3), ("sound quality", 3)]);
}

#[test]
fn short_answers_give_wordings_that_are_no_noun_phrases() {
    let texts = [
        "Too expensive and very slow.",
        "Far too expensive for me",
        "So slow!",
        "It was easy to set up.",
        "Easy to setup, and quiet",
        "Easy set up",
    ];
    let expected = [("easy to set up", 3), ("slow", 2), ("too expensive", 2)];
    assert_themes(&texts, Options::default(), &expected);
}

#[test]
fn a_negation_stays_on_its_phrase() {
    let texts = [
        "I cannot log in.",
        "We cannot log in at all",
        "Unable to log in",
        "no hidden fees",
        "There are no hidden fees.",
        "Hidden fees everywhere",
        "I resent the hidden fees.",
        "It does not work",
        "Alas, it does not work.",
        "Not working",
    ];
    let expected =
        [("cannot log in", 3), ("does not work", 3), ("hidden fees", 2), ("no hidden fees", 2)];
    assert_themes(&texts, Options::default(), &expected);
}

#[test]
fn a_negation_may_follow_its_verb() {
    let texts = [
        "Der Akku lädt nicht.",
        "Das Gerät ist schön, aber es lädt nicht",
        "Es ist mir einfach zu teuer.",
        "Das ist für uns zu teuer",
    ];
    let options = Options { language: Some(keylight::Language::German), ..Options::default() };
    let found = counts(&texts, options);
    assert!(found.contains(&("lädt nicht".into(), 2)), "{found:?}");
    assert!(found.contains(&("zu teuer".into(), 2)), "{found:?}");
}

const COHORTS: [&str; 5] = [
    "Body mass index (BMI) predicts sleep in the UK Biobank.",
    "A high BMI shortens life, as the UK Biobank study shows.",
    "We measured body mass index. The results came from the UK Biobank study.",
    "Smoking raises the BMI. Our results rest on UK Biobank.",
    "A brain-machine interface (BMI) moves a cursor. The BMI needs calibration.",
];

#[test]
fn a_concept_is_one_theme_and_a_word_that_any_text_has_is_none() {
    assert_themes(&COHORTS, Options::default(), &[("body mass index", 4), ("uk biobank", 4)]);
}

#[test]
fn an_acronym_that_nobody_defines_joins_the_phrase_with_its_initials() {
    let texts = ["BMI rose.", "We track BMI.", "The body mass index fell.", "My body mass index"];
    assert_themes(&texts, Options::default(), &[("body mass index", 4)]);
}

#[test]
fn the_controls_apply() {
    let list = |word: &str| vec![word.to_string()];
    let ignoring = Options { ignore: list("uk biobank"), ..Options::default() };
    assert_themes(&COHORTS, ignoring, &[("body mass index", 4)]);
    let by_variant = Options { ignore: list("BMI"), ..Options::default() };
    assert_themes(&COHORTS, by_variant, &[("uk biobank", 4)]);
    let stopping = Options { stop_words: list("biobank"), ..Options::default() };
    assert!(counts(&COHORTS, stopping).iter().all(|theme| !theme.0.contains("biobank")));

    let boosting = Options { boost: list("BMI"), ..Options::default() };
    assert_eq!(find(&COHORTS, boosting)[0].text, "body mass index");
    let boosting = Options { boost: list("UK Biobank"), ..Options::default() };
    assert_eq!(find(&COHORTS, boosting)[0].text, "UK Biobank");

    let term = |label: &str, synonyms| Term { label: label.into(), synonyms, related: Vec::new() };
    let terms = vec![term("Tobacco", list("smoking")), term("sleep", Vec::new())];
    let controlled = Options { vocabulary: Some(terms.into()), ..Options::default() };
    assert_themes(&COHORTS, controlled, &[("sleep", 1), ("tobacco", 1)]);
}

#[test]
fn a_mention_points_into_the_source_whatever_markup_it_has() {
    let texts = ["The <b>tide</b> mill turns.", "Café by the tide mill"];
    let themes = find(&texts, Options::default());
    let mentions = themes[0].mentions.iter();
    let found: Vec<_> =
        mentions.map(|at| &texts[at.document][at.span.start..at.span.end]).collect();
    assert_eq!(found, ["tide</b> mill", "tide mill"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_document_counts_once_and_in_order(
        texts in prop::collection::vec(
            "((not|no|too|set|up|in|the|Mill's|tide mill|\\(TM\\)|TM|é|😀|can't|working)[ ,.\n]{1,2}){0,12}",
            0..15,
        )
    ) {
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        let options = Options { language: Some(keylight::Language::English), ..Options::default() };
        for theme in find(&texts, options) {
            prop_assert!(theme.mentions.is_sorted_by(|a, b| a.document < b.document));
            for at in theme.mentions.iter().filter(|at| at.document < texts.len()) {
                prop_assert!(!texts[at.document][at.span.start..at.span.end].is_empty());
            }
        }
    }
}
