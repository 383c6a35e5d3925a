//! Groups spellings into words, once the language is known.

use std::cell::LazyCell;

use super::Reader;
use super::spellings::{Case, Spelling, Spellings};
use super::token::{Gap, Tag, Token};
use crate::Language;
use crate::index::Interner;
use crate::index::{Key, scatter};
use crate::language::script::Script;
use crate::language::{Cues, Function};
use crate::language::{Profile, english};
use crate::lexicon::{Lexicon, NameRole, WordClass, WordEntry};

/// One distinct spelling, read in its language.
#[derive(Clone, Copy)]
pub struct Form {
    /// Index among the text's words.
    pub word: u32,
    pub function: Option<Function>,
    pub case: Case,
    pub ending: Ending,
    /// The last four bytes of the folded word, the final one lowest.
    pub suffix: u32,
    /// The lexicon's class for the word, or for the last part of a compound.
    pub class: WordClass,
    /// In bytes, folded; outside English, a letter of an alphabet counts as one.
    pub length: u8,
    /// From 0 up: how far it is from the form that a dictionary has.
    pub inflection: u8,
    pub has_digit: bool,
    pub is_compound: bool,
    pub cues: Cues,
}

/// The English inflection that a form appears to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    None,
    S,
    Ing,
    Ed,
    Ly,
    Possessive,
}

/// All the forms that differ only in case, number or hyphens.
#[derive(Clone, Copy)]
pub struct Word {
    pub key: Key,
    pub entry: WordEntry,
    pub count: u32,
    /// How often it has each open tag.
    pub tags: [u32; Tag::OPEN.len()],
    /// The token at which it first stands.
    pub first: u32,
    pub in_title: bool,
    /// 1 for each label that has it, and 2 for each line of people.
    pub as_participant: u8,
    /// A hash of its first five bytes, which "schedule", "scheduler" and "scheduling" share.
    pub family: u16,
}

impl Word {
    /// One label could be a term that its line explains, and a few say little of a novel's hero.
    pub fn is_participant(&self) -> bool {
        self.as_participant > 1 && u32::from(self.as_participant) * 8 >= self.count
    }

    pub fn tagged(&self, tag: Tag) -> u32 {
        self.tags[tag as usize]
    }
}

/// The function words of a `second` language are noise.
#[inline(never)]
pub fn group(
    spellings: &Spellings,
    tokens: &[Token],
    &Reader { profile, lexicon, names, .. }: &Reader,
    second: Option<Language>,
) -> (Vec<Form>, Vec<Word>) {
    let mut numbers = Interner::with_capacity(spellings.all.len());
    let mut words: Vec<Word> = Vec::with_capacity(spellings.all.len());
    let mut content_words = Vec::with_capacity(spellings.all.len());
    let (language, mut stem) = (profile.language, String::new());
    let look_up = |key: Key| lexicon.word(key.hash);
    let after_article = LazyCell::new(|| after_article(spellings, tokens, language));
    let forms = spellings.all.iter().enumerate().map(|(form, spelling)| {
        let folded = spellings.folded(spelling);
        let (prefix, suffix) = spellings.ends(spelling);
        let foreign = || function_of(spelling, folded, second?.profile()).map(|_| Function::Noise);
        let (key, inflection) = analyse(spelling, folded, profile, &mut stem);
        // "The CAN bus" and "WHO" are spelled like function words; "the ONLY way" is one.
        let is_acronym = |function| {
            spelling.case == Case::Upper
                && spelling.listing.is_some()
                && !matches!(function, Function::Adverb | Function::Determiner | Function::Number)
                && (look_up(key).is_known() || after_article[form])
        };
        let function = function_of(spelling, folded, profile).or_else(foreign);
        let function = function.filter(|&function| !is_acronym(function));
        // "US" and "us" have one key but are two words.
        let word = numbers.number(key.hash ^ u64::from(function.is_some()) << 63);
        if word == words.len() {
            if function.is_none() {
                content_words.push(word);
            }
            let family = (scatter(prefix) >> 48) as u16;
            words.push(Word {
                key,
                entry: WordEntry::default(),
                count: 0,
                tags: [0; 6],
                first: u32::MAX,
                in_title: false,
                as_participant: 0,
                family,
            });
        }
        words[word].count += spelling.count;
        Form {
            word: word as u32,
            function,
            case: spelling.case,
            ending: ending_of(suffix),
            suffix,
            class: WordClass::Unknown,
            length: folded.len().min(255) as u8,
            inflection,
            has_digit: spelling.has_digit,
            is_compound: !spelling.is_plain && folded.contains('-'),
            cues: spelling.listing.map(|listing| listing.cues(language)).unwrap_or_default(),
        }
    });
    let mut forms: Vec<Form> = forms.collect();
    for word in content_words {
        words[word].entry = look_up(words[word].key);
    }
    for (form, spelling) in forms.iter_mut().zip(&spellings.all) {
        form.class = words[form.word as usize].entry.class;
        if form.is_compound
            && form.class == WordClass::Unknown
            && let Some((_, last)) = spellings.folded(spelling).rsplit_once('-')
        {
            form.class = look_up(profile.key(last)).class;
        }
    }
    if !profile.grammar.english_inflection {
        reread(spellings, &mut forms, &mut words, names);
    }
    (forms, words)
}

