use keylight::{Document, Markup, Options, Span};
use proptest::prelude::*;

use crate::{found, mentions, phrases};

const PLAIN: &str = "Cover crops protect bare soil. Farmers sow cover crops near the café.";

#[test]
fn tags_and_entities_in_a_plain_string_cut_no_phrase() {
    let text = "<b>Cover</b> crops protect bare soil. Farmers sow <a href=\"/x\">cover</a>&nbsp;\
                cr<wbr>ops near the caf&eacute;.";
    assert_eq!(phrases(text, &Options::default()), phrases(PLAIN, &Options::default()));
    assert_eq!(
        mentions(text, &found(text, &Options::default())[0]),
        ["Cover</b> crops", "cover</a>&nbsp;cr<wbr>ops"]
    );
}

#[test]
fn a_block_tag_ends_a_phrase_and_a_tag_that_is_only_named_stays_text() {
    let list = "<ul><li>oat milk</li><li>brown bread</li></ul>";
    let mut listed = phrases(list, &Options::default());
    listed.sort();
    assert_eq!(listed, ["brown bread", "oat milk"]);
    let lesson = "The <blockquote> holds a quotation. Style the <blockquote> with a margin.";
    assert!(phrases(lesson, &Options::default()).contains(&"blockquote".into()));
}

proptest! {
    #[test]
    fn markup_changes_nothing_but_the_offsets(stars in prop::collection::vec(0..6u8, PLAIN.len())) {
        let (mut text, mut markup) = (String::new(), Vec::new());
        for (c, kind) in PLAIN.chars().zip(stars) {
            let start = text.len();
            match kind {
                0 => text.push_str("**"),
                1 => text.push_str("&…;"),
                _ => {}
            }
            let shown = if kind == 1 { c.into() } else { String::new() };
            markup.insert(0, Markup { span: Span { start, end: text.len() }, text: shown });
            text.extend((kind != 1).then_some(c));
        }
        let document = Document { markup, ..text.as_str().into() };
        let marked = keylight::extract(document, &Options::default()).unwrap();
        let plain = found(PLAIN, &Options::default());
        prop_assert_eq!(marked.len(), plain.len());
        for (marked, plain) in marked.iter().zip(&plain) {
            prop_assert_eq!((&marked.text, marked.score), (&plain.text, plain.score));
            for (with, without) in mentions(&text, marked).iter().zip(mentions(PLAIN, plain)) {
                prop_assert!(!with.starts_with('*') && !with.ends_with('*'));
                let letters = with.replace("**", "").replace("&…;", "?").chars().count();
                prop_assert_eq!(letters, without.chars().count());
            }
        }
    }
}
