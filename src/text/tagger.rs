//! Parts of speech: a linear model over hashed features, decoded left to right. The features here
//! are those of English; `affix_cues.rs` has the other languages'.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};
use wide::i16x8;

use super::spellings::{Case, Spellings};
use super::token::{Gap, Tag, Zone};
use super::words::{Ending, Form};
use super::{Text, affix_cues};
use crate::index::scatter;
use crate::language::Function;
use crate::lexicon::WordClass;

const TAGS: usize = Tag::OPEN.len();

/// Hashes of what is known of one token. Their low bits choose rows of the weights.
pub type Features = [usize; 12];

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
    /// Takes every content word for a noun.
    pub const EMPTY: &Self = &Self { rows: Vec::new() };

    pub fn is_valid(&self) -> bool {
        self.rows.len().is_power_of_two()
    }

    #[inline(never)]
    pub fn tag(&self, text: &mut Text, spellings: &Spellings) {
        let Some(last) = self.rows.len().checked_sub(1) else { return };
        decode(text, spellings, |_, features| {
            let sums = features.iter().fold(i16x8::ZERO, |sums, &row| sums + self.rows[row & last]);
            let best = sums.simd_eq(i16x8::splat(sums.reduce_max())).to_bitmask().trailing_zeros();
            Tag::OPEN[best as usize % TAGS]
        });
    }
}

#[inline]
pub fn best_tag<T: PartialOrd + Copy>(sums: &[T; TAGS]) -> Tag {
    Tag::OPEN[(1..TAGS).fold(0, |best, next| if sums[next] > sums[best] { next } else { best })]
}

/// Tags each ambiguous word with what `choose` makes of its position and features.
pub fn decode(
    text: &mut Text,
    spellings: &Spellings,
    mut choose: impl FnMut(usize, Features) -> Tag,
) {
    if !text.grammar.english_inflection {
        return affix_cues::decode(text, spellings, &mut choose);
    }
    // By form, and then by the strength of a gap.
    let profiles = text.forms.iter().map(|form| Profile::of(text, form));
    let profiles: Vec<Profile> = profiles.chain((0..FUNCTION).map(Profile::punctuation)).collect();
    let mut clause = Clause::default();
    for (at, verb_ahead) in verbs_ahead(text, &profiles).into_iter().enumerate() {
        let token = text.tokens[at];
        let profile = &profiles[token.form as usize];
        let goes_on = token.gap.strength() < Gap::CLAUSE.strength();
        clause.has_verb &= goes_on;
        clause.opener *= u8::from(goes_on);
        clause.verb_ahead = verb_ahead;
        let tag = profile.sure.unwrap_or_else(|| choose(at, features(text, &profiles, at, clause)));
        text.tokens[at].tag = tag;
        clause.has_verb = (clause.has_verb | matches!(tag, Tag::Verb | Tag::Auxiliary))
            & (profile.verb != OPENS_CLAUSE);
        let opens = (tag > Tag::Adjective) & (tag != Tag::Adverb);
        clause.opener = select_unpredictable(opens, profile.coarse.min(CONTENT), clause.opener);
    }
}

/// Symbols below this are punctuation, by its strength; from here to [`CONTENT`], functions.
const FUNCTION: u8 = 16;
const CONTENT: u8 = 64;
/// Words at least this common are features themselves.
const COMMON: u8 = 9;

const OPENS_CLAUSE: u8 = 0;
const NO_VERB: u8 = 3;

/// What the features know of a form, as symbols.
#[derive(Clone, Copy)]
struct Profile {
    /// Its function, or its ending and whether it has a capital.
    coarse: u8,
    /// Its function, or its class and ending.
    class: u8,
    /// A hash of a function word, and otherwise `class`.
    fine: u16,
    /// A hash of a common word, or of the last letters of any other.
    identity: u16,
    /// The tag of a word that has only one.
    sure: Option<Tag>,
    /// It is surely (2) or likely (1) a verb, or else one of the two values above.
    verb: u8,
}

impl Profile {
    const fn punctuation(gap: u8) -> Self {
        Self { coarse: gap, class: gap, fine: gap as u16, identity: 0, sure: None, verb: NO_VERB }
    }

