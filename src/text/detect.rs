//! Tells a text's language from its function words and its script.

use super::function_words::unsupported_name;
use super::scan::Scan;
use super::spellings::{Case, Spelling, Spellings};
use super::token::Gap;
use crate::lexicon::Lexicon;
use crate::{Error, Language};

/// Prose in any language of ours has several times this share of function words.
const FUNCTION_SHARE: f32 = 0.1;
/// Fewer words than this say too little to refuse a text for what it lacks.
const ENOUGH_WORDS: f32 = 20.0;
const ENGLISH: usize = Language::English as usize;

/// What a text's spellings show. Languages are numbered as in `Listing::languages`.
pub struct Census<'a> {
    spellings: &'a Spellings<'a>,
    words: f32,
    cyrillic: f32,
    greek: f32,
    /// By language: its function words in the text, and how many different ones.
    votes: [f32; 32],
    distinct: [u32; 32],
}

impl<'a> Census<'a> {
    pub fn take(spellings: &'a Spellings<'a>) -> Self {
        let mut census = Self {
            spellings,
            words: 0.0,
            cyrillic: 0.0,
            greek: 0.0,
            votes: [0.0; 32],
            distinct: [0; 32],
        };
        for (nth, spelling) in
            spellings.all.iter().enumerate().filter(|(_, spelling)| spelling.has_letter)
        {
            let count = spelling.count as f32;
            census.words += count;
            match spelling.text.as_bytes() {
                [0xd0..=0xd4, ..] => census.cyrillic += count,
                [0xce | 0xcf, _, 0xce | 0xcf, ..] => census.greek += count,
                _ => {}
            }
            // Capitals and lone letters are names or symbols as often as function words. In a
            // text followed by its translation, the first language wins.
            let is_sure = spelling.case == Case::Lower && spelling.text.len() > 1;
            let weight = if is_sure { 1.0 } else { 0.5 }
                * if nth * 2 <= spellings.all.len() { 1.0 } else { 0.7 };
            let mut languages = spelling.listing.map_or(0, |listing| listing.languages);
            while languages != 0 {
                let language = languages.trailing_zeros() as usize;
                census.votes[language] += count * weight;
                census.distinct[language] += u32::from(spelling.text.len() > 1);
                languages &= languages - 1;
            }
        }
        census
    }

    pub fn language(&self, scan: &Scan, lexicon: &Lexicon) -> Result<Language, Error> {
        // Three letters of Arabic or Chinese say about as much as a word of ours.
        if scan.foreign_letters as f32 / 3.0 + self.greek > self.words - self.greek {
            return Err(Error::UnsupportedLanguage(None));
        }
        let (winner, supported) = (self.leader(32), self.leader(Language::ALL.len()));
        let share = |language: usize| self.votes[language] / self.words.max(1.0);
        let is_evident = |language, distinct| {
            share(language) >= FUNCTION_SHARE && self.distinct[language] >= distinct
        };
        let refusal = Err(Error::UnsupportedLanguage(
            unsupported_name(winner).filter(|_| is_evident(winner, 3)),
        ));
        let is_foreign = winner != supported && is_evident(winner, 3);
        if self.cyrillic * 2.0 > self.words {
            let is_unrussian = |c: char| matches!(c, '\u{450}' | '\u{452}'..='\u{52f}');
            let has_other_letters = self.share_of(&|_, word| word.contains(is_unrussian)) > 0.05;
            return if is_foreign || has_other_letters { refusal } else { Ok(Language::Russian) };
        }
        if winner == ENGLISH && is_evident(ENGLISH, 3) {
            return Ok(Language::English);
        }
        // Titles, lists and code have few function words, so known English words count too.
        let known = self.share_of(&|spelling, word| {
            spelling.listing.is_none()
                && word.len() > 3
                && lexicon.word(Language::English.key(word).hash).is_known()
        });
        if known > 0.2 && share(ENGLISH) + known * 0.5 >= share(winner) {
            return Ok(Language::English);
        }
        let is_short = self.words < ENOUGH_WORDS;
        let is_prose = || {
            let running = scan.tokens.iter().filter(|token| token.gap == Gap::SPACE).count();
            let is_lower =
                |spelling: &Spelling, _: &str| spelling.case == Case::Lower && spelling.is_plain;
            // A list of names has neither the short words nor the accents of foreign prose.
            let is_short_or_accented =
                |_: &Spelling, word: &str| word.len() <= 3 || !word.is_ascii();
            running * 4 > scan.tokens.len() * 3
                && self.share_of(&is_lower) > 0.6
                && self.share_of(&is_short_or_accented) > 0.2
        };
        match () {
            _ if is_foreign && (!is_short || share(winner) >= 2.0 * FUNCTION_SHARE) => refusal,
            _ if is_evident(supported, if is_short { 1 } else { 4 }) => {
                Ok(Language::ALL[supported])
            }
            _ if !is_short && is_prose() => refusal,
            // A table, a list or mathematics, with a little prose.
            _ if self.distinct[supported] >= 8 => Ok(Language::ALL[supported]),
            _ => Ok(Language::English),
        }
    }

    /// Another language of which the text holds whole sentences, such as a translated abstract.
    pub fn second_language(&self, first: Language) -> Option<Language> {
        let is_likely = |&other: &Language| {
            other != first && self.votes[other as usize] >= self.words * FUNCTION_SHARE / 2.0
        };
        let own_share = |other: Language| {
            let (own, both) = (1 << other as usize, 1 << other as usize | 1 << first as usize);
            self.share_of(&|spelling, _| {
                spelling.listing.is_some_and(|listing| listing.languages & both == own)
            })
        };
        let shares =
            Language::ALL.into_iter().filter(is_likely).map(|other| (own_share(other), other));
        let (share, other) = shares.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (share >= FUNCTION_SHARE / 2.0 && self.distinct[other as usize] >= 6).then_some(other)
    }

    /// The first of the first `count` languages with the most votes.
    fn leader(&self, count: usize) -> usize {
        (0..count)
            .fold(0, |best, next| if self.votes[next] > self.votes[best] { next } else { best })
    }

    /// `is_counted` is given each spelling and its folded word.
    fn share_of(&self, is_counted: &dyn Fn(&Spelling, &str) -> bool) -> f32 {
        let all = self.spellings.all.iter();
        let counted = all.filter(|spelling| is_counted(spelling, self.spellings.folded(spelling)));
        counted.map(|spelling| spelling.count).sum::<u32>() as f32 / self.words.max(1.0)
    }
}
