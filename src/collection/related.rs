//! Links each page to those on the same subject.

use super::neighbours::{Neighbours, Weighted, heaviest, rarity, scaled, summed};
use super::page::Page;
use super::spread::Spread;
use super::tagging::Choice;

const MOST_LINKS: usize = 5;
const MOST_SHARED: usize = 5;
/// Pages that are less alike have a word or two in common by chance.
const LEAST_LIKENESS: f64 = 0.03;
/// The part of the likeness that comes from tags. The rest comes from words.
const TAG_SHARE: f64 = 0.3;

pub struct Link {
    pub page: usize,
    pub score: f64,
    /// Tags, most telling first.
    pub shared: Vec<usize>,
}

pub fn find(
    pages: &[Page],
    topics: Vec<Vec<Weighted>>,
    tags: &[Vec<Choice>],
    spread: &Spread,
) -> Vec<Vec<Link>> {
    let mut uses = vec![0; spread.pages.len()];
    tags.iter().flatten().for_each(|choice| uses[choice.tag] += 1);
    // Tags take the first numbers, and words those after them.
    let vector = |(topic, tags): (Vec<Weighted>, &Vec<Choice>)| {
        let tags = tags.iter().map(|&Choice { tag, .. }| (tag, rarity(uses[tag], pages.len())));
        let words = topic.into_iter().map(|(word, weight)| (uses.len() + word, weight));
        [scaled(tags.collect(), TAG_SHARE), scaled(words.collect(), 1.0 - TAG_SHARE)].concat()
    };
    let vectors: Vec<_> = topics.into_iter().zip(tags).map(vector).collect();
    let subject = |(page, tags): (&Page, &Vec<Choice>)| {
        let phrases = page.phrases.iter().filter(|phrase| !spread.is_sitewide[phrase.0]);
        summed(phrases.copied().chain(tags.iter().map(|choice| (choice.tag, 1.0))))
    };
    let subjects: Vec<_> = pages.iter().zip(tags).map(subject).collect();

    let mut neighbours = Neighbours::among(&vectors, |_| true);
    let links = |from: usize| {
        let near = neighbours.nearest(from, 2 * MOST_LINKS).into_iter();
        near.filter(|&(_, score)| score >= LEAST_LIKENESS)
            .map(|(page, score)| Link {
                page,
                score,
                shared: shared(&subjects[from], &subjects[page]),
            })
            .filter(|link| !link.shared.is_empty())
            .take(MOST_LINKS)
            .collect()
    };
    (0..pages.len()).map(links).collect()
}

/// Both lists are in the order of the tags' numbers.
fn shared(ours: &[Weighted], theirs: &[Weighted]) -> Vec<usize> {
    let both = ours.iter().filter_map(|&(tag, weight)| {
        let place = theirs.binary_search_by_key(&tag, |other| other.0).ok()?;
        Some((tag, weight * theirs[place].1))
    });
    heaviest(&both.collect::<Vec<_>>(), MOST_SHARED).into_iter().map(|tag| tag.0).collect()
}