/// Corrects what holds only for English words.
#[inline(never)]
fn reread(spellings: &Spellings, forms: &mut [Form], words: &mut [Word], names: Option<&Lexicon>) {
    for (form, spelling) in forms.iter_mut().zip(&spellings.all) {
        let (folded, word) = (spellings.folded(spelling), &mut words[form.word as usize]);
        let is_alphabetic = folded.chars().next().and_then(Script::of).is_none();
        if !folded.is_ascii() {
            let start = folded.chars().take(if is_alphabetic { 5 } else { 2 });
            word.family = (start.fold(0, |hash, c| scatter(hash ^ u64::from(c))) >> 48) as u16;
        }
        if is_alphabetic {
            form.length = folded.chars().count().min(255) as u8;
        }
        form.ending = match form.ending {
            Ending::Possessive | Ending::S => form.ending,
            _ if form.inflection > 1 => Ending::S,
            _ => Ending::None,
        };
        let role = &mut word.entry.name_role;
        if form.case == Case::Lower && is_alphabetic {
            *role = NameRole::Ordinary;
        } else if let (NameRole::Unknown, Some(names)) = (*role, names) {
            let known = names.word(Language::DEFAULT.profile().key(folded).hash).name_role;
            *role = match word.entry.commonness {
                _ if !known.is_ordinary() && known != NameRole::Unknown => known,
                0 => NameRole::Unknown,
                _ => NameRole::Ordinary,
            };
        }
    }
}

/// By spelling: whether it ever follows an article that is not in capitals.
fn after_article(spellings: &Spellings, tokens: &[Token], language: Language) -> Vec<bool> {
    let is_article = |spelling: &Spelling| {
        let function = spelling.listing.and_then(|listing| listing.function(language));
        matches!(function, Some(Function::A | Function::The))
            && spelling.case != Case::Upper
            && spelling.text != "A"
    };
    let articles: Vec<bool> = spellings.all.iter().map(is_article).collect();
    let mut found = vec![false; articles.len()];
    for pair in tokens.windows(2) {
        found[pair[1].form as usize] |=
            articles[pair[0].form as usize] & (pair[1].gap == Gap::SPACE);
    }
    found
}

/// A spelling's key, and how far it is from a dictionary's form. `stem` is room to work in.
#[inline(always)]
pub fn analyse(
    spelling: &Spelling,
    folded: &str,
    profile: &Profile,
    stem: &mut String,
) -> (Key, u8) {
    if spelling.is_plain && spelling.case != Case::Upper && profile.grammar.english_inflection {
        // Most words are their own singular, and their key is at hand.
        return match english::singular(folded) {
            (stem, "") if std::ptr::eq(stem, folded) => (spelling.key, 0),
            (stem, ending) => (Key::of(stem).with(ending), 0),
        };
    }
    let word = folded.strip_suffix("'s").unwrap_or(folded);
    match spelling.text {
        // Not the plural of "aid".
        "AIDS" => (Key::of(word), 0),
        acronyms if spelling.case == Case::Upper && acronyms.ends_with('s') => {
            profile.analyse(word.strip_suffix('s').unwrap_or(word), stem)
        }
        _ => profile.analyse(word, stem),
    }
}

#[inline]
fn function_of(spelling: &Spelling, folded: &str, profile: &Profile) -> Option<Function> {
    let listed = spelling.listing.and_then(|listing| listing.function(profile.language));
    let is_contraction =
        || ["n't", "'ll", "'re", "'ve", "'d"].iter().any(|end| folded.ends_with(end));
    let is_quantity = || {
        let unit = folded.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-');
        unit.len() < folded.len() && spelling.case == Case::Lower && unit.len() <= 2 && unit != "d"
    };
    match listed {
        _ if folded.is_empty() => Some(Function::Noise),
        Some(function) => Some(function),
        None if spelling.is_plain => None,
        None if !spelling.has_letter || is_quantity() => Some(Function::Number),
        None if profile.grammar.english_inflection && is_contraction() => Some(Function::Modal),
        None => None,
    }
}

fn ending_of(suffix: u32) -> Ending {
    match suffix.to_be_bytes() {
        [.., b'\'', b's'] => Ending::Possessive,
        [.., 0 | b's' | b'u' | b'i', b's'] => Ending::None,
        [.., b's'] => Ending::S,
        [1..=255, b'i', b'n', b'g'] => Ending::Ing,
        [1..=255, _, b'e', b'd'] => Ending::Ed,
        [1..=255, _, b'l', b'y'] => Ending::Ly,
        _ => Ending::None,
    }
}
