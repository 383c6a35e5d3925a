//! Finds the parts of a paper that are not about its subject. A label alone hides nothing: each
//! mask needs evidence in the text that it covers.

use memchr::memmem;

use super::bibliography::reference_list;
use super::lines::lines_from;
use crate::Span;
use crate::language::SectionLabels;
use crate::language::script::Script;

/// How publishers' notices start. Each runs to the end of its paragraph.
const LONG_NOTICES: [&str; 5] = [
    "Permission to make digital",
    "This work is licensed under",
    "This is an open access article",
    "ACM Reference Format",
    "ACM Reference format",
];

/// These take in only the years and names after them.
const SHORT_NOTICES: [&str; 2] = ["All rights reserved", "©"];

/// What divides a list of keywords.
pub const SEPARATORS: [char; 10] = [',', ';', '·', '•', '|', '—', '，', '；', '、', '\u{3000}'];

/// In bytes: how far into a paper its abstract may start.
const FRONT_MATTER: usize = 3000;
/// In bytes: the longest notice, paragraph of thanks or list of keywords.
const PARAGRAPH: usize = 700;

#[derive(Default)]
pub struct Masks {
    pub noise: Vec<Span>,
    /// For each "Keywords:" line, its label and the list after it.
    pub keywords: Vec<(Span, Span)>,
}

#[inline(never)]
pub fn find(text: &str, labels: &SectionLabels) -> Masks {
    let mut masks = Masks::default();
    let (mut covered, mut has_abstract) = (0, false);
    for (start, line) in lines_from(text, 0) {
        let label = line.trim_start_matches(|c: char| !c.is_alphabetic());
        if start < covered
            || !label.starts_with(|c: char| c.is_uppercase() || Script::of(c).is_some())
        {
            continue;
        }
        let after = |rest: &str| start + line.len() - rest.len();
        if let Some(rest) = after_label(label, &labels.keywords) {
            // A bilingual paper has "Mots-clés – Keywords".
            let list =
                keyword_list(text, after(after_label(rest, &labels.keywords).unwrap_or(rest)));
            masks.keywords.push((Span { start, end: list.start }, list));
            covered = list.end;
        } else if label.len() < 40
            && after_label(label, &labels.references).is_some_and(str::is_empty)
        {
            masks.noise.extend(reference_list(text, start).inspect(|span| covered = span.end));
        } else if label.len() < 40 && after_label(label, &labels.thanks).is_some_and(str::is_empty)
        {
            covered = thanks_end(text, start + line.len(), &labels.thanking).unwrap_or(start);
            masks.noise.push(Span { start, end: covered });
        } else if start < FRONT_MATTER
            && !has_abstract
            && after_label(label, &labels.abstracts).is_some()
        {
            has_abstract = true;
            masks.noise.extend(addresses(text, start, &labels.affiliations));
        }
    }
    for notice in LONG_NOTICES.iter().chain(&SHORT_NOTICES) {
        let mut covered = 0;
        for start in memmem::find_iter(text.as_bytes(), notice) {
            if start >= covered {
                covered = match LONG_NOTICES.contains(notice) {
                    true => paragraph_end(text, start),
                    false => names_end(text, start + notice.len()),
                };
                masks.noise.push(Span { start, end: covered });
            }
        }
    }
    masks
}

/// What follows one of `labels` and its punctuation, if `line` starts so.
fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let first = line.bytes().next()?.to_ascii_lowercase();
    labels.iter().filter(|label| first >= 0x80 || label.as_bytes()[0] == first).find_map(|label| {
        let (head, rest) = line.split_at_checked(label.len())?;
        let is_label = head.chars().flat_map(char::to_lowercase).eq(label.chars());
        let rest = rest.trim_start_matches([' ', '\u{a0}', '*', '_']);
        let is_set_off = rest.is_empty()
            || rest.starts_with([':', '.', '—', '–', '：', '】', ']'])
            || rest.starts_with("- ")
            || rest.starts_with("/ ");
        (is_label && is_set_off).then(|| rest.trim_start_matches(|c: char| !c.is_alphanumeric()))
    })
}

/// The list of keywords that starts at `start`, or on the next line if its label stands alone.
fn keyword_list(text: &str, start: usize) -> Span {
    let mut lines = lines_from(text, start).take(8).skip_while(|(_, line)| line.trim().is_empty());
    let Some((start, mut line)) = lines.next() else { return Span { start, end: start } };
    let mut end = start + line.len();
    for (next_start, next) in lines {
        let is_open =
            line.trim_end().ends_with([',', ';', '-']) || next.starts_with(char::is_lowercase);
        if !is_open || next.trim().is_empty() || line.trim_end().ends_with('.') {
            break;
        }
        (line, end) = (next, next_start + next.len());
    }
    // A section that is merely titled "Keywords" goes on in sentences.
    let parts = |c| c == '–' || SEPARATORS.contains(&c);
    let is_list = end - start < PARAGRAPH
        && text[start..end].split(parts).all(|item| item.len() < 120)
        && (end - start < 60 || text[start..end].contains(parts));
    Span { start, end: if is_list { end } else { start } }
}

/// The end of the paragraph after `heading_end`, if it thanks someone. One on TCP would not.
fn thanks_end(text: &str, heading_end: usize, thanking: &[&str]) -> Option<usize> {
    let end = paragraph_end(text, text.len() - text[heading_end..].trim_start().len());
    has_any(&text[heading_end..end], thanking).then_some(end)
}

fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| memmem::find(text.as_bytes(), sign.as_bytes()).is_some())
}

/// The lines of authors and addresses between a paper's title and its abstract, if an address is
/// among them.
fn addresses(
    text: &str,
    abstract_start: usize,
    affiliations: &[&str],
) -> impl Iterator<Item = Span> {
    let opening = &text[abstract_start..];
    let opening = &opening.as_bytes()[..opening.len().min(FRONT_MATTER)];
    // A title's second line shares words with the abstract; a name does not.
    let is_topical = move |line: &str| {
        let mut words = line.split(' ').filter(|word| word.len() > 4);
        words.any(|word| memmem::find(opening, word.to_ascii_lowercase().as_bytes()).is_some())
    };
    let front = &text[..abstract_start];
    let has_address = has_any(front, affiliations);
    lines_from(if has_address { front } else { "" }, 0)
        .filter(|(_, line)| line.contains(char::is_alphabetic))
        .skip(1)
        .skip_while(move |(_, line)| !line.contains([',', '@']) && is_topical(line))
        .filter(move |(_, line)| {
            let is_small = |word: &&str| word.len() > 3 && word.chars().all(char::is_lowercase);
            let is_address = line.contains(',') || has_any(line, affiliations);
            line.split(' ').filter(is_small).count() < if is_address { 4 } else { 2 }
        })
        .map(|(start, line)| Span { start, end: start + line.len() })
}

/// The end of the years and names that follow `start` in its sentence.
fn names_end(text: &str, start: usize) -> usize {
    let mut end = start;
    for word in text[start..].split_inclusive([' ', '\n', '\r']).take(16) {
        if word.len() > 4 && word.starts_with(char::is_lowercase) {
            break;
        }
        end += word.trim_end_matches(['\n', '\r']).len();
        if !word.ends_with(' ') || word.ends_with(". ") {
            break;
        }
    }
    end
}

/// Where the paragraph at `start` ends, over wrapped lines.
fn paragraph_end(text: &str, start: usize) -> usize {
    let limit = (start..=text.len().min(start + PARAGRAPH)).rfind(|&at| text.is_char_boundary(at));
    let text = &text[..limit.unwrap_or(start)];
    let mut end = start;
    for (line_start, line) in
        lines_from(text, start).take_while(|(_, line)| !line.trim().is_empty())
    {
        end = line_start + line.len();
        if line.trim_end().ends_with('.') {
            break;
        }
    }
    end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(text: &str) -> Masks {
        super::find(text, &crate::language::Listings::built_in().labels)
    }

    fn masked(text: &str) -> Vec<&str> {
        let spans = find(text).noise.into_iter().map(|span| &text[span.start..span.end]);
        spans.filter(|part| !part.is_empty()).collect()
    }

    #[test]
    fn addresses_are_masked_but_not_the_title() {
        let text = "Routing in Sparse\nSensor Networks\nAda Moss\nUniversity of Leeds\nABSTRACT\nOur sensor nodes sleep.";
        assert_eq!(masked(text), ["Ada Moss", "University of Leeds"]);
        assert!(
            masked("Java modifiers\nStatic methods\nFinal\nAbstract\nIt has no body.").is_empty()
        );
    }

    #[test]
    fn only_a_dated_reference_list_is_masked() {
        let list = "7. References\nMoss, A. (2019). Sleep.\nReed, B. (2021). Waking.";
        assert_eq!(masked(&format!("Text.\n{list}\nAppendix\nMore text.")), [list]);
        assert!(masked("References\nA reference is an alias.\nIt cannot be null.").is_empty());
    }

    #[test]
    fn a_reference_list_ends_where_its_entries_do() {
        let list = "References\n[1] A. Moss. Sleep in\nsensor networks.\n2019.\n[2] Reed B, Li C. Waking. 2021;3:1-9.";
        let rest = "\n\nAppendix\n\nThe law changed in 2019. Nodes wake up (2020).";
        assert_eq!(masked(&format!("{list}{rest}")), [list]);
        for text in [
            "References\nAvailable on request.\nWork\nAcme, 2019.\nBolt, 2015.",
            "References\nDr J. Smith, Leeds\n\nWork\n2019-2024 Led a team.\n2015-2019 Wrote code.",
            "References\n[Elision](a.md) hides lifetimes.\n[Borrowing](b.md) has rules.",
        ] {
            assert_eq!(masked(text), [""; 0], "{text}");
        }
    }

    #[test]
    fn thanks_and_notices_reach_only_as_far_as_their_evidence() {
        let thanks = "Acknowledgements\nWe thank Ada Moss.";
        assert_eq!(masked(&format!("{thanks}\nAppendix")), [thanks]);
        assert!(masked("Acknowledgements\nTCP supports them for each bank of data.").is_empty());
        assert_eq!(masked("Photo © 2020 Ada Moss shows the mill."), ["© 2020 Ada Moss "]);
    }

    #[test]
    fn a_keyword_list_may_wrap_or_stand_under_its_label() {
        for (text, list) in [
            ("Intro.\nKeywords: soil, cover\ncrops\nMethods", "soil, cover\ncrops"),
            ("KEYWORDS\n\nsoil; rain\n\nMethods", "soil; rain"),
            ("Mots-clés : sol, pluie", "sol, pluie"),
        ] {
            let (_, span) = find(text).keywords[0];
            assert_eq!(&text[span.start..span.end], list);
        }
        assert!(find("Keywords are reserved by the compiler.").keywords.is_empty());
    }
}
