//! Runs of words that their capitals make a name or a title, whatever their parts of speech:
//! "George W. Bush", "Race to the Top", "Drupal 10".

use crate::text::{Case, Cue, Form, Function, Gap, Tag, Text, Zone};

/// What a form may be in a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Word,
    /// It may stand anywhere but first or last.
    Connector,
    Number,
    None,
}

impl Piece {
    pub fn may_start(self) -> bool {
        matches!(self, Self::Word | Self::Number)
    }

    #[inline]
    pub fn of(form: &Form) -> Self {
        use Function::*;
        match form.function {
            None if form.case != Case::Lower => Self::Word,
            // The "v." of a lawsuit.
            None if form.length == 2 && form.suffix as u8 == b'.' => Self::Connector,
            _ if form.cues.has(Cue::Particle) => Self::Connector,
            Some(Number) if form.has_digit => Self::Number,
            Some(Of | Link | To | And | The | A) => Self::Connector,
            Some(_) if form.case != Case::Lower => Self::Connector,
            _ => Self::None,
        }
    }
}

/// A name as it grows, token by token.
pub struct Name {
    last: Piece,
    connectors: u8,
}

impl Name {
    #[inline]
    pub fn starting_with(piece: Piece) -> Option<Self> {
        piece.may_start().then_some(Self { last: Piece::None, connectors: 0 })
    }

    /// Adds the token at `at`, if the name can go on with it.
    #[inline]
    pub fn take(&mut self, text: &Text, at: usize, piece: Piece) -> bool {
        self.connectors += u8::from(piece == Piece::Connector);
        let fits = match (std::mem::replace(&mut self.last, piece), piece) {
            (_, Piece::None) | (Piece::Number, Piece::Number | Piece::Connector) => false,
            _ => self.connectors <= 2,
        };
        fits && text.tokens[at].tag != Tag::Noise
    }

    /// Whether the name of several tokens that ends at `at` is not plainly cut short.
    #[inline]
    pub fn may_end(&self, text: &Text, at: usize) -> bool {
        match self.last {
            Piece::Word => !is_word_at(text, at + 1),
            Piece::Number => is_word(text, at - 1),
            _ => false,
        }
    }
}

#[inline]
pub fn is_word(text: &Text, at: usize) -> bool {
    Piece::of(text.form(at)) == Piece::Word && text.tokens[at].tag != Tag::Noise
}

/// Whether a word with a capital follows the token before `at`, with only a space between.
#[inline]
pub fn is_word_at(text: &Text, at: usize) -> bool {
    text.gap(at) == Gap::SPACE && is_word(text, at)
}

/// Whether a word has a capital of its own, that no sentence or heading asks for.
pub fn is_proper(text: &Text, at: usize) -> bool {
    let token = text.tokens[at];
    let is_free = token.zone == Zone::Body && !token.gap.starts_sentence();
    is_word(text, at) && (is_free || !text.word(at).entry.name_role.is_ordinary())
}

/// Whether the capitals of a name that starts at `start` are evidence, and it starts no earlier.
pub fn starts_at(text: &Text, start: usize) -> bool {
    let is_inside = text.gap(start) == Gap::SPACE
        && is_proper(text, start - 1)
        && !is_honorific(text, start - 1);
    let is_number = Piece::of(text.form(start)) == Piece::Number;
    text.tokens[start].zone == Zone::Body && !is_inside && (is_number || is_proper(text, start))
}

#[inline]
pub fn is_honorific(text: &Text, at: usize) -> bool {
    text.form(at).cues.has(Cue::Honorific)
        || text.word(at).entry.name_role == crate::lexicon::NameRole::Title
}
