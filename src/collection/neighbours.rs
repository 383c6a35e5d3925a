//! Finds the pages most like a page, at a cost for each that does not grow with the collection.

use std::collections::BTreeMap;

use super::page::Page;
use super::words::Words;
use crate::index::order;

/// The number of a tag, word or page, with its weight.
pub type Weighted = (usize, f64);

/// Pages kept for each term: those in which it weighs most.
const POSTINGS: usize = 200;
/// Words that stand for a page.
const TOPIC_WORDS: usize = 60;

/// The `count` heaviest, heaviest first; equals keep their order. No weight may be negative.
pub fn heaviest(entries: &[Weighted], count: usize) -> Vec<Weighted> {
    let keys = entries.iter().map(|entry| !(entry.1 as f32).to_bits());
    order::lowest(keys, count).into_iter().map(|place| entries[place]).collect()
}

/// Adds up the weights of each number, and puts the numbers in order.
pub fn summed(entries: impl Iterator<Item = Weighted>) -> Vec<Weighted> {
    let mut sums = BTreeMap::new();
    entries.for_each(|(number, weight)| *sums.entry(number).or_default() += weight);
    sums.into_iter().collect()
}

/// Scales a vector so that its product with itself is `square`.
pub fn scaled(mut vector: Vec<Weighted>, square: f64) -> Vec<Weighted> {
    let factor = (square / vector.iter().map(|term| term.1 * term.1).sum::<f64>()).sqrt();
    vector.iter_mut().for_each(|term| term.1 *= factor);
    vector
}

/// Inverse document frequency, smoothed so that two pages of two can still be alike.
pub fn rarity(pages_with: u32, pages: usize) -> f64 {
    libm::log((pages + 1) as f64 / f64::from(pages_with.max(1)))
}

/// By page, a unit vector of the words of its keyphrases.
pub fn topics(pages: &[Page], words: &Words) -> Vec<Vec<Weighted>> {
    let mut pages_with = vec![0; words.keys.len()];
    let mut last_page = vec![usize::MAX; words.keys.len()];
    for (place, page) in pages.iter().enumerate() {
        for word in page.words.iter().map(|&word| word as usize) {
            pages_with[word] += u32::from(std::mem::replace(&mut last_page[word], place) != place);
        }
    }
    let topic = |page: &Page| {
        let mut vector = summed(page.phrase_words.iter().copied());
        for (word, weight) in &mut vector {
            *weight = weight.sqrt() * rarity(pages_with[*word], pages.len());
        }
        vector.retain(|term| term.1 > 0.0);
        scaled(heaviest(&vector, TOPIC_WORDS), 1.0)
    };
    pages.iter().map(topic).collect()
}

/// An inverted index of the pages' vectors.
pub struct Neighbours<'a> {
    vectors: &'a [Vec<Weighted>],
    postings: Vec<Vec<Weighted>>,
    /// By page; all zero between searches.
    products: Vec<f64>,
}

impl<'a> Neighbours<'a> {
    pub fn among(vectors: &'a [Vec<Weighted>], is_included: impl Fn(usize) -> bool) -> Self {
        let terms = vectors.iter().flatten().map(|term| term.0 + 1).max().unwrap_or(0);
        let mut postings = vec![Vec::new(); terms];
        for (page, vector) in vectors.iter().enumerate().filter(|entry| is_included(entry.0)) {
            vector.iter().for_each(|&(term, weight)| postings[term].push((page, weight)));
        }
        for pages in postings.iter_mut().filter(|pages| pages.len() > POSTINGS) {
            *pages = heaviest(pages, POSTINGS);
        }
        Self { vectors, postings, products: vec![0.0; vectors.len()] }
    }

    /// The `count` other pages most like `page`, each with its cosine.
    pub fn nearest(&mut self, page: usize, count: usize) -> Vec<Weighted> {
        let mut met = Vec::new();
        for &(term, weight) in &self.vectors[page] {
            for &(other, theirs) in self.postings[term].iter().filter(|entry| entry.0 != page) {
                if self.products[other] == 0.0 {
                    met.push(other);
                }
                self.products[other] += weight * theirs;
            }
        }
        let product = |other: usize| (other, std::mem::take(&mut self.products[other]).min(1.0));
        heaviest(&met.into_iter().map(product).collect::<Vec<_>>(), count)
    }
}
