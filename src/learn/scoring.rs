//! The scoring protocol: exact matches of Porter stems, pooled over a corpus.

use std::collections::HashSet;
use std::iter::Sum;

/// A phrase as the scorer sees it: runs of letters and digits, in lower case, stemmed.
pub fn normalised(phrase: &str) -> String {
    let lower = phrase.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(porter_stemmer::stem).collect::<Vec<_>>().join(" ")
}

/// As SemEval-2010's official keys were made: each run of letters is stemmed, and hyphens stay.
#[cfg(feature = "lab")]
fn normalised_officially(phrase: &str) -> String {
    let is_mark = |c: char| !c.is_alphabetic();
    let stemmed = |part: &str| {
        let letters = part.trim_end_matches(is_mark);
        porter_stemmer::stem(letters) + &part[letters.len()..]
    };
    phrase.to_lowercase().split_inclusive(is_mark).map(stemmed).collect()
}

/// The first `k` answers that differ once normalised, each with its place in `answers`.
pub fn first_distinct<'a>(
    answers: impl Iterator<Item = &'a str>,
    k: usize,
    normalise: fn(&str) -> String,
) -> Vec<(usize, String)> {
    let mut seen = HashSet::new();
    answers
        .map(normalise)
        .enumerate()
        .filter(|(_, answer)| !answer.is_empty() && seen.insert(answer.clone()))
        .take(k)
        .collect()
}

pub fn label_set(labels: &[String]) -> HashSet<String> {
    labels.iter().map(|label| normalised(label)).filter(|label| !label.is_empty()).collect()
}

/// Answers against labels, pooled over documents.
#[derive(Clone, Copy, Default, Debug, PartialEq)]
pub struct Tally {
    /// Answers that are labels.
    pub hits: usize,
    /// All answers that were scored.
    pub answers: usize,
    /// All labels.
    pub labels: usize,
}

impl Tally {
    /// Labels that do not occur in the text count too.
    pub fn of(answers: &[String], labels: &[String], k: usize) -> Self {
        let labels = label_set(labels);
        let answers = first_distinct(answers.iter().map(String::as_str), k, normalised);
        let hits = answers.iter().filter(|(_, answer)| labels.contains(answer)).count();
        Self { hits, answers: answers.len(), labels: labels.len() }
    }

    /// Each key lists its accepted forms, already stemmed.
    #[cfg(feature = "lab")]
    pub(crate) fn official(answers: &[String], keys: &[Vec<String>], k: usize) -> Self {
        let answers = first_distinct(answers.iter().map(String::as_str), k, normalised_officially);
        let hits = keys
            .iter()
            .filter(|forms| answers.iter().any(|(_, answer)| forms.contains(answer)))
            .count();
        Self { hits, answers: answers.len(), labels: keys.len() }
    }

    /// In percent.
    pub fn precision(self) -> f64 {
        percent(self.hits, self.answers)
    }

    /// In percent.
    pub fn recall(self) -> f64 {
        percent(self.hits, self.labels)
    }

    /// In percent.
    pub fn f1(self) -> f64 {
        percent(2 * self.hits, self.answers + self.labels)
    }
}

pub fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            hits: sum.hits + next.hits,
            answers: sum.answers + next.answers,
            labels: sum.labels + next.labels,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_dropped_before_the_cut() {
        let answers = ["Neural Networks", "neural-network", "soup", "training"].map(String::from);
        let labels = ["neural network", "training", "absent"].map(String::from);
        let tally = Tally::of(&answers, &labels, 2);
        assert_eq!(tally, Tally { hits: 1, answers: 2, labels: 3 });
        assert_eq!((tally.precision(), tally.f1()), (50.0, 40.0));
    }

    #[test]
    #[cfg(feature = "lab")]
    fn the_official_rules_keep_hyphens() {
        assert_eq!(normalised_officially("Services-based discovery"), "servic-base discoveri");
    }
}
