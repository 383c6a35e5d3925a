//! Counts how often authors list a phrase as a keyword, for each abstract that mentions it.
//! The themes of a collection use the table; `collection/themes/salience.rs` says how.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::corpus::{Labelled, json_lines};
use super::{Result, options};
use crate::candidates::runs;
use crate::index::Keyed;
use crate::text::phrase_key;
use crate::{Language, Model};

pub const CORPORA: [&str; 3] = ["acm", "biomed", "fields"];
/// Rarer keywords would double the table, and gained nothing on the dev splits.
const LEAST: u32 = 10;
/// In tokens.
const LONGEST: usize = 6;
/// Added to both counts, which draws a rare phrase toward their ratio.
const PRIOR: (f64, f64) = (2.0, 6.0);

/// The table as a file: by phrase, the square root of its keyphraseness, in 64ths.
pub fn keyphraseness(corpora: &Path) -> Result<Vec<u8>> {
    let mut abstracts: Vec<Labelled> = Vec::new();
    for name in CORPORA {
        abstracts.extend(json_lines(&corpora.join(format!("{name}.train.jsonl.gz")))?);
    }
    let mut counts: HashMap<u64, (u32, u32)> = HashMap::new();
    for Labelled { keyphrases, .. } in &abstracts {
        // "Motor imagery (MI)" is a vote for motor imagery.
        let phrases = keyphrases.iter().filter_map(|keyword| keyword.split(" (").next());
        let keys: HashSet<u64> =
            phrases.map(|text| phrase_key(text, Language::English).hash).collect();
        keys.into_iter().for_each(|key| counts.entry(key).or_default().0 += 1);
    }
    counts.retain(|_, count| count.0 >= LEAST);
    for Labelled { text, .. } in &abstracts {
        let text = Model::bundled().read(&text.as_str().into(), &options(Language::English))?;
        let keys = runs::all(&text, LONGEST).map(|run| run.0);
        for key in keys.filter(|key| counts.contains_key(key)).collect::<HashSet<u64>>() {
            counts.entry(key).or_default().1 += 1;
        }
    }
    let entry = |(key, (listed, mentioned)): (u64, (u32, u32))| {
        let ratio = (f64::from(listed) + PRIOR.0) / (f64::from(mentioned) + PRIOR.1);
        (key, (ratio.sqrt() * 64.0).round().max(1.0) as u8)
    };
    Ok(postcard::to_allocvec(&counts.into_iter().map(entry).collect::<Keyed<u8>>())?)
}
