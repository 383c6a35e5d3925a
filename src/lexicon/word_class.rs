//! How a word is used, in the few values that a lexicon's column holds. Files depend on their order.

/// A word's commonest part of speech other than noun, and how often it is that and no noun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum WordClass {
    #[default]
    Unknown,
    AlwaysNoun,
    Adverb,
    OftenAdverb,
    AdjectiveOrVerb,
    VerbOrAdjective,
    AlwaysAdjective,
    MostlyAdjective,
    OftenAdjective,
    SometimesAdjective,
    RarelyAdjective,
    AlwaysVerb,
    MostlyVerb,
    OftenVerb,
    SometimesVerb,
    RarelyVerb,
}

/// What a word is when it has a capital that no sentence asks for, from least to most like a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameRole {
    /// An ordinary word.
    Ordinary,
    /// An ordinary word that ends names: "University", "Street".
    Designator,
    /// An ordinary word that stands before a person's name: "Senator".
    Title,
    Nationality,
    Place,
    Organisation,
    OtherName,
    #[default]
    Unknown,
    /// An ordinary word that is a person's name too: "Mark", "Bush".
    SometimesPerson,
    Surname,
    GivenName,
}

impl WordClass {
    pub const ALL: [Self; 16] = {
        use WordClass::*;
        [
            Unknown,
            AlwaysNoun,
            Adverb,
            OftenAdverb,
            AdjectiveOrVerb,
            VerbOrAdjective,
            AlwaysAdjective,
            MostlyAdjective,
            OftenAdjective,
            SometimesAdjective,
            RarelyAdjective,
            AlwaysVerb,
            MostlyVerb,
            OftenVerb,
            SometimesVerb,
            RarelyVerb,
        ]
    };

    /// Four times in five or more.
    pub fn is_mostly_verb(self) -> bool {
        matches!(self, Self::AlwaysVerb | Self::MostlyVerb)
    }
}

impl NameRole {
    /// By the value in a lexicon, where 0 is always the unknown.
    pub const STORED: [Self; 11] = {
        use NameRole::*;
        [
            Unknown,
            Ordinary,
            Designator,
            Title,
            Nationality,
            Place,
            Organisation,
            OtherName,
            SometimesPerson,
            Surname,
            GivenName,
        ]
    };

    /// Whether the word is mostly written without a capital.
    pub fn is_ordinary(self) -> bool {
        self <= Self::Title || self == Self::SometimesPerson
    }
}
