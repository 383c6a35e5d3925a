//! Chooses each page's tags.
//!
//! How many a page gets depends on the texts alone, never on the tags that pages came with. So if
//! the result is given back as the pages' tags, every page is full and nothing is added.

use super::chance;
use super::habits::Habits;
use super::neighbours::{Weighted, heaviest};
use super::page::Page;
use super::register::Register;
use super::spread::Spread;
use super::wording::{Usage, contains, wording};
use crate::text::phrase_key;
use crate::{Language, Options};

/// The least chance at which a site's tag goes to a page that never mentions it.
const UNMENTIONED: f64 = 0.2;
/// And the least share of votes from further pages, so that one page cannot hand on all its tags.
const SECONDED: f64 = 0.08;

struct Tagger<'a> {
    habits: Habits<'a>,
    spread: &'a Spread,
    found_spellings: Vec<&'a str>,
    options: &'a Options,
    /// By tag, whether it is one of the site's that the options let other pages have.
    is_on_offer: Vec<bool>,
}

/// By page: the tags that it came with, then the best new ones.
pub fn choose(
    pages: &[Page],
    topics: &[Vec<Weighted>],
    spread: &Spread,
    register: &Register,
    options: &Options,
) -> Vec<Vec<Weighted>> {
    let spellings = register.spellings();
    let is_on_offer = on_offer(pages, &spellings, options);
    let habits = Habits::of(pages, topics, spread);
    let found_spellings = register.found_spellings();
    let mut tagger = Tagger { habits, spread, found_spellings, options, is_on_offer };
    pages.iter().enumerate().map(|(place, page)| tagger.tags(place, page)).collect()
}

impl Tagger<'_> {
    fn tags(&mut self, place: usize, page: &Page) -> Vec<Weighted> {
        let mut tags: Vec<Weighted> = page.given.iter().map(|&tag| (tag, 1.0)).collect();
        let Some(language) = page.language else { return tags };
        let own = self.own_phrases(page);
        let reserve = self.distinct(place, &own, language);
        let room = reserve.len().saturating_sub(page.given_count);
        if room == 0 {
            return tags;
        }
        let full = tags.len() + room;
        let mut wordings: Vec<_> =
            tags.iter().map(|tag| self.usage(place, tag.0, language)).collect();
        for (tag, score) in self.ranking(place, page, &own) {
            if tags.len() == full || !self.is_enough(score) {
                break;
            }
            let words = self.usage(place, tag, language);
            let is_new = self.habits.uses[tag] == 0;
            let repeats = is_new && wordings.iter().any(|other| words.repeats(other));
            if !repeats && !page.given.contains(&tag) {
                tags.push((tag, score));
                wordings.push(words);
            }
        }
        for phrase in reserve {
            if tags.len() < full && tags.iter().all(|tag| tag.0 != phrase.0) {
                tags.push(phrase);
            }
        }
        heaviest(&tags, usize::MAX)
    }

    fn usage(&self, page: usize, tag: usize, language: Language) -> Usage {
        Usage::new(self.found_spellings[tag], language, self.spread.count(page, tag))
    }

    fn is_enough(&self, score: f64) -> bool {
        self.options.min_score.is_none_or(|least| score >= least)
    }

    /// The page's keyphrases in the light of the other texts, best first.
    fn own_phrases(&self, page: &Page) -> Vec<Weighted> {
        let phrases = page.phrases.iter().filter(|phrase| !self.spread.is_sitewide[phrase.0]);
        let scored =
            phrases.map(|&(tag, alone)| (tag, chance::in_collection(tag, alone, self.spread)));
        heaviest(&scored.filter(|phrase| self.is_enough(phrase.1)).collect::<Vec<_>>(), usize::MAX)
    }

    /// The tags that the page would get if no page had any.
    fn distinct(&self, place: usize, own: &[Weighted], language: Language) -> Vec<Weighted> {
        let mut wordings: Vec<Usage> = Vec::new();
        let is_fresh = |phrase: &Weighted| {
            let words = self.usage(place, phrase.0, language);
            let is_fresh = !wordings.iter().any(|other| words.repeats(other));
            wordings.extend(is_fresh.then_some(words));
            is_fresh
        };
        own.iter().copied().filter(is_fresh).take(self.options.top).collect()
    }

    /// The page's keyphrases and the site's tags together, best first.
    fn ranking(&mut self, place: usize, page: &Page, own: &[Weighted]) -> Vec<Weighted> {
        let new = own.iter().filter(|phrase| self.habits.uses[phrase.0] == 0);
        let mut ranking: Vec<Weighted> = new
            .map(|&(tag, score)| (tag, chance::as_new_tag(score, self.habits.novelty)))
            .collect();
        for (tag, evidence) in self.habits.evidence(place) {
            let alone = page.phrases.iter().find(|phrase| phrase.0 == tag).map(|phrase| phrase.1);
            let score = chance::as_site_tag(alone, evidence);
            let is_founded = evidence.mentions.count > 0
                || evidence.seconded >= SECONDED && score >= UNMENTIONED;
            let is_topical = !self.habits.is_structural(tag);
            if alone.is_some() || self.is_on_offer[tag] && is_topical && is_founded {
                ranking.push((tag, score));
            }
        }
        heaviest(&ranking, usize::MAX)
    }
}

/// Extraction applies the options to a page's own phrases. This applies them to the site's tags.
fn on_offer(pages: &[Page], spellings: &[&str], options: &Options) -> Vec<bool> {
    let mut verdicts = vec![None; spellings.len()];
    for (page, language) in pages.iter().filter_map(|page| Some((page, page.language?))) {
        for &tag in &page.given {
            verdicts[tag].get_or_insert_with(|| is_allowed(spellings[tag], language, options));
        }
    }
    verdicts.into_iter().map(|verdict| verdict == Some(true)).collect()
}

fn is_allowed(tag: &str, language: Language, options: &Options) -> bool {
    let (key, words) = (phrase_key(tag, language), wording(tag, language));
    options.vocabulary.is_none()
        && tag.split_whitespace().count() <= options.max_words
        && options.ignore.iter().all(|phrase| phrase_key(phrase, language) != key)
        && options.stop_words.iter().all(|stop| !contains(&words, &wording(stop, language)))
}
