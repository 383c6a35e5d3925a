//! How the mentions of different concepts meet in the text.

use std::collections::HashMap;

use super::tally::{Occurrence, Tally};

#[derive(Clone, Copy, Default)]
pub struct Overlap {
    /// How many mentions of the one lie inside a mention of the other, and how many touch one.
    pub inside: u32,
    pub touching: u32,
}

pub struct Overlaps {
    /// Each with its concept, in order. Of two that start together, the longer comes first.
    mentions: Vec<(usize, Occurrence)>,
    concepts: usize,
}

impl Overlaps {
    pub fn of(tallies: &[Tally]) -> Self {
        let mut all = Vec::new();
        for (concept, tally) in tallies.iter().enumerate() {
            all.extend(tally.occurrences.iter().map(|mention| (concept, *mention)));
        }
        all.sort_by_key(|(_, mention)| (mention.tokens().start, !mention.tokens().end));
        Self { mentions: all, concepts: tallies.len() }
    }

    /// Gives `visit` each mention, and the concept and the end of each earlier one that reaches it.
    fn walk(&self, mut visit: impl FnMut(usize, Occurrence, &[(usize, usize)])) {
        let mut open: Vec<(usize, usize)> = Vec::new();
        for &(concept, mention) in &self.mentions {
            open.retain(|&(other, end)| end > mention.tokens().start && other != concept);
            visit(concept, mention, &open);
            open.push((concept, mention.tokens().end));
        }
    }

    /// By concept, the others that it meets, in no order.
    pub fn pairs(&self) -> Vec<Vec<(usize, Overlap)>> {
        let mut pairs: HashMap<(usize, usize), Overlap> = HashMap::new();
        self.walk(|concept, mention, open| {
            for &(other, end) in open {
                let overlap = pairs.entry((concept, other)).or_default();
                overlap.touching += 1;
                overlap.inside += u32::from(end >= mention.tokens().end);
                pairs.entry((other, concept)).or_default().touching += 1;
            }
        });
        let mut met = vec![Vec::new(); self.concepts];
        for ((concept, other), overlap) in pairs {
            met[concept].push((other, overlap));
        }
        met
    }

    /// By concept, its documents with a mention that lies inside no concept that `is_host` marks.
    pub fn free_documents(&self, is_host: &[bool]) -> Vec<usize> {
        let (mut free, mut latest) = (vec![0; self.concepts], vec![u32::MAX; self.concepts]);
        self.walk(|concept, mention, open| {
            let holds =
                |&(other, end): &(usize, usize)| is_host[other] && end >= mention.tokens().end;
            if !open.iter().any(holds) && latest[concept] != mention.document {
                latest[concept] = mention.document;
                free[concept] += 1;
            }
        });
        free
    }
}
