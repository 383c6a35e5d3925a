//! Marks the frame of a conversation, a message or a pasted page. It is not masked, since a text
//! may be about its speaker or about privacy: the ranking weighs it.

use std::ops::Range;

use super::Text;
use super::spellings::Case;
use super::token::{Frame, Gap};
use crate::language::{Cue, Function};
use crate::lexicon::NameRole;

/// In words: the longest label, greeting and line of a signature.
const LABEL: usize = 4;
const GREETING: usize = 5;
const SIGNATURE_LINE: usize = 8;
const SIGNATURE_LINES: usize = 5;
/// In a notice, at least one word in this many is typical of notices.
const NOTICE_DENSITY: usize = 6;
/// In tokens. A longer block is prose, whatever its words.
const LONGEST_NOTICE: usize = 100;

/// Gives the tokens of the first "Subject:" line, which are a message's title.
#[inline(never)]
pub fn mark(text: &mut Text) -> Option<Range<usize>> {
    let (mut subject, mut signature_lines, mut start) = (None, 0, 0);
    let mut is_in_roster = false;
    while start < text.tokens.len() {
        let end = text.block_end(start);
        let block = start..end;
        let label = start..label_end(text, block.clone()).unwrap_or(start);
        let label_has = |cue| label.clone().any(|at| text.form(at).cues.has(cue));
        let is_short = block.len() <= SIGNATURE_LINE;
        let signs = signature_lines > 0 && is_short && is_mostly_names(text, block.clone());
        signature_lines = if signs { signature_lines - 1 } else { 0 };
        let is_listed = is_in_roster && is_short && starts_with_name(text, block.clone());
        is_in_roster = is_listed || block.len() <= 2 && is_roster_heading(text, block.clone());
        let (frame, tokens) = if label_has(Cue::Subject) {
            subject = subject.or(Some(label.end..end));
            (Frame::Notice, label)
        } else if signs || is_in_roster || is_roster(text, &label, end) {
            (Frame::People, block)
        } else if is_greeting(text, block.clone()) {
            signature_lines = SIGNATURE_LINES;
            (Frame::People, block)
        } else if is_notice(text, block.clone()) {
            (Frame::Notice, block)
        } else {
            (Frame::Label, label)
        };
        set(text, tokens, frame);
        start = end;
    }
    subject
}

fn set(text: &mut Text, tokens: Range<usize>, frame: Frame) {
    for at in tokens {
        text.tokens[at].frame = frame;
        let form = *text.form(at);
        let evidence = match frame {
            _ if form.function.is_some() => 0,
            Frame::People if form.case != Case::Lower => 2,
            _ => u8::from(frame == Frame::Label),
        };
        let count = &mut text.words[form.word as usize].as_participant;
        *count = count.saturating_add(evidence);
    }
}

/// Where the words before a block's colon end. A time may stand among them.
fn label_end(text: &Text, block: Range<usize>) -> Option<usize> {
    let mut words = 0;
    for at in block.take(LABEL * 3) {
        let (form, after) = (text.form(at), text.gap(at + 1));
        if form.function == Some(Function::Number) {
            continue;
        }
        words += 1;
        if words > LABEL || words > 1 && form.case == Case::Lower && !form.cues.has(Cue::Roster) {
            return None;
        }
        if after.has(Gap::CLAUSE) {
            let rest = &text.source[text.tokens[at].end as usize..];
            return (!rest.starts_with(';')).then_some(at + 1);
        }
    }
    None
}

/// "Present: Ada Moss, Tom Reed", or a byline.
fn is_roster(text: &Text, label: &Range<usize>, end: usize) -> bool {
    let opens = |at| text.form(at).cues.has(Cue::Roster);
    match label.clone().any(opens) {
        true => is_mostly_names(text, label.end..end),
        false => {
            let by = (label.start..end)
                .take(2)
                .find(|&at| text.form(at).function == Some(Function::Link));
            end - label.start <= SIGNATURE_LINE
                && by.is_some_and(|by| opens(by) && by + 1 < end && is_named(text, by + 1..end))
        }
    }
}

/// "Present" or "Also attending", over a list with a name on each line.
fn is_roster_heading(text: &Text, mut block: Range<usize>) -> bool {
    text.form(block.end - 1).cues.has(Cue::Roster)
        && block.all(|at| {
            text.form(at).cues.has(Cue::Roster) || text.form(at).function == Some(Function::Adverb)
        })
}

fn starts_with_name(text: &Text, block: Range<usize>) -> bool {
    let is_ordinary = text.word(block.start).entry.name_role < NameRole::Title;
    !is_ordinary && is_named(text, block)
}

/// "Hi Sam,", "Kind regards" or "On Monday, Ada Moss wrote:".
fn is_greeting(text: &Text, block: Range<usize>) -> bool {
    let greets = |at| text.form(at).cues.has(Cue::Greeting);
    let after = text.gap(block.end);
    match block.len() {
        ..=2 => greets(block.end - 1) || greets(block.start) && after.has(Gap::COMMA),
        3..=GREETING if after.has(Gap::COMMA) => block.into_iter().any(greets),
        length => length <= GREETING * 4 && greets(block.end - 1) && after.has(Gap::CLAUSE),
    }
}

fn is_notice(text: &Text, block: Range<usize>) -> bool {
    if block.len() > LONGEST_NOTICE {
        return false;
    }
    let cues = block.clone().filter(|&at| text.form(at).cues.has(Cue::Notice)).count();
    let is_sentence = text.gap(block.end).has(Gap::SENTENCE);
    cues * NOTICE_DENSITY >= block.len()
        && (cues > 2 || cues > 0 && !is_sentence && block.len() <= cues * 3)
}

fn is_mostly_names(text: &Text, tokens: Range<usize>) -> bool {
    let is_small =
        |&at: &usize| text.form(at).case == Case::Lower && text.form(at).function.is_none();
    tokens.clone().filter(is_small).count() * 3 <= tokens.len()
}

fn is_named(text: &Text, tokens: Range<usize>) -> bool {
    text.form(tokens.start).case != Case::Lower && is_mostly_names(text, tokens)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn framed(source: &str) -> String {
        let text = crate::Model::bundled().read(&source.into(), &Default::default()).unwrap();
        let tokens = (0..text.tokens.len()).filter(|&at| text.tokens[at].frame != Frame::None);
        tokens.map(|at| text.spelling(at)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_message_is_framed_by_its_header_greeting_and_signature() {
        let mail = "To: Ada Moss\nSubject: The roof\n\nDear Ada,\nThe roof leaks.\n\nBest wishes,\nTom Reed\nSite Manager";
        assert_eq!(framed(mail), "To Ada Moss Subject Dear Ada Best wishes Tom Reed Site Manager");
    }

    #[test]
    fn a_list_of_attendees_ends_where_the_names_do() {
        let minutes =
            "Present\n\n* Ada Moss (chair)\n* Tom Reed\n\nBudget Review\n\nThe roof is dear.";
        assert_eq!(framed(minutes), "Present Ada Moss chair Tom Reed");
    }

    #[test]
    fn speakers_are_labels_with_or_without_a_time() {
        assert_eq!(
            framed("Ada Moss: It is late.\n[9:05] tom: it is, and we are too"),
            "Ada Moss 9 05 tom"
        );
    }

    #[test]
    fn prose_with_the_same_words_is_no_frame() {
        let prose = "By Friday the sender had replied.\n\nShare prices fell.\n\nThe best way is this: wait.";
        assert_eq!(framed(prose), "");
    }
}
