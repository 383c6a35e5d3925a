//! Scores answers that were made elsewhere, so that every benchmark follows the one protocol.

use serde::Deserialize;

use super::Result;
use super::scoring::Tally;

#[derive(Deserialize)]
struct Answered {
    answers: Vec<String>,
    labels: Vec<String>,
}

/// Takes a JSON array of groups, each an array of `{ answers, labels }`, and gives a JSON array with
/// each group's counts, precision, recall and F1 at `top` answers.
pub fn score(groups: &str, top: usize) -> Result<String> {
    let groups: Vec<Vec<Answered>> = serde_json::from_str(groups)?;
    let scores = groups.iter().map(|group| {
        let tally: Tally = group.iter().map(|one| Tally::of(&one.answers, &one.labels, top)).sum();
        serde_json::json!({
            "hits": tally.hits,
            "answers": tally.answers,
            "precision": tally.precision(),
            "recall": tally.recall(),
            "f1": tally.f1(),
        })
    });
    Ok(serde_json::Value::from_iter(scores).to_string())
}
