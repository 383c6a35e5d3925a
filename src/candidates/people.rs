//! Gathers the forms of a person's name: "President Elena Marsh", "Mrs Marsh", "Elena".

use std::ops::Range;

use super::names::{is_honorific, is_proper, is_word, is_word_at};
use super::{Candidate, Candidates};
use crate::lexicon::NameRole;
use crate::text::{Case, Cue, Ending, Gap, Tag, Text};

/// In tokens.
const LONGEST_NAME: usize = 4;
/// A word that stands beside a lone name less than once in this many times is there by chance.
const STRAY: usize = 60;
/// In letters. Few given names are longer, and few titles are shorter and unknown.
const LONGEST_GIVEN_NAME: u8 = 7;

/// Words with capitals, side by side.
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
    /// The candidate that is the fullest form of the name. Only a lone name keeps its title.
    pub fullest: usize,
    pub mentions: Vec<Range<usize>>,
}

impl Person {
    /// The person whom a candidate names. A lone name goes to whoever is named in full most often.
    pub fn named_by(text: &Text, candidates: &Candidates, candidate: &Candidate) -> Option<Self> {
        let runs_with = |word: u32| {
            let alone = candidates.index_of(text.words[word as usize].key.hash);
            let mentions =
                alone.into_iter().flat_map(|index| candidates.mentions(&candidates.all[index]));
            let named = mentions.filter(|tokens| tokens.len() == 1 && is_word(text, tokens.start));
            named.map(|tokens| run_around(text, tokens.start)).collect::<Vec<Run>>()
        };
        let last = candidate.tokens().end - 1;
        let own = if text.form(last).length == 1 {
            run_around(text, last)
        } else {
            run_ending_at(text, last)
        };
        // "Roe v. Wade" ends in a surname, but is no form of it.
        let start = candidate.tokens().start;
        if start < own.tokens.start && is_word(text, start) && !own.is_full() {
            return None;
        }
        let (given, surname) = match own.is_full() && candidate.tokens().len() > 1 {
            true => (own.given, own.surname),
            false => {
                let mut runs = runs_with(own.surname);
                if runs.iter().filter(|run| run.is_full()).count() * STRAY < runs.len() {
                    runs.clear();
                }
                commonest(runs.iter().filter(|run| run.surname == own.surname))
                    .or_else(|| commonest(runs.iter().filter(|run| run.given == own.surname)))
                    .unwrap_or((own.surname, own.surname))
            }
        };
        let mut runs = runs_with(surname);
        runs.retain(|run| run.surname == surname);
        let is_usual_bearer =
            given == surname || commonest(runs.iter()).is_none_or(|usual| usual.0 == given);
        runs.retain(|run| if run.is_full() { run.given == given } else { is_usual_bearer });
        let mut by_given_name = if given == surname { Vec::new() } else { runs_with(given) };
        by_given_name.retain(|run| run.given == given && run.surname != surname);
        if !by_given_name.iter().any(Run::is_full) {
            runs.append(&mut by_given_name);
        }
        let is_known_in_full = runs.iter().any(Run::is_full);
        let forms = runs.iter().filter_map(|run| {
            let form = if is_known_in_full { run.name() } else { run.tokens.clone() };
            Some((form.len(), candidates.spelled_by(text, form)?))
        });
        let alone = candidates.index_of(text.words[surname as usize].key.hash);
        let fullest = forms.rev().max_by_key(|form| form.0).map(|form| form.1).or(alone)?;
        Some(Self { fullest, mentions: runs.into_iter().map(|run| run.tokens).collect() })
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

fn run_around(text: &Text, word: usize) -> Run {
    let is_initial = |at: usize| {
        text.gap(at) == Gap::SPACE && text.form(at).length == 1 && is_word_at(text, at + 1)
    };
    let goes_on = |at: usize| {
        text.form(at).ending != Ending::Possessive
            && (is_word_at(text, at + 1)
                || is_initial(at + 1) && text.form(at + 1).case != Case::Lower)
    };
    run_ending_at(text, (word..word + LONGEST_NAME).find(|&at| !goes_on(at)).unwrap_or(word))
}

fn run_ending_at(text: &Text, last: usize) -> Run {
    let is_joined = |at: usize| text.gap(at + 1) == Gap::SPACE && text.tokens[at].tag != Tag::Noise;
    let is_given = |at: usize| {
        let (form, role) = (text.form(at), text.word(at).entry.name_role);
        let is_initial = form.length == 1
            && form.case != Case::Lower
            && text.source[text.tokens[at].end as usize..].starts_with('.');
        // "Hope Solo" has an ordinary word for a given name.
        let is_apt = role >= NameRole::Unknown
            || role == NameRole::Ordinary && at + 1 == last && is_proper(text, at);
        let is_word = is_word(text, at) && is_apt && form.ending != Ending::Possessive;
        is_initial || is_word && !is_honorific(text, at)
    };
    let is_inner = |at: usize| text.form(at).cues.has(Cue::Particle);
    let reach = (last.saturating_sub(LONGEST_NAME - 1)..last).rev();
    let names = reach.take_while(|&at| is_joined(at) && (is_given(at) || is_inner(at)));
    let first = names.filter(|&at| is_given(at)).last().unwrap_or(last);
    // An unknown word before a given name and a surname is a title: "Cartoonist Ada Moss".
    let role = |at: usize| text.word(at).entry.name_role;
    let is_titled = first + 1 < last
        && role(first) == NameRole::Unknown
        && role(first + 1) == NameRole::GivenName
        && text.form(first).length > LONGEST_GIVEN_NAME;
    let name_start = first + usize::from(is_titled);
    let titles = (0..first).rev().take_while(|&at| {
        is_joined(at) && text.form(at).case != Case::Lower && is_honorific(text, at)
    });
    let word = |at: usize| text.form(at).word;
    Run {
        tokens: titles.last().unwrap_or(first)..last + 1,
        name_start,
        given: word(name_start),
        surname: word(last),
    }
}
