//! Parts of speech for the languages that have no trained tagger, from endings and neighbours.

use std::sync::OnceLock;

use super::Text;
use super::function_words::{Function, listed};
use super::spellings::{Case, Spellings};
use super::token::{Gap, Tag, Zone};
use crate::Language;

/// A language's telling endings, with the tag that each suggests.
fn endings(language: Language) -> &'static [(&'static str, Tag)] {
    static ENDINGS: [OnceLock<Vec<(&str, Tag)>>; 8] = [const { OnceLock::new() }; 8];
    ENDINGS[language as usize].get_or_init(|| {
        let lists = [
            ("noun-ending", Tag::Noun),
            ("participle-ending", Tag::Participle),
            ("verb-ending", Tag::Verb),
            ("adverb-ending", Tag::Adverb),
        ];
        let tagged = |(list, tag)| listed(language, list).map(move |ending| (ending, tag));
        lists.into_iter().flat_map(tagged).collect()
    })
}

fn tag_by_ending(word: &str, language: Language) -> Option<Tag> {
    let last = word.as_bytes().last();
    let fits = |ending: &str| {
        ending.as_bytes().last() == last && word.len() > ending.len() + 1 && word.ends_with(ending)
    };
    let matching = endings(language).iter().filter(|(ending, _)| fits(ending));
    matching.max_by_key(|(ending, _)| ending.len()).map(|&(_, tag)| tag)
}

pub fn tag(text: &mut Text, spellings: &Spellings) {
    let language = text.language;
    let hint = |spelling| tag_by_ending(spellings.folded(spelling), language);
    let hints: Vec<_> = spellings.all.iter().map(hint).collect();
    for at in 0..text.tokens.len() {
        let token = text.tokens[at];
        text.tokens[at].tag = match text.form(at).function {
            Some(function) => function.tag(),
            None if language == Language::German => german(text, at),
            None => by_context(text, at, hints[token.form as usize]),
        };
    }
}

/// German writes nouns with a capital, and inflects the adjectives before them.
fn german(text: &Text, at: usize) -> Tag {
    let form = text.form(at);
    let next = (text.gap(at + 1) == Gap::SPACE).then(|| text.form(at + 1));
    let before_noun = next.is_some_and(|next| next.function.is_none() && next.case != Case::Lower);
    let ends = |endings: &[&str]| endings.iter().any(|ending| text.spelling(at).ends_with(ending));
    let is_inflected = ends(&["e", "en", "er", "es", "em"]);
    let is_adjective =
        ["isch", "lich", "ig", "al", "iv", "ell", "är", "bar"].iter().any(|suffix| {
            text.spelling(at)
                .trim_end_matches(['n', 'r', 's', 'm'])
                .strip_suffix('e')
                .is_some_and(|stem| stem.ends_with(suffix))
        });
    match form.case {
        Case::Lower if before_noun && is_inflected => Tag::Adjective,
        Case::Lower => Tag::Verb,
        Case::Capital if before_noun && is_adjective => Tag::Adjective,
        _ => Tag::Noun,
    }
}

fn by_context(text: &Text, at: usize, hint: Option<Tag>) -> Tag {
    use Function::*;
    let (token, form) = (text.tokens[at], text.form(at));
    let is_name = form.case > Case::Capital
        || form.case == Case::Capital && !token.gap.starts_sentence() && token.zone == Zone::Body;
    let before =
        (token.gap == Gap::SPACE).then(|| (text.form(at - 1).function, text.tokens[at - 1].tag));
    let after = (text.gap(at + 1) == Gap::SPACE).then(|| text.form(at + 1).function);
    let takes_object = matches!(after, Some(Some(A | The | Determiner | Possessive)));
    let is_infinitive = text.language.is_romance()
        && ["ar", "er", "ir", "are", "ere", "ire"]
            .iter()
            .any(|end| text.spelling(at).ends_with(end));
    match (before, hint) {
        _ if is_name => Tag::Noun,
        // French nouns and adverbs both end in -ment, but only a noun follows these.
        (Some((Some(A | The | Determiner | Possessive | Of), _)), Some(Tag::Adverb))
            if text.language == Language::French =>
        {
            Tag::Noun
        }
        (_, Some(Tag::Adverb)) => Tag::Adverb,
        (_, Some(Tag::Participle)) if text.language == Language::Russian => Tag::Adjective,
        (_, Some(Tag::Noun)) => Tag::Noun,
        (Some((Some(A | The | Determiner | Possessive), _)), _)
            if text.language != Language::Russian =>
        {
            Tag::Noun
        }
        (Some((Some(Subject | Modal | To), _)), _) if text.language != Language::Russian => {
            Tag::Verb
        }
        _ if is_infinitive && takes_object => Tag::Verb,
        (Some((Some(Link | Preposition), _)), _) if is_infinitive && text.word(at).count == 1 => {
            Tag::Verb
        }
        (Some((Some(Of | Link | Preposition), _)), _) => Tag::Noun,
        (_, Some(Tag::Verb)) => Tag::Verb,
        (Some((Some(Be | Have | Relative | Adverb), _)), _) if text.language.is_romance() => {
            Tag::Verb
        }
        (Some((None, Tag::Noun | Tag::Adjective)), _)
            if takes_object && text.language != Language::Russian =>
        {
            Tag::Verb
        }
        (Some((None, Tag::Noun | Tag::Adjective)), hint) if text.language.is_romance() => {
            hint.unwrap_or(Tag::Adjective)
        }
        _ => Tag::Noun,
    }
}
