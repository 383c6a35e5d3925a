//! English parts of speech: a linear model over hashed cues, decoded left to right.

use serde::{Deserialize, Serialize};
use wide::i16x8;

use super::Text;
use super::function_words::Function;
use super::spellings::Case;
use super::token::{Gap, Tag, Zone};
use super::words::{Ending, Form};
use crate::lexicon::{ALWAYS_ADJECTIVE, ALWAYS_NOUN, MOSTLY_VERB};

const ROW_BITS: u32 = 11;
pub const ROWS: usize = 1 << ROW_BITS;
const TAGS: usize = Tag::OPEN.len();

/// The rows of the weight table that describe one token.
pub type Cues = [usize; 11];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Weights", into = "Weights")]
pub struct Tagger {
    /// For each row, a weight for each open tag, in quarters of a logit.
    rows: Vec<i16x8>,
}

/// The form in a model file: tag after tag, a weight for each row.
pub type Weights = Vec<i8>;

impl From<Weights> for Tagger {
    fn from(weights: Weights) -> Self {
        let count = weights.len() / TAGS;
        let weight = |row: usize, tag: usize| {
            if tag < TAGS { i16::from(weights[tag * count + row]) } else { i16::MIN / 16 }
        };
        Self {
            rows: (0..count)
                .map(|row| i16x8::from(std::array::from_fn::<i16, 8, _>(|tag| weight(row, tag))))
                .collect(),
        }
    }
}

impl From<Tagger> for Weights {
    fn from(tagger: Tagger) -> Self {
        let rows = &tagger.rows;
        (0..TAGS).flat_map(|tag| rows.iter().map(move |row| row.to_array()[tag] as i8)).collect()
    }
}

impl Tagger {
    pub fn is_valid(&self) -> bool {
        self.rows.len() == ROWS
    }

    #[inline(never)]
    pub fn tag(&self, text: &mut Text) {
        let Some(rows) = self.rows.first_chunk::<ROWS>() else { return };
        decode(text, |_, cues| {
            let sums = cues.iter().fold(i16x8::ZERO, |sums, &row| sums + rows[row % ROWS]);
            let best = sums.simd_eq(i16x8::splat(sums.reduce_max())).to_bitmask().trailing_zeros();
            let sums = sums.to_array();
            (Tag::OPEN[best as usize % TAGS], sums[best as usize % 8] - sums[Tag::Verb as usize])
        });
    }
}

pub fn best_tag<T: PartialOrd + Copy>(sums: &[T; TAGS]) -> Tag {
    Tag::OPEN[(1..TAGS).fold(0, |best, next| if sums[next] > sums[best] { next } else { best })]
}

/// A sentence without a verb gets one if a word came this close to being one, in quarters of a logit.
const VERB_MARGIN: i16 = 12;

/// Tags each ambiguous word with what `choose` makes of its position and cues. It also says by
/// how much that tag beat the verb.
pub fn decode(text: &mut Text, mut choose: impl FnMut(usize, Cues) -> (Tag, i16)) {
    let symbols = symbols(text);
    let mut clause_has_verb = false;
    let mut nearest_verb: Option<(usize, i16)> = None;
    for at in 0..text.tokens.len() {
        let token = text.tokens[at];
        let form = &text.forms[token.form as usize];
        let function = form.function;
        clause_has_verb &= token.gap.strength() < Gap::CLAUSE.strength();
        let tag = match function {
            Some(function) => function.tag(),
            None if form.class == ALWAYS_NOUN || form.ending == Ending::Possessive => Tag::Noun,
            None if form.class == *MOSTLY_VERB.start()
                && form.ending == Ending::S
                && form.case == Case::Lower =>
            {
                Tag::Verb
            }
            None if form.class == ALWAYS_ADJECTIVE
                && form.ending == Ending::None
                && form.case == Case::Lower =>
            {
                Tag::Adjective
            }
            None => {
                let (tag, margin) = choose(at, cues(text, &symbols, at, clause_has_verb));
                let follows_noun = token.gap == Gap::SPACE && text.tokens[at - 1].tag == Tag::Noun;
                if follows_noun
                    && form.case == Case::Lower
                    && margin <= nearest_verb.map_or(VERB_MARGIN, |nearest| nearest.1 - 1)
                {
                    nearest_verb = Some((at, margin));
                }
                tag
            }
        };
        text.tokens[at].tag = tag;
        clause_has_verb |= matches!(tag, Tag::Verb | Tag::Auxiliary);
        let next = text.gap(at + 1);
        let opens_clause = matches!(function, Some(Function::Relative | Function::Subordinator));
        if opens_clause || next.strength() >= Gap::CLAUSE.strength() {
            let is_sentence = next.has(Gap::SENTENCE) && token.zone == Zone::Body;
            if let Some((verb, _)) = nearest_verb.take().filter(|_| is_sentence && !clause_has_verb)
            {
                text.tokens[verb].tag = Tag::Verb;
            }
            clause_has_verb = false;
        }
    }
}

