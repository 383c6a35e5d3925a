//! What the tags that pages came with say of how the site's authors tag.

use std::collections::BTreeMap;

use super::neighbours::{Neighbours, Weighted};
use super::page::Page;
use super::spread::{Mentions, Spread};

/// Tagged pages that vote on a page's tags.
const VOTERS: usize = 20;
/// Added to the weight of all votes, so that a few distant pages decide little.
const ABSTENTIONS: f64 = 0.03;
/// Uses of tags that a site must show before its habits count for half.
const SETTLED: f64 = 10.0;

/// The case for giving a page one of the site's tags.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    pub mentions: Mentions,
    /// The share of the votes of similar pages that it won.
    pub votes: f64,
    /// That share without the most similar page that has it.
    pub seconded: f64,
    /// Of the tagged pages that mention it, the share that have it: Kea's keyphraseness.
    pub uptake: f64,
}

pub struct Habits<'a> {
    pages: &'a [Page],
    spread: &'a Spread,
    tagged: Neighbours<'a>,
    tagged_count: usize,
    /// By tag, the pages that came with it.
    pub uses: Vec<u32>,
    /// By tag, the tagged pages that mention it, and how many of those have it.
    uptake: Vec<(u32, u32)>,
    /// The Good-Turing estimate of the chance that an author's next tag is a new one.
    pub novelty: f64,
}

impl<'a> Habits<'a> {
    pub fn of(pages: &'a [Page], topics: &'a [Vec<Weighted>], spread: &'a Spread) -> Self {
        let mut uses = vec![0; spread.pages.len()];
        let mut uptake = vec![(0, 0); spread.pages.len()];
        for (page, mentions) in pages.iter().zip(&spread.mentions) {
            page.given.iter().for_each(|&tag| uses[tag] += 1);
            for &(tag, _) in mentions.iter().filter(|_| !page.given.is_empty()) {
                uptake[tag].0 += 1;
                uptake[tag].1 += u32::from(page.given.contains(&tag));
            }
        }
        let used_once = uses.iter().filter(|&&count| count == 1).count() as f64;
        let novelty = (used_once + SETTLED) / (f64::from(uses.iter().sum::<u32>()) + SETTLED);
        let tagged = Neighbours::among(topics, |page| !pages[page].given.is_empty());
        let tagged_count = pages.iter().filter(|page| !page.given.is_empty()).count();
        Self { pages, spread, tagged, tagged_count, uses, uptake, novelty }
    }

    /// A tag that nearly every tagged page has, such as "post", files pages by kind, not subject.
    pub fn is_structural(&self, tag: usize) -> bool {
        self.uses[tag] > 1 && self.uses[tag] as usize * 5 >= self.tagged_count * 4
    }

    /// The site's tags that the page mentions, or that pages like it have.
    pub fn evidence(&mut self, page: usize) -> BTreeMap<usize, Evidence> {
        let mut evidence = BTreeMap::<usize, Evidence>::new();
        for &(tag, mentions) in self.spread.mentions[page].iter().filter(|m| self.uses[m.0] > 0) {
            let (mentioning, having) = self.uptake[tag];
            let uptake = (f64::from(having) + 0.3) / (f64::from(mentioning) + 1.0);
            evidence.insert(tag, Evidence { mentions, uptake, ..Evidence::default() });
        }
        let voters = self.tagged.nearest(page, VOTERS);
        let all = voters.iter().map(|voter| voter.1 * voter.1).sum::<f64>() + ABSTENTIONS;
        for (voter, likeness) in voters {
            for &tag in &self.pages[voter].given {
                let case = evidence.entry(tag).or_default();
                let vote = likeness * likeness / all;
                case.seconded += if case.votes > 0.0 { vote } else { 0.0 };
                case.votes += vote;
            }
        }
        evidence
    }
}
