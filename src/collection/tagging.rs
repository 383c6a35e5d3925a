//! Chooses each page's tags.
//!
//! It works in rounds, each of which sees the tags that those before it added, until one adds none.
//! So if the result is given back as the pages' tags, nothing is added.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::chance::{Pairing, by_texts, chance};
use super::neighbours::{Weighted, heaviest};
use super::page::Page;
use super::spread::Spread;
use super::tag_statistics::TagStatistics;
use super::wording::{Usage, contains, wording};
use crate::text::phrase_key;
use crate::{Language, Options};

/// The least chance of a page's only tag.
const FIRST: f64 = 0.1;
/// The least chance of each further tag, on a site that came without tags.
const FURTHER: f64 = 0.2;
/// What a site that came with tags on every page adds to that, since it has less need of more.
const WHEN_TAGGED: f64 = 0.1;
/// What each tag that a page has already adds.
const PER_TAG: f64 = 0.05;
/// The least chance of a tag that the page never mentions.
const SURE: f64 = 0.5;
/// The least share of votes from further pages, so that one page cannot hand on all its tags.
const SECONDED: f64 = 0.08;

/// What spoke for giving a document a tag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    /// How often the document mentions it.
    pub mentions: u32,
    /// Whether the title does.
    pub in_title: bool,
    /// The documents that came with it. With none, it is new to the collection.
    pub uses: u32,
    /// Those of them that are among the 20 tagged documents most like this one.
    pub similar: u32,
}

/// One tag of one page.
#[derive(Clone, Copy)]
pub struct Choice {
    pub tag: usize,
    pub score: f64,
    /// `None` if the page came with it.
    pub reason: Option<Reason>,
}

pub struct Recommender<'a> {
    pub pages: &'a [Page],
    /// By page.
    pub topics: &'a [Vec<Weighted>],
    pub spread: &'a Spread,
    /// By tag.
    pub spellings: &'a [&'a str],
    pub options: &'a Options,
    /// Whether a page may get a tag that none came with.
    pub coins_tags: bool,
}

/// The site's tags as one round finds them.
struct Round<'a> {
    statistics: TagStatistics<'a>,
    /// By tag, whether it is one of the site's that the options let other pages have.
    is_on_offer: Vec<bool>,
    /// The stems of the site's tags.
    stems: BTreeSet<u64>,
    /// The share of the pages that came with tags.
    tagged_share: f64,
}

