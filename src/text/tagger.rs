//! English parts of speech: a linear model over hashed cues, decoded left to right.

use serde::{Deserialize, Serialize};
use wide::{i8x16, i16x8};

use super::Text;
use super::spellings::Case;
use super::token::{Gap, Tag, Zone};
use super::words::{Ending, Form};
use crate::lexicon::ALWAYS_NOUN;

const ROW_BITS: u32 = 11;
pub const ROWS: usize = 1 << ROW_BITS;
/// The rows of the weight table that describe one token.
pub type Cues = [usize; 10];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tagger {
    /// For each row, a weight for each open tag.
    pub weights: Vec<[i8; Tag::OPEN.len()]>,
}

impl Tagger {
    pub fn is_whole(&self) -> bool {
        self.weights.len() == ROWS
    }

    pub fn tag(&self, text: &mut Text) {
        decode(text, |_, cues| {
            let mut sums = i16x8::ZERO;
            for row in cues {
                let mut lanes = [0; 16];
                lanes[..Tag::OPEN.len()].copy_from_slice(&self.weights[row]);
                sums +=
                    bytemuck::cast::<_, [i16x8; 2]>(wide::i16x16::from_i8x16(i8x16::from(lanes)))
                        [0];
            }
            best_tag(&sums.to_array())
        });
    }
}

pub fn best_tag<T: PartialOrd + Copy>(sums: &[T]) -> Tag {
    let indices = 1..Tag::OPEN.len();
    Tag::OPEN[indices.fold(0, |best, next| if sums[next] > sums[best] { next } else { best })]
}

/// Tags each ambiguous word with what `choose` makes of its position and cues.
pub fn decode(text: &mut Text, mut choose: impl FnMut(usize, Cues) -> Tag) {
    let symbols: Vec<u8> = text.forms.iter().map(symbol).collect();
    let mut clause_has_verb = false;
    for at in 0..text.tokens.len() {
        let token = text.tokens[at];
        let form = text.forms[token.form as usize];
        clause_has_verb &= token.gap.strength() < Gap::CLAUSE.strength();
        let tag = match form.function {
            Some(function) => function.tag(),
            None if form.class == ALWAYS_NOUN || form.ending == Ending::Possessive => Tag::Noun,
            None => choose(at, cues(text, &symbols, at, clause_has_verb)),
        };
        text.tokens[at].tag = tag;
        clause_has_verb = match form.function {
            Some(super::Function::Relative | super::Function::Subordinator) => false,
            _ => clause_has_verb || matches!(tag, Tag::Verb | Tag::Auxiliary),
        };
    }
}

/// What a neighbour sees of a form: its function, or its class and ending. Punctuation is 1 to 8.
fn symbol(form: &Form) -> u8 {
    match form.function {
        Some(function) => 16 + function as u8,
        None => 64 + (form.ending as u8) * 16 + form.class,
    }
}

fn cues(text: &Text, symbols: &[u8], at: usize, clause_has_verb: bool) -> Cues {
    let token = text.tokens[at];
    let form = &text.forms[token.form as usize];
    let symbol_at = |at: usize| u32::from(symbols[text.tokens[at].form as usize]);
    // A neighbour is a word or, if punctuation comes first, that punctuation.
    let across = |gap: usize, word: usize| match text.gap(gap).strength() {
        0 => symbol_at(word),
        strength => u32::from(strength),
    };
    let is_word = |symbol: u32| symbol >= 16;
    let before = across(at, at.wrapping_sub(1));
    let after = across(at + 1, at + 1);
    let second_before = if is_word(before) { across(at - 1, at.wrapping_sub(2)) } else { 0 };
    let second_after = if is_word(after) { across(at + 2, at + 2) } else { 0 };
    let tag_before = if is_word(before) { 16 + text.tokens[at - 1].tag as u32 } else { before };
    let coarse = |symbol: u32| if symbol >= 64 { symbol & !15 } else { symbol };
    let is_capital_free = token.gap.starts_sentence() || token.zone != Zone::Body;
    let case = match form.case {
        Case::Capital | Case::Upper if is_capital_free => 4,
        case => case as u32,
    };
    let (own, ending, verb) = (symbol_at(at), form.ending as u32, u32::from(clause_has_verb));
    let row = |cue: u32, [a, b, c]: [u32; 3]| {
        let packed = (a << 16 | b << 8 | c) << 4 | cue;
        let mixed = packed.wrapping_mul(0x9E37_79B1);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> (32 - ROW_BITS)) as usize
    };
    let suffix = if form.class == 0 { form.suffix & 0xff_ffff } else { 0 };
    [
        row(0, [own, 0, 0]),
        row(1, [0, 0, suffix]),
        row(
            2,
            [
                case,
                u32::from(form.class == 0),
                u32::from(form.is_compound) + 2 * u32::from(form.has_digit),
            ],
        ),
        row(3, [before, ending, 0]),
        row(4, [after, ending, 0]),
        row(5, [tag_before, u32::from(form.class), 0]),
        row(6, [tag_before, coarse(second_before), u32::from(ending == 0)]),
        row(7, [coarse(after), coarse(second_after), 0]),
        row(8, [tag_before, ending * 2 + verb, coarse(before)]),
        row(9, [tag_before, coarse(after), u32::from(ending == 0)]),
    ]
}