/// What the cues know of a token.
#[derive(Clone, Copy, Default)]
struct Symbol {
    /// Its function, or its class and ending.
    word: u8,
    /// The strength of the gap before it, from 1 to 8; or for a space, `word`.
    from_left: u8,
    /// Likewise for the gap after it.
    from_right: u8,
    /// Whether its clause goes on to a sure verb (2), a likely one (1) or neither (0).
    verb_ahead: u8,
}

/// One for each token, with two of padding on either side.
fn symbols(text: &Text) -> Vec<Symbol> {
    // What a form says of the verbs ahead of the tokens before it; `None` passes the word on.
    let describe = |form: &Form| match form.function {
        Some(Function::Be | Function::Have | Function::Modal | Function::Verb) => {
            (16 + form.function.map_or(0, |function| function as u8), Some(2))
        }
        Some(
            function @ (Function::Relative
            | Function::Subordinator
            | Function::To
            | Function::Subject
            | Function::Conjunction),
        ) => (16 + function as u8, Some(0)),
        Some(function) => (16 + function as u8, None),
        None => {
            let is_verb = MOSTLY_VERB.contains(&form.class) && form.ending != Ending::Ing;
            (64 + (form.ending as u8) * 16 + form.class, is_verb.then_some(1))
        }
    };
    let forms: Vec<(u8, Option<u8>)> = text.forms.iter().map(describe).collect();
    let edge = Gap::BLOCK.strength();
    let mut symbols = vec![
        Symbol { from_left: edge, from_right: edge, ..Symbol::default() };
        text.tokens.len() + 4
    ];
    let (mut after, mut verb_ahead) = (edge, 0);
    for (symbol, token) in symbols[2..].iter_mut().zip(&text.tokens).rev() {
        let (word, verb) = forms[token.form as usize];
        let before = token.gap.strength();
        let across = |gap| if gap == 0 { word } else { gap };
        *symbol = Symbol { word, from_left: across(before), from_right: across(after), verb_ahead };
        after = before;
        verb_ahead = if before >= Gap::CLAUSE.strength() { 0 } else { verb.unwrap_or(verb_ahead) };
    }
    symbols
}

#[inline(always)]
fn cues(text: &Text, symbols: &[Symbol], at: usize, clause_has_verb: bool) -> Cues {
    let token = text.tokens[at];
    let form = &text.forms[token.form as usize];
    let &[second_left, left, own, right, second_right] = &symbols[at..at + 5] else {
        return Cues::default();
    };
    // A neighbour is a word or, if punctuation comes first, that punctuation.
    let is_word = |symbol: u8| symbol >= 16;
    let (before, after) = (left.from_right, right.from_left);
    let second_before = if is_word(before) { second_left.from_right } else { 0 };
    let second_after = if is_word(after) { second_right.from_left } else { 0 };
    let tag_before = if is_word(before) { 16 + text.tokens[at - 1].tag as u8 } else { before };
    let coarse = |symbol: u8| if symbol >= 64 { symbol & !15 } else { symbol };
    let is_capital_free = token.gap.starts_sentence() || token.zone != Zone::Body;
    let case = match form.case {
        Case::Capital | Case::Upper if is_capital_free => 4,
        case => case as u8,
    };
    let (ending, verb) = (form.ending as u8, u8::from(clause_has_verb));
    let may_be_finite = u8::from(matches!(form.ending, Ending::None | Ending::S));
    let row = |cue: u8, [a, b, c]: [u8; 3]| {
        (u32::from_be_bytes([a, b, c, cue]).wrapping_mul(0x9E37_79B1) >> (32 - ROW_BITS)) as usize
    };
    let [fourth_last, third_last, second_last, last] = form.suffix.to_be_bytes();
    let suffix = if form.ending == Ending::S {
        [fourth_last | 0x80, third_last, second_last]
    } else {
        [third_last, second_last, last]
    };
    let signs = u8::from(form.is_compound) + 2 * u8::from(form.has_digit);
    [
        row(0, [own.word, 0, 0]),
        row(1, if form.class == 0 { suffix } else { [0; 3] }),
        row(2, [case, u8::from(form.class == 0), signs]),
        row(3, [before, ending, 0]),
        row(4, [after, ending, 0]),
        row(5, [tag_before, form.class, 0]),
        row(6, [tag_before, coarse(second_before), may_be_finite]),
        row(7, [coarse(after), coarse(second_after), 0]),
        row(8, [tag_before, ending, coarse(before)]),
        row(9, [coarse(after), may_be_finite, tag_before]),
        row(
            10,
            [
                own.verb_ahead * 2 + verb,
                ending,
                u8::from(tag_before == 16) + 2 * u8::from(token.zone == Zone::Body),
            ],
        ),
    ]
}
