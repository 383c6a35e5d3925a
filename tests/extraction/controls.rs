use keylight::{Options, Term};

use crate::{found, mentions, phrases, strings};

const TEXT: &str = "Solar panels cut the bills of a farm. Our solar panels stand on the barn, and a battery stores \
    the power. The battery runs the milking parlour at night. Solar panels need a wash each spring, and the \
    inverter needs shade. Maize grows beside the barn; the corn feeds the cattle. We like panels.";

fn score_of(phrase: &str, options: &Options) -> Option<f64> {
    found(TEXT, options).iter().find(|found| found.text == phrase).map(|found| found.score)
}

#[test]
fn top_cuts_the_same_list() {
    let all = found(TEXT, &Options::default());
    assert_eq!(found(TEXT, &Options { top: 3, ..Options::default() }), all[..3]);
}

#[test]
fn ignore_bans_a_phrase_and_its_variants_but_not_longer_ones() {
    let options = |banned| Options { ignore: strings(banned), ..Options::default() };
    let without = phrases(TEXT, &options(&["BATTERIES", "panel"]));
    assert!(without.contains(&"solar panels".into()) && !without.contains(&"battery".into()));
    assert!(!phrases(TEXT, &options(&["solar-panel"])).contains(&"solar panels".into()));
    assert_eq!(score_of("barn", &options(&["battery"])), score_of("barn", &Options::default()));
}

#[test]
fn a_stop_word_is_in_no_phrase() {
    let found =
        phrases(TEXT, &Options { stop_words: strings(&["Solar"]), top: 50, ..Options::default() });
    assert!(found.contains(&"panels".into()));
    assert!(!found.join(" ").to_lowercase().contains("solar"));
}

#[test]
fn boost_raises_a_term_but_invents_none() {
    let options = Options {
        boost: strings(&["cattle", "need a wash", "tractor"]),
        min_score: Some(0.0),
        top: 50,
        ..Options::default()
    };
    let plain = Options { boost: Vec::new(), ..options.clone() };
    assert!(score_of("cattle", &options) > score_of("cattle", &plain));
    assert!(score_of("need a wash", &options).is_some());
    assert_eq!(score_of("tractor", &options), None);
}

#[test]
fn min_score_and_max_words_cut() {
    let all = found(TEXT, &Options::default());
    assert_eq!(
        found(TEXT, &Options { min_score: Some(all[2].score), ..Options::default() }),
        all[..3]
    );
    let words = phrases(TEXT, &Options { max_words: 1, ..Options::default() });
    assert!(words.len() >= 5 && words.iter().all(|word| !word.contains(' ')), "{words:?}");
    let text = "Soil erosion spreads. We fear soil erosion, and we map soil erosion.";
    assert!(
        phrases(text, &Options { max_words: 1, ..Options::default() }).contains(&"erosion".into())
    );
}

fn term(label: &str, synonyms: &[&str], related: &[&str]) -> Term {
    Term { label: label.into(), synonyms: strings(synonyms), related: strings(related) }
}

fn with_vocabulary(terms: &[Term]) -> Options {
    Options { vocabulary: Some(terms.to_vec().into()), ..Options::default() }
}

#[test]
fn a_vocabulary_gives_its_labels_with_the_mentions_of_their_synonyms() {
    let terms = [
        term("Zea mays", &["maize", "corn"], &[]),
        term("Photovoltaics", &["solar panel", "panel"], &[]),
        term("Rice", &[], &[]),
    ];
    let found = found(TEXT, &with_vocabulary(&terms));
    let summary: Vec<_> =
        found.iter().map(|found| (found.text.as_str(), mentions(TEXT, found))).collect();
    assert_eq!(
        summary,
        [
            ("Photovoltaics", vec!["Solar panels", "solar panels", "Solar panels", "panels"]),
            ("Zea mays", vec!["Maize", "corn"])
        ]
    );
    assert_eq!(phrases(TEXT, &with_vocabulary(&[])), [""; 0]);
}

#[test]
fn a_term_with_punctuation_does_not_reach_across_masked_text() {
    let (text, options) =
        ("We sell salt & pepper.", with_vocabulary(&[term("salt & pepper", &[], &[])]));
    assert_eq!(phrases(text, &options), ["salt & pepper"]);
    let masked =
        keylight::Document { skip: vec![keylight::Span { start: 13, end: 14 }], ..text.into() };
    assert_eq!(keylight::extract(masked, &options), Ok(Vec::new()));
}

#[test]
fn one_vocabulary_serves_several_languages() {
    let options = with_vocabulary(&[term("cheval", &[], &[]), term("horses", &[], &[])]);
    let found =
        |text, language| phrases(text, &Options { language: Some(language), ..options.clone() });
    assert_eq!(found("A horse and two chevaux", keylight::Language::English), ["horses"]);
    assert_eq!(found("Les chevaux", keylight::Language::French), ["cheval"]);
}

#[test]
fn a_term_gains_from_related_terms_that_the_text_mentions() {
    let score = |related| {
        score_of(
            "cattle",
            &with_vocabulary(&[
                term("cattle", &[], related),
                term("maize", &[], &[]),
                term("rice", &[], &[]),
            ]),
        )
    };
    assert!(score(&["maize"]) > score(&[]));
    assert_eq!(score(&["rice"]), score(&[]));
}

#[test]
fn contributions_add_up_to_the_score() {
    let options = Options { explain: true, boost: strings(&["cattle"]), ..Options::default() };
    let explained = found(TEXT, &options);
    for keyphrase in &explained {
        let explanation = keyphrase.explanation.as_ref().unwrap();
        let log_odds = explanation.baseline
            + explanation.features.iter().map(|feature| feature.contribution).sum::<f64>();
        assert!((1.0 / (1.0 + (-log_odds).exp()) - keyphrase.score).abs() < 1e-9);
    }
    let cattle = explained.iter().find(|found| found.text == "cattle").unwrap();
    assert_eq!(cattle.explanation.as_ref().unwrap().features[0].name, "Boost");
    assert_eq!(
        phrases(TEXT, &options),
        phrases(TEXT, &Options { explain: false, ..options.clone() })
    );
}
