//! All that the pipeline knows of a language, but for what is trained.

use std::sync::OnceLock;

use super::dictionary::Dictionary;
use super::inflection::Inflection;
#[cfg(feature = "models")]
use super::keys_of_0_1::Snowball;
use super::letter_map::LetterMap;
use super::{Grammar, Language, Listings, Lists, english};
use crate::index::Key;

pub struct Profile {
    pub language: Language,
    pub lists: Lists,
    pub grammar: Grammar,
    pub letters: LetterMap,
    /// Finds the words of a script that does not set them apart.
    pub dictionary: Option<Dictionary>,
    inflection: Inflection,
    /// A pack's words with the built-in ones.
    own_listings: Option<Listings>,
    vague: Vec<u64>,
    #[cfg(feature = "models")]
    snowball: Option<Snowball>,
}

/// By [`Profile::number`].
static PROFILES: [OnceLock<Profile>; Profile::COUNT] = [const { OnceLock::new() }; Profile::COUNT];

impl Language {
    /// Until its pack is added, a language has the default one's profile.
    #[inline]
    pub(crate) fn profile(self) -> &'static Profile {
        PROFILES[self as usize].get().unwrap_or_else(|| self.first_profile())
    }

    #[cold]
    fn first_profile(self) -> &'static Profile {
        match self.built_in_lists() {
            Some(lists) => self.install(Lists(lists), None),
            None => Self::DEFAULT.profile(),
        }
    }

    /// Only the first call for a language has an effect.
    pub(crate) fn install(self, lists: Lists, dictionary: Option<Dictionary>) -> &'static Profile {
        PROFILES[self as usize].get_or_init(|| Profile::new(self, lists, dictionary))
    }

    /// The profile that gives words the keys of Keylight 0.1.
    #[cfg(feature = "models")]
    pub(crate) fn profile_of_0_1(self) -> &'static Profile {
        let current = self.profile();
        let Some(snowball) = Snowball::of(self) else { return current };
        PROFILES[Self::ALL.len() + self as usize].get_or_init(|| {
            Profile { snowball: Some(snowball), ..Profile::new(self, current.lists, None) }
                .with_vague_words()
        })
    }
}

impl From<Language> for &'static Profile {
    fn from(language: Language) -> Self {
        language.profile()
    }
}

impl Profile {
    pub const COUNT: usize = Language::ALL.len() + Language::BUILT_IN;

    fn new(language: Language, lists: Lists, dictionary: Option<Dictionary>) -> Self {
        Self {
            language,
            lists,
            grammar: Grammar::new(lists),
            letters: LetterMap::new(lists.words("letters")),
            dictionary,
            inflection: Inflection::new(lists),
            own_listings: (!language.is_built_in()).then(|| Listings::new(Some(lists))),
            vague: Vec::new(),
            #[cfg(feature = "models")]
            snowball: None,
        }
        .with_vague_words()
    }

    fn with_vague_words(self) -> Self {
        Self { vague: self.lists.words("vague").map(|word| self.key(word).hash).collect(), ..self }
    }

    /// Below [`Self::COUNT`]. Profiles that give different keys have different numbers.
    pub fn number(&self) -> usize {
        #[cfg(feature = "models")]
        if self.snowball.is_some() {
            return Language::ALL.len() + self.language as usize;
        }
        self.language as usize
    }

