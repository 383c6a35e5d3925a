use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

use super::english;
use super::key::Key;

/// A language that Keylight reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "pt")]
    Portuguese,
    #[serde(rename = "it")]
    Italian,
    #[serde(rename = "nl")]
    Dutch,
    #[serde(rename = "ru")]
    Russian,
}

use Language::*;

impl Language {
    pub(crate) const ALL: [Self; 8] =
        [English, French, German, Spanish, Portuguese, Italian, Dutch, Russian];

    /// Lines of `class: words`; see `function_words.rs`.
    pub(crate) fn word_lists(self) -> &'static str {
        match self {
            English => include_str!("languages/en.txt"),
            French => include_str!("languages/fr.txt"),
            German => include_str!("languages/de.txt"),
            Spanish => include_str!("languages/es.txt"),
            Portuguese => include_str!("languages/pt.txt"),
            Italian => include_str!("languages/it.txt"),
            Dutch => include_str!("languages/nl.txt"),
            Russian => include_str!("languages/ru.txt"),
        }
    }

    pub(crate) fn elides(self) -> bool {
        matches!(self, French | Italian)
    }

    /// Adjectives follow their noun, and compounds are built with "de".
    pub(crate) fn is_romance(self) -> bool {
        matches!(self, French | Spanish | Portuguese | Italian)
    }

    /// Languages that build their phrases alike share a number.
    pub(crate) fn family(self) -> u8 {
        match self {
            English | Dutch => 0,
            German => 1,
            French | Spanish | Portuguese | Italian => 2,
            Russian => 3,
        }
    }

    /// The key that the inflections of a folded word share.
    pub(crate) fn key(self, word: &str) -> Key {
        let mut key = Key::EMPTY;
        let mut rest = word;
        // A leading dot tells .NET from a net.
        while let Some(at) = rest.bytes().skip(1).position(|byte| b"-.'".contains(&byte)) {
            key = self.part_key(key, &rest[..=at]);
            rest = &rest[at + 2..];
            if let Some(after) =
                rest.strip_prefix("s-").filter(|_| word[..word.len() - rest.len()].ends_with('\''))
            {
                rest = after;
            }
        }
        self.part_key(key, rest)
    }

    fn part_key(self, before: Key, word: &str) -> Key {
        // Each stemmer is named by a constant, so that the linker drops the other ten. The number
        // is the longest ending, in letters, that only inflects.
        let (stemmer, inflection) = match self {
            English => {
                let (stem, ending) = english::singular(word);
                return before.with(stem).with(ending);
            }
            French => (Stemmer::create(Algorithm::French), 2),
            German => (Stemmer::create(Algorithm::German), 2),
            Spanish => (Stemmer::create(Algorithm::Spanish), 2),
            Portuguese => (Stemmer::create(Algorithm::Portuguese), 2),
            Italian => (Stemmer::create(Algorithm::Italian), 1),
            Dutch => (Stemmer::create(Algorithm::Dutch), 2),
            Russian => (Stemmer::create(Algorithm::Russian), 5),
        };
        let mut stem = stemmer.stem(word);
        // A Russian stem may itself end like a case: "газпрома" gives "газпром", and that "газпр".
        if self == Russian {
            stem = stemmer.stem(&stem).into_owned().into();
        }
        let key = before.with(&stem);
        // A stemmer also strips derivations, which would merge "université" with "univers".
        // The first letter of such a suffix keeps them apart.
        let stem_length = stem.chars().count();
        let mut ending = word.char_indices().skip(stem_length);
        match ending.next() {
            Some((at, letter))
                if ending.count() >= inflection
                    && !word.contains('ß')
                    && !self.only_inflects(&word[at..]) =>
            {
                key.with(&word[at..at + letter.len_utf8()])
            }
            _ => key,
        }
    }

    /// Long endings that are inflections all the same.
    fn only_inflects(self, ending: &str) -> bool {
        match self {
            French => ending == "ées",
            German => ending == "ern",
            Dutch => ending.ends_with("en") && ending.len() == 3,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_share_a_key() {
        for (language, one, other) in [
            (English, "case-studies", "case-study"),
            (English, "e-mails", "email"),
            (French, "journaux", "journal"),
            (French, "universités", "université"),
            (German, "häusern", "haus"),
            (German, "wärmepumpen", "wärmepumpe"),
            (Spanish, "organizaciones", "organización"),
            (Portuguese, "escolas", "escola"),
            (Italian, "biblioteca", "biblioteca"),
            (Italian, "elezioni", "elezione"),
            (Dutch, "fietsen", "fiets"),
            (Russian, "выборами", "выборы"),
        ] {
            assert_eq!(language.key(one), language.key(other), "{one}");
        }
    }

    #[test]
    fn derivations_do_not() {
        for (language, one, other) in [
            (English, "university", "universe"),
            (English, ".net", "net"),
            (French, "université", "univers"),
            (Spanish, "universidad", "universo"),
        ] {
            assert_ne!(language.key(one), language.key(other), "{one}");
        }
    }
}
