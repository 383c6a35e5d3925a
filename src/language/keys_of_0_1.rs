//! The keys that Keylight 0.1 gave words outside English. Its model files hold hashes of them,
//! which cannot be converted, so a text is read with these keys when such a model ranks it.

use rust_stemmers::{Algorithm, Stemmer};

use super::Language::{self, *};
use crate::index::Key;

type IsEnding = fn(&str) -> bool;
type Create = fn() -> Stemmer;

#[derive(Clone, Copy)]
pub struct Snowball {
    create: Create,
    /// A stem may itself look inflected: "fietsen" gives "fiets", and that gives "fiet".
    repeats: bool,
    /// Of any other ending, the first letter stays.
    only_inflects: IsEnding,
}

impl Snowball {
    /// Each stemmer is named by a constant, so that the linker drops the other eleven.
    pub fn of(language: Language) -> Option<Self> {
        let plural = |ending: &str| matches!(ending, "s" | "e" | "es");
        let (create, only_inflects): (Create, IsEnding) = match language {
            French => (|| Stemmer::create(Algorithm::French), |end| matches!(end, "s" | "x")),
            Spanish => (|| Stemmer::create(Algorithm::Spanish), plural),
            Portuguese => (|| Stemmer::create(Algorithm::Portuguese), plural),
            Italian => (|| Stemmer::create(Algorithm::Italian), |end| letters(end) <= 1),
            German => {
                (|| Stemmer::create(Algorithm::German), |end| letters(end) <= 2 || end == "ern")
            }
            Dutch => (
                || Stemmer::create(Algorithm::Dutch),
                |end| letters(end) <= 2 + usize::from(end.ends_with("en")),
            ),
            Russian => (|| Stemmer::create(Algorithm::Russian), |end| letters(end) <= 5),
            _ => return None,
        };
        Some(Self { create, repeats: matches!(language, Dutch | Russian), only_inflects })
    }

    pub fn key(self, word: &str) -> Key {
        let stemmer = (self.create)();
        let mut stem = stemmer.stem(word);
        while self.repeats && letters(&stem) > 4 {
            let shorter = stemmer.stem(&stem).into_owned();
            if shorter.len() >= stem.len() {
                break;
            }
            stem = shorter.into();
        }
        let ending = word.char_indices().nth(letters(&stem)).map_or("", |(at, _)| &word[at..]);
        let mark = if (self.only_inflects)(ending) { 0 } else { ending.ceil_char_boundary(1) };
        Key::of(&stem).with(&ending[..mark])
    }
}

fn letters(word: &str) -> usize {
    word.chars().count()
}
