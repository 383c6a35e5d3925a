/// A part of speech. The tagger chooses among the first six; function words bring their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    Noun,
    Adjective,
    Gerund,
    Participle,
    Verb,
    Adverb,
    Auxiliary,
    Pronoun,
    Conjunction,
    Preposition,
    Of,
    Determiner,
    Number,
    /// Citations, figure labels and the user's stop words: never part of a phrase.
    Noise,
}

impl Tag {
    pub const OPEN: [Self; 6] =
        [Self::Noun, Self::Adjective, Self::Gerund, Self::Participle, Self::Verb, Self::Adverb];

    pub fn is_open(self) -> bool {
        self <= Self::Adverb
    }
}
