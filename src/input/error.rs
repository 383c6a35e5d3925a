use std::fmt;

use crate::Language;

/// The longest text that Keylight takes.
pub const MAX_CHARACTERS: usize = 20_000_000;

/// Why a call failed. The message names the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is in a language that Keylight does not know; with its name, if that is evident.
    UnsupportedLanguage(Option<&'static str>),
    /// The text is in a language whose pack is not loaded.
    MissingPack(Language),
    /// The text has more than [`MAX_CHARACTERS`].
    TooLarge,
    /// A span of the document lies outside its text or splits a character.
    InvalidSpan,
    /// The bytes are not a model that this version can use; with the reason.
    InvalidModel(String),
    /// Nothing can be learned from the examples; with the message.
    InvalidExamples(String),
}

impl Error {
    /// The stable name of this kind of failure, as JavaScript sees it.
    pub fn code(&self) -> &'static str {
        match self {
            Self::UnsupportedLanguage(_) | Self::MissingPack(_) => "unsupported-language",
            Self::TooLarge => "too-large",
            Self::InvalidSpan | Self::InvalidExamples(_) => "invalid-input",
            Self::InvalidModel(_) => "invalid-model",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnsupportedLanguage(name) => write!(
                out,
                "The text seems to be in {}. Keylight reads {}; if it is one of these, set the \
                 language.",
                name.unwrap_or("an unsupported language"),
                Language::ALL.map(Language::name).join(", "),
            ),
            Self::MissingPack(language) => {
                let (name, code) = (language.name(), language.code());
                write!(out, "The text is in {name}, whose pack is not loaded. ")?;
                match cfg!(all(feature = "wasm", target_family = "wasm")) {
                    true => write!(out, "Use createExtractor({{ languages: ['{code}'] }})."),
                    false => write!(out, "Turn on the crate's `{code}` feature."),
                }
            }
            Self::TooLarge => write!(
                out,
                "The text has more than {MAX_CHARACTERS} characters. Split it into parts."
            ),
            Self::InvalidSpan => out
                .write_str("A span of the document is not within its text, or splits a character."),
            Self::InvalidModel(reason) => write!(out, "The model file cannot be used: {reason}."),
            Self::InvalidExamples(message) => out.write_str(message),
        }
    }
}

impl std::error::Error for Error {}
