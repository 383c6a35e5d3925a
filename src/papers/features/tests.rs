//! Each expected value is worked out from the paper's formula, with the counts written in.

use super::PaperFeature::*;
use super::*;
use crate::Language;
use crate::papers::{read, rules::Rules};
use crate::text::phrase_key;

/// Twelve words: solar 3, panel 2, array 2, and five others once. "Solar panel" is the commonest
/// pair, at 2, and no three words recur.
const TEXT: &str =
    "Solar panel arrays, cheap roofs, wiring, solar panels, Solar Farms, sheds, array";

fn key(phrase: &str) -> u64 {
    phrase_key(phrase, Language::English).hash
}

fn background() -> Background {
    let counts = |entries: &[(&str, u32)]| entries.iter().map(|&(a, n)| (key(a), n)).collect();
    Background {
        documents: 31,
        sections: 63,
        most_documents: 15,
        fewest_documents: 1,
        document_counts: counts(&[("solar panel", 3), ("solar", 15)]),
        section_counts: counts(&[("solar panel", 7)]),
        keyphrase_counts: counts(&[("solar", 2), ("solar panel", 3), ("array", 5), ("shed", 1)]),
        wikipedia_titles: [(key("solar panel"), ())].into_iter().collect(),
    }
}

fn value_in(
    source: &str,
    own: Option<&[u64]>,
    phrase: &str,
    of: impl Fn(&PaperContext) -> Column,
) -> f32 {
    let (text, background) = (read(source), background());
    let candidates = Rules::Sztergak.find(&text);
    let context =
        PaperContext { own_keyphrases: own, ..PaperContext::new(&text, &candidates, &background) };
    of(&context)[candidates.index_of(key(phrase)).expect(phrase)]
}

fn check(source: &str, cases: &[(PaperFeature, &str, f32)]) {
    for &(feature, phrase, expected) in cases {
        let found = value_in(source, None, phrase, |context| feature.column(context));
        assert!(
            (found - expected).abs() < 1e-5,
            "{feature:?} of {phrase}: {found}, not {expected}"
        );
    }
}

#[test]
fn abulaish_features_follow_their_equations() {
    let pair = |count: f32, a: f32, b: f32| (1.0 + count / 2.0 / (a / 3.0 * b / 3.0)).log2();
    let triple = (1.0f32 + 1.0 / (3.0 / 3.0 * 2.0 / 3.0 * 2.0 / 3.0)).log2();
    check(
        TEXT,
        &[
            (TfIdf, "solar panel", 2.0 / 12.0 * 2.0),
            (PositionalWeight, "solar", 5.0 / 6.0),
            (PositionalWeight, "wiring", 1.0 / 6.0),
            (PositionalWeight, "sheds", 5.0 / 6.0),
            (CumulativeWeight, "solar panel", (1.0f32 + 5.0 / 7.0).log2()),
            (RelativeLength, "solar panel", 2.0 / 3.0),
            (Relatedness, "solar", 1.25f32.log2()),
            (Relatedness, "solar panel", pair(2.0, 3.0, 2.0)),
            (Relatedness, "solar panel array", pair(2.0, 3.0, 2.0) + pair(1.0, 2.0, 2.0) + triple),
            (Capitalisation, "solar panel", 0.25),
            (Capitalisation, "solar farms", 1.0),
            (Lifespan, "array", 9.0 / 12.0),
            (Lifespan, "sheds", 0.0),
            (Keyphraseness, "solar panel", (2.0 + 3.0) / (2.0 + 3.0 + 5.0)),
            (Frequency, "array", 2.0 / 3.0),
        ],
    );
}

#[test]
fn the_ten_tf_idf_variants_follow_figure_3() {
    let tf = [2.0 / 12.0, 2.0 / 3.0, 2.0 / 3.0];
    let idf = [3.0, 2.0, 1.25f32.log2()];
    let expected =
        idf.iter().flat_map(|idf| tf.map(|tf| tf * idf)).chain([(0.5 + 2.0 / 6.0) * 3.0]);
    for (variant, expected) in tf_idf::VARIANTS.iter().zip(expected) {
        let found = value_in(TEXT, None, "solar panel", |context| variant.column(context));
        assert!((found - expected).abs() < 1e-5, "{found}, not {expected}");
    }
}

#[test]
fn variants_that_differ_by_a_constant_of_the_document_are_proportional() {
    for (first, phrase) in [(0, "solar"), (3, "array"), (6, "cheap roofs")] {
        let [by_length, by_greatest] = [first, first + 1]
            .map(|at| value_in(TEXT, None, phrase, |context| tf_idf::VARIANTS[at].column(context)));
        assert!((by_greatest / by_length - 12.0 / 3.0).abs() < 1e-5);
    }
}

#[test]
fn sztergak_features_follow_their_definitions() {
    check(
        TEXT,
        &[
            (StandardTfIdf, "solar panel", 2.0 / 12.0 * 3.0),
            (FirstOccurrence, "cheap roofs", 3.0 / 12.0),
            (Words, "solar panel array", 3.0),
            (Pmi, "cheap roofs", 1.0),
            (Pmi, "solar panel", 4f32.ln() / 6f32.ln()),
            (Pmi, "solar", 0.0),
            (Suffix, "wiring", 1.0),
            (Suffix, "sheds", 0.0),
            (KnownKeyphrase, "sheds", 1.0),
            (KnownKeyphrase, "wiring", 0.0),
            (WikipediaTitle, "solar panels", 1.0),
            (WikipediaTitleInAbstract, "solar panels", 1.0),
        ],
    );
    check(
        "We measured the efficiency of large panels in the desert.",
        &[
            (TagSequence, "large panels", 42.0),
            (SyntacticDepth, "efficiency", 1.0 / 3.0),
            (SyntacticDepth, "large panels", 2.0 / 3.0),
        ],
    );
    check(
        "PV, photovoltaics, the vapour, the pump",
        &[(Acronymity, "photovoltaics", 1.0), (Acronymity, "vapour", 0.0), (Acronymity, "PV", 0.0)],
    );
    let paper =
        format!("{}\nRESULTS\nA solar panel.\nDISCUSSION\nThe end.", "The sun. ".repeat(30));
    check(
        &paper,
        &[(SfIsf, "solar panel", 1.0 / 3.0 * 3.0), (WikipediaTitleInAbstract, "solar panel", 0.0)],
    );
}

#[test]
fn a_training_document_is_taken_out_of_the_counts() {
    let own = [key("shed")];
    let value =
        |feature: PaperFeature, phrase| value_in(TEXT, Some(&own), phrase, |s| feature.column(s));
    assert_eq!([value(KnownKeyphrase, "sheds"), value(Keyphraseness, "sheds")], [0.0; 2]);
    assert_eq!(value(KnownKeyphrase, "array"), 1.0);
    assert!((value(StandardTfIdf, "solar panel") - (31f32 / 3.0).log2() / 6.0).abs() < 1e-5);
}
