//! Takes a document's markup out before any stage reads it, and finds the way back for mentions.

use super::html;
use crate::{Document, Error, Markup, Span};

/// A copy of a document as a reader sees it, without its markup.
pub struct Rendered {
    text: String,
    title: Option<Span>,
    headings: Vec<Span>,
    skip: Vec<Span>,
    /// For each piece of markup, in order: where it stood, and what stands for it in `text`.
    edits: Vec<[Span; 2]>,
}

const SOURCE: usize = 0;
const COPY: usize = 1;

impl Rendered {
    /// `None` if there is no markup, so that plain text is never copied.
    pub fn of(document: &Document) -> Result<Option<Self>, Error> {
        document.check()?;
        // A reader that marks spans has told tags from text that only quotes them.
        let is_plain = document.markup.is_empty() && document.skip.is_empty();
        let found = if is_plain { html::markup(document.text) } else { Vec::new() };
        let markup = if is_plain { &found } else { &document.markup };
        Ok((!markup.is_empty()).then(|| Self::without(markup, document)))
    }

    fn without(markup: &[Markup], document: &Document) -> Self {
        let mut text = String::with_capacity(document.text.len());
        let (mut edits, mut at) = (Vec::with_capacity(markup.len()), 0);
        for index in
            crate::index::order::ascending(markup.iter().map(|piece| piece.span.start as u32))
        {
            let Markup { span, text: shown } = &markup[index];
            let span = Span { start: span.start.max(at), end: span.end };
            if span.start < span.end {
                text.push_str(&document.text[at..span.start]);
                edits.push([span, Span { start: text.len(), end: text.len() + shown.len() }]);
                text.push_str(shown);
                at = span.end;
            }
        }
        text.push_str(&document.text[at..]);
        let copied = |span: &Span| moved(*span, &edits, SOURCE, COPY);
        let all = |spans: &[Span]| spans.iter().map(copied).collect();
        let (headings, skip) = (all(&document.headings), all(&document.skip));
        Self { text, title: document.title.as_ref().map(copied), headings, skip, edits }
    }

    pub fn document(&self) -> Document<'_> {
        let (headings, skip) = (self.headings.clone(), self.skip.clone());
        Document { text: &self.text, title: self.title, headings, skip, markup: Vec::new() }
    }

    /// Where a span of the copy stands in the source.
    pub fn source_of(&self, span: Span) -> Span {
        moved(span, &self.edits, COPY, SOURCE)
    }
}

/// The same span in the other text. It takes in an entity that it cuts, but no tag at its edges.
fn moved(Span { start, end }: Span, edits: &[[Span; 2]], from: usize, to: usize) -> Span {
    let after = |count: usize, at: usize| {
        edits[..count].last().map_or(at, |edit| edit[to].end + at.saturating_sub(edit[from].end))
    };
    let before = edits.partition_point(|edit| edit[from].end <= start);
    let start = match edits.get(before) {
        Some(edit) if edit[from].start < start => edit[to].start,
        _ => after(before, start),
    };
    let end = after(edits.partition_point(|edit| edit[from].start < end), end);
    Span { start, end: end.max(start) }
}
