//! Finds the parts of a paper that are not about its subject.

use memchr::memmem;

use super::lines::{line_at, lines_from};
use crate::Span;

const ABSTRACT: [&str; 7] =
    ["abstract", "résumé", "zusammenfassung", "resumen", "resumo", "samenvatting", "аннотация"];

const KEYWORDS: [&str; 18] = [
    "keywords and phrases",
    "key words and phrases",
    "additional key words and phrases",
    "author keywords",
    "keywords",
    "key words",
    "key-words",
    "index terms",
    "mots-clés",
    "mots clés",
    "mots-clefs",
    "schlüsselwörter",
    "schlagwörter",
    "palabras clave",
    "palavras-chave",
    "parole chiave",
    "trefwoorden",
    "ключевые слова",
];

const REFERENCES: [&str; 15] = [
    "references",
    "bibliography",
    "works cited",
    "literature cited",
    "références",
    "bibliographie",
    "literatur",
    "literaturverzeichnis",
    "referencias",
    "referências",
    "bibliografía",
    "bibliografia",
    "literatuur",
    "литература",
    "список литературы",
];

const THANKS: [&str; 10] = [
    "acknowledgements",
    "acknowledgments",
    "acknowledgement",
    "acknowledgment",
    "remerciements",
    "danksagung",
    "danksagungen",
    "agradecimientos",
    "agradecimentos",
    "ringraziamenti",
];

/// How publishers' notices start. Each runs to the end of its paragraph.
const NOTICES: [&str; 6] = [
    "Permission to make digital",
    "This work is licensed under",
    "This is an open access article",
    "All rights reserved",
    "ACM Reference",
    "©",
];

/// In bytes: how far into a paper its abstract may start.
const FRONT_MATTER: usize = 3000;
/// In bytes: the longest notice, and the longest stretch of a reference list without a date.
const ENTRY: usize = 700;

#[derive(Default)]
pub struct Masks {
    pub noise: Vec<Span>,
    /// For each "Keywords:" line, its label and the list after it.
    pub keywords: Vec<(Span, Span)>,
}

