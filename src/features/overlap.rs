//! Features of how much of a candidate the phrases that are already chosen have said.

use super::scale::{capped, log_odds, share};
use super::{Feature::*, Lane};
use crate::candidates::Candidate;
use crate::text::Text;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Overlap {
    /// The share of its mentions that chosen phrases take in, and the reverse.
    inside: u8,
    around: u8,
    /// The share of its words that chosen phrases have, and have a relative of.
    words: u8,
    families: u8,
    /// The most of any one chosen phrase's words that it has a relative of, as a share.
    covers: u8,
    /// The chosen phrases that have a relative of one of its words, and that end as it does.
    sharers: u8,
    same_heads: u8,
    /// The score of the chosen phrase that it covers most of.
    rival: u8,
}

/// The content words of a phrase, each with its family.
pub struct ContentWords {
    words: [(u32, u16); Self::MOST],
    count: usize,
    mentions: u32,
}

impl ContentWords {
    const MOST: usize = 6;

    pub fn of(text: &Text, candidate: &Candidate) -> Self {
        let mut found = Self { words: Default::default(), count: 0, mentions: candidate.count };
        let content = candidate.tokens().filter(|&at| text.form(at).function.is_none());
        for (slot, at) in found.words.iter_mut().zip(content) {
            *slot = (text.form(at).word, text.word(at).family);
            found.count += 1;
        }
        found
    }

    fn words(&self) -> &[(u32, u16)] {
        &self.words[..self.count]
    }

    /// The most chosen phrases that have any one of its words.
    pub fn sharers(&self, chosen: &[(Self, i32)]) -> usize {
        let sharers = |word| chosen.iter().filter(|other| other.0.words().contains(word)).count();
        self.words().iter().map(sharers).max().unwrap_or(0)
    }

    fn holds(&self, other: &Self) -> bool {
        other.count > 0 && self.words().windows(other.count).any(|run| run == other.words())
    }
}

impl Overlap {
    /// `chosen` holds each chosen phrase and its score. `None` if they have nothing in common.
    pub fn between(own: &ContentWords, chosen: &[(ContentWords, i32)]) -> Option<Self> {
        let (mut found, mut inside, mut words, mut families) = (Self::default(), 0, 0u8, 0u8);
        for (other, score) in chosen {
            let mut shared = 0;
            for (nth, word) in own.words().iter().enumerate() {
                if other.words().iter().any(|theirs| theirs.1 == word.1) {
                    shared += 1;
                    families |= 1 << nth;
                    words |= u8::from(other.words().contains(word)) << nth;
                }
            }
            if shared == 0 {
                continue;
            }
            inside += if other.holds(own) { other.mentions } else { 0 };
            if own.holds(other) {
                found.around =
                    found.around.max(share(own.mentions as f32, other.mentions as f32).max(1));
            }
            let covers = share(shared as f32, other.count as f32);
            if covers > found.covers {
                (found.covers, found.rival) = (covers, log_odds(*score));
            }
            found.sharers = capped(usize::from(found.sharers) + 1);
            found.same_heads = capped(
                usize::from(found.same_heads)
                    + usize::from(other.words().last() == own.words().last()),
            );
        }
        let of_own = |bits: u8| share(bits.count_ones() as f32, own.count as f32);
        let inside = share(inside as f32, own.mentions as f32).max((inside > 0).into());
        (families > 0).then(|| Self {
            inside,
            words: of_own(words),
            families: of_own(families),
            ..found
        })
    }

    /// Whether one of it and a chosen phrase says all that the other does.
    #[cfg(feature = "lab")]
    pub fn is_nested(&self) -> bool {
        self.families == super::scale::TOP || self.covers == super::scale::TOP
    }

    pub fn describe(&self, score: i32, lane: &mut Lane) {
        lane.set(RankScore, log_odds(score));
        lane.set(InsideChosen, self.inside);
        lane.set(AroundChosen, self.around);
        lane.set(ChosenWords, self.words);
        lane.set(ChosenFamilies, self.families);
        lane.set(CoversChosen, self.covers);
        lane.set(ChosenSharers, self.sharers);
        lane.set(ChosenSameHeads, self.same_heads);
        lane.set(RivalScore, self.rival);
    }
}
