//! Measures a contender and writes the tables of `docs/accuracy.md`.

use std::fmt::Write;
use std::path::Path;

use rayon::prelude::*;

use super::answers::{ANSWERS, Answers, Contender, Stored};
use super::catalogue::{CORPORA, Corpus, Subject};
use super::corpus::{self, Labelled, Split};
use super::scoring::{Tally, first_distinct, label_set, normalised, percent};
use super::{LABELS, Result, typed_labels};
use crate::Language;

const PEERS: [(&str, &str); 5] = [
    ("yake", "YAKE"),
    ("yake-rust", "yake-rust"),
    ("retext-keywords", "retext-keywords"),
    ("rake-rs", "RAKE"),
    ("keybert", "KeyBERT"),
];

struct Measured<'a> {
    corpus: &'a Corpus,
    documents: Vec<Labelled>,
    answers: Vec<Answers>,
    tally: Tally,
    peers: Vec<Option<f64>>,
}

pub fn tally(corpus: &Corpus, documents: &[Labelled], answers: &[Answers]) -> Tally {
    let pairs = documents.par_iter().zip(answers);
    pairs
        .map(|(document, answers)| Tally::of(&answers.keyphrases, &document.keyphrases, corpus.k))
        .sum()
}

/// Markdown tables of precision, recall and F1 by corpus, and of how well scores are calibrated.
pub fn report(
    contender: &Contender,
    folder: &Path,
    split: Split,
    only: &[String],
) -> Result<String> {
    let peer_file =
        |(file, _): &(&str, _)| Stored::read(&folder.join(format!("peers/{file}.jsonl.gz")));
    let peers =
        PEERS.iter().filter(|_| split == Split::Test).map(peer_file).collect::<Result<Vec<_>>>()?;

    let mut all = Vec::new();
    let is_wanted =
        |corpus: &&Corpus| only.is_empty() || only.iter().any(|name| name == corpus.name);
    for corpus in
        CORPORA.iter().filter(|corpus| corpus.language == Language::English).filter(is_wanted)
    {
        let mut documents = corpus::read(folder, corpus, split)?;
        if documents.is_empty() {
            continue;
        }
        if corpus.is_model_labelled() {
            typed_labels::attach(Path::new(LABELS), documents.iter_mut())?;
        }
        let answers = contender.answers(corpus, &documents)?;
        let peer_f1 = |peer: &Stored| {
            Some(tally(corpus, &documents, &peer.answers(corpus, &documents)?).f1())
        };
        let peers = peers.iter().map(peer_f1).collect();
        all.push(Measured {
            corpus,
            tally: tally(corpus, &documents, &answers),
            peers,
            documents,
            answers,
        });
    }
    let group = |belongs: fn(&Corpus) -> bool| {
        all.iter().filter(|measured| belongs(measured.corpus)).collect::<Vec<_>>()
    };
    let main = group(|corpus| corpus.is_main);
    let mut out = String::new();
    let everyday = group(|corpus| corpus.subject == Subject::Mixed);
    accuracy_table(&mut out, "Everyday text", &everyday)?;
    acceptance_table(&mut out, &everyday)?;
    accuracy_table(&mut out, "Main corpora", &main)?;
    accuracy_table(
        &mut out,
        "Other English corpora",
        &group(|corpus| !corpus.is_main && corpus.subject != Subject::Mixed),
    )?;
    official_table(&mut out, &main)?;
    reliability_table(&mut out, &[everyday, main].concat())?;
    Ok(out)
}

fn start_table(out: &mut String, title: &str, columns: &[&str]) -> std::fmt::Result {
    writeln!(
        out,
        "\n### {title}\n\n| {} |\n| --- |{}",
        columns.join(" | "),
        " ---: |".repeat(columns.len() - 1)
    )
}

fn accuracy_table(out: &mut String, title: &str, group: &[&Measured]) -> std::fmt::Result {
    let Some(first) = group.first() else { return Ok(()) };
    let peers: Vec<usize> = (0..first.peers.len())
        .filter(|&peer| group.iter().any(|measured| measured.peers[peer].is_some()))
        .collect();
    let columns: Vec<&str> = ["Corpus", "k", "Precision", "Recall", "F1"]
        .into_iter()
        .chain(peers.iter().map(|&peer| PEERS[peer].1))
        .collect();
    start_table(out, title, &columns)?;
    let cells = |f1: &dyn Fn(usize) -> Option<f64>| -> String {
        peers.iter().map(|&peer| f1(peer).map_or(" |".into(), |f1| format!(" {f1:.1} |"))).collect()
    };
    for Measured { corpus, tally, peers, .. } in group {
        let (precision, recall, f1) = (tally.precision(), tally.recall(), tally.f1());
        writeln!(
            out,
            "| {} | {} | {precision:.1} | {recall:.1} | **{f1:.1}** |{}",
            corpus.name,
            corpus.k,
            cells(&|peer| peers[peer])
        )?;
    }
    let mean = |f1: &dyn Fn(&Measured) -> Option<f64>| {
        Some(group.iter().map(|measured| f1(measured)).sum::<Option<f64>>()? / group.len() as f64)
    };
    let own = mean(&|measured| Some(measured.tally.f1())).unwrap_or_default();
    writeln!(
        out,
        "| Mean | | | | **{own:.2}** |{}",
        cells(&|peer| mean(&|measured| measured.peers[peer]))
    )
}

