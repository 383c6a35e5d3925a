//! Which neighbouring words recur together.

use super::LONGEST;
use super::grammar::{Part, Role};
use super::names::Piece;
use crate::index::scatter;
use crate::text::{Case, Gap, Text, Zone};

/// In tokens. In a longer text, a phrase that first comes after the opening must recur to matter.
pub const OPENING: usize = 400;
/// In tokens. From here on there are recurring phrases enough for any list, and no others are made.
const LONG: usize = 4000;

/// Counts of hashes. They share slots, which at worst lets a few more candidates through.
pub struct Sketch(Vec<u8>);

impl Sketch {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(vec![0; (capacity * 2).next_power_of_two()])
    }

    pub fn slot(&self, hash: u64) -> usize {
        (scatter(hash) >> 32) as usize & (self.0.len() - 1)
    }

    pub fn add(&mut self, slot: usize, count: u8) {
        self.0[slot] = self.0[slot].saturating_add(count);
    }

    pub fn recurs(&self, slot: usize) -> bool {
        self.0[slot] > 1
    }
}

/// For each token, and for the text's end: whether a candidate may run on into it.
#[inline(never)]
pub fn joins(text: &Text, parts: &[Part]) -> Vec<bool> {
    let tokens = &text.tokens;
    let mut joins: Vec<bool> =
        tokens.iter().map(|token| token.gap == Gap::SPACE).chain([false]).collect();
    if tokens.len() < LONG {
        return joins;
    }
    // Where most words are new, as in a glossary or a log, so are their pairs. They would crowd
    // the slots, and half of them would seem to recur.
    let room = if text.words.len() * 2 > tokens.len() { 4 } else { 1 };
    let mut counts = Sketch::with_capacity(tokens.len() * room);
    // One "dataset" vouches for "data set".
    text.words.iter().for_each(|word| counts.add(counts.slot(word.key.hash), 1));
    let mut slots = vec![0; tokens.len()];
    for (at, pair) in (1..).zip(tokens.windows(2)) {
        let [before, part] = [pair[0], pair[1]].map(|token| &parts[token.form as usize]);
        joins[at] &= before.is_inner() & part.is_inner();
        // A person's full name often stands only once.
        let is_name = (before.piece != Piece::None)
            & (part.piece == Piece::Word)
            & (before.role <= Role::Head);
        let is_vouched = is_name | (at < OPENING) | (pair[1].zone == Zone::Title);
        slots[at] = counts.slot(before.key.then(part.key).hash) as u32;
        counts.add(slots[at] as usize, u8::from(joins[at]) << u8::from(is_vouched));
    }
    // So does the long form of an acronym.
    let is_short_form = |at: usize| text.form(at).case >= Case::Mixed;
    for open in (1..tokens.len()).filter(|&at| tokens[at].gap == Gap::OPEN) {
        if is_short_form(open) || is_short_form(open - 1) {
            let around = open.saturating_sub(LONGEST)..tokens.len().min(open + LONGEST);
            slots[around].iter().for_each(|&slot| counts.add(slot as usize, 2));
        }
    }
    joins.iter_mut().zip(slots).for_each(|(joins, slot)| *joins &= counts.recurs(slot as usize));
    joins
}
