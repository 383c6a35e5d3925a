use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

use super::english;
use crate::index::Key;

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

    pub(crate) fn code(self) -> &'static str {
        ["en", "fr", "de", "es", "pt", "it", "nl", "ru"][self as usize]
    }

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

    /// Nouns side by side are written as one word.
    pub(crate) fn closes_compounds(self) -> bool {
        matches!(self, German | Dutch)
    }

    /// Languages that build their phrases alike share a number.
    pub(crate) fn family(self) -> u8 {
        match self {
            English => 0,
            German | Dutch => 1,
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

    /// `None` where keys are stems already.
    #[cfg(feature = "collection")]
    pub(crate) fn stemmer_beyond_keys(self) -> Option<Stemmer> {
        (self == English).then(|| Stemmer::create(Algorithm::English))
    }

    fn part_key(self, before: Key, word: &str) -> Key {
        // Each stemmer is named by a constant, so that the linker drops the other eleven.
        let stemmer = match self {
            English => {
                let (stem, ending) = english::singular(word);
                return before.with(stem).with(ending);
            }
            French => Stemmer::create(Algorithm::French),
            German => Stemmer::create(Algorithm::German),
            Spanish => Stemmer::create(Algorithm::Spanish),
            Portuguese => Stemmer::create(Algorithm::Portuguese),
            Italian => Stemmer::create(Algorithm::Italian),
            Dutch => Stemmer::create(Algorithm::Dutch),
            Russian => Stemmer::create(Algorithm::Russian),
        };
        let mut stem = stemmer.stem(word);
        // A stem may itself look inflected: "fietsen" gives "fiets", and that gives "fiet".
        while matches!(self, Dutch | Russian) && stem.chars().count() > 4 {
            let shorter = stemmer.stem(&stem).into_owned();
            if shorter.len() >= stem.len() {
                break;
            }
            stem = shorter.into();
        }
        // A stemmer also strips derivations, which would merge "université" with "univers" and
        // "puerto" with "puerta". The first letter of such an ending keeps them apart.
        let ending =
            word.char_indices().nth(stem.chars().count()).map_or("", |(at, _)| &word[at..]);
        let mark =
            if self.only_inflects(ending) { "" } else { &ending[..ending.ceil_char_boundary(1)] };
        before.with(&stem).with(mark)
    }

    fn only_inflects(self, ending: &str) -> bool {
        let letters = ending.chars().count();
        match self {
            English | French => matches!(ending, "s" | "x"),
            Spanish | Portuguese => matches!(ending, "s" | "e" | "es"),
            Italian => letters <= 1,
            German => letters <= 2 || ending == "ern",
            Dutch => letters <= 2 || letters == 3 && ending.ends_with("en"),
            Russian => letters <= 5,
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
            (Italian, "elezioni", "elezione"),
            (Dutch, "fietsen", "fiets"),
            (Russian, "выборами", "выборы"),
            (Russian, "байкале", "байкал"),
            (German, "straßen", "straße"),
        ] {
            assert_eq!(language.key(one), language.key(other), "{one}");
        }
    }

    /// Users' model files hold hashes of these keys, so a line that changes costs them that word.
    #[test]
    fn keys_are_as_recorded() {
        for line in include_str!("../../tests/fixtures/keys.txt").lines() {
            let [code, word, letters] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let language: Language = serde_json::from_value(code.into()).unwrap();
            assert_eq!(language.key(word), Key::of(letters), "{line}");
        }
        assert_eq!(Key::of("ab").hash, 97u64.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(98));
    }

    #[test]
    fn derivations_do_not() {
        for (language, one, other) in [
            (English, "university", "universe"),
            (English, ".net", "net"),
            (French, "université", "univers"),
            (Spanish, "universidad", "universo"),
            (Spanish, "puerto", "puerta"),
        ] {
            assert_ne!(language.key(one), language.key(other), "{one}");
        }
    }
}
