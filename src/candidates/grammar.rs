//! Which runs of words can be noun phrases.
//!
//! A word's role comes from all its tags in the document, so one wrong tag loses no mention.

use super::names::Piece;
use super::set_phrases::SetPhrases;
use crate::index::Key;
use crate::text::{Case, Ending, Form, Function, Gap, Tag, Text, Word, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// May stand anywhere.
    Head,
    /// May stand anywhere but last.
    Modifier,
    /// May come before a modifier: "recursively enumerable".
    Adverb,
    /// A number or a day, which follows a name: "Apollo 11", "Black Friday".
    Index,
    /// "Of" joins two noun phrases into one.
    Of,
    /// Other prepositions and "and" do so only in set phrases.
    Link,
    Article,
    None,
}

impl Role {
    pub fn may_start(self) -> bool {
        self <= Self::Adverb
    }
}

pub struct Part {
    pub key: Key,
    pub role: Role,
    pub piece: Piece,
    pub is_tag: bool,
}

impl Part {
    /// Whether a candidate may start with it, given whether one may run on into the next token.
    #[inline]
    pub fn opens(&self, runs_on: bool) -> bool {
        let may_start = self.role.may_start() | self.piece.may_start();
        self.is_tag | (self.role == Role::Head) | may_start & runs_on
    }

    /// Whether it may stand anywhere in a candidate.
    #[inline]
    pub fn is_inner(&self) -> bool {
        (self.role != Role::None) | (self.piece != Piece::None)
    }
}

/// By form.
pub fn roles(text: &Text, is_tag: fn(&Word) -> bool) -> Vec<Part> {
    let part = |form: &Form| {
        let word = &text.words[form.word as usize];
        Part {
            key: word.key,
            role: role(text, form),
            piece: Piece::of(form),
            is_tag: form.function.is_none() && is_tag(word),
        }
    };
    text.forms.iter().map(part).collect()
}

fn role(text: &Text, form: &Form) -> Role {
    let word = &text.words[form.word as usize];
    // Capitals hardly err, so where nouns have them a noun is one most of the time.
    let one_in = if text.grammar.capital_nouns { 2 } else { 8 };
    let is_often =
        |tags: &[Tag]| tags.iter().map(|&tag| word.tagged(tag)).sum::<u32>() * one_in >= word.count;
    match form.function {
        Some(Function::Of) => Role::Of,
        Some(Function::Link | Function::To | Function::And) => Role::Link,
        Some(Function::The) => Role::Article,
        Some(Function::Number | Function::Date) => Role::Index,
        Some(_) => Role::None,
        None if is_often(&[Tag::Noun, Tag::Gerund]) => Role::Head,
        None if !is_often(&[Tag::Adjective, Tag::Participle]) => match form.ending {
            Ending::Ly => Role::Adverb,
            _ => Role::None,
        },
        None if text.grammar.adjectives_follow => Role::Head,
        None => Role::Modifier,
    }
}

/// A phrase as it grows, token by token.
pub struct Phrase {
    start: usize,
    last_role: Role,
    last_tag: Tag,
    links_left: u8,
    has_wrong_tag: bool,
    adjectives_follow: bool,
}

impl Phrase {
    #[inline]
    pub fn new(text: &Text, start: usize) -> Self {
        let adjectives_follow = text.grammar.adjectives_follow;
        Self {
            start,
            last_role: Role::None,
            last_tag: Tag::Noise,
            links_left: 1 + u8::from(adjectives_follow),
            // An adjective that recurs before a noun is part of a term, or is itself the noun.
            has_wrong_tag: adjectives_follow
                && !text.grammar.adjectives_precede
                && text.tokens[start].tag != Tag::Noun
                && !(text.gap(start + 1) == Gap::SPACE && recurs_with_next(text, start)),
            adjectives_follow,
        }
    }

