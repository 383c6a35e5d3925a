//! Trains the shipped models of the papers, and repeats the papers' experiments.

mod classifiers;
mod comparisons;
mod lexicons;
mod roc;
mod shipped;
mod study;
mod sztergak;
mod variants;

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::catalogue::CORPORA;
use super::corpus::{self, Labelled, Split};
use super::{Progress, Result};
use crate::learn::Example;
pub use shipped::train_shipped;

const PAGE: &str = "docs/papers.md";

/// Each one fills the part of the page between `<!-- NAME -->` and `<!-- end -->`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Experiment {
    /// The shipped models on every main corpus.
    Shipped,
    /// Abulaish and Anwar's Table 1.
    Variants,
    /// Their Tables 2 to 4, and Figures 4 and 5.
    Classifiers,
    /// Their Table 5.
    Agriculture,
    /// Their Table 6.
    Medicine,
    /// SZTERGAK's Table 2.
    Sztergak,
}

/// Where the experiments' inputs are.
pub struct Data<'a> {
    /// The folder of corpora. The lexicons are in `lexicons` beside it.
    pub corpora: &'a Path,
    /// WordNet's folder.
    pub wordnet: &'a Path,
    /// [`Split::Test`], or [`Split::Dev`] to choose settings.
    pub split: Split,
}

impl Data<'_> {
    /// At most `most` training documents, and the documents to measure on.
    fn corpus(&self, name: &str, most: usize) -> Result<[Vec<Labelled>; 2]> {
        let source = if self.split == Split::Test { Split::Train } else { Split::Tuning };
        Ok([
            read(self.corpora, name, source, most)?,
            read(self.corpora, name, self.split, usize::MAX)?,
        ])
    }
}

fn lexicon(corpora: &Path, file: &str) -> PathBuf {
    corpora.join("../lexicons").join(file)
}

/// At most `most` documents, spread evenly over the split.
fn read(folder: &Path, name: &str, split: Split, most: usize) -> Result<Vec<Labelled>> {
    let corpus = CORPORA.iter().find(|corpus| corpus.name == name).ok_or("no such corpus")?;
    let all = corpus::read(folder, corpus, split)?;
    if all.is_empty() {
        return Err(format!("{} has no {split:?} split of {name}", folder.display()).into());
    }
    let kept = most.min(all.len());
    Ok((0..kept).map(|at| all[at * all.len() / kept].clone()).collect())
}

fn examples(documents: &[Labelled]) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for Labelled { text, keyphrases, .. } in documents {
        examples.push(Example { document: text.as_str().into(), keyphrases: keyphrases.clone() });
    }
    examples
}

/// The first column is aligned left, and the others right.
fn markdown_table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = format!("| --- |{}\n", " ---: |".repeat(header.len() - 1));
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("| {} |\n{rule}{rows}", header.join(" | "))
}

/// Runs the experiments in `only`, or all of them if it is empty.
pub fn run_experiments(data: &Data, only: &[Experiment], progress: &Progress) -> Result<()> {
    for experiment in if only.is_empty() { Experiment::value_variants() } else { only } {
        let name = experiment.to_possible_value().ok_or("no name")?.get_name().to_owned();
        progress.step(&name);
        let tables = match experiment {
            Experiment::Shipped => shipped::measure(data),
            Experiment::Variants => variants::run(data),
            Experiment::Classifiers => classifiers::run(data),
            Experiment::Agriculture => comparisons::agriculture(data),
            Experiment::Medicine => comparisons::medicine(data),
            Experiment::Sztergak => sztergak::run(data),
        }?;
        println!("{tables}");
        if data.split == Split::Test {
            std::fs::write(PAGE, filled(&std::fs::read_to_string(PAGE)?, &name, &tables)?)?;
        }
    }
    Ok(())
}

fn filled(page: &str, name: &str, tables: &str) -> Result<String> {
    let (start, end) = (format!("<!-- {name} -->"), "<!-- end -->");
    let parts = page.split_once(&start).and_then(|(a, rest)| Some((a, rest.split_once(end)?.1)));
    let (before, after) = parts.ok_or_else(|| format!("{PAGE} has no {start} with its {end}"))?;
    Ok(format!("{before}{start}\n\n{tables}\n{end}{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_named_part_of_the_page_is_replaced() {
        let page = "a <!-- x -->1<!-- end --> b <!-- y -->2<!-- end --> c";
        let expected = "a <!-- x -->\n\n3\n<!-- end --> b <!-- y -->2<!-- end --> c";
        assert_eq!(filled(page, "x", "3").unwrap(), expected);
        assert!(filled(page, "z", "3").is_err());
    }
}
