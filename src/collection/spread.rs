//! How each phrase is spread over the collection, and what that says of it as a tag.

use std::collections::BTreeMap;

use super::furniture::Furniture;
use super::page::Page;
use super::register::Register;
use super::words::Words;
use crate::index::Key;
use crate::text::phrase_words;

/// The most words of a tag that is looked for in a text.
const LONGEST: usize = 5;
/// From this many pages on, a phrase that nearly all of them have tells none apart.
const LARGE: usize = 12;
/// From this many on, such a phrase is the site's own if it looks like its name.
const SMALL: usize = 5;
const NEARLY_ALL: f64 = 0.9;

/// Where one page has one tag's words.
#[derive(Clone, Copy, Default)]
pub struct Mentions {
    pub count: u32,
    pub in_title: bool,
}

/// Nothing here depends on the tags that the pages came with, except which are looked for.
pub struct Spread {
    /// By page, in the order of the tags' numbers.
    pub mentions: Vec<Vec<(usize, Mentions)>>,
    /// By tag, the pages that mention it.
    pub pages: Vec<u32>,
    /// By tag, the sum of its scores as a keyphrase of single pages.
    pub support: Vec<f64>,
    /// By tag, whether it names the site and not a page's subject.
    pub is_sitewide: Vec<bool>,
    /// Pages that have words.
    pub total: usize,
}

impl Spread {
    pub fn of(pages: &[Page], words: &Words, register: &Register, furniture: &Furniture) -> Self {
        let mut spread = Self {
            mentions: Vec::new(),
            pages: vec![0; register.len()],
            support: vec![0.0; register.len()],
            is_sitewide: vec![false; register.len()],
            total: pages.iter().filter(|page| !page.words.is_empty()).count(),
        };
        for page in pages {
            let keys: Vec<Key> = page.words.iter().map(|&word| words.keys[word as usize]).collect();
            let mut mentions = BTreeMap::<usize, Mentions>::new();
            for (at, tag) in occurrences(&keys, register) {
                let mentions = mentions.entry(tag).or_default();
                mentions.count += 1;
                mentions.in_title |= at < page.title_length;
            }
            for &(tag, score) in &page.phrases {
                spread.support[tag] += score;
                // A vocabulary's label is mentioned through its synonyms.
                mentions.entry(tag).or_insert(Mentions { count: 1, in_title: false });
            }
            mentions.keys().for_each(|&tag| spread.pages[tag] += 1);
            spread.mentions.push(mentions.into_iter().collect());
        }
        spread.mark_sitewide(pages, register, furniture);
        spread
    }

    pub fn share(&self, tag: usize) -> f64 {
        f64::from(self.pages[tag]) / self.total.max(1) as f64
    }

    /// How often a page mentions a tag.
    pub fn count(&self, page: usize, tag: usize) -> u32 {
        let mentions = &self.mentions[page];
        mentions.binary_search_by_key(&tag, |entry| entry.0).map_or(0, |at| mentions[at].1.count)
    }

    fn mark_sitewide(&mut self, pages: &[Page], register: &Register, furniture: &Furniture) {
        let usual = register.found_spellings();
        let is_name = |tag: usize| !usual[tag].starts_with(char::is_lowercase);
        let mut titles = vec![0; register.len()];
        for (tag, mentions) in self.mentions.iter().flatten() {
            titles[*tag] += u32::from(mentions.in_title);
        }
        for (tag, titles) in titles.into_iter().enumerate() {
            // A subject that all pages share would be in their titles. Their publisher is not.
            let is_publisher = is_name(tag) && titles * 3 < self.pages[tag];
            let least = if is_publisher { SMALL } else { LARGE };
            self.is_sitewide[tag] = self.total >= least && self.share(tag) >= NEARLY_ALL;
        }
        let Some(language) = pages.iter().find_map(|page| page.language) else { return };
        for tag in furniture.names.iter().filter_map(|name| register.named(name.trim(), language)) {
            self.is_sitewide[tag] = true;
        }
        // A name in the footer that most pages also drop in their prose is the publisher's.
        for line in &furniture.lines {
            let keys: Vec<Key> =
                phrase_words(line, language.profile()).iter().map(|word| word.0).collect();
            for (_, tag) in occurrences(&keys, register) {
                self.is_sitewide[tag] |=
                    is_name(tag) && self.pages[tag] > 2 && self.share(tag) > 0.5;
            }
        }
    }
}

/// Each run of words that spells a tag: where it starts, and the tag.
fn occurrences(keys: &[Key], register: &Register) -> impl Iterator<Item = (usize, usize)> {
    (0..keys.len()).flat_map(move |start| {
        let mut phrase = Key::EMPTY;
        keys[start..].iter().take(LONGEST).filter_map(move |&word| {
            phrase = phrase.then(word);
            Some((start, register.with_key(phrase.hash)?))
        })
    })
}
