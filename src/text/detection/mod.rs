//! Tells a text's language from its script, its function words and, failing those, its letters.

mod evidence;
pub mod letter_model;

use super::scan::Scan;
use super::spellings::{Case, Spelling, Spellings};
use super::token::Gap;
use crate::index::Key;
use crate::language::recognised_name;
use crate::language::script::Script;
use crate::lexicon::Lexicon;
use crate::{Error, Language};
use evidence::Evidence;
use letter_model::LetterModel;

/// Prose in most languages has several times this share of function words.
const FUNCTION_SHARE: f32 = 0.1;
/// Fewer words than this say too little to refuse a text for what it lacks.
const ENOUGH_WORDS: f32 = 20.0;
/// In log-odds. A smaller lead over the next language leaves a doubt.
const CLEAR_LEAD: f32 = 10.0;
/// Languages are numbered as the bits of `Listing::languages`.
const LANGUAGES: usize = 64;
const SUPPORTED: usize = Language::ALL.len();
const DEFAULT: usize = Language::DEFAULT as usize;

/// The language that writes each of these scripts, if no script before it is there too.
pub const SCRIPTS: [(Script, Language); 4] = [
    (Script::Hangul, Language::Korean),
    (Script::Hiragana, Language::Japanese),
    (Script::Katakana, Language::Japanese),
    (Script::Han, Language::Chinese),
];

/// What detection has learned.
pub struct Models<'a> {
    /// That of the default language.
    pub lexicon: &'a Lexicon,
    /// A function, since most texts never need it loaded.
    pub letters: &'a dyn Fn() -> &'a LetterModel,
}

pub struct Detection {
    pub language: Result<Language, Error>,
    /// A bit for each language that a text too short or too mixed to tell could be in.
    #[cfg_attr(not(feature = "collection"), expect(dead_code))]
    possible: u64,
}

impl Detection {
    fn sure(language: Result<Language, Error>) -> Self {
        Self { language, possible: 0 }
    }

    /// The language of the texts around it, unless it is plainly in another.
    #[cfg(feature = "collection")]
    pub fn among(self, usual: Option<Language>) -> Result<Language, Error> {
        usual.filter(|&usual| self.possible >> usual as usize & 1 == 1).map_or(self.language, Ok)
    }
}

/// The places of the bits that are set.
struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let place = self.0.trailing_zeros() as usize;
        self.0 &= self.0.checked_sub(1)?;
        Some(place)
    }
}

/// What a text's spellings show.
pub struct Census<'a> {
    spellings: &'a Spellings<'a>,
    words: f32,
    greek: f32,
    /// By language: its function words in the text, and how many different ones.
    votes: [f32; LANGUAGES],
    distinct: [u32; LANGUAGES],
}

impl<'a> Census<'a> {
    pub fn take(spellings: &'a Spellings<'a>) -> Self {
        let mut census = Self {
            spellings,
            words: 0.0,
            greek: 0.0,
            votes: [0.0; LANGUAGES],
            distinct: [0; LANGUAGES],
        };
        for (nth, spelling) in
            spellings.all.iter().enumerate().filter(|(_, spelling)| spelling.has_letter)
        {
            let count = spelling.count as f32;
            census.words += count;
            if let [0xce | 0xcf, _, 0xce | 0xcf, ..] = spelling.text.as_bytes() {
                census.greek += count;
            }
            let Some(listing) = spelling.listing else { continue };
            // Capitals and lone letters are names or symbols as often as function words. In a
            // text followed by its translation, the first language wins.
            let is_sure = spelling.case == Case::Lower && spelling.text.len() > 1;
            let weight = if is_sure { 1.0 } else { 0.5 }
                * if nth * 2 <= spellings.all.len() { 1.0 } else { 0.7 };
            for language in Bits(listing.languages) {
                census.votes[language] += count * weight;
                census.distinct[language] += u32::from(spelling.text.len() > 1);
            }
        }
        census
    }

    pub fn detect(&self, scan: &Scan, models: &Models) -> Detection {
        let winner = leader(&self.votes);
        if let Some(detection) = self.by_script(scan, winner) {
            detection
        } else if winner == DEFAULT && self.is_evident(DEFAULT, 3) {
            Detection::sure(Ok(Language::DEFAULT))
        } else {
            self.by_evidence(scan, models)
        }
    }

    fn is_evident(&self, language: usize, distinct: u32) -> bool {
        self.votes[language] >= self.words * FUNCTION_SHARE && self.distinct[language] >= distinct
    }

    fn by_script(&self, scan: &Scan, winner: usize) -> Option<Detection> {
        let letters = scan.undivided_letters.iter().sum::<usize>() as f32;
        // Three letters of Arabic or Thai say about as much as a word of ours, and two of Chinese.
        let (foreign, undivided) = (scan.foreign_letters as f32 / 3.0 + self.greek, letters / 2.0);
        if foreign > self.words - self.greek + undivided {
            return Some(Detection::sure(Err(Error::UnsupportedLanguage(None))));
        }
        // Terms and code in Latin letters may outnumber the prose, but have few function words.
        let least_share = if letters < 8.0 { 0.45 } else { 0.05 };
        if undivided <= self.votes[winner] * 2.0 || undivided < self.words * least_share {
            return None;
        }
        let count = |script: Script| scan.undivided_letters[script as usize] as f32;
        let (script, language) = SCRIPTS.into_iter().find(|own| count(own.0) * 12.0 >= letters)?;
        // Each of these languages can write a title in Han alone.
        let sharers = SCRIPTS.iter().filter(|_| script == Script::Han && letters < 30.0);
        let possible = sharers.fold(0, |bits, own| bits | 1 << own.1 as usize);
        Some(Detection { language: Ok(language), possible })
    }

