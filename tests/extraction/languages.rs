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

pub fn add_packs() {
    static ADDED: std::sync::Once = std::sync::Once::new();
    ADDED.call_once(|| {
        for pack in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models/packs")).unwrap()
        {
            let path = pack.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "klm") {
                keylight::add_pack(&std::fs::read(path).unwrap()).unwrap();
            }
        }
    });
}

pub fn samples() -> Samples {
    add_packs();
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
    assert_eq!(mentions_of(text, "eau"), ["eau"; 3]);
}

#[test]
fn composed_and_decomposed_accents_are_one_word() {
    let text = "Die Dämmung ist alt. Wir prüfen die Da\u{308}mmung und ersetzen die Dämmung.";
    assert_eq!(found(text, &Options::default())[0].mentions.len(), 3);
}

/// The mentions of the result that is shown as `phrase`.
fn mentions_of<'a>(text: &'a str, phrase: &str) -> Vec<&'a str> {
    add_packs();
    let all = found(text, &Options { top: 30, min_score: Some(0.0), ..Options::default() });
    let own = all.iter().find(|found| found.text == phrase);
    mentions(text, own.unwrap_or_else(|| panic!("{phrase} is not in {all:?}")))
}

#[test]
fn forms_of_a_word_merge_under_its_base_form() {
    for (text, phrase, forms) in [
        ("Bu kitabı çok sevdim. Kitapların hepsi burada ve bir kitap daha geldi.", "kitap", 3),
        ("IŞIK çok önemli. Bu ışık için ve ışığın rengi için bir ayar var.", "ışık", 3),
        (
            "İSTANBUL çok büyük. Biz İstanbul'a gittik ve bu yıl İstanbul için plan var.",
            "İstanbul",
            3,
        ),
        ("W szkole jest ciepło. Do szkoły jest blisko, a ta szkoła ma już sto lat.", "szkoła", 3),
        ("Мы были в музее. Около музея есть парк, и этот музей уже закрыт.", "музей", 3),
        ("電腦很貴。我的电脑坏了，他也想买电脑。", "电脑", 3),
        ("ＧＰＵは高い。新しいGPUを買ったが、そのGPUは熱い。", "GPU", 3),
        ("ｶﾞﾗｽは硬い。そのガラスを切ると、ガラスの粉が出る。", "ガラス", 3),
        ("Docker를 설치했다. Docker는 편리하고 Docker에서 서버가 돌아간다.", "Docker", 3),
    ] {
        assert_eq!(mentions_of(text, phrase).len(), forms, "{text}");
    }
}

#[test]
fn a_derived_word_keeps_its_own_mentions() {
    let text = "Le dispositif est prêt. La disposition de la salle gêne le dispositif, et les \
                dispositions de la loi ne disent rien de ces dispositifs.";
    assert_eq!(mentions_of(text, "dispositif"), ["dispositif", "dispositif", "dispositifs"]);
}

#[test]
fn a_french_compound_outranks_its_parts() {
    let text = "La pompe à chaleur remplace peu à peu la chaudière. Une pompe à chaleur capte la \
                chaleur de l'air, et la pompe consomme peu. Le prix d'une pompe à chaleur reste élevé.";
    assert_eq!(phrases(text, &Options::default())[0], "pompe à chaleur");
}

#[test]
fn no_phrase_ends_in_a_particle() {
    let all = Options { top: 50, min_score: Some(0.0), ..Options::default() };
    for Supported { language, text, .. } in samples().supported {
        let particles: &[&str] = match language {
            Language::Japanese => &["は", "が", "を", "に", "の", "で", "も", "だ"],
            Language::Korean => &["는", "은", "를", "을", "가", "의", "에", "에서", "마다", "다"],
            _ => continue,
        };
        for phrase in phrases(&text, &all) {
            assert!(!particles.iter().any(|particle| phrase.ends_with(particle)), "{phrase}");
        }
    }
}

#[test]
fn a_wrapped_line_does_not_cut_a_chinese_phrase() {
    let text = "这座城市的交通一直很拥挤，所以市政府决定在明年修建一条新的地铁\n\
                线路。这条地铁线路将连接机场和火车站，沿途一共设有十二个车站。";
    assert_eq!(mentions_of(text, "地铁线路"), ["地铁\n线路", "地铁线路"]);
}

#[test]
fn a_keyword_line_is_read_in_a_packs_language() {
    add_packs();
    let text = "盐沼能够削弱海浪，盐沼的面积却在减少。\n关键词：碳汇；海岸防护";
    let has_keyword = |author_keywords| {
        phrases(text, &Options { author_keywords, ..Options::default() })
            .contains(&"海岸防护".into())
    };
    assert!(has_keyword(true) && !has_keyword(false));
}

#[test]
fn a_model_is_no_pack() {
    let error = keylight::add_pack(include_bytes!("../../models/languages.klm")).unwrap_err();
    assert!(error.to_string().contains("not a language pack"));
}

#[test]
fn a_list_without_sentences_has_a_language_too() {
    for (language, list) in [
        (
            Language::French,
            "Tarte aux pommes\n\n4 pommes\n100 g de beurre\n2 œufs\nsucre vanillé\nune pâte brisée",
        ),
        (
            Language::German,
            "Einkauf\n\n2 Zwiebeln\n500 g Mehl\nfrische Hefe\netwas Salz\nrote Paprika",
        ),
    ] {
        assert_eq!(Model::bundled().detect_language(list), Ok(language));
    }
}
