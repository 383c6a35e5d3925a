//! Finds the list of citations under a "References" heading.

use super::lines::lines_from;
use crate::Span;

/// In bytes: the longest stretch of a list without a date.
const LONGEST_ENTRY: usize = 700;

/// The heading and its runs of entries, if the first follows at once and two or more are dated.
/// Another heading ends a run, and only an entry starts the next, as after a running header.
pub fn reference_list(text: &str, heading: usize) -> impl Iterator<Item = Span> {
    let mut runs = vec![Span { start: heading, end: heading }];
    let (mut run_start, mut dates, mut is_closed) = (None, 0, true);
    let lines = lines_from(text, heading).skip(1);
    for (start, line) in lines.filter(|(_, line)| line.contains(char::is_alphanumeric)) {
        let last = runs.len() - 1;
        let (reach, is_first) = (runs[last].end, runs[0].end == heading && run_start.is_none());
        if start > reach + LONGEST_ENTRY {
            break;
        }
        if opens_entry(line) {
            run_start = run_start.or(Some(if is_first { heading } else { start }));
        } else if is_first {
            break;
        } else if is_closed && is_heading(line) || line.len() > LONGEST_ENTRY / 2 {
            run_start = None;
        }
        is_closed = line.trim_end().ends_with('.') || text[..start].ends_with("\n\n");
        if let Some(run_start) = run_start.filter(|_| is_dated(line)) {
            dates += 1;
            if runs[last].start != run_start {
                runs.push(Span { start: run_start, end: start + line.len() });
            } else {
                runs[last].end = start + line.len();
            }
        }
    }
    runs.into_iter().filter(move |_| dates >= 2)
}

fn is_heading(line: &str) -> bool {
    line.starts_with('#')
        || line.len() < 40
            && line.starts_with(char::is_uppercase)
            && !line.contains(|c: char| c.is_ascii_digit() || ".,;".contains(c))
}

/// Whether `line` starts with a label such as "[12]", or with authors.
fn opens_entry(line: &str) -> bool {
    let label = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    if let Some((label, _)) = label.filter(|(_, rest)| !rest.starts_with(['(', '['])) {
        return label.len() < 40;
    }
    let is_prose = |word: &&str| word.len() > 3 && word.starts_with(char::is_lowercase);
    let names = line.trim_start_matches(|c: char| !c.is_alphabetic()).split_whitespace();
    let mut commas = 0;
    names.take_while(|word| !is_prose(word)).take(12).any(|word| {
        commas += usize::from(word.ends_with(','));
        let letters = word.trim_end_matches([',', '.', ':', ';']);
        let is_initials = letters.len() < word.len()
            && letters.split(['.', '-']).all(|part| {
                (1..=3).contains(&part.chars().count()) && part.chars().all(char::is_uppercase)
            });
        is_initials || letters == "al" || commas > 1 || is_dated(word) && !word.ends_with(',')
    })
}

/// Whether `line` has a year as citations write it: not "in 2019", nor "2019-2024 Manager".
fn is_dated(line: &str) -> bool {
    let mut previous = "";
    line.split_whitespace().any(|word| {
        let before = std::mem::replace(&mut previous, word);
        let mut numbers = word.as_bytes().split(|byte| !byte.is_ascii_digit());
        numbers.any(|number| matches!(number, [b'1', b'8' | b'9', _, _] | [b'2', b'0', _, _]))
            && (before.ends_with(['.', ','])
                || word.contains(['(', ')', ';'])
                || !before.starts_with(char::is_lowercase)
                    && (word.ends_with(['.', ',']) || line.trim_end().ends_with(word)))
    })
}
