//! Joins an acronym and its long forms into one concept, across documents.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::corpus::Corpus;
use super::proposals::{Proposal, Proposals};
use crate::candidates::Candidates;
use crate::text::{Case, Gap, Text};

/// An acronym that no document defines is matched by its letters among this many leading phrases.
/// Among more, chance alone would find it one.
const LEADING: usize = 150;
/// The letters in which each word of two long forms must agree: "visual" and "visually".
const SHARED_LETTERS: usize = 4;

struct Definition {
    document: usize,
    long: Range<usize>,
}

/// By the key of an acronym, where documents spell it out.
#[derive(Default)]
pub struct Definitions(BTreeMap<u64, Vec<Definition>>);

/// Which keys stand for another: the main long form of their concept.
#[derive(Default)]
pub struct Concepts {
    long_forms: HashMap<u64, u64>,
    acronyms: HashMap<u64, u64>,
    /// By document and acronym, where the document says what it means by it.
    defined: HashMap<(usize, u64), u64>,
}

impl Concepts {
    /// The key of the concept that `tokens`, whose key is `key`, mention.
    pub fn of(&self, corpus: &Corpus, document: usize, tokens: &Range<usize>, key: u64) -> u64 {
        let concept = if is_acronym(corpus, tokens) {
            self.defined.get(&(document, key)).or_else(|| self.acronyms.get(&key))
        } else {
            None
        };
        concept.or_else(|| self.long_forms.get(&key)).copied().unwrap_or(key)
    }
}

/// "AD" is one and "ad" is not, but "bmi" is where most write "BMI".
pub fn is_acronym(corpus: &Corpus, tokens: &Range<usize>) -> bool {
    let (case, word) = (corpus.tokens[tokens.start].case, corpus.word(tokens.start));
    tokens.len() == 1
        && (case >= Case::Mixed || case == Case::Lower && word.capital > 4 * word.lower)
}

impl Definitions {
    /// `text` is the corpus's latest document.
    pub fn read(&mut self, text: &Text, corpus: &Corpus) {
        if !text.tokens.iter().any(|token| token.gap == Gap::OPEN) {
            return;
        }
        let candidates = Candidates::find(text, |_| false);
        let document = corpus.latest();
        let first = corpus.documents[document].tokens.start;
        for &(short, long) in &candidates.acronyms {
            let Range { start, end } = candidates.all[long].tokens();
            let definition = Definition { document, long: first + start..first + end };
            self.0.entry(candidates.all[short].hash).or_default().push(definition);
        }
    }

    pub fn concepts(self, corpus: &Corpus, proposals: &Proposals) -> Concepts {
        let mut concepts = Concepts::default();
        let key_of = |definition: &Definition| corpus.key(definition.long.clone()).hash;
        for (&acronym, definitions) in &self.0 {
            let mut meanings: BTreeMap<Vec<String>, BTreeMap<u64, usize>> = BTreeMap::new();
            for definition in definitions {
                let forms = meanings.entry(word_starts(corpus, &definition.long)).or_default();
                *forms.entry(key_of(definition)).or_default() += 1;
            }
            // A meaning is likely if documents give it, or use its long form.
            let picks =
                |key| proposals.place_of(key).map_or(0.0, |at| proposals.all[at].votes.picks);
            let weight = |forms: &BTreeMap<u64, usize>| -> f32 {
                forms.iter().map(|(&key, &count)| count as f32 + picks(key)).sum()
            };
            let total: f32 = meanings.values().map(weight).sum();
            for forms in meanings.values() {
                let Some((&usual, _)) = forms.iter().max_by_key(|form| form.1) else { continue };
                let main = *concepts.long_forms.entry(usual).or_insert(usual);
                for &form in forms.keys() {
                    concepts.long_forms.entry(form).or_insert(main);
                }
                if weight(forms) * 2.0 > total {
                    concepts.acronyms.insert(acronym, main);
                }
            }
            for definition in definitions {
                let main = concepts.long_forms[&key_of(definition)];
                concepts.defined.insert((definition.document, acronym), main);
            }
        }
        for (acronym, long) in by_initials(corpus, proposals) {
            if !self.0.contains_key(&acronym) && !concepts.long_forms.contains_key(&long) {
                concepts.acronyms.insert(acronym, long);
            }
        }
        concepts
    }
}

/// The first letters of each content word, and of each part of a compound.
fn word_starts(corpus: &Corpus, tokens: &Range<usize>) -> Vec<String> {
    let content = tokens.clone().filter(|&at| corpus.tokens[at].is_content());
    let parts = content.flat_map(|at| {
        corpus.written(&(at..at + 1)).split(|c: char| !c.is_alphanumeric() && !"'’".contains(c))
    });
    parts.map(|part| part.to_lowercase().chars().take(SHARED_LETTERS).collect()).collect()
}

/// Pairs of keys: a leading acronym of three letters or more, and the one leading phrase that has them as initials.
fn by_initials(corpus: &Corpus, proposals: &Proposals) -> Vec<(u64, u64)> {
    let mut leading: Vec<&Proposal> =
        proposals.all.iter().filter(|one| one.votes.scores > 0.0 && !one.is_negated).collect();
    leading.sort_by(|a, b| b.votes.scores.total_cmp(&a.votes.scores));
    leading.truncate(LEADING);
    let initials = |phrase: &Proposal| -> String {
        word_starts(corpus, &phrase.tokens()).iter().flat_map(|word| word.chars().next()).collect()
    };
    let all_initials: Vec<String> = leading.iter().map(|phrase| initials(phrase)).collect();
    let pair = |acronym: &&Proposal| {
        let tokens = acronym.tokens();
        let letters = corpus.written(&tokens).trim_end_matches('s').to_lowercase();
        let is_upper = tokens.len() == 1 && corpus.tokens[tokens.start].case == Case::Upper;
        let mut fitting = leading.iter().zip(&all_initials).filter(|(_, found)| **found == letters);
        let (long, _) = fitting.next().filter(|_| is_upper && letters.chars().count() >= 3)?;
        fitting.next().is_none().then_some((acronym.key, long.key))
    };
    leading.iter().filter_map(pair).collect()
}
