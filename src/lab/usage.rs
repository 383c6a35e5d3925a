//! Counts how annotated text uses each word, and sums that up for the lexicon.

use std::collections::HashMap;

use super::treebank::{Annotated, Entity};
use crate::lexicon::{Lexicon, NameRole, WordClass};
use crate::text::{Case, Ending, Tag, Text, Zone};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// By open tag, apart from its form in -s, and then in that form.
    tags: [[f32; Tag::OPEN.len()]; 2],
    /// Where no sentence or heading asks for a capital: without one, and with one.
    cases: [f32; 2],
    /// With such a capital, by [`NameRole`].
    roles: [f32; NameRole::STORED.len()],
}

/// By a word's hash.
pub type Usages = HashMap<u64, Usage>;

pub fn count(usages: &mut Usages, annotated: &[Annotated], weight: f32) {
    for one in annotated {
        let (text, _) =
            one.untagged(&super::english(Lexicon::EMPTY, crate::text::tagger::Tagger::EMPTY));
        for at in (0..text.tokens.len()).filter(|&at| text.form(at).function.is_none()) {
            let (token, form) = (text.tokens[at], text.form(at));
            let usage = usages.entry(text.word(at).key.hash).or_default();
            if let Some(tag) = one.tag(&text, at) {
                usage.tags[usize::from(form.ending == Ending::S)][tag as usize] += weight;
            }
            // Only whole documents are annotated with names.
            if token.zone == Zone::Body && !one.id.is_empty() {
                let role = name_role(one, &text, at);
                if !token.gap.starts_sentence() || role > NameRole::Unknown {
                    usage.cases[usize::from(form.case != Case::Lower)] += 1.0;
                    usage.roles[role as usize] += f32::from(u8::from(form.case != Case::Lower));
                }
            }
        }
    }
}

fn name_role(annotated: &Annotated, text: &Text, at: usize) -> NameRole {
    let annotation = |at: usize| annotated.annotation(text, at);
    let own = annotation(at).and_then(|own| own.entity);
    let next = (text.gap(at + 1) == crate::text::Gap::SPACE).then(|| annotation(at + 1)).flatten();
    let goes_on = next.is_some_and(|next| next.entity == own && !next.starts_entity);
    match own {
        Some(Entity::Person) if goes_on => NameRole::GivenName,
        Some(Entity::Person) => NameRole::Surname,
        _ if next.is_some_and(|next| next.entity == Some(Entity::Person)) && own.is_none() => {
            NameRole::Title
        }
        Some(Entity::Nationality) => NameRole::Nationality,
        Some(Entity::Place) => NameRole::Place,
        Some(Entity::Organisation) => NameRole::Organisation,
        _ => NameRole::OtherName,
    }
}

impl Usage {
    pub fn total(&self) -> f32 {
        self.tags.as_flattened().iter().sum()
    }

    pub fn class(&self) -> WordClass {
        // The form in -s has a value of its own in `inflection`, so the others speak for the word.
        let [noun, adjective, gerund, participle, finite, adverb] =
            std::array::from_fn(|tag| self.tags[0][tag] + self.tags[1][tag] / 4.0);
        let verb = gerund + participle + finite;
        let total = noun + adjective + verb + adverb;
        let nouns = [0.03, 0.2, 0.5, 0.8].iter().filter(|&&share| noun > total * share).count();
        let from = |first: WordClass, steps: usize| WordClass::ALL[first as usize + steps];
        let plain_nouns = self.tags[0][0] + self.tags[1][0];
        match () {
            _ if self.total() < 2.0 => WordClass::Unknown,
            _ if plain_nouns > self.total() * 0.98 && self.total() >= 5.0 => WordClass::AlwaysNoun,
            _ if adverb > adjective.max(verb) && nouns < 3 => {
                from(WordClass::Adverb, (adverb < total * 0.8).into())
            }
            _ if adjective.min(verb) > total * 0.15 && nouns < 2 => {
                from(WordClass::AdjectiveOrVerb, (verb > adjective).into())
            }
            _ if adjective > verb => from(WordClass::AlwaysAdjective, nouns),
            _ => from(WordClass::AlwaysVerb, nouns),
        }
    }

    pub fn inflection(&self) -> u8 {
        let third = |part: f32, whole: f32| match part / whole {
            _ if whole < 2.0 || self.class() == WordClass::AlwaysNoun => 0,
            share => 1 + u8::from(share > 0.15) + u8::from(share > 0.7),
        };
        let [plain, in_s] = self.tags;
        let (participle, finite) = (plain[Tag::Participle as usize], plain[Tag::Verb as usize]);
        let participles = if participle > 0.0 { third(participle, participle + finite) } else { 0 };
        third(in_s[Tag::Verb as usize], in_s.iter().sum()) + 4 * participles
    }

    pub fn name_role(&self) -> NameRole {
        use NameRole::*;
        let [small, capital] = self.cases;
        let of = |role: NameRole| self.roles[role as usize];
        let people = of(GivenName) + of(Surname);
        match () {
            _ if small + capital < 2.0 => Unknown,
            _ if capital >= 4.0 && of(Title) > capital * 0.3 => Title,
            _ if small > capital / 2.0 && capital >= 3.0 && people > capital / 2.0 => {
                SometimesPerson
            }
            _ if small > capital / 2.0
                && capital > small / 8.0
                && of(Place) + of(Organisation) > capital * 0.6 =>
            {
                Designator
            }
            _ if small > capital / 2.0 => Ordinary,
            _ if people > capital / 2.0 => {
                if of(GivenName) * 3.0 > people {
                    GivenName
                } else {
                    Surname
                }
            }
            _ => [Nationality, Place, Organisation, OtherName]
                .into_iter()
                .max_by(|&a, &b| of(a).total_cmp(&of(b)))
                .unwrap_or(OtherName),
        }
    }

    /// Its class, its inflection and its name role, as a lexicon stores them.
    pub fn stored(&self) -> [u8; 3] {
        let role = NameRole::STORED.iter().position(|&role| role == self.name_role());
        [self.class() as u8, self.inflection(), role.unwrap_or(0) as u8]
    }
}
