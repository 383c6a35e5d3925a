//! Applies what the caller and the author say about particular phrases.

mod options;
mod vocabulary;

use crate::candidates::Scored;
use crate::candidates::UNITS_PER_LOGIT;
use crate::candidates::terms::Terms;
use crate::candidates::{Candidate, Candidates, lone_words};
use crate::index::Interner;
use crate::text::{SEPARATORS, Tag, Text, phrase_key};
pub use options::Options;
pub use vocabulary::{Term, Vocabulary};

/// In log-odds. It lifts a score of 0.05 to 0.5.
const BOOST: f64 = 3.0;
/// In log-odds, for a phrase on the document's own "Keywords:" line.
const AUTHOR_KEYWORD: f64 = 2.5;
/// In log-odds, for each related term that the text mentions too: KEA++'s node degree.
const RELATED_TERM: f64 = 0.25;
const MOST_RELATED_TERMS: usize = 4;

/// A change to one candidate's score that does not come from the trees.
#[derive(Clone, Copy)]
pub struct Bonus {
    pub reason: &'static str,
    pub score: i32,
}

/// The candidates as the options shape them.
pub struct CandidatePool<'a> {
    pub candidates: Candidates,
    /// Candidates that skip the screen and the rules against fragments, with their bonuses.
    pub favoured: Vec<(usize, Bonus)>,
    /// By candidate, its label in the vocabulary; empty without one.
    pub labels: Vec<&'a str>,
    ignored: Interner,
    max_words: usize,
}

impl<'a> CandidatePool<'a> {
    pub fn new(text: &mut Text, options: &'a Options) -> Self {
        Self::finding(text, options, |text| Candidates::find(text, lone_words(options.style)))
    }

    /// `find` gives the candidates, unless the options have a vocabulary.
    pub fn finding(
        text: &mut Text,
        options: &'a Options,
        find: impl FnOnce(&Text) -> Candidates,
    ) -> Self {
        let language = text.profile;
        for (_, _, tokens) in Terms::of(&options.stop_words, language).matches(text) {
            text.tokens[tokens].iter_mut().for_each(|token| token.tag = Tag::Noise);
        }
        let mut pool = Self {
            candidates: Candidates::with_capacity(0),
            favoured: Vec::new(),
            labels: Vec::new(),
            ignored: Interner::with_capacity(0),
            max_words: options.max_words,
        };
        for phrase in &options.ignore {
            pool.ignored.number(phrase_key(phrase, language).hash);
        }
        let keywords = author_keywords(text);
        let wishes = [
            (Terms::of(&options.boost, language), bonus("Boost", BOOST)),
            (Terms::of(&keywords, language), bonus("AuthorKeyword", AUTHOR_KEYWORD)),
        ];
        match &options.vocabulary {
            Some(vocabulary) => pool.assign(text, vocabulary, &wishes),
            None => pool.extract(text, find(text), &wishes),
        }
        crate::index::order::sort_by_key(&mut pool.favoured, |&(candidate, _)| candidate as u32);
        pool
    }

    pub fn bonuses(&self, candidate: usize) -> impl Iterator<Item = Bonus> {
        let start = self.favoured.partition_point(|&(other, _)| other < candidate);
        self.favoured[start..]
            .iter()
            .take_while(move |entry| entry.0 == candidate)
            .map(|entry| entry.1)
    }

    pub fn add_bonuses(&self, shortlist: &mut [Scored]) {
        for scored in shortlist {
            scored.score += self.bonuses(scored.candidate).map(|bonus| bonus.score).sum::<i32>();
        }
    }

    fn extract(&mut self, text: &Text, found: Candidates, wishes: &[(Terms, Bonus)]) {
        self.candidates = found;
        for (terms, bonus) in wishes {
            let included = self.candidates.include(text, terms);
            self.favoured.extend(included.into_iter().map(|candidate| (candidate, *bonus)));
        }
        // An acronym and its long form are one phrase, so a ban on either holds for both.
        for &(short, long) in &self.candidates.acronyms {
            let hashes = [short, long].map(|index| self.candidates.all[index].hash);
            if hashes.iter().any(|&hash| self.ignored.get(hash).is_some()) {
                for hash in hashes {
                    self.ignored.number(hash);
                }
            }
        }
    }

    fn assign(&mut self, text: &Text, vocabulary: &'a Vocabulary, wishes: &[(Terms, Bonus)]) {
        let hash_of = |phrase: &str| phrase_key(phrase, text.profile).hash;
        let (terms, names) = (vocabulary.terms(), vocabulary.names(text.profile));
        let mentioned;
        (self.candidates, mentioned) =
            Candidates::of_terms(text, names, |term| hash_of(&terms[term].label));
        for (candidate, term) in mentioned.into_iter().map(|term| &terms[term]).enumerate() {
            self.labels.push(&term.label);
            let is_mentioned = |label: &&String| {
                self.candidates.index_of(hash_of(label)).is_some_and(|other| other != candidate)
            };
            let related = term.related.iter().filter(is_mentioned).take(MOST_RELATED_TERMS).count();
            self.favoured.push((candidate, bonus("RelatedTerms", RELATED_TERM * related as f64)));
            let names: Vec<u64> =
                term.synonyms.iter().chain([&term.label]).map(|name| hash_of(name)).collect();
            for (wished, bonus) in wishes {
                if names.iter().any(|&name| wished.term_named(name).is_some()) {
                    self.favoured.push((candidate, *bonus));
                }
            }
        }
    }

    /// Whether the options let the candidate be a result.
    pub fn allows(&self, index: usize) -> bool {
        let candidate: &Candidate = &self.candidates.all[index];
        let words = match self.labels.get(index) {
            Some(label) => label.split_whitespace().count(),
            None => candidate.tokens().len(),
        };
        words <= self.max_words && self.ignored.get(candidate.hash).is_none()
    }
}

fn bonus(reason: &'static str, log_odds: f64) -> Bonus {
    Bonus { reason, score: (log_odds * UNITS_PER_LOGIT) as i32 }
}

fn author_keywords<'a>(text: &Text<'a>) -> Vec<&'a str> {
    let lists = text.keyword_lists.iter().map(|list| &text.source[list.start..list.end]);
    lists
        .flat_map(|list| list.split(SEPARATORS))
        .flat_map(|item| item.split(" – "))
        .flat_map(|item| item.split(". "))
        .collect()
}
