//! Converts between JavaScript's UTF-16 offsets and Rust's bytes, in one walk over the text.

use crate::Span;
use crate::index::order;

/// Rewrites spans given in bytes as UTF-16 units.
pub fn to_units<'a>(text: &str, spans: impl Iterator<Item = &'a mut Span>) {
    let (mut byte, mut unit) = (0, 0);
    convert(spans, |offset| {
        // Each character has one byte that is no continuation, and needs two units if it has four.
        let units = text.as_bytes()[byte..offset]
            .iter()
            .map(|&byte| u32::from(byte as i8 >= -0x40) + u32::from(byte >= 0xf0));
        unit += units.sum::<u32>() as usize;
        byte = offset;
        unit
    });
}

/// Rewrites spans given in UTF-16 units as bytes. Half a surrogate pair counts as all of it.
pub fn to_bytes<'a>(text: &str, spans: impl Iterator<Item = &'a mut Span>) {
    let (mut rest, mut unit) = (text.chars(), 0);
    convert(spans, |offset| {
        while unit < offset
            && let Some(c) = rest.next()
        {
            unit += c.len_utf16();
        }
        text.len() - rest.as_str().len()
    });
}

/// Calls `advance` with every offset, in ascending order.
fn convert<'a>(spans: impl Iterator<Item = &'a mut Span>, mut advance: impl FnMut(usize) -> usize) {
    let mut offsets: Vec<&mut usize> =
        spans.flat_map(|span| [&mut span.start, &mut span.end]).collect();
    for index in order::ascending(offsets.iter().map(|offset| **offset as u32)) {
        *offsets[index] = advance(*offsets[index]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_convert_both_ways() {
        let (text, bytes) =
            ("é😀 tea — ok", [Span { start: 15, end: 17 }, Span { start: 7, end: 10 }]);
        let mut spans = bytes;
        to_units(text, spans.iter_mut());
        assert_eq!(spans, [Span { start: 10, end: 12 }, Span { start: 4, end: 7 }]);
        to_bytes(text, spans.iter_mut());
        assert_eq!(spans, bytes);
    }
}
