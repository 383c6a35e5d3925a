//! SZTERGAK 3.1: messy lines and sections. The paper gives no rules for either, so these are ours.
//! Authors and addresses before the abstract are masked for every model, in `text::masks`.

use std::ops::Range;

use crate::text::lines::lines_from;
use crate::text::{Text, Zone};

/// The lengths of fewer lines say nothing of what is usual.
const ENOUGH_LINES: usize = 20;
/// This many short lines in a row are a table, a formula or the labels of a figure.
const SHORT_RUN: usize = 4;
/// In bytes.
const LONGEST_HEADING: usize = 80;
/// In tokens: the bounds on a title and abstract.
const OPENING: Range<usize> = 50..400;

struct Line<'a> {
    content: &'a str,
    tokens: Range<usize>,
    /// It has a blank line, or an end of the text, on both sides.
    stands_apart: bool,
}

/// The lines that have tokens.
fn lines<'a>(text: &Text<'a>) -> Vec<Line<'a>> {
    let all: Vec<(usize, &str)> = lines_from(text.source, 0).collect();
    let token_at = |byte| text.tokens.partition_point(|token| (token.start as usize) < byte);
    let is_blank = |at: usize| all.get(at).is_none_or(|line| line.1.trim().is_empty());
    let line = |(at, &(start, line)): (usize, &(usize, &'a str))| Line {
        content: line.trim(),
        tokens: token_at(start)..token_at(start + line.len()),
        stands_apart: is_blank(at.wrapping_sub(1)) && is_blank(at + 1),
    };
    all.iter().enumerate().map(line).filter(|line| !line.tokens.is_empty()).collect()
}

/// By token: whether its line is mostly not letters, or one of a run of lines that are shorter
/// than the mean by more than a standard deviation.
pub fn messy_tokens(text: &Text) -> Vec<bool> {
    let lines = lines(text);
    let lengths = || lines.iter().map(|line| line.content.len() as f32);
    let mean = lengths().sum::<f32>() / lines.len() as f32;
    let variance =
        lengths().map(|length| (length - mean).powi(2)).sum::<f32>() / lines.len() as f32;
    let is_short = |line: &Line| {
        lines.len() >= ENOUGH_LINES && (line.content.len() as f32) < mean - variance.sqrt()
    };
    let mut is_messy = vec![false; text.tokens.len()];
    for run in lines.chunk_by(|a, b| is_short(a) && is_short(b)) {
        for line in run.iter().filter(|line| text.tokens[line.tokens.start].zone != Zone::Title) {
            let signs = line.content.chars().filter(|c| !c.is_whitespace());
            let balance: isize = signs.map(|c| if c.is_alphabetic() { 1 } else { -1 }).sum();
            is_messy[line.tokens.clone()].fill(run.len() >= SHORT_RUN || balance < 0);
        }
    }
    is_messy
}

/// The token at which each section starts. The first starts at 0.
pub fn section_starts(text: &Text) -> Vec<usize> {
    let is_heading = |line: &&Line| {
        let name = line.content.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let is_numbered = name.len() < line.content.len()
            && name.strip_prefix(' ').is_some_and(|name| name.starts_with(char::is_uppercase));
        let is_in_capitals = name.len() > 6 && name.chars().all(|c| c.is_uppercase() || c == ' ');
        let is_marked = line.stands_apart && text.tokens[line.tokens.start].zone == Zone::Heading;
        is_marked
            || line.content.len() <= LONGEST_HEADING
                && !name.ends_with(['.', ','])
                && (is_numbered || is_in_capitals)
    };
    let lines = lines(text);
    let headings = lines.iter().filter(is_heading).map(|line| line.tokens.start);
    std::iter::once(0).chain(headings.filter(|&start| start > 0)).collect()
}

/// The token at which the title and abstract end.
pub fn opening_end(section_starts: &[usize]) -> usize {
    section_starts.iter().copied().find(|start| OPENING.contains(start)).unwrap_or(OPENING.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::papers::read;

    #[test]
    fn formulas_and_runs_of_labels_are_messy() {
        let prose = "the sensor nodes sleep for most of the day and wake to send\n".repeat(20);
        let source =
            format!("{prose}gain = (12 + 40) / 7.5\n{prose}Relay\nSink\nLegend\nHub\n{prose}");
        let text = read(&source);
        let is_messy = messy_tokens(&text);
        let messy = (0..is_messy.len()).filter(|&at| is_messy[at]).map(|at| text.spelling(at));
        assert_eq!(messy.collect::<Vec<_>>().join(" "), "gain 12 40 7.5 Relay Sink Legend Hub");
    }

    #[test]
    fn numbered_capital_and_lone_lines_start_sections() {
        let text = read(
            "Nodes sleep.\nOVERVIEW\nThey wake.\n2.1 Radio use\n3 nodes send.\n\nCosts\n\nFew.",
        );
        let starts = section_starts(&text).into_iter().map(|at| text.spelling(at));
        assert_eq!(starts.collect::<Vec<_>>(), ["Nodes", "OVERVIEW", "2.1", "Costs"]);
    }
}
