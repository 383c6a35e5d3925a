//! Finds the text that a site repeats from page to page: its name, menus, footer and bylines.

use std::collections::HashMap;

use super::page::Source;
use crate::Span;
use crate::index::Key;

/// Pages that must repeat a sentence before it is a stock one, such as an author's biography.
const STOCK_PAGES: usize = 8;
/// In letters. Shorter lines, such as "2 eggs", recur because the subject does.
const STOCK_LENGTH: usize = 40;
/// A page with a greater share of stock sentences is one of a series that says the same.
const MOST_STOCK: f64 = 0.4;
/// If the typical document repeats a greater share, they are drafts of one text and not a site.
const MOST_REPEATED: f64 = 0.85;

/// A line, a sentence, or an item between separators.
struct Segment {
    span: Span,
    letters: usize,
    /// Of its letters alone, so that dates and counters do not make it new.
    hash: u64,
    /// A page keeps its title even if every other page links to it, so titles count apart.
    is_title: bool,
}

#[derive(Default)]
pub struct Furniture {
    /// By repeated segment, the pages that have it.
    counts: HashMap<(u64, bool), usize>,
    /// Pages that must have a segment for it to belong to the site.
    quorum: usize,
    /// Each segment that belongs to the site, once.
    pub lines: Vec<String>,
    /// Those that stand beside a page's own title.
    pub names: Vec<String>,
}

impl Furniture {
    pub fn of(sources: &[Source]) -> Self {
        let quorum = sources.len().div_ceil(2).max(sources.len().clamp(2, 3));
        let mut furniture = Self { quorum, ..Self::default() };
        let mut seen = HashMap::new();
        for (page, source) in sources.iter().enumerate() {
            for Segment { span, hash, is_title, .. } in segments(source) {
                let (count, last) = seen.entry((hash, is_title)).or_insert((0, usize::MAX));
                if std::mem::replace(last, page) == page {
                    continue;
                }
                *count += 1;
                // Before a colon stands the subject of a series, as in "Heat pumps: part 2".
                if *count == quorum && !source.text[span.end..].starts_with(':') {
                    let text = &source.text[span.start..span.end];
                    let is_in_title = is_title && span != source.headline();
                    furniture.lines.push(text.into());
                    furniture.names.extend(is_in_title.then(|| text.into()));
                }
            }
        }
        let repeated = seen.into_iter().filter(|(_, (count, _))| *count > 1);
        furniture.counts = repeated.map(|(segment, (count, _))| (segment, count)).collect();
        let is_draft = |source: &&Source| {
            share(&segments(source), |segment| furniture.count(segment) >= quorum) > MOST_REPEATED
        };
        let drafts = sources.iter().filter(is_draft).count();
        if drafts >= quorum { Self { quorum, ..Self::default() } } else { furniture }
    }

    /// What to mask in one of the documents.
    pub fn spans(&self, source: &Source) -> Vec<Span> {
        let (sitewide, own): (Vec<_>, Vec<_>) =
            segments(source).into_iter().partition(|segment| self.count(segment) >= self.quorum);
        let is_stock = |segment: &Segment| {
            segment.letters >= STOCK_LENGTH && self.count(segment) >= STOCK_PAGES
        };
        let masks_stock = share(&own, is_stock) <= MOST_STOCK;
        let stock = own.iter().filter(|segment| masks_stock && is_stock(segment));
        sitewide.iter().chain(stock).map(|segment| segment.span).collect()
    }

    fn count(&self, segment: &Segment) -> usize {
        self.counts.get(&(segment.hash, segment.is_title)).copied().unwrap_or(1)
    }
}

fn share(segments: &[Segment], is_counted: impl Fn(&Segment) -> bool) -> f64 {
    let letters = |segment: &Segment| segment.letters as f64;
    let counted: f64 = segments.iter().filter(|segment| is_counted(segment)).map(letters).sum();
    counted / segments.iter().map(letters).sum::<f64>().max(1.0)
}

fn segments(source: &Source) -> Vec<Segment> {
    let (text, title) = (&source.text, source.headline());
    let mut segments = Vec::new();
    let (mut start, mut key, mut letters, mut previous) = (0, Key::EMPTY, 0, ' ');
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        let is_spaced = || text[at + c.len_utf8()..].starts_with(char::is_whitespace);
        let is_end = match c {
            '\n' | '\r' | '|' | '·' | '•' => true,
            '.' | '!' | '?' => is_spaced(),
            ':' => at < title.end && is_spaced(),
            '-' | '–' | '—' | '»' | '/' => previous == ' ' && is_spaced(),
            _ => false,
        };
        if c.is_alphabetic() {
            key = key.with(c.encode_utf8(&mut [0; 4]));
            letters += 1;
        } else if is_end {
            if letters > 0 {
                let is_title = start < title.end && at > title.start;
                segments.push(Segment {
                    span: Span { start, end: at },
                    letters,
                    hash: key.hash,
                    is_title,
                });
            }
            (start, key, letters) = (at + c.len_utf8(), Key::EMPTY, 0);
        }
        previous = c;
    }
    segments
}
