//! Gathers the forms of a person's name: "President Elena Marsh", "Mrs Marsh", "Elena".

use std::ops::Range;

use super::names::{is_honorific, is_word, is_word_at};
use super::{Candidate, Candidates};
use crate::index::order;
use crate::lexicon::NameRole;
use crate::text::{Case, Cue, Ending, Gap, Tag, Text};

/// In tokens.
const LONGEST_NAME: usize = 4;

/// Words with capitals, side by side.
#[derive(Clone)]
struct Run {
    /// With the titles before the name.
    tokens: Range<usize>,
    name_start: usize,
    /// Its first and last word.
    given: u32,
    surname: u32,
}

impl Run {
    fn name(&self) -> Range<usize> {
        self.name_start..self.tokens.end
    }

    fn is_full(&self) -> bool {
        self.name().len() > 1
    }
}

pub struct Person {
    /// The candidate that is the fullest form of the name, without titles.
    pub fullest: usize,
    pub mentions: Vec<Range<usize>>,
}

/// Every run of a text that could be a person's name.
pub struct People {
    /// In order of their last words.
    runs: Vec<Run>,
}

impl People {
    pub fn find(text: &Text) -> Self {
        let ends = (0..text.tokens.len()).filter(|&at| {
            is_word(text, at)
                && (!is_word_at(text, at + 1) || text.form(at).ending == Ending::Possessive)
        });
        let mut runs: Vec<Run> = ends.map(|last| run_ending_at(text, last)).collect();
        order::sort_by_key(&mut runs, |run| run.surname);
        Self { runs }
    }

    fn ending_in(&self, word: u32) -> &[Run] {
        let rest = &self.runs[self.runs.partition_point(|run| run.surname < word)..];
        &rest[..rest.partition_point(|run| run.surname == word)]
    }

    /// The person whom a candidate names. A lone name goes to whoever is named in full most often.
    pub fn named_by(
        &self,
        text: &Text,
        candidates: &Candidates,
        candidate: &Candidate,
    ) -> Option<Person> {
        let own = run_ending_at(text, candidate.tokens().end - 1);
        let is_full = own.is_full() && candidate.tokens().len() > 1;
        let usual_bearer = commonest(self.ending_in(own.surname).iter());
        let by_given_name = || commonest(self.runs.iter().filter(|run| run.given == own.surname));
        let (given, surname) = match is_full {
            true => (own.given, own.surname),
            false => usual_bearer.or_else(by_given_name).unwrap_or((own.surname, own.surname)),
        };
        let has_surname =
            commonest(self.ending_in(surname).iter()).is_none_or(|usual| usual.0 == given);
        let with_surname = self.ending_in(surname).iter();
        let with_surname =
            with_surname.filter(|run| if run.is_full() { run.given == given } else { has_surname });
        let is_shared = self
            .runs
            .iter()
            .any(|run| run.is_full() && run.given == given && run.surname != surname);
        let by_first_name = self
            .ending_in(given)
            .iter()
            .filter(|run| !run.is_full() && given != surname && !is_shared);
        let runs: Vec<&Run> = with_surname.chain(by_first_name).collect();
        let forms = runs
            .iter()
            .filter_map(|run| Some((run.name().len(), candidates.spelled_by(text, run.name())?)));
        let (_, fullest) = forms.rev().max_by_key(|form| form.0)?;
        Some(Person { fullest, mentions: runs.iter().map(|run| run.tokens.clone()).collect() })
    }
}

/// The first and last word of the commonest full name, by Boyer and Moore's majority vote.
fn commonest<'a>(runs: impl Iterator<Item = &'a Run>) -> Option<(u32, u32)> {
    let (mut leader, mut lead) = (None, 0);
    for name in runs.filter(|run| run.is_full()).map(|run| Some((run.given, run.surname))) {
        match () {
            _ if name == leader => lead += 1,
            _ if lead == 0 => (leader, lead) = (name, 1),
            _ => lead -= 1,
        }
    }
    leader
}

fn run_ending_at(text: &Text, last: usize) -> Run {
    let is_joined = |at: usize| text.gap(at + 1) == Gap::SPACE && text.tokens[at].tag != Tag::Noise;
    let is_given = |at: usize| {
        let (form, role) = (text.form(at), text.word(at).entry.name_role);
        let is_initial = form.length == 1 && text.spelling(at).starts_with(char::is_uppercase);
        let is_word =
            is_word(text, at) && role >= NameRole::Unknown && form.ending != Ending::Possessive;
        is_initial || is_word && !is_honorific(text, at)
    };
    let is_inner = |at: usize| text.form(at).cues.has(Cue::Particle);
    let reach = (last.saturating_sub(LONGEST_NAME - 1)..last).rev();
    let names = reach.take_while(|&at| is_joined(at) && (is_given(at) || is_inner(at)));
    let name_start = names.filter(|&at| is_given(at)).last().unwrap_or(last);
    let titles = (0..name_start).rev().take_while(|&at| {
        is_joined(at) && text.form(at).case != Case::Lower && is_honorific(text, at)
    });
    let word = |at: usize| text.form(at).word;
    Run {
        tokens: titles.last().unwrap_or(name_start)..last + 1,
        name_start,
        given: word(name_start),
        surname: word(last),
    }
}
