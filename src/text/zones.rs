//! Marks the tokens of the title and of headings.

use std::ops::Range;

use super::Text;
use super::token::{Frame, Gap, Token, Zone};
use crate::{Document, Span};

/// In tokens.
const LONGEST_TITLE: usize = 32;
const LONGEST_HEADING: usize = 10;
const LATEST_SUBJECT: usize = 100;

/// `subject` holds the tokens of a message's subject line.
pub fn mark(text: &mut Text, document: &Document, subject: Option<Range<usize>>) {
    let opens_with_speaker = text.tokens.first().is_some_and(|first| first.frame == Frame::Label)
        && text.word(0).is_participant();
    let tokens = &mut text.tokens;
    let subject = subject.filter(|subject| subject.end <= LATEST_SUBJECT && !subject.is_empty());
    let mut awaits_title = document.title.is_none() && subject.is_none() && !opens_with_speaker;
    let mut start = 0;
    for end in 1..tokens.len() {
        let after = tokens[end].gap;
        if !after.has(Gap::BLOCK) {
            continue;
        }
        let block = &mut tokens[std::mem::replace(&mut start, end)..end];
        if block[block.len() - 1].frame > Frame::Label {
            continue;
        }
        let is_one_sentence = || !block[1..].iter().any(|token| token.gap.has(Gap::SENTENCE));
        if std::mem::take(&mut awaits_title)
            && block.len() <= LONGEST_TITLE
            && is_title(block, after, document.text)
        {
            set(block, Zone::Title);
        } else if block.len() <= LONGEST_HEADING
            && !after.has(Gap::SENTENCE.with(Gap::COMMA).with(Gap::CLAUSE))
            && !block[0].gap.has(Gap::SYMBOL)
            && is_one_sentence()
        {
            set(block, Zone::Heading);
        }
    }
    if let Some(subject) = subject {
        set(&mut tokens[subject], Zone::Title);
    }
    for heading in &document.headings {
        set(within(tokens, *heading), Zone::Heading);
    }
    if let Some(title) = document.title {
        set(within(tokens, title), Zone::Title);
    }
}

/// A first block is a title unless it is a sentence that wraps.
fn is_title(block: &[Token], after: Gap, text: &str) -> bool {
    let span = block[0].start as usize..block[block.len() - 1].end as usize;
    !after.has(Gap::SENTENCE) || !text[span].contains(['\n', '\r'])
}

pub fn within(tokens: &mut [Token], span: Span) -> &mut [Token] {
    let start = tokens.partition_point(|token| (token.start as usize) < span.start);
    let end = tokens.partition_point(|token| (token.start as usize) < span.end);
    &mut tokens[start..end]
}

fn set(tokens: &mut [Token], zone: Zone) {
    for token in tokens {
        token.zone = zone;
    }
}
