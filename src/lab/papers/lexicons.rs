//! Reads the outside knowledge that the experiments use.

use std::collections::HashMap;
use std::path::Path;

use super::lexicon;
use crate::index::Keyed;
use crate::lab::Result;
use crate::lab::corpus::lines;
use crate::text::phrase_key;
use crate::{Language, Term};

pub fn key(phrase: &str) -> u64 {
    phrase_key(phrase, Language::English).hash
}

fn text_of(path: &Path) -> Result<String> {
    Ok(std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// "Mercury (planet)" counts as "Mercury".
pub fn wikipedia_titles(corpora: &Path) -> Result<Keyed<()>> {
    let titles = lines(&lexicon(corpora, "wikipedia-titles.txt.gz"))?;
    Ok(titles.iter().map(|title| (key(title.split(" (").next().unwrap_or(title)), ())).collect())
}

/// By the key of an article's title, the titles that redirect to it.
pub fn wikipedia_redirects(corpora: &Path) -> Result<HashMap<u64, Vec<String>>> {
    let mut redirects: HashMap<_, Vec<_>> = HashMap::new();
    let text = text_of(&lexicon(corpora, "wikipedia-redirects.tsv"))?;
    for (from, to) in text.lines().filter_map(|line| line.split_once('\t')) {
        redirects.entry(key(to)).or_default().push(from.into());
    }
    Ok(redirects)
}

/// By the key of a noun, the numbers of the synsets that it shares with another.
pub fn synsets(wordnet: &Path) -> Result<HashMap<u64, Vec<usize>>> {
    let mut synsets: HashMap<_, Vec<_>> = HashMap::new();
    for (number, line) in text_of(&wordnet.join("data.noun"))?.lines().enumerate() {
        // After the offset, the file and the type: a hexadecimal count, then words with their ids.
        let mut fields = line.split(' ').skip(3);
        let count = fields.next().and_then(|count| usize::from_str_radix(count, 16).ok());
        let count = count.filter(|&count| count > 1 && !line.starts_with(' ')).unwrap_or(0);
        for word in fields.step_by(2).take(count) {
            let numbers = synsets.entry(key(&word.replace('_', " "))).or_default();
            if numbers.last() != Some(&number) {
                numbers.push(number);
            }
        }
    }
    Ok(synsets)
}

/// Broader, narrower and related terms all count as related.
pub fn agrovoc(corpora: &Path) -> Result<Vec<Term>> {
    let source = lines(&lexicon(corpora, "agrovoc-en.rdf.gz"))?.join("\n");
    let document = roxmltree::Document::parse(&source)?;
    let is = |node: &roxmltree::Node, name: &str| node.tag_name().name() == name;
    let address = |node: roxmltree::Node| Some(node.attributes().next()?.value().to_owned());
    let names = |concept: roxmltree::Node, kind: &str| -> Vec<String> {
        let named = concept.children().filter(|child| is(child, kind));
        named.filter_map(|child| Some(child.text()?.into())).collect()
    };
    let concepts: Vec<_> = document.descendants().filter(|node| is(node, "Concept")).collect();
    let labels: HashMap<String, String> = concepts
        .iter()
        .filter_map(|&concept| Some((address(concept)?, names(concept, "prefLabel").pop()?)))
        .collect();
    let term = |&concept: &roxmltree::Node| {
        let links = concept
            .children()
            .filter(|child| ["broader", "narrower", "related"].iter().any(|kind| is(child, kind)));
        Some(Term {
            label: labels.get(&address(concept)?)?.clone(),
            synonyms: names(concept, "altLabel"),
            related: links.filter_map(|link| labels.get(&address(link)?).cloned()).collect(),
        })
    };
    Ok(concepts.iter().filter_map(term).collect())
}
