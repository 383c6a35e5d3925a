//! The distinct words of a collection, with what their language's lists say of them.

use crate::Language;
use crate::index::{Interner, Key, scatter};
use crate::text::{Ending, Text, phrase_key, stem};

/// What a word does in a wording. Each is a list of that name in a language's data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// "not", "never", "cannot".
    Negation,
    /// A negation that may follow its verb, as "nicht" does.
    LateNegation,
    /// It may stand between a negation and what is negated: "not *very* loud".
    Bridge,
    /// "too", which turns praise into a complaint.
    Excess,
    /// It completes a verb: "set *up*".
    Particle,
    /// It judges, and does not say what: "love", "great", "awful".
    Verdict,
    /// Any text of its kind has it: "study", "product", "use".
    Generic,
}

const LISTS: [(Role, &str); 7] = [
    (Role::Negation, "negation"),
    (Role::LateNegation, "late-negation"),
    (Role::Bridge, "bridge"),
    (Role::Excess, "excess"),
    (Role::Particle, "verb-particle"),
    (Role::Verdict, "verdict"),
    (Role::Generic, "generic"),
];

pub struct Word {
    pub key: Key,
    /// The key that "use", "used" and "using" share, and the one that "useful" has too.
    pub lemma: Key,
    pub stem: Key,
    language: Language,
    roles: u8,
    /// In texts at large, as the lexicon has it; 0 is unknown.
    pub commonness: u8,
    pub documents: u32,
    last_document: u32,
    /// How often it is written in lower case, and with a capital that no sentence asks for.
    pub lower: u32,
    pub capital: u32,
}

impl Word {
    pub fn is(&self, role: Role) -> bool {
        self.roles >> role as u8 & 1 == 1
    }

    /// Unicode's own rule leaves a second dot on the i of "İ", and knows no Turkish "ı".
    pub fn lower_case(&self, written: &str) -> String {
        let small_i = if self.language == Language::Turkish { "ı" } else { "i" };
        written.replace('I', small_i).replace('İ', "i").to_lowercase()
    }

    pub fn says_little(&self) -> bool {
        self.is(Role::Verdict) || self.is(Role::Generic)
    }
}

#[derive(Default)]
pub struct Words {
    pub all: Vec<Word>,
    numbers: Interner,
    /// For each language met so far, the keys on its lists.
    pub lists: Vec<(Language, Vec<(u64, Role)>)>,
}

impl Words {
    /// The number of the word at `at`, which is counted for `document`.
    pub fn count(&mut self, text: &Text, at: usize, document: u32) -> u32 {
        let is_function = text.form(at).function.is_some();
        let kind = (text.language as u64) << 1 | u64::from(is_function);
        let number = self.numbers.number(text.word(at).key.hash ^ scatter(kind));
        if number == self.all.len() {
            let word = self.new_word(text, at);
            self.all.push(word);
        }
        let word = &mut self.all[number];
        word.documents += u32::from(word.last_document != document);
        word.last_document = document;
        number as u32
    }

    fn new_word(&mut self, text: &Text, at: usize) -> Word {
        let (language, found) = (text.language, text.word(at));
        let listings = self.lists_of(language).iter().filter(|entry| entry.0 == found.key.hash);
        let vague = u8::from(language.profile().is_vague(found.key)) << Role::Generic as u8;
        let (spelling, ending) = (text.spelling(at), text.form(at).ending);
        let letters = stem(spelling, language);
        let stem = phrase_key(&letters, language);
        let only_inflects =
            matches!(ending, Ending::Ing | Ending::Ed) || spelling.len() <= letters.len() + 2;
        Word {
            key: found.key,
            lemma: if only_inflects { stem } else { found.key },
            stem,
            language,
            roles: listings.fold(vague, |roles, entry| roles | 1 << entry.1 as u8),
            commonness: found.entry.commonness,
            documents: 0,
            last_document: u32::MAX,
            lower: 0,
            capital: 0,
        }
    }

    fn lists_of(&mut self, language: Language) -> &[(u64, Role)] {
        let place = self.lists.iter().position(|lists| lists.0 == language).unwrap_or_else(|| {
            let entries = LISTS.iter().flat_map(|&(role, name)| {
                language
                    .theme_lists()
                    .words(name)
                    .map(move |word| (phrase_key(word, language).hash, role))
            });
            self.lists.push((language, entries.collect()));
            self.lists.len() - 1
        });
        &self.lists[place].1
    }
}
