//! What the word lists can say of a word.

use super::Tag;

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
pub(super) const FUNCTIONS: [(Function, &str, Tag); 22] = [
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
    /// It measures what follows: "2 tbsp".
    Measure,
}

pub(super) const CUES: [(Cue, &str); 8] = [
    (Cue::Label, "label"),
    (Cue::Honorific, "honorific"),
    (Cue::Particle, "particle"),
    (Cue::Roster, "roster"),
    (Cue::Subject, "subject-line"),
    (Cue::Greeting, "greeting"),
    (Cue::Notice, "notice"),
    (Cue::Measure, "measure"),
];

/// A set of [`Cue`]s.
#[derive(Clone, Copy, Default)]
pub struct Cues(pub(super) u8);

impl Cues {
    pub fn has(self, cue: Cue) -> bool {
        self.0 >> cue as u8 & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_are_listed_in_their_own_order() {
        for (index, (function, ..)) in FUNCTIONS.into_iter().enumerate() {
            assert_eq!(function as usize, index);
        }
    }
}
