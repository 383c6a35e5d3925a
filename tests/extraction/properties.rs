use keylight::{Document, Language, Options, Span, Style, Term};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    // PROPTEST_CASES in the environment overrides the count, for a longer hunt.
    let cases =
        if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Pieces that the scanner, the masks and the grammar each treat specially.
const PIECES: &[&str] = &[
    " ",
    " ",
    " ",
    " ",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "\t",
    "-",
    "-\n",
    "–",
    "\u{ad}",
    ".",
    ". ",
    ",",
    ";",
    ":",
    "(",
    ")",
    "'",
    "’s",
    "ʼ",
    "+",
    "++",
    "#",
    "&",
    "/",
    "_",
    "@",
    "://",
    "www.",
    ".NET",
    "©",
    "\u{301}",
    "ﬁ",
    "😀",
    "中",
    "推荐系统",
    "の",
    "ｶﾞｽ",
    "・",
    "。",
    "충전소를",
    "는",
    "İzmir'de",
    "ＧＰＵ",
    "İ",
    "ß",
    "₂",
    "é",
    "2019",
    "7",
    "the ",
    " of ",
    " and ",
    "l'",
    "de ",
    "et al.",
    "Table ",
    "soil",
    "soil ",
    "cover crops",
    "CC",
    " (CC)",
    "s",
    "Ada ",
    "U.S.",
    "E. ",
    "running ",
    "выборы",
    "Häuser",
    "Abstract",
    "\nKeywords: ",
    "\nReferences\n",
    "All rights reserved",
    "Permission to make digital",
    "a line that is long enough to be wrapped by a text editor",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![20 => prop::sample::select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn options() -> impl Strategy<Value = Options> {
    crate::languages::add_packs();
    let any_language = prop::sample::select(&Language::ALL[..]);
    let language = prop::option::of(prop_oneof![1 => Just(Language::English), 3 => any_language]);
    let phrase = || {
        prop::collection::vec(prop::sample::select(PIECES), 0..4).prop_map(|pieces| pieces.concat())
    };
    let phrases = move || prop::collection::vec(phrase(), 0..3);
    let term = (phrase(), phrases(), phrases()).prop_map(|(label, synonyms, related)| Term {
        label,
        synonyms,
        related,
    });
    let vocabulary = prop::option::weighted(0.2, prop::collection::vec(term, 0..5).prop_map_into());
    (language, any::<[bool; 3]>(), 1..30usize, phrases(), phrases(), phrases(), vocabulary)
        .prop_map(
            |(
                language,
                [tags, explain, author_keywords],
                top,
                ignore,
                stop_words,
                boost,
                vocabulary,
            )| Options {
                style: if tags { Style::Tags } else { Style::Phrases },
                language,
                explain,
                author_keywords,
                top,
                ignore,
                stop_words,
                boost,
                vocabulary,
                ..Options::default()
            },
        )
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn results_are_well_formed_for_any_input(text in text(), options in options(), cuts in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 0..3)) {
        let span = |cut: &[prop::sample::Index; 2]| {
            let [one, other] = cut.map(|index| text.floor_char_boundary(index.index(text.len() + 1)));
            Span { start: one.min(other), end: one.max(other) }
        };
        let document = Document { skip: cuts.iter().map(span).collect(), ..text.as_str().into() };
        let Ok(found) = keylight::extract(document.clone(), &options) else {
            prop_assert_eq!(options.language, None);
            return Ok(());
        };
        prop_assert!(found.len() <= options.top && found.is_sorted_by(|a, b| a.score >= b.score));
        for keyphrase in &found {
            prop_assert!((0.0..=1.0).contains(&keyphrase.score) && !keyphrase.mentions.is_empty());
            prop_assert!(keyphrase.mentions.is_sorted_by(|a, b| a.end <= b.start));
            prop_assert!(options.vocabulary.is_some() || !keyphrase.text.is_empty() && !keyphrase.text.contains(['\n', '\r']));
            for mention in &keyphrase.mentions {
                prop_assert!(text.get(mention.start..mention.end).is_some_and(|mention| !mention.is_empty()));
                let is_skipped = |skip: &Span| skip.start.max(mention.start) < skip.end.min(mention.end);
                prop_assert!(!document.skip.iter().any(is_skipped));
            }
        }
        prop_assert_eq!(keylight::extract(document, &options), Ok(found));
    }
}
