//! The phrases that might be keyphrases, each with all its mentions.

mod acronyms;
mod grammar;
pub mod names;
mod people;
mod recurrence;
#[cfg(feature = "models")]
pub mod runs;
mod score;
mod set_phrases;
mod style;
pub mod terms;

use std::ops::Range;

use crate::index::{Interner, Key, places_where};
use crate::lexicon::NEUTRAL;
use crate::text::{Frame, Tag, Text, Token, Word, Zone};
use grammar::Role;
pub use grammar::{is_left_open, is_right_open};
pub use people::Person;
pub use recurrence::OPENING;
pub use score::{PhraseType, Scored, UNITS_PER_LOGIT, probability};
pub use style::Style;

/// Which words are candidates though they are no nouns. "Vegan" and "bake" make tags, not phrases.
pub fn lone_words(style: Style) -> fn(&Word) -> bool {
    match style {
        Style::Phrases => |_| false,
        Style::Tags => |word| word.entry.alone.everyday.max(word.entry.alone.scholarly) > NEUTRAL,
    }
}

/// In tokens. Longer phrases are under 1% of people's labels.
pub const LONGEST: usize = 6;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub hash: u64,
    /// The first mention's tokens, which stand for the phrase's words.
    start: u32,
    length: u16,
    pub in_title: bool,
    pub in_heading: bool,
    /// A word that people use as a tag, whatever its part of speech.
    pub is_tag: bool,
    pub count: u32,
    /// Mentions whose parts of speech make a noun phrase.
    pub well_formed: u32,
    /// Well-formed mentions that no longer noun phrase takes in.
    pub whole: u32,
    /// Mentions in the frame of a conversation, a message or a page.
    pub framed: u32,
    /// Indices into the list of all mentions.
    first: u32,
    last: u32,
    /// The token after the last mention.
    last_end: u32,
}

