//! What the pages that have tags say of how the site is tagged.

use std::collections::BTreeMap;

use super::neighbours::{Neighbours, Weighted};
use super::page::Page;
use super::spread::Spread;

/// Tagged pages that vote on a page's tags.
const VOTERS: usize = 20;
/// Added to the weight of all votes, so that a few distant pages decide little.
const ABSTENTIONS: f64 = 0.03;

/// How the tagged pages treat one phrase.
#[derive(Clone, Copy, Default)]
pub struct TagCounts {
    /// Those that have it as a tag.
    pub uses: u32,
    /// Those that mention it.
    pub mentioning: u32,
    /// Those that do both.
    pub taken_up: u32,
    /// The sum of its scores as their keyphrase.
    pub support: f64,
}

/// What the pages most like one page say of a tag: a weighted k-nearest-neighbour vote.
#[derive(Clone, Copy, Default)]
pub struct Votes {
    /// The share of the votes that it won.
    pub share: f64,
    /// That share without the most similar page that has it.
    pub seconded: f64,
    /// The voters that came with it.
    pub authors: u32,
}

pub struct TagStatistics<'a> {
    pages: &'a [Page],
    tags: &'a [Vec<usize>],
    neighbours: Neighbours<'a>,
    /// By tag.
    pub counts: Vec<TagCounts>,
    /// Pages that have tags.
    pub tagged: u32,
    /// For each of them, the tags that it mentions and that no other page has. After Good and
    /// Turing, this tells how readily the authors make up a new tag.
    pub novelty: f64,
}

impl<'a> TagStatistics<'a> {
    /// `tags` and `topics` are by page.
    pub fn of(
        pages: &'a [Page],
        tags: &'a [Vec<usize>],
        topics: &'a [Vec<Weighted>],
        spread: &Spread,
    ) -> Self {
        let mut counts = vec![TagCounts::default(); spread.pages.len()];
        let mut tagged = 0;
        for (place, own) in tags.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
            tagged += 1;
            own.iter().for_each(|&tag| counts[tag].uses += 1);
            pages[place].phrases.iter().for_each(|&(tag, score)| counts[tag].support += score);
            for &(tag, _) in &spread.mentions[place] {
                counts[tag].mentioning += 1;
                counts[tag].taken_up += u32::from(own.contains(&tag));
            }
        }
        let unique = counts.iter().filter(|tag| tag.uses == 1 && tag.taken_up == 1).count();
        let novelty = (unique + 1) as f64 / f64::from(tagged + 1);
        let neighbours = Neighbours::among(topics, |page| !tags[page].is_empty());
        Self { pages, tags, neighbours, counts, tagged, novelty }
    }

    /// A tag that nearly every tagged page has, such as "post", files pages by kind, not subject.
    pub fn is_structural(&self, tag: usize) -> bool {
        let uses = self.counts[tag].uses;
        uses > 1 && uses * 5 >= self.tagged * 4
    }

    /// By tag, for the tags of the pages most like `page`.
    pub fn votes(&mut self, page: usize) -> BTreeMap<usize, Votes> {
        let mut votes = BTreeMap::<usize, Votes>::new();
        let voters = self.neighbours.nearest(page, VOTERS);
        let all = voters.iter().map(|voter| voter.1 * voter.1).sum::<f64>() + ABSTENTIONS;
        for (voter, likeness) in voters {
            let vote = likeness * likeness / all;
            for tag in &self.tags[voter] {
                let votes = votes.entry(*tag).or_default();
                votes.seconded += if votes.share > 0.0 { vote } else { 0.0 };
                votes.share += vote;
                votes.authors += u32::from(self.pages[voter].given.contains(tag));
            }
        }
        votes
    }
}
