//! What a spelling shows before its language is known.

use super::function_words::{Listing, listing};
use super::key::Key;
use super::letters::fold;

/// In bytes. Anything longer is encoded data, not a word.
const LONGEST_WORD: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    Lower,
    /// "Paris"
    Capital,
    /// "iPhone", "GitHub"
    Mixed,
    /// "NATO", "5G", "APIs"
    Upper,
}

/// The letters of one distinct spelling.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub text: &'a str,
    pub count: u32,
    /// Where the folded word lies in [`Spellings::folded`].
    range: (u32, u32),
    /// The key of the folded word as it stands, inflection and all.
    pub key: Key,
    pub listing: Option<&'static Listing>,
    pub case: Case,
    /// Small letters and capitals only: no digit, hyphen or other sign.
    pub is_plain: bool,
    pub has_digit: bool,
    pub has_letter: bool,
}

pub struct Spellings<'a> {
    pub all: Vec<Spelling<'a>>,
    folded: String,
}

impl<'a> Spellings<'a> {
    pub fn new(counted: &[(&'a str, u32)]) -> Self {
        let mut folded = String::with_capacity(counted.len() * 8);
        let all = counted.iter().map(|&(text, count)| spell(text, count, &mut folded)).collect();
        Self { all, folded }
    }

    /// The word in lower case. It is empty if the spelling is too long to be a word.
    pub fn folded(&self, spelling: &Spelling) -> &str {
        &self.folded[spelling.range.0 as usize..spelling.range.1 as usize]
    }
}

fn spell<'a>(text: &'a str, count: u32, folded: &mut String) -> Spelling<'a> {
    let start = folded.len();
    let word = if text.len() > LONGEST_WORD { "" } else { text };
    let (mut capitals, mut small, mut digits, mut signs) = (0, 0, 0, 0);
    let is_ascii_word = word.bytes().all(|byte| {
        capitals += usize::from(byte.is_ascii_uppercase());
        byte.is_ascii_alphabetic()
    });
    if is_ascii_word {
        small = word.len() - capitals;
        folded.push_str(word);
        folded[start..].make_ascii_lowercase();
    } else {
        capitals = 0;
        for c in word.chars() {
            *match c {
                _ if c.is_uppercase() => &mut capitals,
                _ if c.is_lowercase() => &mut small,
                '0'..='9' => &mut digits,
                _ => &mut signs,
            } += 1;
        }
        fold(word, folded);
    }
    let case = match capitals {
        0 => Case::Lower,
        _ if capitals + digits >= 2 && small <= usize::from(word.ends_with('s')) => Case::Upper,
        _ if word.starts_with(char::is_uppercase) && (capitals == 1 || signs > 0) => Case::Capital,
        _ => Case::Mixed,
    };
    let key = Key::of(&folded[start..]);
    let abbreviation = folded[start..].strip_suffix('.');
    Spelling {
        text,
        count,
        range: (start as u32, folded.len() as u32),
        key,
        listing: listing(abbreviation.map_or(key, Key::of).hash),
        case,
        is_plain: digits + signs == 0,
        has_digit: digits > 0,
        has_letter: capitals + small > 0,
    }
}