/// For corpora that list the main subject first, and more phrases that would do.
fn acceptance_table(out: &mut String, group: &[&Measured]) -> std::fmt::Result {
    for measured in group.iter().filter(|measured| measured.corpus.is_model_labelled()) {
        let (mut accepted, mut subjects, mut reachable) = (0, 0, 0);
        for (document, answers) in measured.documents.iter().zip(&measured.answers) {
            let hits =
                |labels: &[String]| Tally::of(&answers.keyphrases, labels, measured.corpus.k).hits;
            accepted += hits(&[&document.keyphrases[..], &document.fine].concat());
            subjects += hits(&document.keyphrases[..1]);
            reachable +=
                Tally::of(&candidates(&document.text), &document.keyphrases, usize::MAX).hits;
        }
        start_table(
            out,
            "Acceptance",
            &["Corpus", "Answers accepted", "Main subject found", "Labels that are candidates"],
        )?;
        let Tally { answers, labels, .. } = measured.tally;
        let shares =
            [(accepted, answers), (subjects, measured.documents.len()), (reachable, labels)];
        let [accepted, subjects, reachable] = shares.map(|(part, whole)| percent(part, whole));
        writeln!(
            out,
            "| {} | {accepted:.1}% | {subjects:.1}% | {reachable:.1}% |",
            measured.corpus.name
        )?;
        start_table(out, "Types", &["Corpus", "All", "Terms", "People", "Other names"])?;
        let right = typed_labels::accuracy(&measured.documents, &measured.answers);
        let right = right.map(|right| format!("{right:.1}%")).join(" | ");
        writeln!(out, "| {} | {right} |", measured.corpus.name)?;
    }
    Ok(())
}

/// All that the bundled model's ranker may see of an English text.
fn candidates(source: &str) -> Vec<String> {
    let options = super::options(Language::English);
    let Ok(mut text) = crate::Model::bundled().read(&source.into(), &options) else {
        return Vec::new();
    };
    let pool = crate::controls::CandidatePool::new(&mut text, &options);
    let well_formed =
        (0..pool.candidates.all.len()).filter(|&index| pool.candidates.all[index].well_formed > 0);
    well_formed.map(|index| crate::results::wording(&text, &pool, index)).collect()
}

fn official_table(out: &mut String, group: &[&Measured]) -> std::fmt::Result {
    let has_keys = |measured: &&&Measured| {
        measured.documents.iter().all(|document| !document.official.is_empty())
    };
    let Some(measured) = group.iter().find(has_keys) else { return Ok(()) };
    let columns = ["Keys", "Precision", "Recall", "F1"];
    start_table(out, "SemEval-2010, official keys", &columns)?;
    for kind in ["combined", "reader", "author"] {
        let tally = |(document, answers): (&Labelled, &Answers)| {
            Some(Tally::official(
                &answers.keyphrases,
                document.official.get(kind)?,
                measured.corpus.k,
            ))
        };
        let tally: Tally = measured.documents.iter().zip(&measured.answers).filter_map(tally).sum();
        let (precision, recall, f1) = (tally.precision(), tally.recall(), tally.f1());
        writeln!(out, "| {kind} | {precision:.1} | {recall:.1} | **{f1:.1}** |")?;
    }
    Ok(())
}

/// Each corpus counts equally, as in the mean F1.
fn reliability_table(out: &mut String, group: &[&Measured]) -> std::fmt::Result {
    let mut tenths = [(0, 0.0, 0.0, 0.0); 10];
    for measured in group {
        let weight = 1.0 / measured.documents.len() as f64;
        for (document, answers) in measured.documents.iter().zip(&measured.answers) {
            let labels = label_set(&document.keyphrases);
            for (place, answer) in
                first_distinct(answers.keyphrases.iter().map(String::as_str), ANSWERS, normalised)
            {
                let score = answers.scores.get(place).copied().unwrap_or_default();
                let (count, total, scores, hits) = &mut tenths[((score * 10.0) as usize).min(9)];
                *count += 1;
                *total += weight;
                *scores += weight * score;
                *hits += weight * percent(labels.contains(&answer).into(), 1);
            }
        }
    }
    start_table(out, "Reliability", &["Score", "Phrases", "Mean score", "Labelled"])?;
    for (tenth, (count, total, scores, hits)) in
        tenths.into_iter().enumerate().filter(|(_, tenth)| tenth.0 > 0)
    {
        let from = tenth as f64 / 10.0;
        writeln!(
            out,
            "| {from:.1} to {:.1} | {count} | {:.2} | {:.0}% |",
            from + 0.1,
            scores / total,
            hits / total
        )?;
    }
    Ok(())
}
