//! Measures the languages, and writes the tables of `docs/languages.md`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use rayon::prelude::*;

use super::samples;
use crate::lab::answers::{Contender, Stored};
use crate::lab::catalogue::{CORPORA, Corpus};
use crate::lab::report::tally;
use crate::lab::scoring::percent;
use crate::lab::{Result, Split};
use crate::{Language, Model};

const GROUPS: [&str; 5] = [
    "Everyday text, packs",
    "Everyday text, built in",
    "Authors' tags, packs",
    "Authors' tags, built in",
    "Abstracts and news, built in",
];
const PEERS: [&str; 2] = ["yake", "jieba"];

fn group_of(corpus: &Corpus) -> usize {
    match (corpus.is_model_labelled(), corpus.language.is_built_in()) {
        (true, is_built_in) => usize::from(is_built_in),
        (false, false) => 2,
        _ if ["site-it", "site-nl"].contains(&corpus.name) => 3,
        _ => 4,
    }
}

/// Markdown tables of F1 by corpus, and of how often each language is detected. `models` holds
/// the files to measure.
pub fn report(corpora: &Path, labels: &Path, models: &Path, split: Split) -> Result<String> {
    crate::lab::add_packs(models)?;
    let model = Model::from_bytes(&std::fs::read(models.join("languages.klm"))?)?;
    let peers = PEERS.iter().filter(|_| split == Split::Test);
    let peers = peers.map(|name| Stored::read(&corpora.join(format!("peers/{name}.jsonl.gz"))));
    let peers = peers.collect::<Result<Vec<_>>>()?;
    let mut groups = GROUPS.map(|_| Vec::new());
    let mut detected = BTreeMap::<_, [(usize, usize); 2]>::new();
    for corpus in &CORPORA {
        let documents = samples::documents(corpora, labels, corpus, split)?;
        let counts = detected.entry(corpus.language as usize).or_default();
        let titles = documents.iter().filter_map(|document| document.text.split_once("\n\n"));
        let titles = titles.map(|parts| parts.0).filter(|title| title.len() < 200).collect();
        let wholes = documents.iter().map(|document| document.text.as_str()).collect();
        for (count, texts) in counts.iter_mut().zip::<[Vec<&str>; 2]>([wholes, titles]) {
            let is_right = |text: &&&str| model.detect_language(**text) == Ok(corpus.language);
            *count = (count.0 + texts.par_iter().filter(is_right).count(), count.1 + texts.len());
        }
        if corpus.language != Language::DEFAULT && !documents.is_empty() {
            let answers = Contender::Model(&model).answers(corpus, &documents)?;
            let peers = peers.iter().filter_map(|peer| peer.answers(corpus, &documents));
            let peer = peers.map(|own| tally(corpus, &documents, &own).f1()).fold(0.0, f64::max);
            let f1 = tally(corpus, &documents, &answers).f1();
            groups[group_of(corpus)].push((corpus.name, documents.len(), f1, peer));
        }
    }

    let mut out = String::new();
    for (title, rows) in GROUPS.iter().zip(groups) {
        writeln!(out, "\n| {title} | Texts | F1 | Best peer |\n| --- | ---: | ---: | ---: |")?;
        let (mut own, mut peers) = (0.0, 0.0);
        for &(name, texts, f1, peer) in &rows {
            writeln!(out, "| {name} | {texts} | {f1:.1} | {peer:.1} |")?;
            (own, peers) = (own + f1 / rows.len() as f64, peers + peer / rows.len() as f64);
        }
        writeln!(out, "| Mean | | **{own:.1}** | {peers:.1} |")?;
    }
    writeln!(out, "\n| Detected | Texts | Whole | Title alone |\n| --- | ---: | ---: | ---: |")?;
    let sum = |kind: usize| {
        detected.values().fold((0, 0), |sum, own| (sum.0 + own[kind].0, sum.1 + own[kind].1))
    };
    let rows = detected.iter().map(|(&place, &counts)| (Language::ALL[place].name(), counts));
    for (name, [wholes, titles]) in rows.chain([("All", [sum(0), sum(1)])]) {
        let [whole, title] = [wholes, titles].map(|(right, all)| percent(right, all));
        writeln!(out, "| {name} | {} | {whole:.2}% | {title:.1}% |", wholes.1)?;
    }
    Ok(out)
}
