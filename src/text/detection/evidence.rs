//! Weighs a sample of a text's words, where its function words alone leave a doubt.

use super::{Bits, Census, LANGUAGES, Models};
use crate::Language;
use crate::text::spellings::Case;
use crate::text::token::{Gap, Token};

const SAMPLE: usize = 120;
/// In log-odds: the most that one word can count against a language. English words are at home
/// in every language, so they count less.
const STRANGE: f32 = 7.0;
const BORROWED: f32 = 2.5;
/// What a word adds for being a function word of a language, or in the default one's lexicon.
const LISTED: f32 = 3.0;
const KNOWN: f32 = 1.5;
/// What a language starts with: the default one, one in a pack, and an unsupported one.
const PRIORS: [f32; 3] = [2.0, 0.0, -2.5];

pub struct Evidence {
    /// Log-odds, by the languages' bits.
    pub totals: [f32; LANGUAGES],
    /// The share of content words in lower case that look like the default language's, if there
    /// are several.
    pub plainly_default: f32,
}

impl Evidence {
    pub fn weigh(census: &Census, tokens: &[Token], models: &Models) -> Self {
        let (spellings, letters) = (census.spellings, (models.letters)());
        let (home, default) =
            (letters.classes_of(Some(Language::DEFAULT)).next(), Language::DEFAULT);
        let mut totals = [0.0; LANGUAGES];
        let mut by_class = vec![0.0; letters.codes.len()];
        let mut scores = by_class.clone();
        let (mut words, mut ordinary, mut plain) = (0.0, 0.0, 0.0);
        let case_at =
            |at: usize| tokens.get(at).map(|token| spellings.all[token.form as usize].case);
        for (at, token) in tokens.iter().enumerate().step_by(tokens.len() / SAMPLE + 1) {
            let spelling = &spellings.all[token.form as usize];
            let is_variable =
                spelling.text.len() == 1 && token.gap.has(Gap::SYMBOL.with(Gap::BLOCK));
            if spelling.has_digit || !spelling.has_letter || is_variable {
                continue;
            }
            let word = spellings.folded(spelling);
            let languages = spelling.listing.map_or(0, |listing| listing.languages);
            // As in "Van der Waals" and "El Paso", where no word tells the language of the text.
            let is_capital = |at: usize| case_at(at) == Some(Case::Capital);
            let follows_capital = token.gap == Gap::SPACE && is_capital(at - 1);
            let weight = match spelling.case {
                Case::Lower if languages != 0 && follows_capital && is_capital(at + 1) => 0.5,
                Case::Lower if word.len() > 1 => 1.0,
                Case::Capital if languages != 0 && is_capital(at + 1) => 0.2,
                Case::Capital if !follows_capital => 0.7,
                Case::Lower | Case::Capital => 0.5,
                _ => 0.25,
            };
            let is_known = languages == 0
                && word.len() > 3
                && models.lexicon.word(default.profile().key(word).hash).is_known();
            letters.score(word, &mut scores);
            let least = if is_known { -BORROWED } else { -STRANGE };
            for (sum, score) in by_class.iter_mut().zip(&scores) {
                *sum += weight * score.max(least);
            }
            for bit in Bits(languages) {
                totals[bit] += weight * LISTED;
            }
            totals[default as usize] += if is_known { weight * KNOWN } else { 0.0 };
            words += 1.0;
            if languages == 0 && weight == 1.0 {
                ordinary += 1.0;
                plain +=
                    f32::from(u8::from(is_known || home.is_some_and(|home| scores[home] >= -1.0)));
            }
        }
        for (bit, total) in totals.iter_mut().enumerate() {
            let language = Language::ALL.get(bit).copied();
            let classes = letters.classes_of(language).map(|class| by_class[class]);
            *total += classes.fold(-STRANGE * words, f32::max)
                + match language {
                    Some(Language::DEFAULT) => PRIORS[0],
                    Some(language) if language.is_built_in() => 0.0,
                    Some(_) => PRIORS[1],
                    None => PRIORS[2],
                };
        }
        Self { totals, plainly_default: if plain < 4.0 { 0.0 } else { plain / ordinary } }
    }
}
