//! Divides a run of letters into the likeliest words, by their frequencies alone (a unigram model,
//! searched by Viterbi's method). Costs are integers, so every platform finds the same words.

use super::dictionary::{Dictionary, UNITS_PER_NAT, kind};
use super::script::{Script, ends_in_consonant};

/// The cost of a character that is no word.
const UNKNOWN: u32 = 17 * UNITS_PER_NAT;
/// Characters that cost this much as words are more likely parts of a name, if they stand together.
const RARE: u32 = 25;
/// In characters.
const LONGEST_NAME: usize = 4;
/// The cost of each syllable of an unknown noun, and of there being one.
const UNKNOWN_SYLLABLE: u32 = 5 * UNITS_PER_NAT;
const UNKNOWN_NOUN: u32 = 7 * UNITS_PER_NAT;
const IMPOSSIBLE: u32 = u32::MAX / 4;

/// Room to work in, kept from one run to the next.
#[derive(Default)]
pub struct Segmenter {
    /// The run, folded.
    pub letters: Vec<char>,
    /// For each place, the least cost of the letters from there on, and the end of their first word.
    best: Vec<(u32, usize)>,
}

impl Segmenter {
    /// Calls `visit` with the end of each word. A run of katakana is one word, as it is mostly a
    /// loan or a name.
    pub fn divide(&mut self, dictionary: &Dictionary, mut visit: impl FnMut(usize)) {
        let (letters, best) = (&self.letters[..], &mut self.best);
        best.clear();
        best.resize(letters.len() + 1, (0, usize::MAX));
        let is =
            |script, at: usize| letters.get(at).is_some_and(|&c| Script::of(c) == Some(script));
        let mut loan_end = letters.len();
        for start in (0..letters.len()).rev() {
            let is_loan = is(Script::Katakana, start);
            loan_end = if is_loan { loan_end } else { start };
            let end = loan_end.max(start + 1);
            best[start] = (UNKNOWN + best[end].0, end);
            for (end, entry) in dictionary.words_at(letters, start) {
                let cost = u32::from(entry.cost) + best[end].0;
                if cost <= best[start].0 {
                    best[start] = (cost, end);
                }
            }
        }
        let is_stray = |at: usize| {
            is(Script::Han, at) && best[at].1 == at + 1 && best[at].0 - best[at + 1].0 >= RARE
        };
        let mut start = 0;
        while start < letters.len() {
            let strays = (start..start + LONGEST_NAME).take_while(|&at| is_stray(at)).count();
            start = best[start].1.max(start + strays);
            visit(start);
        }
    }

    /// How many of the letters are a noun, whose particles or verb the rest are. `is_attached`
    /// says that the noun may stand before the run, in another script.
    pub fn noun_length(&mut self, dictionary: &Dictionary, is_attached: bool) -> usize {
        let (letters, best) = (&self.letters[..], &mut self.best);
        let length = letters.len();
        // At first, `best` holds the costs of inner suffixes, and no ends.
        best.clear();
        best.resize(length, (IMPOSSIBLE, 0));
        best.push((0, 0));
        let mut nouns = [(IMPOSSIBLE, 0); LONGEST_WORD + 1];
        let Some(nouns) = nouns.get_mut(..=length) else { return length };
        // For each place, the least cost of a noun that starts there and the suffixes after it,
        // and where that noun ends.
        let mut tails = [IMPOSSIBLE; LONGEST_WORD + 1];
        tails[length] = 0;
        nouns[length] = (0, length);
        let mut verb = IMPOSSIBLE;
        for start in (0..length).rev() {
            let opens = match start.checked_sub(1) {
                Some(last) if ends_in_consonant(letters[last]) => kind::AFTER_CONSONANT,
                Some(_) => kind::AFTER_VOWEL,
                None if is_attached => kind::AFTER_CONSONANT | kind::AFTER_VOWEL,
                None => 0,
            };
            let unknown = (start + 1..=length).map(|end| {
                let own = UNKNOWN_NOUN + UNKNOWN_SYLLABLE * (end - start) as u32;
                (own + nouns[end].0, nouns[end].1)
            });
            let mut noun = unknown.min().unwrap_or((IMPOSSIBLE, length));
            for (end, entry) in dictionary.words_at(letters, start) {
                let (own, has) = (u32::from(entry.cost), |kinds| entry.kinds & kinds != 0);
                let suffixed = own + best[end].0;
                if has(kind::INNER) {
                    best[start].0 = best[start].0.min(suffixed);
                }
                if has(opens) {
                    tails[start] = tails[start].min(suffixed);
                }
                if has(kind::VERB) && start == 0 {
                    verb = verb.min(suffixed);
                }
                if has(kind::WORD) {
                    noun = noun.min((own + nouns[end].0, nouns[end].1));
                }
            }
            nouns[start] = noun.min((tails[start], start));
        }
        // A particle is far likelier after a foreign word than on its own.
        if verb < nouns[0].0 || tails[0] < IMPOSSIBLE { 0 } else { nouns[0].1 }
    }
}

/// In syllables. A longer run was typed without its spaces.
const LONGEST_WORD: usize = 24;
