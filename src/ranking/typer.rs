//! Tells terms, people and other names apart.

use serde::{Deserialize, Serialize};

use super::forest::Forest;
use crate::PhraseType;
use crate::features::scale::capped;
use crate::features::{Block, Feature, LANES, Stored};

/// Its trees ask only about a phrase's own words and mentions, so any model can use it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Typer {
    /// The log-odds of a proper name of any kind, and of a person's.
    pub name: Forest,
    pub person: Forest,
}

impl Typer {
    /// Takes every phrase for a term.
    pub const EMPTY: &Self = &Self { name: Forest::EMPTY, person: Forest::EMPTY };

    /// See [`Forest::renumbered`].
    pub fn renumbered(self, features: &[Stored]) -> Option<Self> {
        Some(Self {
            name: self.name.renumbered(features)?,
            person: self.person.renumbered(features)?,
        })
    }

    /// The type of each lane, whose scores become features too.
    pub fn classify(&self, blocks: &mut [Block]) -> Vec<PhraseType> {
        let scores = self.name.scores(blocks).into_iter().zip(self.person.scores(blocks));
        let mut types = Vec::with_capacity(blocks.len() * LANES);
        for (place, (name, person)) in scores.enumerate() {
            let scaled = |score: i32| capped((score / 32 + 32).max(0) as usize);
            let lane = &mut blocks[place / LANES].lane(place);
            lane.set(Feature::NameScore, scaled(name));
            lane.set(Feature::PersonScore, scaled(person));
            types.push(match () {
                _ if person > 0 => PhraseType::Person,
                _ if name > 0 => PhraseType::Name,
                _ => PhraseType::Term,
            });
        }
        types
    }
}
