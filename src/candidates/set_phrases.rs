//! Tells "design for testing" and "Marks and Spencer" from any two nouns with a word between.

use super::grammar::{Part, Role};
use super::recurrence::Sketch;
use crate::index::places_where;
use crate::text::{Case, Gap, Text};

/// Counts of each link with the words on its sides.
pub struct SetPhrases<'a> {
    counts: Sketch,
    parts: &'a [Part],
}

impl<'a> SetPhrases<'a> {
    pub fn count(text: &Text, parts: &'a [Part]) -> Self {
        let mut counts = Sketch::with_capacity(text.tokens.len());
        let part = |at: usize| &parts[text.tokens[at].form as usize];
        let links = places_where(text.tokens.len(), |at| {
            (part(at).role == Role::Link) & (part(at.saturating_sub(1)).role == Role::Head)
        });
        // One "end-to-end" vouches for "end to end".
        let compounds = text.forms.iter().zip(parts).filter(|(form, _)| form.is_compound);
        for hash in links
            .into_iter()
            .filter_map(|link| hash_around(text, parts, link))
            .chain(compounds.map(|(_, part)| part.key.hash))
        {
            counts.add(counts.slot(hash), 1);
        }
        Self { counts, parts }
    }

    /// Whether the link at `link` recurs between the same words, or stands in a name or a title.
    pub fn has(&self, text: &Text, link: usize) -> bool {
        hash_around(text, self.parts, link).is_some_and(|hash| {
            self.counts.recurs(self.counts.slot(hash))
                || [link - 1, link + 1].iter().all(|&at| text.form(at).case != Case::Lower)
        })
    }
}

#[inline]
fn hash_around(text: &Text, parts: &[Part], link: usize) -> Option<u64> {
    let is_joined = text.gap(link) == Gap::SPACE && text.gap(link + 1) == Gap::SPACE;
    let key = |at: usize| parts[text.tokens[at].form as usize].key;
    is_joined.then(|| key(link - 1).then(key(link)).then(key(link + 1)).hash)
}
