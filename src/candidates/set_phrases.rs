//! Tells "design for testing" and "Marks and Spencer" from any two nouns with a word between.

use super::grammar::{Part, Role};
use crate::index::scatter;
use crate::text::{Case, Gap, Text};

/// Counts, up to two, of each link with the words on its sides. They share slots, which at worst
/// lets a few more candidates through.
pub struct SetPhrases {
    counts: Vec<u8>,
}

impl SetPhrases {
    pub fn count(text: &Text, parts: &[Part]) -> Self {
        let mut found = Self { counts: vec![0; (text.tokens.len() * 2).next_power_of_two()] };
        let links = (1..text.tokens.len())
            .filter(|&at| parts[text.tokens[at].form as usize].role == Role::Link);
        // One "end-to-end" vouches for "end to end".
        let compounds = text
            .forms
            .iter()
            .filter(|form| form.is_compound)
            .map(|form| text.words[form.word as usize].key.hash);
        for hash in links.filter_map(|link| hash_around(text, link)).chain(compounds) {
            let slot = found.slot(hash);
            found.counts[slot] = found.counts[slot].saturating_add(1);
        }
        found
    }

    /// Whether the link at `link` recurs between the same words, or stands in a name or a title.
    pub fn has(&self, text: &Text, link: usize) -> bool {
        hash_around(text, link).is_some_and(|hash| {
            self.counts[self.slot(hash)] > 1
                || [link - 1, link + 1].iter().all(|&at| text.form(at).case != Case::Lower)
        })
    }

    fn slot(&self, hash: u64) -> usize {
        (scatter(hash) >> 32) as usize & (self.counts.len() - 1)
    }
}

fn hash_around(text: &Text, link: usize) -> Option<u64> {
    let is_joined = text.gap(link) == Gap::SPACE && text.gap(link + 1) == Gap::SPACE;
    is_joined.then(|| {
        text.word(link - 1).key.then(text.word(link).key).then(text.word(link + 1).key).hash
    })
}