#[inline(never)]
pub fn find(text: &str) -> Masks {
    let mut masks = Masks::default();
    let (mut covered, mut has_abstract) = (0, false);
    for (start, line) in lines_from(text, 0) {
        let label = line.trim_start_matches(|c: char| !c.is_alphabetic());
        if start < covered || !label.starts_with(char::is_uppercase) {
            continue;
        }
        let after = |rest: &str| start + line.len() - rest.len();
        if let Some(rest) = after_label(label, &KEYWORDS) {
            // A bilingual paper has "Mots-clés – Keywords".
            let list = keyword_list(text, after(after_label(rest, &KEYWORDS).unwrap_or(rest)));
            masks.keywords.push((Span { start, end: list.start }, list));
            covered = list.end;
        } else if label.len() < 40 && after_label(label, &REFERENCES).is_some_and(str::is_empty) {
            covered = reference_list_end(text, start);
            masks.noise.push(Span { start, end: covered });
        } else if label.len() < 40 && after_label(label, &THANKS).is_some_and(str::is_empty) {
            covered = thanks_end(text, start + line.len());
            masks.noise.push(Span { start, end: covered });
        } else if start < FRONT_MATTER && !has_abstract && after_label(label, &ABSTRACT).is_some() {
            has_abstract = true;
            masks.noise.extend(addresses(text, start));
        }
    }
    for notice in NOTICES {
        let mut covered = 0;
        for start in memmem::find_iter(text.as_bytes(), notice) {
            if start >= covered {
                covered = notice_end(text, start, notice.len() > 20);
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
            || rest.starts_with([':', '.', '—', '–'])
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
    let is_list = end - start < ENTRY
        && text[start..end].split([',', ';', '·', '•', '|', '–', '—']).all(|item| item.len() < 120)
        && (end - start < 60 || text[start..end].contains([',', ';', '·', '•', '|', '–', '—']));
    Span { start, end: if is_list { end } else { start } }
}

/// Where the dated entries under a "References" heading end. A section on references in C++ has none.
fn reference_list_end(text: &str, heading: usize) -> usize {
    let (mut end, mut entries) = (heading, 0);
    for (start, line) in lines_from(text, heading).skip(1) {
        if start + line.len() > end + ENTRY * 2 || start > end + ENTRY {
            break;
        }
        if line.starts_with('[') || has_year(line) {
            (end, entries) = (start + line.len(), entries + 1);
        }
    }
    if entries >= 2 { end } else { heading }
}

/// The end of the paragraph after `heading_end`, if it thanks someone. One on TCP would not.
fn thanks_end(text: &str, heading_end: usize) -> usize {
    let end = notice_end(
        text,
        heading_end + (text[heading_end..].len() - text[heading_end..].trim_start().len()),
        true,
    );
    let signs = ["rateful", "support", "fund", "emerci", "ank", "gradec", "ingrazi"];
    if signs
        .iter()
        .any(|sign| memmem::find(&text.as_bytes()[heading_end..end], sign.as_bytes()).is_some())
    {
        end
    } else {
        heading_end
    }
}

fn has_year(line: &str) -> bool {
    let mut numbers = line.as_bytes().split(|byte| !byte.is_ascii_digit());
    numbers.any(|number| matches!(number, [b'1', b'8' | b'9', _, _] | [b'2', b'0', _, _]))
}

/// The lines of authors and addresses between a paper's title and its abstract.
fn addresses(text: &str, abstract_start: usize) -> impl Iterator<Item = Span> {
    let opening = &text[abstract_start..];
    let opening = &opening.as_bytes()[..opening.len().min(FRONT_MATTER)];
    // A title's second line shares words with the abstract; a name does not.
    let is_topical = move |line: &str| {
        let mut words = line.split(' ').filter(|word| word.len() > 4);
        words.any(|word| memmem::find(opening, word.to_ascii_lowercase().as_bytes()).is_some())
    };
    lines_from(&text[..abstract_start], 0)
        .filter(|(_, line)| line.contains(char::is_alphabetic))
        .skip(1)
        .skip_while(move |(_, line)| !line.contains([',', '@']) && is_topical(line))
        .filter(|(_, line)| {
            let is_small = |word: &&str| word.len() > 3 && word.chars().all(char::is_lowercase);
            line.split(' ').filter(is_small).count() < 4
        })
        .map(|(start, line)| Span { start, end: start + line.len() })
}

/// A short notice ends with its line; a long one goes on over wrapped lines.
fn notice_end(text: &str, start: usize, is_long: bool) -> usize {
    let limit = (start..=text.len().min(start + ENTRY)).rfind(|&at| text.is_char_boundary(at));
    let text = &text[..limit.unwrap_or(start)];
    if !is_long {
        let (line, _) = line_at(text, start);
        return start + line.find(". ").unwrap_or(line.len());
    }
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

    fn masked(text: &str) -> Vec<&str> {
        let spans = find(text).noise.into_iter().map(|span| &text[span.start..span.end]);
        spans.filter(|part| !part.is_empty()).collect()
    }

    #[test]
    fn addresses_are_masked_but_not_the_title() {
        let text = "Routing in Sparse\nSensor Networks\nAda Moss\nLeeds, UK\nABSTRACT\nOur sensor nodes sleep.";
        assert_eq!(masked(text), ["Ada Moss", "Leeds, UK"]);
    }

    #[test]
    fn only_a_dated_reference_list_is_masked() {
        let list = "7. References\nMoss, A. (2019). Sleep.\nReed, B. (2021). Waking.";
        assert_eq!(masked(&format!("Text.\n{list}\nAppendix\nMore text.")), [list]);
        assert!(masked("References\nA reference is an alias.\nIt cannot be null.").is_empty());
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
