//! Parts of speech for the languages that have no trained tagger, from endings and neighbours.

use std::sync::OnceLock;

use super::Text;
use super::function_words::Function::{self, *};
use super::function_words::listed;
use super::spellings::{Case, Spellings};
use super::token::{Gap, Tag, Zone};
use super::words::Ending;
use crate::Language;

/// A language's telling endings, with the tag that each suggests.
fn endings(language: Language) -> &'static [(&'static str, Tag)] {
    static ENDINGS: [OnceLock<Vec<(&str, Tag)>>; 8] = [const { OnceLock::new() }; 8];
    ENDINGS[language as usize].get_or_init(|| {
        let lists = [
            ("noun-ending", Tag::Noun),
            ("adjective-ending", Tag::Adjective),
            ("verb-ending", Tag::Verb),
            ("infinitive-ending", Tag::Gerund),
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

/// What the rules see of a content word. Neighbours beyond punctuation are `None`.
struct Setting {
    /// What its ending suggests; a gerund stands for an infinitive.
    hint: Option<Tag>,
    /// The function and tag of the word before.
    before: Option<(Option<Function>, Tag)>,
    /// The function and case of the word after.
    after: Option<(Option<Function>, Case)>,
    case: Case,
    /// It has capitals that no sentence or heading asks for.
    is_name: bool,
    /// It ends as German and Dutch adjectives do before a noun.
    is_inflected: bool,
    recurs: bool,
    /// It lacks the plural ending of the word before, which an adjective would share.
    disagrees: bool,
}

impl Setting {
    fn takes_object(&self) -> bool {
        matches!(self.after, Some((Some(A | The | Determiner | Possessive), _)))
    }
}

#[inline(never)]
pub fn tag(text: &mut Text, spellings: &Spellings) {
    let language = text.language;
    let hints: Vec<_> = spellings
        .all
        .iter()
        .map(|spelling| tag_by_ending(spellings.folded(spelling), language))
        .collect();
    let mut clause_start = 0;
    for at in 0..text.tokens.len() {
        let (token, form) = (text.tokens[at], *text.form(at));
        let setting = Setting {
            hint: hints[token.form as usize],
            before: (token.gap == Gap::SPACE)
                .then(|| (text.form(at - 1).function, text.tokens[at - 1].tag)),
            after: (text.gap(at + 1) == Gap::SPACE)
                .then(|| (text.form(at + 1).function, text.form(at + 1).case)),
            case: form.case,
            is_name: form.case > Case::Capital
                || form.case == Case::Capital
                    && !token.gap.starts_sentence()
                    && token.zone == Zone::Body,
            is_inflected: match form.suffix.to_be_bytes() {
                [.., b'e', b'n' | b'r' | b's' | b'm'] => language == Language::German,
                [.., last] => last == b'e',
            },
            recurs: text.word(at).count > 1,
            disagrees: token.gap == Gap::SPACE
                && text.form(at - 1).ending == Ending::S
                && text.form(at - 1).case == Case::Lower
                && !matches!(form.suffix as u8, b's' | b'x')
                && (language != Language::French
                    || form.suffix << 8 == u32::from_be_bytes(*b"ent\0")),
        };
        text.tokens[at].tag = match (form.function, language) {
            (Some(function), _) => function.tag(),
            (None, Language::German) => german(&setting),
            _ if setting.is_name => Tag::Noun,
            (None, Language::Dutch) => dutch(&setting),
            (None, Language::Russian) => russian(&setting),
            (None, _) => romance(&setting),
        };
        let next = text.gap(at + 1);
        let opens_clause = next == Gap::COMMA
            && matches!(text.form(at + 1).function, Some(And | Conjunction | Subordinator));
        if opens_clause || next.starts_sentence() {
            if language.is_romance()
                && token.zone == Zone::Body
                && (opens_clause || next.has(Gap::SENTENCE))
            {
                supply_verb(text, clause_start..at + 1);
            }
            clause_start = at + 1;
        }
    }
}

/// German writes nouns with a capital, and inflects the adjectives before them.
fn german(word: &Setting) -> Tag {
    let is_attribute =
        word.is_inflected && matches!(word.after, Some((None, case)) if case != Case::Lower);
    match word.case {
        Case::Lower if is_attribute => Tag::Adjective,
        Case::Lower => Tag::Verb,
        Case::Capital if is_attribute && word.hint == Some(Tag::Adjective) => Tag::Adjective,
        _ => Tag::Noun,
    }
}

/// Dutch closes up its compounds, so what follows a noun is no part of its phrase.
fn dutch(word: &Setting) -> Tag {
    let has_noun_ending = word.hint == Some(Tag::Noun);
    let is_attribute = matches!(word.after, Some((None, _)))
        && (word.is_inflected && !has_noun_ending || word.hint == Some(Tag::Adjective));
    match word.before {
        _ if has_noun_ending => Tag::Noun,
        Some((Some(Subject | To), _)) if !is_attribute => Tag::Verb,
        Some((Some(A | The | Determiner | Possessive | Of | Link | Preposition), _))
            if !is_attribute =>
        {
            Tag::Noun
        }
        Some((None, Tag::Adjective)) if word.hint != Some(Tag::Verb) && !is_attribute => Tag::Noun,
        _ if word.hint == Some(Tag::Verb) => Tag::Verb,
        _ if is_attribute => Tag::Adjective,
        Some((None, Tag::Noun) | (Some(Be | Modal | Adverb), _)) => Tag::Verb,
        _ if word.takes_object() || matches!(word.after, Some((Some(Subject), _))) => Tag::Verb,
        _ => Tag::Noun,
    }
}

/// Russian endings say nearly all.
fn russian(word: &Setting) -> Tag {
    match (word.before, word.hint) {
        (Some((Some(Preposition), _)), Some(Tag::Verb)) => Tag::Noun,
        (_, hint) => hint.unwrap_or(Tag::Noun),
    }
}

fn romance(word: &Setting) -> Tag {
    let is_infinitive = word.hint == Some(Tag::Gerund);
    let follows_noun = matches!(word.before, Some((None, Tag::Noun | Tag::Adjective)));
    match (word.before.and_then(|before| before.0), word.hint) {
        (_, Some(Tag::Noun)) => Tag::Noun,
        // This comes before the endings, as French nouns and adverbs both end in -ment.
        (Some(A | The | Determiner | Possessive), _) => Tag::Noun,
        (Some(Subject | Modal), _) => Tag::Verb,
        _ if is_infinitive && word.takes_object() => Tag::Verb,
        (Some(Link | Preposition), _) if is_infinitive && !word.recurs => Tag::Verb,
        (Some(Of), _) => Tag::Noun,
        (_, Some(Tag::Adverb)) => Tag::Adverb,
        (Some(Link | Preposition), _) => Tag::Noun,
        (Some(Be | Have | Relative | Adverb), _) | (_, Some(Tag::Verb)) => Tag::Verb,
        _ if follows_noun && (word.takes_object() || word.disagrees) => Tag::Verb,
        _ if follows_noun => Tag::Adjective,
        _ => Tag::Noun,
    }
}

/// A verb in the present tense ends like an adjective. If a clause shows no verb, the first word
/// that passed for an adjective and ends its noun phrase is the likeliest.
fn supply_verb(text: &mut Text, clause: std::ops::Range<usize>) {
    let is_verb = |at: usize| matches!(text.tokens[at].tag, Tag::Verb | Tag::Auxiliary);
    let is_last_adjective = |&at: &usize| {
        let goes_on = text.gap(at + 1) == Gap::SPACE
            && text.tokens[at + 1].tag == Tag::Adjective
            && at + 1 < clause.end;
        text.tokens[at].tag == Tag::Adjective && !goes_on && text.word(at).count <= 2
    };
    if !clause.clone().any(is_verb)
        && let Some(verb) = clause.clone().find(is_last_adjective)
    {
        text.tokens[verb].tag = Tag::Verb;
    }
}
