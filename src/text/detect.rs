//! Tells a text's language from its function words and its script.

use super::function_words::unsupported_name;
use super::scan::Scan;
use super::spellings::{Case, Spelling, Spellings};
use super::token::Gap;
use crate::lexicon::Lexicon;
use crate::{Error, Language};

/// Prose in any language of ours has several times this share of function words.
const FUNCTION_SHARE: f32 = 0.1;
/// Fewer words than this say too little to refuse a text in the Latin script for what it lacks.
const ENOUGH_WORDS: f32 = 20.0;

pub fn detect(scan: &Scan, spellings: &Spellings, lexicon: &Lexicon) -> Result<Language, Error> {
    let mut votes = [0.0; 32];
    let mut distinct = [0; 32];
    let (mut words, mut cyrillic, mut greek) = (0.0, 0.0, 0.0);
    for spelling in spellings.all.iter().filter(|spelling| spelling.has_letter) {
        let count = spelling.count as f32;
        words += count;
        match spelling.text.as_bytes() {
            [0xd0..=0xd4, ..] => cyrillic += count,
            [0xce | 0xcf, _, 0xce | 0xcf, ..] => greek += count,
            _ => {}
        }
        // Capitals are acronyms or names more often than function words.
        let weight = match (spelling.case, spelling.text.len()) {
            (Case::Lower, 2..) => 1.0,
            _ => 0.5,
        };
        let mut languages = spelling.listing.map_or(0, |listing| listing.languages);
        while languages != 0 {
            let language = languages.trailing_zeros() as usize;
            votes[language] += count * weight;
            distinct[language] += 1;
            languages &= languages - 1;
        }
    }
    // Three letters of Arabic or Chinese say about as much as a word of ours.
    if scan.foreign_letters as f32 / 3.0 + greek > words - greek {
        return Err(Error::UnsupportedLanguage(None));
    }
    let best = |votes: &[f32]| {
        (0..votes.len()).fold(0, |best, next| if votes[next] > votes[best] { next } else { best })
    };
    let (winner, supported) = (best(&votes), best(&votes[..Language::ALL.len()]));
    if winner == Language::English as usize && votes[winner] >= words * 2.0 * FUNCTION_SHARE {
        return Ok(Language::English);
    }
    let share_of = |is_counted: &dyn Fn(&Spelling, &str) -> bool| {
        let all = spellings.all.iter();
        let counted = all.filter(|spelling| is_counted(spelling, spellings.folded(spelling)));
        counted.map(|spelling| spelling.count).sum::<u32>() as f32 / words
    };
    let is_foreign =
        winner != supported && distinct[winner] >= 3 && votes[winner] >= words * FUNCTION_SHARE;
    if cyrillic * 2.0 > words {
        let is_russian = |c: char| !matches!(c, '\u{450}' | '\u{452}'..='\u{52f}');
        return match share_of(&|_, word| !word.chars().all(is_russian)) > 0.05 {
            _ if is_foreign => Err(Error::UnsupportedLanguage(unsupported_name(winner))),
            true => Err(Error::UnsupportedLanguage(None)),
            false => Ok(Language::Russian),
        };
    }
    let known = share_of(&|spelling, word| {
        spelling.listing.is_none()
            && word.len() > 3
            && lexicon.word(Language::English.key(word, false).hash).is_known()
    });
    // Titles, lists and code have few function words, so known English words count too.
    if votes[Language::English as usize] + known * words * 0.6 >= votes[winner]
        && (known > 0.2 || winner == 0)
    {
        let is_prose = scan.tokens.iter().filter(|token| token.gap == Gap::SPACE).count() * 4
            > scan.tokens.len() * 3;
        if known > 0.2 || words < ENOUGH_WORDS || !is_prose || votes[0] >= words * FUNCTION_SHARE {
            return Ok(Language::English);
        }
    }
    if is_foreign {
        return Err(Error::UnsupportedLanguage(unsupported_name(winner)));
    }
    if votes[supported] >= words * FUNCTION_SHARE
        && (distinct[supported] >= 4 || words < ENOUGH_WORDS)
    {
        return Ok(Language::ALL[supported]);
    }
    let running = scan.tokens.iter().filter(|token| token.gap == Gap::SPACE).count();
    let is_prose = running * 4 > scan.tokens.len() * 3
        && share_of(&|spelling, _| spelling.case == Case::Lower && !spelling.has_digit) > 0.6;
    match words >= ENOUGH_WORDS && is_prose {
        true => Err(Error::UnsupportedLanguage(None)),
        false if distinct[supported] >= 8 => Ok(Language::ALL[supported]),
        false => Ok(Language::English),
    }
}