    fn of(text: &Text, form: &Form) -> Self {
        use Function::*;
        let word = &text.words[form.word as usize];
        let hashed = |hash: u64| (scatter(hash) >> 48) as u16 | 256;
        let own = hashed(word.key.hash);
        if let Some(function) = form.function {
            let verb = match function {
                Be | Have | Modal | Verb => 2,
                Relative | Subordinator | Subject | Conjunction => OPENS_CLAUSE,
                _ => NO_VERB,
            };
            let class = FUNCTION + function as u8;
            let fine = if function == Number { class.into() } else { own };
            return Self {
                coarse: class,
                class,
                fine,
                identity: own,
                sure: Some(function.tag()),
                verb,
            };
        }
        let class = CONTENT + form.ending as u8 * 16 + form.class as u8;
        let letters = if form.ending == Ending::S { form.suffix } else { form.suffix & 0xff_ffff };
        // Whatever its ending suggests, an unknown word that recurs with a capital is a name.
        let is_name = form.class == WordClass::Unknown
            && form.case != Case::Lower
            && word.count > 2
            && !form.is_compound;
        let is_noun =
            is_name || form.class == WordClass::AlwaysNoun || form.ending == Ending::Possessive;
        Self {
            coarse: CONTENT + form.ending as u8 * 2 + u8::from(form.case != Case::Lower),
            class,
            fine: class.into(),
            identity: if word.entry.commonness >= COMMON { own } else { hashed(letters.into()) },
            sure: is_noun.then_some(Tag::Noun),
            verb: if form.class.is_mostly_verb() && form.ending != Ending::Ing {
                1
            } else {
                NO_VERB
            },
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Clause {
    has_verb: bool,
    /// Whether it goes on to a sure verb (2), a likely one (1) or neither (0).
    verb_ahead: u8,
    /// The symbol of the word before the current run of nouns and adjectives.
    opener: u8,
}

fn verbs_ahead(text: &Text, profiles: &[Profile]) -> Vec<u8> {
    let (mut all, mut ahead) = (vec![0; text.tokens.len()], 0);
    for (own, token) in all.iter_mut().zip(&text.tokens).rev() {
        *own = ahead;
        let is_first = token.gap.strength() >= Gap::CLAUSE.strength();
        let verb = profiles[token.form as usize].verb;
        ahead = select_unpredictable(verb == NO_VERB, ahead, verb) * u8::from(!is_first);
    }
    all
}

#[inline(always)]
fn features(text: &Text, profiles: &[Profile], at: usize, clause: Clause) -> Features {
    let token = text.tokens[at];
    let (form, own) = (&text.forms[token.form as usize], profiles[token.form as usize]);
    // A neighbour is a word or, if punctuation comes first, that punctuation.
    let across = |gap: usize, to: usize| {
        let (gap, word) = (text.gap(gap), text.tokens.get(to).map_or(0, |to| to.form as usize));
        let punctuation = text.forms.len() + usize::from(gap.strength());
        profiles[select_unpredictable(gap == Gap::SPACE, word, punctuation)]
    };
    let (before, after) = (across(at, at.wrapping_sub(1)), across(at + 1, at + 1));
    let is_word = |profile: Profile| profile.class >= FUNCTION;
    let tag_back = |steps: usize| FUNCTION + text.tokens[at.saturating_sub(steps)].tag as u8;
    let tag_before = select_unpredictable(is_word(before), tag_back(1), before.class);
    let second_before = select_unpredictable(
        is_word(before),
        across(at.wrapping_sub(1), at.wrapping_sub(2)).coarse,
        // Items of a list are alike.
        tag_back(1) * u8::from(token.gap == Gap::COMMA),
    );
    let is_coordinated = (tag_before == FUNCTION + Tag::Conjunction as u8) & (at > 1);
    let partner = select_unpredictable(is_coordinated, tag_back(2), clause.opener);
    let second_after = across(at + 2, at + 2).coarse * u8::from(is_word(after));
    let is_capital_free = token.gap.starts_sentence() | (token.zone != Zone::Body);
    let case = select_unpredictable(
        is_capital_free & matches!(form.case, Case::Capital | Case::Upper),
        4 + u8::from(token.zone != Zone::Body),
        form.case as u8,
    );
    let entry = text.words[form.word as usize].entry;
    let (ending, class) = (form.ending as u8, form.class as u8);
    let signs = u8::from(form.is_compound) + 2 * u8::from(form.has_digit);
    let verbs = clause.verb_ahead * 2 + u8::from(clause.has_verb);
    let row = |kind: u8, [a, b, c]: [u8; 3]| {
        (u32::from_be_bytes([a, b, c, kind]).wrapping_mul(0x9E37_79B1) >> 16) as usize
    };
    let with = |symbol: u16, more: u8| [(symbol >> 8) as u8, symbol as u8, more];
    [
        row(0, [own.class, entry.inflection, 0]),
        row(1, with(own.identity, u8::from(form.ending == Ending::S))),
        row(2, [case * 4 + signs, class, u8::from(entry.name_role.is_ordinary())]),
        row(3, with(before.fine, ending)),
        row(4, with(after.fine, ending)),
        row(5, [tag_before, own.class, 0]),
        row(6, [before.coarse, second_before, ending]),
        row(7, [after.coarse, second_after, 0]),
        row(8, [after.coarse, class, 0]),
        row(9, [after.coarse, tag_before, ending]),
        row(10, [verbs * 3 + token.zone as u8, ending, tag_before]),
        row(11, [partner, tag_before, ending]),
    ]
}