    #[inline(never)]
    fn by_evidence(&self, scan: &Scan, models: &Models) -> Detection {
        if let Some(language) = self.beside_placeholder() {
            return Detection::sure(Ok(language));
        }
        let Evidence { totals, plainly_default } = Evidence::weigh(self, &scan.tokens, models);
        let is_long = self.words >= ENOUGH_WORDS;
        let (by_votes, likeliest) =
            (leader(&self.votes[..SUPPORTED]), leader(&totals[..SUPPORTED]));
        let other = SUPPORTED + leader(&totals[SUPPORTED..]);
        let (lead, is_named) = (totals[other] - totals[likeliest], self.is_evident(other, 3));
        let accented = || self.share_of(&|_, word| !word.is_ascii());
        // A close neighbour may look alike, and show only in its function words.
        let neighbour = SUPPORTED + leader(&self.votes[SUPPORTED..]);
        let is_outvoted = self.votes[neighbour] > self.votes[by_votes] * 0.9
            && self.is_evident(neighbour, 4)
            && self.own_share(neighbour, by_votes) > self.own_share(by_votes, neighbour).max(0.05);
        let language = match () {
            _ if is_outvoted => Err(Error::UnsupportedLanguage(recognised_name(neighbour))),
            _ if lead > 0.0 && (is_named || is_long && self.is_prose(scan))
                || lead > CLEAR_LEAD / 2.0 && accented() > 0.2 =>
            {
                Err(Error::UnsupportedLanguage(recognised_name(other).filter(|_| is_named)))
            }
            // Quotations and code may outweigh the prose, but its function words still tell.
            _ if is_long && self.is_evident(by_votes, 6) => {
                return Detection::sure(Ok(Language::ALL[by_votes]));
            }
            // An English menu is full of French, but a French one has little English.
            _ if plainly_default >= 0.35 && is_list(scan) => Ok(Language::DEFAULT),
            // Names, figures and code are in no language, whichever they look like.
            _ if self.distinct[likeliest] < if is_long { 3 } else { 1 }
                && accented() < 0.1
                && (is_long || totals[likeliest] - totals[DEFAULT] < CLEAR_LEAD / 5.0) =>
            {
                return Detection { language: Ok(Language::DEFAULT), possible: u64::MAX };
            }
            _ => Ok(Language::ALL[likeliest]),
        };
        let least = totals[other].max(totals[likeliest]) - CLEAR_LEAD;
        let close = (0..SUPPORTED).filter(|&language| totals[language] > least);
        Detection { language, possible: close.fold(0, |bits, language| bits | 1 << language) }
    }

    /// The language of what a text says beside its "lorem ipsum".
    fn beside_placeholder(&self) -> Option<Language> {
        let find = |word| self.spellings.all.iter().find(|own| own.key == Key::of(word));
        let latin = find("lorem").and(find("ipsum"))?.listing?.languages;
        let mut votes = [0.0; LANGUAGES];
        for spelling in &self.spellings.all {
            let languages = spelling.listing.map_or(0, |listing| listing.languages);
            Bits(languages).filter(|_| languages & latin == 0).for_each(|bit| votes[bit] += 1.0);
        }
        let best = leader(&votes[..SUPPORTED]);
        (votes[best] >= 2.0).then_some(Language::ALL[best])
    }

    fn is_prose(&self, scan: &Scan) -> bool {
        let running = scan.tokens.iter().filter(|token| token.gap == Gap::SPACE).count();
        let is_lower =
            |spelling: &Spelling, _: &str| spelling.case == Case::Lower && spelling.is_plain;
        // A list of names has neither the short words nor the accents of foreign prose.
        let is_short_or_accented = |_: &Spelling, word: &str| word.len() <= 3 || !word.is_ascii();
        running * 4 > scan.tokens.len() * 3
            && self.share_of(&is_lower) > 0.6
            && self.share_of(&is_short_or_accented) > 0.2
    }

    /// Another language of which the text holds whole sentences, such as a translated abstract.
    pub fn second_language(&self, first: Language) -> Option<Language> {
        let is_likely = |&other: &Language| {
            other != first && self.votes[other as usize] >= self.words * FUNCTION_SHARE / 2.0
        };
        let others = Language::ALL.into_iter().take(Language::BUILT_IN).filter(is_likely);
        let shares = others.map(|other| (self.own_share(other as usize, first as usize), other));
        let (share, other) = shares.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (share >= FUNCTION_SHARE / 2.0 && self.distinct[other as usize] >= 6).then_some(other)
    }

    /// The share of function words that `language` has and `other` lacks.
    fn own_share(&self, language: usize, other: usize) -> f32 {
        let (own, both) = (1 << language, 1 << language | 1 << other);
        self.share_of(&|spelling, _| {
            spelling.listing.is_some_and(|listing| listing.languages & both == own)
        })
    }

    /// `is_counted` is given each spelling and its folded word.
    fn share_of(&self, is_counted: &dyn Fn(&Spelling, &str) -> bool) -> f32 {
        let all = self.spellings.all.iter();
        let counted = all.filter(|spelling| is_counted(spelling, self.spellings.folded(spelling)));
        counted.map(|spelling| spelling.count).sum::<u32>() as f32 / self.words.max(1.0)
    }
}

/// The place of the first of the greatest.
fn leader(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |best, next| if scores[next] > scores[best] { next } else { best })
}

/// Short lines, and no sentences.
fn is_list(scan: &Scan) -> bool {
    let count = |gap| scan.tokens.iter().filter(|token| token.gap.has(gap)).count();
    let lines = count(Gap::BLOCK);
    lines >= 4 && scan.tokens.len() <= lines * 6 && count(Gap::SENTENCE) * 4 <= lines
}
