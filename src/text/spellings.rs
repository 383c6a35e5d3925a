//! What a spelling shows before its language is known.

use wide::u8x16;

use super::letters::fold;
use super::scan::{Distinct, first_bytes};
use crate::index::Key;
use crate::language::script::Script;
use crate::language::{LetterMap, Listing, Listings, Profile};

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
    /// The folded words, between two paddings that let a reader take any word's ends whole.
    folded: String,
}

const PADDING: [u8; 8] = [0; 8];

impl<'a> Spellings<'a> {
    #[inline(never)]
    pub fn new(source: &'a str, distinct: &[Distinct], profile: &'static Profile) -> Self {
        let mut folded = Vec::with_capacity(distinct.len() * 8 + 32);
        folded.extend(PADDING);
        let (listings, letters) = (profile.listings(), &profile.letters);
        let spell = |distinct| spell(source, distinct, listings, letters, &mut folded);
        let all = distinct.iter().map(spell).collect();
        folded.extend(PADDING);
        Self { all, folded: String::from_utf8(folded).unwrap_or_default() }
    }

    /// The word in lower case. It is empty if the spelling is too long to be a word.
    #[inline]
    pub fn folded(&self, spelling: &Spelling) -> &str {
        &self.folded[spelling.range.0 as usize..spelling.range.1 as usize]
    }

    /// The folded word's first five bytes and its last four, with zeros where it is shorter.
    #[inline]
    pub fn ends(&self, spelling: &Spelling) -> (u64, u32) {
        let (start, end) = (spelling.range.0 as usize, spelling.range.1 as usize);
        let bytes = self.folded.as_bytes();
        let first = bytes[start..].first_chunk().map_or(0, |first| u64::from_le_bytes(*first));
        let last = bytes[..end].last_chunk().map_or(0, |last| u32::from_be_bytes(*last));
        let lowest = |count: usize| (1u64 << (8 * count.min(end - start))) - 1;
        (first & lowest(5), last & lowest(4) as u32)
    }
}

/// How many characters of each kind a spelling has.
#[derive(Default)]
struct Makeup {
    capitals: u32,
    small: u32,
    digits: u32,
    signs: u32,
}

#[inline(always)]
fn spell<'a>(
    source: &'a str,
    distinct: &Distinct,
    listings: &'static Listings,
    letters: &LetterMap,
    folded: &mut Vec<u8>,
) -> Spelling<'a> {
    let (text, start) = (&source[distinct.start as usize..distinct.end as usize], folded.len());
    let (makeup, key, listed_as) =
        match fold_plain(&source.as_bytes()[distinct.start as usize..], text.len(), folded) {
            Some((makeup, key)) if !letters.changes_ascii || makeup.capitals == 0 => {
                (makeup, key, key)
            }
            _ => {
                folded.truncate(start);
                fold_any(if text.len() > LONGEST_WORD { "" } else { text }, letters, folded)
            }
        };
    let Makeup { capitals, small, digits, signs } = makeup;
    let case = match capitals {
        0 => Case::Lower,
        _ if capitals + digits >= 2 && small <= u32::from(text.ends_with('s')) => Case::Upper,
        _ if text.starts_with(char::is_uppercase) && (capitals == 1 || signs > 0) => Case::Capital,
        _ => Case::Mixed,
    };
    Spelling {
        text,
        count: distinct.count,
        range: (start as u32, folded.len() as u32),
        key,
        listing: listings.get(listed_as),
        case,
        is_plain: digits + signs == 0,
        has_digit: digits > 0,
        has_letter: capitals + small > 0,
    }
}

/// Most words are a few ASCII letters, and fold without a loop.
#[inline(always)]
fn fold_plain(from: &[u8], length: usize, folded: &mut Vec<u8>) -> Option<(Makeup, Key)> {
    let word = first_bytes(from, length)?;
    let letters_from = |first: u8| (word - u8x16::splat(first)).simd_lt(u8x16::splat(26));
    let (capitals, small) = (letters_from(b'A'), letters_from(b'a'));
    if (capitals | small).to_bitmask().count_ones() as usize != length {
        return None;
    }
    let lower = (word | capitals & u8x16::splat(0x20)).to_array();
    folded.extend_from_slice(&lower);
    folded.truncate(folded.len() - (lower.len() - length));
    let capitals = capitals.to_bitmask().count_ones();
    Some((
        Makeup { capitals, small: length as u32 - capitals, ..Makeup::default() },
        Key::of_padded(lower, length),
    ))
}

/// Also gives the key without the full stop of an abbreviation, as the word lists have it.
#[inline(never)]
fn fold_any(word: &str, letters: &LetterMap, folded: &mut Vec<u8>) -> (Makeup, Key, Key) {
    let mut makeup = Makeup::default();
    for c in word.chars() {
        *match c {
            _ if Script::of(c).is_some() => &mut makeup.small,
            _ if c.is_uppercase() => &mut makeup.capitals,
            _ if c.is_lowercase() => &mut makeup.small,
            '0'..='9' | '０'..='９' => &mut makeup.digits,
            _ => &mut makeup.signs,
        } += 1;
    }
    let word = fold(word.chars().map(|c| letters.get(c)));
    folded.extend(word.as_bytes());
    let key = Key::of(&word);
    (makeup, key, word.strip_suffix('.').map_or(key, Key::of))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn both_ways_of_folding_agree() {
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let agree = |word: String| {
            let (mut quick, mut general) = (Vec::new(), Vec::new());
            let padded = format!("{word} and some more text");
            let (makeup, key) = fold_plain(padded.as_bytes(), word.len(), &mut quick).unwrap();
            let (expected, expected_key, _) = fold_any(&word, &LetterMap::default(), &mut general);
            prop_assert_eq!(
                (quick, key, makeup.capitals, makeup.small),
                (general, expected_key, expected.capitals, expected.small)
            );
            Ok(())
        };
        runner.run(&"[a-zA-Z]{1,16}", agree).unwrap();
    }
}