    /// Adds the token at `at`, if the phrase can go on with it.
    #[inline]
    pub fn take(&mut self, text: &Text, at: usize, role: Role, set_phrases: &SetPhrases) -> bool {
        let tag = text.tokens[at].tag;
        let fits = match (self.last_role, role) {
            _ if tag == Tag::Noise => false,
            _ if at == self.start => true,
            (Role::Adverb, _) => {
                matches!(tag, Tag::Adjective | Tag::Participle) && role <= Role::Modifier
            }
            // Where compounds are closed up, what follows a noun is the rest of a name or
            // another phrase.
            (Role::Head, Role::Head | Role::Modifier)
                if text.grammar.closes_compounds && self.last_tag == Tag::Noun =>
            {
                let is_name = !text.grammar.capital_nouns && text.form(at).case != Case::Lower;
                let recurs = text.word(at).count > 1 && text.word(at - 1).count > 1;
                tag == Tag::Noun
                    && (is_name || recurs)
                    && text.form(at).word != text.form(at - 1).word
            }
            (Role::Head, Role::Head | Role::Modifier)
                if text.grammar.inflects_last && self.last_tag == Tag::Noun =>
            {
                let (before, next) = (text.form(at - 1), text.form(at));
                let recurs = text.word(at).count > 1 && text.word(at - 1).count > 1;
                let is_open = before.inflection == 0 || before.case != Case::Lower;
                before.word != next.word && (is_open || recurs && next.case == Case::Lower)
            }
            (_, Role::Head | Role::Modifier) => text.form(at).word != text.form(at - 1).word,
            (Role::Head, Role::Of | Role::Link) => {
                self.has_wrong_tag |= !self.ends_in_noun();
                self.links_left > 0
                    && (role == Role::Of || self.adjectives_follow || set_phrases.has(text, at))
            }
            (Role::Head, Role::Index) => {
                text.word(at).count > 1 || text.form(at - 1).case > Case::Capital
            }
            (Role::Of | Role::Link, Role::Article) => true,
            _ => false,
        };
        if fits {
            self.links_left -= u8::from(matches!(role, Role::Of | Role::Link));
            self.has_wrong_tag |=
                (tag == Tag::Verb) | (tag == Tag::Adverb) & (role != Role::Adverb);
            self.has_wrong_tag |= text.grammar.unspaced && is_likely_verb(text, at);
            (self.last_role, self.last_tag) = (role, tag);
        }
        fits
    }

    /// Whether a phrase may end in something other than a head.
    pub fn may_end(&self, text: &Text, at: usize, role: Role) -> bool {
        role == Role::Index
            && (text.form(at).function == Some(Function::Number)
                || text.form(at).case != Case::Lower)
            && text.form(at - 1).case != Case::Lower
            && !text.gap(at - 1).starts_sentence()
    }

    #[inline]
    pub fn is_well_formed(&self) -> bool {
        !self.has_wrong_tag & (self.ends_in_noun() | (self.last_role == Role::Index))
    }

    fn ends_in_noun(&self) -> bool {
        matches!(self.last_tag, Tag::Noun | Tag::Gerund) | self.adjectives_follow
    }
}

fn recurs_with_next(text: &Text, at: usize) -> bool {
    text.tokens[at + 1].tag == Tag::Noun && text.word(at).count > 1 && text.word(at + 1).count > 1
}

/// Where a verb needs no ending to serve as a noun, a term shows by recurring or by its place.
fn is_likely_verb(text: &Text, at: usize) -> bool {
    text.tokens[at].tag == Tag::Gerund
        && text.form(at).class.is_mostly_verb()
        && text.word(at).count == 1
        && text.tokens[at].zone == Zone::Body
}

/// Whether the noun phrase that holds the token at `start` begins earlier.
#[inline]
pub fn is_left_open(text: &Text, start: usize) -> bool {
    matches!(text.tag_before(start), Some(Tag::Noun | Tag::Adjective))
}

/// Whether the noun phrase that holds the token before `end` goes on.
#[inline]
pub fn is_right_open(text: &Text, end: usize) -> bool {
    let next = text.tag_after(end);
    (next == Some(Tag::Noun)) | (next == Some(Tag::Adjective)) & text.grammar.adjectives_follow
}