    pub fn listings(&'static self) -> &'static Listings {
        self.own_listings.as_ref().unwrap_or_else(|| Listings::built_in())
    }

    /// Whether its texts have the tokens and spellings that the default language would give them.
    pub fn scans_as_default(&self) -> bool {
        self.language.is_built_in() && !self.grammar.elides
    }

    /// Whether the word with this key is a noun too vague to be a result on its own, such as "thing".
    pub fn is_vague(&self, key: Key) -> bool {
        self.vague.contains(&key.hash)
    }

    /// The key that the inflections of a folded word share.
    pub fn key(&self, word: &str) -> Key {
        self.analyse(word, &mut String::new()).0
    }

    /// The key, and how far the word is from a dictionary's form. `stem` is room to work in.
    pub fn analyse(&self, word: &str, stem: &mut String) -> (Key, u8) {
        let (mut key, mut rest) = (Key::EMPTY, word);
        // A leading dot tells .NET from a net.
        while let Some(at) = rest.bytes().skip(1).position(|byte| b"-.'".contains(&byte)) {
            let part = &rest[..=at];
            let is_possessive = rest[at + 1..].starts_with("'s-");
            rest = &rest[at + if is_possessive { 4 } else { 2 }..];
            if !(self.grammar.reduplicates && rest.starts_with(part)) {
                key = key.then(self.analyse_part(part, stem).0);
            }
        }
        let (last, distance) = self.analyse_part(rest, stem);
        (key.then(last), distance)
    }

    fn analyse_part(&self, word: &str, stem: &mut String) -> (Key, u8) {
        if self.grammar.english_inflection {
            let (stem, ending) = english::singular(word);
            return (Key::of(stem).with(ending), 0);
        }
        let distance = self.inflection.stem(word, stem);
        #[cfg(feature = "models")]
        if let Some(snowball) = self.snowball {
            return (snowball.key(word), distance);
        }
        (Key::of(stem), distance)
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    fn profile(language: Language) -> Profile {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/language/lists");
        let lists = std::fs::read_to_string(format!("{folder}/{}.txt", language.code()));
        Profile::new(language, Lists(lists.unwrap().leak()), None)
    }

    #[test]
    fn inflections_share_a_key() {
        for (language, forms) in [
            (English, "case-studies case-study"),
            (English, "e-mails email"),
            (French, "journaux journal"),
            (French, "réseaux réseau"),
            (German, "häusern häuser haus hauses"),
            (German, "straßen strasse"),
            (German, "systeme system systemen systems"),
            (Spanish, "organizaciones organización"),
            (Spanish, "países país"),
            (Portuguese, "painéis painel"),
            (Italian, "banche banca"),
            (Dutch, "huizen huis"),
            (Dutch, "fietspaden fietspad"),
            (Dutch, "bomen boom"),
            (Russian, "выборами выборы выборов"),
            (Russian, "рынок рынка рынке"),
            (Polish, "polska polsce polski"),
            (Polish, "internet internecie"),
            (Swedish, "bilarna bilen bil"),
            (Turkish, "okullarımızda okul"),
            (Indonesian, "buku-bukunya buku"),
        ] {
            let profile = profile(language);
            let keys: Vec<_> = forms.split(' ').map(|form| profile.key(form)).collect();
            assert!(keys.iter().all(|&key| key == keys[0]), "{forms}");
        }
    }

    #[test]
    fn derivations_do_not() {
        for (language, one, other) in [
            (English, "university", "universe"),
            (English, ".net", "net"),
            (French, "université", "univers"),
            (Spanish, "universidad", "universo"),
            (Spanish, "puerto", "puerta"),
            (Turkish, "sınır", "sinir"),
        ] {
            assert_ne!(profile(language).key(one), profile(language).key(other), "{one}");
        }
    }

    /// Users' model files hold hashes of these keys, so a line that changes costs them that word.
    #[cfg(feature = "models")]
    #[test]
    fn keys_are_as_recorded() {
        for line in include_str!("../../tests/fixtures/keys.txt").lines() {
            let [code, word, letters, of_0_1 @ ..] = &line.split(' ').collect::<Vec<_>>()[..]
            else {
                panic!("{line}")
            };
            let language = Language::with_code(code).unwrap();
            assert_eq!(profile(language).key(word), Key::of(letters), "{line}");
            if language.is_built_in() {
                let letters = of_0_1.first().unwrap_or(letters);
                assert_eq!(language.profile_of_0_1().key(word), Key::of(letters), "{line}");
            }
        }
        assert_eq!(Key::of("ab").hash, 97u64.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(98));
    }
}
