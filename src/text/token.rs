pub use crate::language::Tag;

/// One word of the text. Punctuation is not a token; it is the next word's [`Gap`].
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub start: u32,
    pub end: u32,
    /// Index of its exact spelling among the text's forms.
    pub form: u32,
    pub gap: Gap,
    pub tag: Tag,
    pub zone: Zone,
    pub frame: Frame,
}

/// The kinds of separator that stand before a token, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap(u8);

impl Gap {
    /// White space alone: the only gap that a phrase may span.
    pub const SPACE: Self = Self(0);
    pub const COMMA: Self = Self(1);
    pub const OPEN: Self = Self(2);
    pub const CLOSE: Self = Self(4);
    pub const QUOTE: Self = Self(8);
    /// Dashes, symbols, emoji and masked text.
    pub const SYMBOL: Self = Self(16);
    /// A colon or semicolon.
    pub const CLAUSE: Self = Self(32);
    pub const SENTENCE: Self = Self(64);
    /// The edge of a paragraph, heading or list item.
    pub const BLOCK: Self = Self(128);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    pub fn starts_sentence(self) -> bool {
        self.has(Self::SENTENCE.with(Self::BLOCK))
    }

    /// 0 for a space, up to 8 for a block's edge.
    pub fn strength(self) -> u8 {
        8 - self.0.leading_zeros() as u8
    }
}

/// The kind of block that a token stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Body,
    Heading,
    Title,
}

/// Whether a token is part of what a text says, or of the frame around that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frame {
    None,
    /// Before the colon that opens a line: a speaker, a field, or a term that the line explains.
    Label,
    /// A line of senders, recipients, attendees or authors; a greeting; a signature.
    People,
    /// A legal footer, or what a web page prints around its article.
    Notice,
}
