use keylight::{Error, Language, Model, Options};
use serde::Deserialize;

use crate::{found, mentions, phrases};

#[derive(Deserialize)]
pub struct Samples {
    pub supported: Vec<Supported>,
    unsupported: Vec<String>,
    english: Vec<String>,
}

#[derive(Deserialize)]
pub struct Supported {
    language: Language,
    topics: Vec<String>,
    pub text: String,
}

pub fn samples() -> Samples {
    serde_json::from_str(include_str!("../fixtures/languages.json")).unwrap()
}

#[test]
fn each_language_is_detected_and_gives_its_topics() {
    for Supported { language, topics, text } in samples().supported {
        assert_eq!(Model::bundled().detect_language(text.as_str()), Ok(language));
        let found = phrases(&text, &Options { top: 5, ..Options::default() });
        for topic in topics {
            assert!(
                found.iter().any(|phrase| phrase.to_lowercase() == topic.to_lowercase()),
                "{topic} is not in {found:?}"
            );
        }
    }
}

#[test]
fn other_languages_are_refused_unless_one_is_given() {
    for text in samples().unsupported {
        let result = keylight::extract(text.as_str(), &Options::default());
        assert!(matches!(result, Err(Error::UnsupportedLanguage(_))), "{text}");
        let forced = Options { language: Some(Language::English), ..Options::default() };
        assert!(keylight::extract(text.as_str(), &forced).is_ok());
    }
}

#[test]
fn short_english_lists_and_code_are_english() {
    for text in samples().english {
        assert_eq!(
            Model::bundled().detect_language(text.as_str()),
            Ok(Language::English),
            "{text}"
        );
    }
}

#[test]
fn an_elided_article_is_no_part_of_a_french_phrase() {
    let text = "L'eau manque dans le sud. Le prix de l’eau monte, et les villes ont peu d'eau.";
    assert_eq!(mentions(text, &found(text, &Options::default())[0]), ["eau"; 3]);
}

#[test]
fn composed_and_decomposed_accents_are_one_word() {
    let text = "Die Dämmung ist alt. Wir prüfen die Da\u{308}mmung und ersetzen die Dämmung.";
    assert_eq!(found(text, &Options::default())[0].mentions.len(), 3);
}
