use keylight::{Document, Error, Options, Span};

use crate::{found, mentions, phrases};

fn top_phrases(text: &str) -> Vec<String> {
    phrases(text, &Options::default())
}

fn has(phrases: &[String], wanted: &str) -> bool {
    phrases.iter().any(|phrase| phrase.eq_ignore_ascii_case(wanted))
}

#[test]
fn names_keep_their_spelling() {
    for name in [
        "C++",
        "C#",
        ".NET",
        "Node.js",
        "COVID-19",
        "5G",
        "AI",
        "R&D",
        "Bank of England",
        "Parkinson's disease",
        "E. coli",
        "Windows 11",
        "TCP/IP",
    ] {
        let text = format!(
            "Our report is about {name}. Readers asked about {name} last spring, and the interest in {name} has grown. We end with the history of {name}."
        );
        assert_eq!(top_phrases(&text)[0], name);
    }
}

#[test]
fn variants_are_one_result_in_the_commonest_spelling() {
    let text = "Data sets are costly. We cleaned the dataset, split the dataset and shared both data-sets. \
        The dataset's licence is open.";
    let found = found(text, &Options::default());
    let best = found.iter().find(|found| found.text == "dataset").unwrap();
    assert_eq!(mentions(text, best), ["Data sets", "dataset", "dataset", "data-sets", "dataset"]);
}

#[test]
fn an_acronym_merges_with_the_long_form_that_defines_it() {
    for definition in ["magnetic resonance imaging (MRI)", "MRI (magnetic resonance imaging)"] {
        let text = format!(
            "Doctors rely on {definition}. Unlike a scan with X-rays, MRI is harmless. The price of MRI is falling."
        );
        let found = found(&text, &Options::default());
        let merged: Vec<_> = found
            .iter()
            .filter(|found| ["MRI", "magnetic resonance imaging"].contains(&found.text.as_str()))
            .collect();
        assert_eq!(merged.len(), 1);
        assert_eq!(merged[0].mentions.len(), 4);
    }
}

#[test]
fn words_that_only_share_a_stem_stay_apart() {
    let text = "The university studies the universe. At the university, a model of the universe is on show. \
        The universe is older than any university.";
    let found = found(text, &Options::default());
    for word in ["university", "universe"] {
        let keyphrase = found.iter().find(|found| found.text == word).unwrap();
        assert_eq!(mentions(text, keyphrase), [word; 3]);
    }
}

#[test]
fn few_results_share_a_word() {
    let kinds = ["solar", "tidal", "nuclear", "thermal", "chemical", "kinetic", "elastic"];
    let text: String = kinds
        .iter()
        .map(|kind| format!("We buy {kind} energy and we sell {kind} energy. "))
        .collect();
    assert!(top_phrases(&text).iter().filter(|phrase| phrase.contains("energy")).count() <= 4);
}

const PAPER: &str = "Sleep in Migrating Swifts\nAda Moss\nHarwick University, Leeds\nAbstract\n\
    We tracked swifts with tiny loggers. Swifts sleep in flight, and the loggers show when.\n\
    Keywords: unihemispheric rest, loggers\n\n\
    Permission to make digital or hard copies of this work for personal or\nclassroom use is granted without fee.\n\n\
    References\nReed, B. (2019). Penguin colonies. Polar Review.\nReed, B. (2021). Penguin colonies again. Polar Review.";

#[test]
fn a_papers_addresses_notice_and_references_yield_nothing() {
    let all =
        phrases(PAPER, &Options { top: 100, min_score: Some(0.0), ..Options::default() }).join("|");
    assert!(all.contains("loggers"));
    for noise in ["Moss", "Harwick", "classroom", "Penguin", "Polar", "Keywords"] {
        assert!(!all.contains(noise), "{all}");
    }
}

#[test]
fn the_authors_keywords_count_unless_masked() {
    assert!(has(&top_phrases(PAPER)[..4], "unihemispheric rest"));
    let masked =
        phrases(PAPER, &Options { author_keywords: false, top: 100, ..Options::default() });
    assert!(!masked.join("|").contains("unihemispheric"));
}

#[test]
fn line_endings_change_no_phrase_or_score() {
    let scored = |text: &str| -> Vec<_> {
        found(text, &Options::default())
            .into_iter()
            .map(|found| (found.text, found.score))
            .collect()
    };
    assert_eq!(scored(&PAPER.replace('\n', "\r\n")), scored(PAPER));
    assert_eq!(scored(&PAPER.replace('\n', "\r")), scored(PAPER));
    assert_eq!(scored(&format!("\u{feff}\n\n{PAPER}\n\n")), scored(PAPER));
}

#[test]
fn a_given_title_raises_its_phrases() {
    let text =
        "The lighthouse - we saw the harbour, the boats and the fish market. The harbour was full.";
    let score = |title: Option<Span>| {
        let found = keylight::extract(
            Document { title, ..text.into() },
            &Options { min_score: Some(0.0), ..Options::default() },
        )
        .unwrap();
        found.iter().find(|found| found.text == "lighthouse").unwrap().score
    };
    let start = text.find("lighthouse").unwrap();
    assert!(score(Some(Span { start: 0, end: start + 10 })) > score(None));
}

#[test]
fn a_span_outside_the_text_is_refused() {
    let document = Document { skip: vec![Span { start: 0, end: 1 }], .."é".into() };
    assert_eq!(keylight::extract(document, &Options::default()), Err(Error::InvalidSpan));
}
