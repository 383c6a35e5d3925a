//! What a user of `keylight::collection` sees.
#![cfg(feature = "collection")]

use keylight::collection::{Analysis, Collection};
use keylight::{Error, Model, Options, Style, Term};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const POSTS: [&str; 6] = [
    "Choosing a heat pump\n\nA heat pump warms a house with little electricity. Heat pumps need \
     large radiators and good insulation.",
    "Our first winter\n\nThe heat pump ran through the frost. With thick insulation, the heat pump \
     kept the radiators warm.",
    "Sourdough at home\n\nSourdough bread needs flour, water and a starter. Feed the starter daily, \
     and bake the sourdough in a hot oven.",
    "Rye loaves\n\nRye flour makes a dense sourdough. The starter ferments rye quickly, so the \
     sourdough is soon ready for the oven.",
    "Pruning apple trees\n\nPrune apple trees in late autumn. An open crown lets light reach the \
     fruit, and apple trees then resist canker.",
    "Bicycle brakes\n\nDisc brakes stop a bicycle in the rain. Worn pads make disc brakes squeal.",
];

type Page = (String, Vec<String>);

fn options() -> Options {
    Options { top: 4, style: Style::Tags, ..Options::default() }
}

fn filled(top: usize) -> Options {
    Options { top, min_score: Some(0.0), ..options() }
}

fn untagged(texts: impl IntoIterator<Item = impl Into<String>>) -> Vec<Page> {
    texts.into_iter().map(|text| (text.into(), Vec::new())).collect()
}

fn analyze(pages: &[Page], options: Options) -> Analysis {
    let mut collection = Collection::default();
    pages.iter().for_each(|(text, tags)| collection.add(text.as_str(), tags.clone()));
    collection.study(options).finish(Model::bundled())
}

fn tags(analysis: &Analysis, page: usize) -> Vec<String> {
    analysis.documents[page].tags.iter().map(|tag| tag.text.clone()).collect()
}

fn related(analysis: &Analysis, page: usize) -> Vec<usize> {
    analysis.documents[page].related.iter().map(|link| link.document).collect()
}

fn has(analysis: &Analysis, page: usize, words: &str) -> bool {
    tags(analysis, page).iter().any(|tag| tag.to_lowercase().contains(words))
}

#[test]
fn pages_on_one_subject_are_related_and_others_are_not() {
    let analysis = analyze(&untagged(POSTS), options());
    assert_eq!([0, 3, 5].map(|page| related(&analysis, page)), [vec![1], vec![2], vec![]]);
    let theme = analysis.themes.iter().find(|theme| theme.text == "heat pump").unwrap();
    assert_eq!(theme.documents, [0, 1]);
}

#[test]
fn the_name_menu_and_footer_are_nobodys_tags() {
    let dressed = POSTS.map(|post| {
        let (title, body) = post.split_once('\n').unwrap();
        format!(
            "{title} | Marlow Gazette\nHome | Podcast | Newsletter\n{body} Marlow Gazette \
             tested {title}.\n\n© 2024 Quillfeather Media. Read our privacy policy."
        )
    });
    let analysis = analyze(&untagged(dressed), filled(10));
    for page in 0..POSTS.len() {
        for words in ["marlow", "gazette", "podcast", "newsletter", "quillfeather", "privacy"] {
            assert!(!has(&analysis, page, words), "{:?}", tags(&analysis, page));
        }
    }
    assert!(has(&analysis, 2, "sourdough"));
}

#[test]
fn a_name_that_every_page_drops_in_its_prose_is_nobodys_tag() {
    let signed = POSTS.map(|post| post.replace("\n\n", "\n\nAt Marlow Labs we learned this: "));
    let options = Options { style: Style::Phrases, ..filled(10) };
    assert!(has(&analyze(&untagged([&signed[0]]), options.clone()), 0, "marlow"));
    let analysis = analyze(&untagged(signed), options);
    assert!((0..POSTS.len()).all(|page| !has(&analysis, page, "marlow")), "{analysis:?}");
}

#[test]
fn a_series_keeps_its_subject_and_drafts_keep_their_text() {
    let bodies = [POSTS[0], POSTS[1], "A heat pump hums. Put the heat pump far from the bedroom."];
    let series = untagged(bodies.map(|body| format!("Heat pumps: a series\n\n{body}")));
    for pages in [series, untagged([POSTS[0]; 3])] {
        let analysis = analyze(&pages, options());
        assert!((0..3).all(|page| has(&analysis, page, "heat pump")), "{analysis:?}");
    }
}

#[test]
fn the_sites_spelling_wins_and_given_tags_come_first() {
    let mut pages = untagged(POSTS);
    pages[0].1 = ["Heat-Pumps", "C", "C++", "C#", "🙂"].map(String::from).into();
    let analysis = analyze(&pages, options());
    assert_eq!(tags(&analysis, 0), pages[0].1);
    assert!(tags(&analysis, 1).contains(&"Heat-Pumps".into()));
}

/// The first page is untagged, and two like it have a tag that no text mentions.
fn site_with_habits() -> Vec<Page> {
    let more = "Servicing\n\nA heat pump needs a yearly check. Bleed the radiators, and inspect \
                the insulation on the heat pump.";
    let mut pages = untagged(POSTS.into_iter().chain([more]));
    for (page, tag) in [(1, "energy"), (6, "energy"), (2, "baking"), (3, "baking"), (4, "garden")] {
        pages[page].1 = vec![tag.into(), "post".into()];
    }
    pages
}