impl Recommender<'_> {
    /// By page: the tags that it came with, then new ones, best first.
    pub fn choose(&self) -> Vec<Vec<Choice>> {
        let given = |&tag: &usize| Choice { tag, score: 1.0, reason: None };
        let mut chosen: Vec<Vec<_>> =
            self.pages.iter().map(|page| page.given.iter().map(given).collect()).collect();
        let mut given_uses = vec![0; self.spellings.len()];
        self.pages.iter().flat_map(|page| &page.given).for_each(|&tag| given_uses[tag] += 1);
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            let tags: Vec<Vec<_>> =
                chosen.iter().map(|own| own.iter().map(|choice| choice.tag).collect()).collect();
            let mut round = self.round(&tags);
            for (place, own) in tags.iter().enumerate() {
                for (tag, score, Pairing { mentions, votes, .. }) in
                    self.additions(place, own, &mut round)
                {
                    let reason = Reason {
                        mentions: mentions.count,
                        in_title: mentions.in_title,
                        uses: given_uses[tag],
                        similar: votes.authors,
                    };
                    let at = chosen[place].partition_point(|other| other.score >= score);
                    chosen[place].insert(at, Choice { tag, score, reason: Some(reason) });
                    is_growing = true;
                }
            }
        }
        chosen
    }

    fn round<'a>(&'a self, tags: &'a [Vec<usize>]) -> Round<'a> {
        let mut verdicts = vec![None; self.spellings.len()];
        let mut stems = BTreeSet::new();
        for (place, own) in tags.iter().enumerate() {
            let Some(language) = self.pages[place].language else { continue };
            for &tag in own {
                verdicts[tag].get_or_insert_with(|| {
                    stems.insert(self.usage(place, tag, language).stem_key());
                    is_allowed(self.spellings[tag], language, self.options)
                });
            }
        }
        let tagged = self.pages.iter().filter(|page| !page.given.is_empty()).count();
        Round {
            tagged_share: tagged as f64 / self.pages.len().max(1) as f64,
            statistics: TagStatistics::of(self.pages, tags, self.topics, self.spread),
            is_on_offer: verdicts.into_iter().map(|verdict| verdict == Some(true)).collect(),
            stems,
        }
    }

    /// What a page that has the tags `own` gains in this round, best first.
    fn additions(
        &self,
        place: usize,
        own: &[usize],
        round: &mut Round,
    ) -> Vec<(usize, f64, Pairing)> {
        let page = &self.pages[place];
        let room = self.options.top.saturating_sub(own.len() + page.given_count - page.given.len());
        let mut additions = Vec::new();
        let Some(language) = page.language.filter(|_| room > 0 && !page.phrases.is_empty()) else {
            return additions;
        };
        let pairings = self.pairings(place, own, round);
        let scored = |(&tag, &pairing): (&usize, &Pairing)| {
            (tag, chance(tag, pairing, page.words.len(), &round.statistics, self.spread))
        };
        let ranking = heaviest(&pairings.iter().map(scored).collect::<Vec<_>>(), usize::MAX);
        let mut wordings: Vec<_> =
            own.iter().map(|&tag| self.usage(place, tag, language)).collect();
        for (tag, score) in ranking {
            if additions.len() == room
                || score < self.least_chance(own.len(), additions.len(), round)
            {
                break;
            }
            let pairing = pairings[&tag];
            let is_founded = match (own.is_empty(), pairing.mentions.count) {
                (true, 0) => score >= SURE,
                (true, _) => true,
                // Or else the tags that one round adds would spread further in the next.
                (false, _) => by_texts(tag, pairing.alone, self.spread) >= self.least(FURTHER),
            };
            let usage = self.usage(place, tag, language);
            // A site that has "Psychics" does not need "Psychic".
            let is_respelling =
                round.statistics.counts[tag].uses == 0 && round.stems.contains(&usage.stem_key());
            let repeats = is_respelling || wordings.iter().any(|other| usage.repeats(other));
            if is_founded && !repeats {
                additions.push((tag, score, pairing));
                wordings.push(usage);
            }
        }
        additions
    }

    /// For a page that had `own` tags before this round, and has gained `added` in it.
    fn least_chance(&self, own: usize, added: usize, round: &Round) -> f64 {
        self.least(match own + added {
            0 => FIRST,
            _ => FURTHER + WHEN_TAGGED * round.tagged_share + PER_TAG * own as f64,
        })
    }

    /// The caller's own limit wins, and it has approved a vocabulary's terms already.
    fn least(&self, usual: f64) -> f64 {
        self.options.min_score.unwrap_or(if self.options.vocabulary.is_some() {
            0.0
        } else {
            usual
        })
    }

    /// By tag: the page's keyphrases, and the site's tags that it mentions or that pages like it have.
    fn pairings(&self, place: usize, own: &[usize], round: &mut Round) -> BTreeMap<usize, Pairing> {
        let mut pairings = BTreeMap::<usize, Pairing>::new();
        for &(tag, score) in &self.pages[place].phrases {
            pairings.entry(tag).or_default().alone = Some(score);
        }
        for &(tag, mentions) in &self.spread.mentions[place] {
            if round.is_on_offer[tag] || pairings.contains_key(&tag) {
                pairings.entry(tag).or_default().mentions = mentions;
            }
        }
        for (tag, votes) in round.statistics.votes(place) {
            if votes.seconded >= SECONDED || pairings.contains_key(&tag) {
                pairings.entry(tag).or_default().votes = votes;
            }
        }
        let statistics = &round.statistics;
        pairings.retain(|&tag, pairing| {
            pairing.is_counted = !own.is_empty();
            let is_open = match (statistics.counts[tag].uses, pairing.alone) {
                (0, _) => self.coins_tags && !self.spread.is_sitewide[tag],
                (_, Some(_)) => true,
                // Whoever tagged a page has weighed the site's broad tags for it.
                (_, None) => {
                    own.is_empty() && round.is_on_offer[tag] && !statistics.is_structural(tag)
                }
            };
            is_open && !own.contains(&tag)
        });
        pairings
    }

    fn usage(&self, page: usize, tag: usize, language: Language) -> Usage {
        Usage::new(self.spellings[tag], language, self.spread.count(page, tag))
    }
}

/// Extraction applies the options to a page's own phrases. This applies them to the site's tags.
fn is_allowed(tag: &str, language: Language, options: &Options) -> bool {
    let (key, words) = (phrase_key(tag, language), wording(tag, language));
    // "IT" and "Go" are spelled like the commonest words, so only a keyphrase shows their sense.
    tag.len() > 2
        && options.vocabulary.is_none()
        && tag.split_whitespace().count() <= options.max_words
        && options.ignore.iter().all(|phrase| phrase_key(phrase, language) != key)
        && options.stop_words.iter().all(|stop| !contains(&words, &wording(stop, language)))
}
