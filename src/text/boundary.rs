//! Where a word ends. Unicode's word rules would cut C++, Node.js and end-to-end apart.

use wide::u8x16;

use super::letters::{fold, is_apostrophe, is_hyphen, is_invisible, is_word_char};
use crate::index::Key;
use crate::language::{Listings, Profile};

/// Abbreviations whose full stop does not end a sentence.
const ABBREVIATIONS: [&str; 22] = [
    "Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mt", "Fig", "Figs", "Eq", "vs", "al", "v", "Sen",
    "Rep", "Gov", "Gen", "Lt", "Col", "Sgt", "Rev", "Cllr",
];

/// Endings of addresses and files that would pass for words.
const ENDINGS: [&str; 5] = ["com", "net", "pro", "info", "config"];

pub const LONGEST_ABBREVIATION: usize = 4;

/// How many ASCII letters and digits `bytes` starts with.
#[inline]
pub fn ascii_run(bytes: &[u8]) -> usize {
    let mut length = 0;
    while let Some(chunk) = bytes[length..].first_chunk::<16>() {
        let chunk = u8x16::from(*chunk);
        let letters = ((chunk | u8x16::splat(0x20)) - u8x16::splat(b'a')).simd_lt(u8x16::splat(26));
        let digits = (chunk - u8x16::splat(b'0')).simd_lt(u8x16::splat(10));
        let run = (letters | digits).to_bitmask().trailing_ones() as usize;
        length += run;
        if run < 16 {
            return length;
        }
    }
    length + bytes[length..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

/// The length of the word that `text` starts with, of which `known` bytes are already read.
pub fn word_length(text: &str, known: usize, profile: &'static Profile) -> usize {
    let mut end = known;
    loop {
        end += ascii_run(&text.as_bytes()[end..]);
        let Some(c) = text[end..].chars().next() else { return end };
        let next = end + c.len_utf8();
        let (word, rest) = (&text[..end], &text[next..]);
        let continues = || rest.starts_with(is_word_char);
        end = match c {
            _ if is_apostrophe(c) && continues() => {
                if profile.grammar.elides && is_listed(&text[..next], profile) {
                    return next;
                }
                if profile.grammar.apostrophe_endings && rest.starts_with(char::is_lowercase) {
                    return end;
                }
                next
            }
            _ if is_word_char(c) && !is_apostrophe(c) => next,
            _ if is_hyphen(c) || is_invisible(c) => match line_break(rest) {
                _ if continues() => next,
                Some(length) if c != '–' && !word.ends_with(|c: char| c.is_ascii_digit()) => {
                    next + length
                }
                _ => return end,
            },
            '.' if continues() && !glues_sentences(word, rest) => next,
            '.' if is_abbreviation(word, rest) => return next,
            '_' if continues() => next,
            '&' | '/'
                if is_short_capitals(word)
                    && is_short_capitals(&rest[..ascii_run(rest.as_bytes())]) =>
            {
                next
            }
            '+' if rest.starts_with('+') && !rest[1..].starts_with(['+']) && !is_number(word) => {
                let version = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
                return next + 1 + version;
            }
            '+' if !continues() && word.starts_with(char::is_uppercase) => return next,
            '#' if !continues() && word.len() == 1 && !is_number(word) => return next,
            _ => return end,
        };
    }
}

fn is_listed(word: &str, profile: &'static Profile) -> bool {
    let listing = profile.listings().get(Key::of(&fold(word.chars())));
    listing.is_some_and(|listing| listing.function(profile.language).is_some())
}

/// Whether `word`, followed by `rest`, is the start of a URL or an e-mail address.
pub fn starts_address(word: &str, rest: &str) -> bool {
    match rest.as_bytes() {
        [b':', b'/', b'/', ..] => true,
        [b'@', next, ..] => next.is_ascii_alphanumeric(),
        [b'/', ..]
            if [".com", ".org", ".net", ".gov", ".edu", ".io"]
                .iter()
                .any(|end| word.ends_with(end)) =>
        {
            true
        }
        _ => word.starts_with("www."),
    }
}

/// Whether `text` starts with a name such as ".NET".
pub fn starts_dotted_name(text: &[u8]) -> bool {
    matches!(text, [b'.', b'A'..=b'Z', b'A'..=b'Z', ..] | [b'.', b'N', b'e', b't', ..])
}

/// The length of the line break that `rest` starts with, if a word goes on after it.
fn line_break(rest: &str) -> Option<usize> {
    let blank = [' ', '\t'];
    let line_end = rest.trim_start_matches(blank);
    let next_line = ["\r\n", "\n", "\r"].iter().find_map(|end| line_end.strip_prefix(end))?;
    let word = next_line.trim_start_matches(blank);
    // "pre-\nand post-war" has a hyphen of its own.
    let is_suspended = ["and ", "or ", "und ", "oder "].iter().any(|and| word.starts_with(and));
    (word.starts_with(is_word_char) && !is_suspended).then_some(rest.len() - word.len())
}

/// "end.Next" and "week.the" are two sentences with a space missing; "Node.js", "ASP.NET" and
/// "index.html" are names.
fn glues_sentences(word: &str, rest: &str) -> bool {
    let mut next = rest.chars();
    if next.next().is_some_and(char::is_uppercase) {
        return word.ends_with(|c: char| c.is_lowercase() || c.is_ascii_digit())
            && !next.next().is_some_and(|c| c.is_uppercase() || c == '.');
    }
    let (tail, after) = rest.split_at(ascii_run(rest.as_bytes()));
    let is_word = |part: &str| part.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_code = after.starts_with(['(', '_', '/'])
        || after.strip_prefix('.').is_some_and(|more| more.starts_with(is_word_char));
    let is_ending = match tail.len() {
        _ if ENDINGS.contains(&tail) => true,
        ..3 => tail != "i",
        3 | 4 => Listings::built_in().get(Key::of(tail)).is_none(),
        _ => false,
    };
    word.len() > 2 && word != "www" && is_word(word) && is_word(tail) && !is_ending && !is_code
}

fn is_abbreviation(word: &str, rest: &str) -> bool {
    match word.as_bytes() {
        // The genus in "E. coli".
        [b'A'..=b'Z'] => matches!(rest.as_bytes(), [b' ', b'a'..=b'z', ..]),
        [.., b'.', last] => last.is_ascii_alphabetic() && word.len() <= 7,
        _ => word.len() <= LONGEST_ABBREVIATION && ABBREVIATIONS.contains(&word),
    }
}

/// The parts of R&D, TCP/IP and HTTP/2.
fn is_short_capitals(part: &str) -> bool {
    (1..=4).contains(&part.len())
        && part.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_word(text: &str, elides: bool) -> &str {
        let language = if elides { crate::Language::French } else { crate::Language::English };
        &text[..word_length(text, 0, language.profile())]
    }

    #[test]
    fn names_stay_whole() {
        for name in [
            "C++",
            "C++17",
            "C#",
            "Node.js",
            "ASP.NET",
            "index.html",
            "example.com",
            "COVID-19",
            "5G",
            "R&D",
            "TCP/IP",
            "end-to-end",
            "Parkinson’s",
            "U.S.",
            "snake_case",
            "L'Oréal",
            "irri-\r\ngation",
        ] {
            assert_eq!(first_word(&format!("{name}, and more"), false), name);
        }
    }

    #[test]
    fn punctuation_ends_a_word() {
        for (text, word) in [
            ("end.Next", "end"),
            ("week.waste", "week"),
            ("money.the", "money"),
            ("and/or", "and"),
            ("well--then", "well"),
            ("farmers' market", "farmers"),
            ("shoes👟", "shoes"),
            ("pre-\nand post-war", "pre"),
            ("a+b", "a"),
        ] {
            assert_eq!(first_word(text, false), word);
        }
    }

    #[test]
    fn an_elided_article_is_its_own_word() {
        assert_eq!(first_word("L’eau", true), "L’");
        assert_eq!(first_word("aujourd'hui", true), "aujourd'hui");
    }
}