impl Candidate {
    pub fn tokens(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}

#[derive(Clone, Copy)]
struct Mention {
    start: u32,
    end: u32,
    /// The same phrase's next mention.
    next: u32,
}

pub struct Candidates {
    pub all: Vec<Candidate>,
    /// Pairs of an acronym and the long form that the text defines it by.
    pub acronyms: Vec<(usize, usize)>,
    mentions: Vec<Mention>,
    numbers: Interner,
}

impl Candidates {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            all: Vec::with_capacity(capacity),
            acronyms: Vec::new(),
            mentions: Vec::with_capacity(capacity),
            numbers: Interner::with_capacity(capacity),
        }
    }

    /// Every run of words that could be a noun phrase, and each word that `is_tag` accepts.
    #[inline(never)]
    pub fn find(text: &Text, is_tag: fn(&Word) -> bool) -> Self {
        let roles = grammar::roles(text, is_tag);
        let set_phrases = set_phrases::SetPhrases::count(text, &roles);
        let (tokens, joins) = (&text.tokens, recurrence::joins(text, &roles));
        let mut found = Self::with_capacity((tokens.len() * 3 / 4).min(tokens.len().isqrt() * 60));
        found.mentions.reserve(tokens.len());
        let opens = |at: usize| roles[tokens[at].form as usize].opens(joins[at + 1]);
        for start in places_where(tokens.len(), opens) {
            let first = &roles[tokens[start].form as usize];
            if first.is_tag && tokens[start].tag != Tag::Noise {
                let index = found.record(
                    text,
                    first.key.hash,
                    start..start + 1,
                    tokens[start].tag == Tag::Noun,
                );
                found.all[index].is_tag = true;
            }
            let mut phrase = first.role.may_start().then(|| grammar::Phrase::new(text, start));
            let mut name = names::Name::starting_with(first.piece);
            let mut key = Key::EMPTY;
            for at in start..tokens.len().min(start + LONGEST) {
                let word = &roles[tokens[at].form as usize];
                phrase.take_if(|phrase| !phrase.take(text, at, word.role, &set_phrases));
                name.take_if(|name| !name.take(text, at, word.piece));
                if phrase.is_none() && name.is_none() {
                    break;
                }
                key = key.then(word.key);
                let as_phrase = phrase.as_ref().filter(|phrase| {
                    word.role == Role::Head || phrase.may_end(text, at, word.role)
                });
                let as_name =
                    name.as_ref().is_some_and(|name| at > start && name.may_end(text, at));
                if as_phrase.is_some() || as_name {
                    let is_well_formed = as_phrase.is_some_and(grammar::Phrase::is_well_formed)
                        || as_name && names::starts_at(text, start);
                    found.record(text, key.hash, start..at + 1, is_well_formed);
                }
                if !joins[at + 1] {
                    break;
                }
            }
        }
        found.acronyms = acronyms::find(text, &found);
        found
    }

    /// Adds a mention, unless it overlaps the phrase's last one. Returns the phrase's index.
    #[inline(always)]
    fn record(
        &mut self,
        text: &Text,
        hash: u64,
        tokens: Range<usize>,
        is_well_formed: bool,
    ) -> usize {
        let index = self.numbers.number(hash);
        let mention = self.mentions.len() as u32;
        if index == self.all.len() {
            self.all.push(Candidate {
                hash,
                start: tokens.start as u32,
                length: tokens.len() as u16,
                in_title: false,
                in_heading: false,
                is_tag: false,
                count: 0,
                well_formed: 0,
                whole: 0,
                framed: 0,
                first: mention,
                last: NONE,
                last_end: 0,
            });
        }
        let candidate = &mut self.all[index];
        if candidate.last_end > tokens.start as u32 {
            return index;
        }
        if let Some(last) = self.mentions.get_mut(candidate.last as usize) {
            last.next = mention;
        }
        self.mentions.push(Mention {
            start: tokens.start as u32,
            end: tokens.end as u32,
            next: NONE,
        });
        let Token { zone, frame, .. } = text.tokens[tokens.start];
        candidate.framed += u32::from(frame != Frame::None);
        (candidate.last, candidate.last_end) = (mention, tokens.end as u32);
        candidate.count += 1;
        candidate.in_title |= zone == Zone::Title;
        candidate.in_heading |= zone == Zone::Heading;
        candidate.well_formed += u32::from(is_well_formed);
        candidate.whole += u32::from(
            is_well_formed & !is_left_open(text, tokens.start) & !is_right_open(text, tokens.end),
        );
        index
    }

    pub fn index_of(&self, hash: u64) -> Option<usize> {
        self.numbers.get(hash)
    }

    /// The candidate that these tokens are a mention of.
    pub fn spelled_by(&self, text: &Text, tokens: Range<usize>) -> Option<usize> {
        self.index_of(tokens.fold(Key::EMPTY, |key, at| key.then(text.word(at).key)).hash)
    }

    /// The tokens of each mention, in order.
    pub fn mentions(&self, candidate: &Candidate) -> impl Iterator<Item = Range<usize>> {
        let at = |index: u32| self.mentions.get(index as usize);
        std::iter::successors(at(candidate.first), move |mention| at(mention.next))
            .map(|mention| mention.start as usize..mention.end as usize)
    }

    /// The token at which the last mention starts.
    pub fn last_start(&self, candidate: &Candidate) -> usize {
        self.mentions[candidate.last as usize].start as usize
    }

    /// Calls `visit` with the index of each candidate that lies inside `candidate`.
    pub fn visit_parts(&self, text: &Text, candidate: &Candidate, mut visit: impl FnMut(usize)) {
        let tokens = candidate.tokens();
        for start in tokens.clone().filter(|&at| text.tokens[at].tag.is_open() && tokens.len() > 1)
        {
            let mut key = Key::EMPTY;
            for at in (start..tokens.end).take(LONGEST.min(tokens.len() - 1)) {
                key = key.then(text.word(at).key);
                if text.tokens[at].tag != Tag::Of
                    && let Some(part) = self.index_of(key.hash)
                {
                    visit(part);
                }
            }
        }
    }
}