#[test]
fn a_page_takes_the_subject_tags_of_pages_like_it() {
    let analysis = analyze(&site_with_habits(), options());
    assert!(has(&analysis, 0, "energy"), "{:?}", tags(&analysis, 0));
    assert!(!has(&analysis, 0, "baking") && !has(&analysis, 0, "post"));
}

#[test]
fn the_options_bind_the_sites_tags_too() {
    let vocabulary = Some(vec![Term { label: "radiator".into(), ..Term::default() }].into());
    for options in [
        Options { ignore: vec!["Energy".into()], ..filled(4) },
        Options { stop_words: vec!["energy".into()], ..filled(4) },
        Options { vocabulary, ..options() },
    ] {
        let analysis = analyze(&site_with_habits(), options);
        assert!(!has(&analysis, 0, "energy") && !tags(&analysis, 0).is_empty());
    }
}

#[test]
fn a_variant_of_a_tag_is_not_added_beside_it() {
    let text = "A psychic at the fair\n\nThe psychic read my palm. A psychic always guesses.";
    let pages = [(text.into(), vec!["Psychics".into()]), (POSTS[5].into(), vec!["Psychic".into()])];
    let analysis = analyze(&pages, filled(4));
    assert_eq!(tags(&analysis, 0).iter().filter(|tag| tag.starts_with("Psychic")).count(), 1);
}

#[test]
fn a_page_is_filled_up_only_on_request() {
    let count = |min_score| {
        let analysis = analyze(&untagged(POSTS), Options { top: 6, min_score, ..options() });
        analysis.documents.iter().map(|entry| entry.tags.len()).sum::<usize>()
    };
    assert!((POSTS.len()..count(Some(0.0))).contains(&count(None)));
}

#[test]
fn a_short_tag_is_not_found_in_a_common_word() {
    let mut pages = untagged([POSTS[1], "It rains, and it floods. It ruins the apple trees."]);
    pages[0].1 = vec!["IT".into()];
    assert!(!tags(&analyze(&pages, filled(10)), 1).contains(&"IT".into()));
}

#[test]
fn an_unsupported_language_fails_alone() {
    let analysis =
        analyze(&untagged(["ฤดูหนาวปีนี้อบอุ่นมาก และลานสกีหลายแห่งไม่ได้เปิด", POSTS[0]]), options());
    assert!(matches!(analysis.documents[0].error, Some(Error::UnsupportedLanguage(_))));
    assert!(tags(&analysis, 0).is_empty() && has(&analysis, 1, "heat pump"));
}

fn sites() -> impl Strategy<Value = Vec<Page>> {
    let sentences: Vec<&str> =
        POSTS.iter().flat_map(|post| post.split_inclusive(['.', '\n'])).collect();
    let piece =
        prop_oneof![9 => prop::sample::select(sentences).prop_map(String::from), 1 => "\\PC{0,12}"];
    let text = prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat());
    let given = vec!["Heat Pumps", "heat-pump", "oven", "Starters", "misc", "", "🙂"];
    let tags = prop::collection::vec(prop::sample::select(given).prop_map(String::from), 0..3);
    prop::collection::vec((text, tags), 0..14)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_result_given_back_as_tags_gains_nothing(
        mut pages in sites(),
        min_score in prop::option::of(0.0..0.4),
    ) {
        let first = analyze(&pages, Options { min_score, ..options() });
        for (page, entry) in pages.iter_mut().zip(&first.documents) {
            page.1.extend(entry.tags.iter().filter(|tag| tag.score < 1.0).map(|tag| tag.text.clone()));
        }
        let second = analyze(&pages, Options { min_score, ..options() });
        for page in 0..pages.len() {
            prop_assert_eq!(tags(&first, page), tags(&second, page));
            prop_assert_eq!(related(&first, page), related(&second, page));
        }
    }

    #[test]
    fn results_are_ordered_and_refer_to_other_pages(pages in sites()) {
        let analysis = analyze(&pages, options());
        prop_assert!(analysis.themes.is_sorted_by(|a, b| a.documents.len() >= b.documents.len()));
        for (page, entry) in analysis.documents.iter().enumerate() {
            prop_assert!(entry.tags.len() <= 4);
            prop_assert!(entry.tags.is_sorted_by(|a, b| a.score as f32 >= b.score as f32));
            for link in &entry.related {
                prop_assert!(link.document != page && link.score <= 1.0 && !link.shared.is_empty());
            }
        }
    }
}

#[test]
fn a_doubtful_text_takes_the_language_of_the_others() {
    let posts = [
        "Die Wärmepumpe heizt das Haus, und die Dämmung hält es warm.",
        "Wir haben den Garten neu angelegt und dabei viele Bäume gepflanzt.",
        "Die Band",
    ];
    assert_eq!(Model::bundled().detect_language(posts[2]), Ok(keylight::Language::English));
    let together = analyze(&untagged(posts), filled(4));
    assert_eq!(tags(&together, 2), ["Band"]);
}
