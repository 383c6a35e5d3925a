//! Measures themes: each corpus is one collection, whose top themes should be its authors'
//! commonest keywords.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::corpus::{Labelled, json_lines};
use super::keyphraseness::CORPORA;
use super::scoring::normalised;
use super::{Result, options};
use crate::collection::themes::ThemeFinder;
use crate::{Document, Language, Model, Options, Style};

const TOP: usize = 50;

/// The phrases with the greatest sums. Of two with the same, the one that came first wins.
fn heaviest(weights: impl Iterator<Item = (String, f64)>) -> HashSet<String> {
    let mut sums: HashMap<String, (f64, usize)> = HashMap::new();
    for (place, (phrase, weight)) in weights.enumerate() {
        sums.entry(phrase).or_insert((0.0, place)).0 += weight;
    }
    let mut ranked: Vec<_> = sums.into_iter().collect();
    ranked.sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    ranked.into_iter().take(TOP).map(|entry| entry.0).collect()
}

/// How many of the commonest keywords the themes have, and how many the summed scores of tags have.
fn hits(abstracts: &[Labelled]) -> Result<[usize; 2]> {
    let (model, options) = (Model::bundled(), options(Language::English));
    let keywords = abstracts.iter().flat_map(|Labelled { keyphrases, .. }| {
        let mut seen = HashSet::new();
        keyphrases
            .iter()
            .map(|text| normalised(text))
            .filter(move |stems| seen.insert(stems.clone()))
    });
    let commonest = heaviest(keywords.map(|keyword| (keyword, 1.0)));

    let documents: Vec<Document> = abstracts.iter().map(|one| one.text.as_str().into()).collect();
    let mut finder = ThemeFinder::new(options.clone());
    finder.add(model, &documents);
    let themes = finder.finish(TOP).iter().map(|theme| normalised(&theme.text)).collect();

    let mut tags = Vec::new();
    for document in documents {
        tags.extend(model.extract(document, &Options { style: Style::Tags, ..options.clone() })?);
    }
    let summed = heaviest(tags.iter().map(|tag| (normalised(&tag.text), tag.score)));
    Ok([themes, summed].map(|found| commonest.intersection(&found).count()))
}

/// A Markdown table for the `dev` or the `test` split.
pub fn report_themes(corpora: &Path, split: &str) -> Result<String> {
    let mut table = String::from("| Corpus | Themes | Summed tags |\n| --- | ---: | ---: |\n");
    let mut means = [0.0; 2];
    for name in CORPORA {
        let found = hits(&json_lines(&corpora.join(format!("{name}.{split}.jsonl.gz")))?)?;
        table += &format!("| {name} | {} | {} |\n", found[0], found[1]);
        means = [0, 1].map(|at| means[at] + found[at] as f64 / CORPORA.len() as f64);
    }
    Ok(table + &format!("| Mean | {:.1} | {:.1} |\n", means[0], means[1]))
}
