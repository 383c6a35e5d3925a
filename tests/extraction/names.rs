use keylight::{Keyphrase, Options, PhraseType};

use crate::{found, mentions, phrases, strings};

const NEWS: &str = "Port strike ends\n\nPresident Helen Okafor ended the port strike on Monday. \
    Okafor said that the Bank of England had warned of food shortages. Dock workers in Liverpool \
    accuse Mrs Okafor of haste, and the port strike may resume in Liverpool. Her brother \
    David Okafor said nothing. Helen Okafor faces an election in June.";

fn named<'a>(all: &'a [Keyphrase], text: &str) -> &'a Keyphrase {
    all.iter().find(|found| found.text == text).unwrap_or_else(|| panic!("no {text} in {all:?}"))
}

fn all(text: &str) -> Vec<Keyphrase> {
    found(text, &Options { top: 30, min_score: Some(0.0), ..Options::default() })
}

#[test]
fn a_person_is_one_result_with_the_mentions_of_every_form() {
    let all = all(NEWS);
    assert_eq!(
        mentions(NEWS, named(&all, "Helen Okafor")),
        ["President Helen Okafor", "Okafor", "Mrs Okafor", "Helen Okafor"]
    );
    assert_eq!(mentions(NEWS, named(&all, "David Okafor")), ["David Okafor"]);
    assert_eq!(all.iter().filter(|found| found.text.ends_with("Okafor")).count(), 2);
}

#[test]
fn ignoring_a_person_ignores_every_form() {
    let options =
        Options { ignore: strings(&["Helen Okafor", "David Okafor"]), ..Options::default() };
    assert!(!phrases(NEWS, &options).iter().any(|phrase| phrase.contains("Okafor")));
}

#[test]
fn each_phrase_has_a_type_to_filter_by() {
    use PhraseType::*;
    let all = all(NEWS);
    let types = ["port strike", "Helen Okafor", "Bank of England", "Liverpool"];
    assert_eq!(types.map(|text| named(&all, text).r#type), [Term, Person, Name, Name]);
    for types in [vec![Person], vec![Term, Name]] {
        let kept = found(NEWS, &Options { types: types.clone(), ..Options::default() });
        assert!(!kept.is_empty() && kept.iter().all(|found| types.contains(&found.r#type)));
    }
}

#[test]
fn a_name_keeps_its_initials_numbers_and_small_words() {
    for name in ["George W. Bush", "Drupal 10", "Race to the Top", "Marks & Spencer", "Roe v. Wade"]
    {
        let text = format!(
            "We wrote about {name} in spring. Readers liked {name}, so here is more on {name}."
        );
        assert_eq!(mentions(&text, named(&all(&text), name)), [name; 3]);
    }
}

#[test]
fn a_speaker_is_no_topic_unless_the_title_says_so() {
    let talk = "Ada Moss: The roof leaks, as Tom Reed knows.\nTom Reed: The roof is old.\n\
        Ada Moss: Then Tom Reed should mend the roof.\nTom Reed: I need a ladder.";
    let has_reed = |text: &str| all(text).iter().any(|found| found.text == "Tom Reed");
    assert!(!has_reed(talk));
    assert!(has_reed(&format!("An interview with Tom Reed\n\n{talk}")));
}

#[test]
fn a_long_text_keeps_a_full_name_and_a_long_form_that_stand_once() {
    let filler = "The boats came in, and the nets were dried on the quay. ".repeat(400);
    let recurring = "Then Kendrick said that the MPA was closed. ".repeat(30);
    let text =
        format!("{filler}We met Moira Kendrick in the marine protected area (MPA). {recurring}");
    let all = all(&text);
    assert_eq!(named(&all, "Moira Kendrick").mentions.len(), 31);
    assert!(
        all.iter()
            .any(|found| mentions(&text, found).starts_with(&["marine protected area", "MPA"]))
    );
}
