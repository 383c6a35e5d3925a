//! Adapts the bundled model: first to which phrases the labellers pick, then, with more trees, to
//! what kind of phrase.

use std::collections::BTreeMap;

use super::boost::{self, Row, Rows};
use super::labels::Labels;
use super::picks::{self, Pick};
use super::{Example, OnProgress, between, nothing_to_learn, reported};
use crate::controls::CandidatePool;
use crate::features::shortlist_length;
use crate::features::{Block, LANES};
use crate::model::Writer;
use crate::ranking::ByTrees;
use crate::ranking::Ranking;
use crate::ranking::adaptation::{Preferences, include_picked, parts, recalled};
use crate::ranking::forest::Forest;
use crate::{Error, Language, Model, Options};

/// One more tree for this many keyphrases, so that a few documents change little.
const KEYPHRASES_PER_TREE: usize = 8;
const MOST_TREES: usize = 700;
const BOOSTING: boost::Settings =
    boost::Settings { trees: 0, rate: 0.05, ridge: 15.0, feature_share: 0.25, sample: 20_000 };

/// The features of one document's picks.
struct Description {
    /// That of the ranker which its trees add to.
    scope: Option<Language>,
    blocks: Vec<Block>,
}

pub fn adapt(
    examples: &[&Example],
    options: &Options,
    progress: OnProgress,
) -> Result<Model, Error> {
    let model = Model::bundled();
    let mut listed = BTreeMap::new();
    for example in reported(examples, &between(progress, 0.0, 0.05)) {
        let text = model.read(&example.document, options)?;
        for hash in Labels::new(&text, &example.keyphrases).hashes {
            *listed.entry(hash).or_insert(0) += 1;
        }
    }
    let (mut picks, descriptions): (Vec<_>, Vec<_>) =
        reported(examples, &between(progress, 0.05, 0.2))
            .map(|example| describe(example, &listed, options))
            .collect::<Result<_, _>>()?;
    if !picks.iter().flatten().any(|pick| pick.is_keyphrase) {
        return Err(nothing_to_learn());
    }
    let scores = picks::learn(&mut picks, &listed);

    let mut scopes = Vec::new();
    for description in &descriptions {
        if !scopes.contains(&description.scope) {
            scopes.push(description.scope);
        }
    }
    let (mut trees, mut done) = (Vec::new(), 0.2);
    for scope in scopes {
        let documents = picks.iter().zip(&descriptions);
        let own: Vec<_> = documents.filter(|(_, found)| found.scope == scope).collect();
        let share = 0.8 * own.len() as f32 / examples.len() as f32;
        trees.push((scope, added_trees(&own, &between(progress, done, done + share))));
        done += share;
    }
    let picked = listed.into_keys().map(|hash| (hash, ())).collect();
    let mut file = Writer::default();
    file.adaptation(&Preferences { style: options.style, picked, scores }, &trees);
    Model::from_bytes(&file.finish()).map_err(|_| nothing_to_learn())
}

/// The shortlist as the adapted model will make it, had it never seen this document.
fn describe(
    example: &Example,
    listed: &BTreeMap<u64, u32>,
    options: &Options,
) -> Result<(Vec<Pick>, Description), Error> {
    let model = Model::bundled();
    let mut text = model.read(&example.document, options)?;
    let labels = Labels::new(&text, &example.keyphrases);
    let elsewhere = |hash| {
        listed.get(&hash).map_or(0, |count| count - u32::from(labels.hashes.contains(&hash)))
    };
    let mut pool = CandidatePool::new(&mut text, options);
    include_picked(&text, &mut pool.candidates, |hash| elsewhere(hash) > 0);
    let recalled = recalled(&pool.candidates, |hash| elsewhere(hash) > 0);
    let mut ranking =
        ByTrees::new(&text, &pool, model.for_language(text.language, options.style), options.style);
    ranking.recalled = &recalled;
    let shortlist = ranking.shortlist(shortlist_length(&text)).scored;
    let picks = shortlist.iter().map(|scored| {
        let candidate = &pool.candidates.all[scored.candidate];
        Pick {
            parts: parts(&text, candidate).collect(),
            score: scored.score,
            is_keyphrase: labels.name(&text, candidate),
            listed_elsewhere: elsewhere(candidate.hash),
        }
    });
    let scope = model.ranker(text.language, options.style).0;
    Ok((picks.collect(), Description { scope, blocks: ranking.blocks }))
}

fn added_trees(documents: &[(&Vec<Pick>, &Description)], progress: OnProgress) -> Forest {
    let mut rows = Rows::default();
    for (picks, description) in documents {
        for (place, &Pick { is_keyphrase, score, .. }) in picks.iter().enumerate() {
            let features = description.blocks[place / LANES].row(place % LANES);
            rows.push(
                Row { target: f32::from(u8::from(is_keyphrase)), weight: 1.0, score },
                &features,
            );
        }
    }
    let keyphrases = rows.rows.iter().filter(|row| row.target > 0.0).count();
    if keyphrases == 0 {
        return Forest::default();
    }
    let trees = (keyphrases / KEYPHRASES_PER_TREE).min(MOST_TREES);
    let settings = boost::Settings { trees, ..BOOSTING };
    boost::train(rows, &settings, |tree| progress(tree as f32 / trees as f32))
}
