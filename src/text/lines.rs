//! Tells a line break that only wraps a paragraph from one that ends a block.

use crate::language::script::Script;

/// Lines shorter than this, in bytes, are not the lines of a wrapped paragraph.
const NARROWEST_COLUMN: usize = 24;
/// Nobody wraps text at more bytes than this, Cyrillic included.
const WIDEST_COLUMN: usize = 200;

/// In bytes.
const LONGEST_LABEL: usize = 48;

/// The line that starts at `start`, without its ending, and where the next one starts.
pub fn line_at(text: &str, start: usize) -> (&str, usize) {
    let rest = &text[start..];
    match memchr::memchr2(b'\n', b'\r', rest.as_bytes()) {
        Some(end) => {
            (&rest[..end], start + end + if rest[end..].starts_with("\r\n") { 2 } else { 1 })
        }
        None => (rest, text.len()),
    }
}

/// Each line from `start` on, with its offset.
pub fn lines_from(text: &str, mut start: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        (start < text.len()).then(|| {
            let (line, next) = line_at(text, start);
            (std::mem::replace(&mut start, next), line)
        })
    })
}

/// Whether `next` carries on from `line`. `continues` says that `line` itself carried on.
pub fn is_wrapped(line: &str, next: &str, continues: bool) -> bool {
    let (line, next) = (line.trim_ascii(), next.trim_ascii());
    let Some(first) = next.chars().next() else { return false };
    if line.len() < NARROWEST_COLUMN {
        return first.is_lowercase()
            && (continues
                || next.len() >= NARROWEST_COLUMN && line.contains(' ') && !is_title_case(line))
            && !line.is_empty();
    }
    if line.len() > WIDEST_COLUMN || starts_list_item(next) || starts_with_label(next) {
        return false;
    }
    // In wrapped text, the next word did not fit on the line.
    let next_word = next.bytes().take_while(|&byte| byte != b' ').count();
    let is_full = (line.len() + next_word) * 5 >= next.len() * 4;
    // Such a script has no capitals, and a heading ends in a letter too, but does not fill its line.
    if !first.is_ascii() && line.ends_with(|c| Script::of(c).is_some() || c == '，' || c == '、')
    {
        return line.len() >= NARROWEST_COLUMN * 2
            && (line.len() + 9 >= next.len())
            && (continues || line.len() >= NARROWEST_COLUMN * 3 || next.len() + 9 >= line.len());
    }
    if first.is_lowercase() {
        return is_full || next.len() <= WIDEST_COLUMN;
    }
    if line.ends_with(['.', '!', '?', ':']) {
        return is_full && next.len() >= NARROWEST_COLUMN * 2;
    }
    is_full && (continues || line.len() >= NARROWEST_COLUMN * 2 && !is_title_case(line))
}

fn starts_list_item(line: &str) -> bool {
    let marker = line.trim_start_matches(|c: char| c.is_ascii_digit());
    line.starts_with(['•', '*', '#', '>', '|'])
        || line.starts_with("- ")
        || marker.len() < line.len() && (marker.starts_with(". ") || marker.starts_with(") "))
}

/// "Anna Weber: yes", "[9:05] anna: yes" or "Subject: the roof".
fn starts_with_label(line: &str) -> bool {
    let opening = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let is_end = |&at: &usize| line.as_bytes().get(at + 1).is_none_or(u8::is_ascii_whitespace);
    memchr::memchr_iter(b':', opening.as_bytes()).find(is_end).is_some_and(|end| {
        let words = opening[..end].split(' ').filter(|word| word.starts_with(char::is_alphabetic));
        let (all, small) = words.fold((0, 0), |(all, small), word| {
            (all + 1, small + usize::from(word.starts_with(char::is_lowercase)))
        });
        all == 1 || all <= 4 && small == 0
    })
}

/// Whether no long word of `line` starts with a small letter.
fn is_title_case(line: &str) -> bool {
    !line.split(' ').any(|word| word.len() > 4 && word.starts_with(char::is_lowercase))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_line_carries_on() {
        let line = "Mortgage lenders had expected a decision from the Bank of";
        assert!(is_wrapped(line, "England before the end of the spring, but none came and", false));
        assert!(is_wrapped(line, "course.", false));
    }

    #[test]
    fn headings_and_list_items_stand_alone() {
        let prose = "Algae will grow in a storage tank that lets in any light at all.";
        assert!(!is_wrapped("Storage Tank", prose, false));
        assert!(!is_wrapped(
            "How to Choose a Storage Tank for a Small Garden in Town",
            prose,
            false
        ));
        assert!(!is_wrapped("oat milk", "brown bread", false));
        assert!(!is_wrapped(prose, "- a lid", true));
    }

    #[test]
    fn every_line_ending_ends_a_line() {
        let lines: Vec<_> = lines_from("a\r\nb\rc\n\nd", 0).collect();
        assert_eq!(lines, [(0, "a"), (3, "b"), (5, "c"), (7, ""), (8, "d")]);
    }
}
