use super::Lists;

/// How a language writes its words and builds its noun phrases. The list `grammar` names the
/// traits that it has, with hyphens.
#[derive(Clone, Copy)]
pub struct Grammar {
    /// For the trees: languages that build their phrases alike share a number.
    pub family: u8,
    /// Plurals, -ing, -ed, -ly and contractions are read by the rules of English.
    pub english_inflection: bool,
    /// Adjectives follow their noun, and prepositions make compounds: "pompe à chaleur".
    pub adjectives_follow: bool,
    /// They may also stand before it.
    pub adjectives_precede: bool,
    /// Of nouns side by side, only the last is inflected.
    pub inflects_last: bool,
    /// Nouns side by side are written as one word.
    pub closes_compounds: bool,
    /// Every noun has a capital, so that is no sign of a name.
    pub capital_nouns: bool,
    /// A word loses its vowel before the next: "l'eau". Such words are listed with their apostrophe.
    pub elides: bool,
    /// A name takes its case ending after an apostrophe: "Ankara'da".
    pub apostrophe_endings: bool,
    /// A word is doubled for its plural: "buku-buku".
    pub reduplicates: bool,
    /// No spaces stand between words.
    pub unspaced: bool,
    /// Particles and endings are written on to the word before.
    pub attaches_suffixes: bool,
}

impl Grammar {
    pub fn new(lists: Lists) -> Self {
        let has = |name: &str| lists.words("grammar").any(|own| own == name);
        Self {
            family: lists.digit("family").unwrap_or(0),
            english_inflection: has("english-inflection"),
            adjectives_follow: has("adjectives-follow"),
            adjectives_precede: has("adjectives-precede"),
            inflects_last: has("inflects-last"),
            closes_compounds: has("closes-compounds"),
            capital_nouns: has("capital-nouns"),
            elides: has("elides"),
            apostrophe_endings: has("apostrophe-endings"),
            reduplicates: has("reduplicates"),
            unspaced: has("unspaced"),
            attaches_suffixes: has("attaches-suffixes"),
        }
    }
}
