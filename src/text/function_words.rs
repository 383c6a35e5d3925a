//! The words that name no subject, by language. They bound phrases, give the tagger its context
//! and tell the languages apart.

use std::sync::LazyLock;

use super::token::Tag;
use crate::Language;
use crate::index::Interner;
use crate::index::Key;

/// Lines of `Language: words`, with just enough words to recognise the language.
const UNSUPPORTED: &str = include_str!("languages/unsupported.txt");

/// What a function word does. Model files depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    A,
    The,
    Determiner,
    Possessive,
    /// A pronoun or particle that a verb follows.
    Subject,
    Pronoun,
    Be,
    Have,
    Modal,
    To,
    Of,
    /// A preposition that may stand inside a set phrase: "design for testing".
    Link,
    Preposition,
    And,
    Conjunction,
    Relative,
    Subordinator,
    Adverb,
    Number,
    Date,
    /// A verb too common to be a topic.
    Verb,
    Noise,
}

/// Each function with its name in the word lists and its part of speech.
const FUNCTIONS: [(Function, &str, Tag); 22] = [
    (Function::A, "a", Tag::Determiner),
    (Function::The, "the", Tag::Determiner),
    (Function::Determiner, "determiner", Tag::Determiner),
    (Function::Possessive, "possessive", Tag::Determiner),
    (Function::Subject, "subject", Tag::Pronoun),
    (Function::Pronoun, "pronoun", Tag::Pronoun),
    (Function::Be, "be", Tag::Auxiliary),
    (Function::Have, "have", Tag::Auxiliary),
    (Function::Modal, "modal", Tag::Auxiliary),
    (Function::To, "to", Tag::Preposition),
    (Function::Of, "of", Tag::Of),
    (Function::Link, "link", Tag::Preposition),
    (Function::Preposition, "preposition", Tag::Preposition),
    (Function::And, "and", Tag::Conjunction),
    (Function::Conjunction, "conjunction", Tag::Conjunction),
    (Function::Relative, "relative", Tag::Pronoun),
    (Function::Subordinator, "subordinator", Tag::Conjunction),
    (Function::Adverb, "adverb", Tag::Adverb),
    (Function::Number, "number", Tag::Number),
    (Function::Date, "date", Tag::Number),
    (Function::Verb, "verb", Tag::Verb),
    (Function::Noise, "noise", Tag::Noise),
];

impl Function {
    pub fn tag(self) -> Tag {
        FUNCTIONS[self as usize].2
    }
}

/// What a word may signal about its neighbours or its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It numbers a part of the document: "Table 2".
    Label,
    /// It stands before a person's name: "Cllr".
    Honorific,
    /// It stands inside a name: "van".
    Particle,
    /// It opens a line of people: "Present:", "Cc:".
    Roster,
    /// It opens the line that gives a message's title.
    Subject,
    /// It greets or takes leave.
    Greeting,
    /// It is typical of legal footers and of what a web page prints around its article.
    Notice,
}

const CUES: [(Cue, &str); 7] = [
    (Cue::Label, "label"),
    (Cue::Honorific, "honorific"),
    (Cue::Particle, "particle"),
    (Cue::Roster, "roster"),
    (Cue::Subject, "subject-line"),
    (Cue::Greeting, "greeting"),
    (Cue::Notice, "notice"),
];

/// A set of [`Cue`]s.
#[derive(Clone, Copy, Default)]
pub struct Cues(u8);

impl Cues {
    pub fn has(self, cue: Cue) -> bool {
        self.0 >> cue as u8 & 1 == 1
    }
}

/// What the word lists say of one folded word.
#[derive(Clone, Copy, Default)]
pub struct Listing {
    /// By supported language.
    pub functions: [Option<Function>; 8],
    /// A bit for each language that has it as a function word: supported ones, then the others.
    pub languages: u32,
    /// By supported language.
    pub cues: [Cues; 8],
}

struct Listings {
    numbers: Interner,
    entries: Vec<Listing>,
}

impl Listings {
    fn entry(&mut self, word: &str) -> &mut Listing {
        let number = self.numbers.number(Key::of(word).hash);
        self.entries.resize(self.entries.len().max(number + 1), Listing::default());
        &mut self.entries[number]
    }
}

static LISTINGS: LazyLock<Listings> = LazyLock::new(|| {
    let mut listings = Listings { numbers: Interner::with_capacity(2500), entries: Vec::new() };
    for language in Language::ALL {
        for (function, name, _) in FUNCTIONS {
            for word in listed(language, name) {
                let entry = listings.entry(word);
                entry.functions[language as usize] = Some(function);
                entry.languages |= u32::from(function != Function::Noise) << language as usize;
            }
        }
        for (cue, name) in CUES {
            for word in listed(language, name) {
                listings.entry(word).cues[language as usize].0 |= 1 << cue as u8;
            }
        }
    }
    for (index, (_, words)) in lists(UNSUPPORTED).enumerate() {
        for word in words.split(' ') {
            listings.entry(word).languages |= 1 << (Language::ALL.len() + index);
        }
    }
    listings
});

fn lists(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter_map(|line| line.split_once(':')).map(|(name, words)| (name, words.trim()))
}

/// The words of one of a language's lists.
pub fn listed(language: Language, list: &str) -> impl Iterator<Item = &'static str> {
    let words = lists(language.word_lists()).find(|(name, _)| *name == list);
    words.into_iter().flat_map(|(_, words)| words.split(' '))
}

/// `hash` is the key of a folded word.
pub fn listing(hash: u64) -> Option<&'static Listing> {
    LISTINGS.numbers.get(hash).map(|number| &LISTINGS.entries[number])
}

/// The name of the language that has this bit in [`Listing::languages`], if it is unsupported.
pub fn unsupported_name(bit: usize) -> Option<&'static str> {
    lists(UNSUPPORTED).nth(bit.checked_sub(Language::ALL.len())?).map(|(name, _)| name)
}

/// Whether the word with this key is a noun too vague to be a result on its own, such as "thing".
pub fn is_vague(language: Language, key: Key) -> bool {
    static VAGUE: [std::sync::OnceLock<Vec<u64>>; 8] = [const { std::sync::OnceLock::new() }; 8];
    let keys = || listed(language, "vague").map(|word| language.key(word).hash).collect();
    VAGUE[language as usize].get_or_init(keys).contains(&key.hash)
}

#[cfg(test)]
mod tests {
    use super::*;

    const THEME_LISTS: [&str; 7] =
        ["negation", "late-negation", "bridge", "excess", "verb-particle", "verdict", "generic"];

    #[test]
    fn functions_are_listed_in_their_own_order() {
        for (index, (function, ..)) in FUNCTIONS.into_iter().enumerate() {
            assert_eq!(function as usize, index);
        }
    }

    #[test]
    fn every_list_has_a_known_name() {
        for (name, _) in Language::ALL.into_iter().flat_map(|language| lists(language.word_lists()))
        {
            let is_function = FUNCTIONS.iter().any(|function| function.1 == name);
            assert!(
                is_function
                    || name.ends_with("-ending")
                    || name == "vague"
                    || CUES.iter().any(|cue| cue.1 == name)
                    || THEME_LISTS.contains(&name),
                "{name}"
            );
        }
    }
}
