//! Cuts text into tokens, and numbers their spellings so that later stages work once for each.

use wide::u8x16;

use super::boundary::{
    LONGEST_ABBREVIATION, ascii_run, starts_address, starts_dotted_name, word_length,
};
use super::letters::{is_accent, is_apostrophe, is_foreign_letter, is_word_char};
use super::lines::{is_wrapped, line_at};
use super::token::{Frame, Gap, Tag, Token, Zone};
use crate::Span;
use crate::index::Interner;
use crate::language::Profile;
use crate::language::script::{Script, is_unspaced};
use crate::language::segmentation::Segmenter;

/// A spelling: where it first stands, and how often.
pub struct Distinct {
    pub start: u32,
    pub end: u32,
    pub count: u32,
}

pub struct Scan {
    pub tokens: Vec<Token>,
    pub spellings: Vec<Distinct>,
    /// Letters that make no tokens, because no supported language uses their script.
    pub foreign_letters: usize,
    /// By [`Script`], those that make none because this language has no dictionary to divide them.
    pub undivided_letters: [usize; 4],
}

/// `masks` must be sorted, and none empty.
pub fn scan(text: &str, masks: &[Span], profile: &'static Profile) -> Scan {
    // Heaps' law: the vocabulary grows with about the square root of the length.
    let vocabulary = (text.len() / 6).min(text.len().isqrt() * 10);
    let mut scanner = Scanner {
        text,
        profile,
        segmenter: Segmenter::default(),
        scan: Scan {
            tokens: Vec::with_capacity(text.len() / 6 + 8),
            spellings: Vec::with_capacity(vocabulary),
            foreign_letters: 0,
            undivided_letters: [0; 4],
        },
        numbers: Interner::with_capacity(vocabulary),
        gap: Gap::BLOCK,
        line_start: 0,
        line_continues: false,
        is_quoting: false,
    };
    let mut at = 0;
    for mask in masks {
        if mask.start > at {
            scanner.read(at, mask.start);
        }
        if mask.end > at {
            scanner.pass_over(at.max(mask.start), mask.end);
            at = mask.end;
        }
    }
    scanner.read(at, text.len());
    scanner.scan
}

struct Scanner<'a> {
    text: &'a str,
    profile: &'static Profile,
    segmenter: Segmenter,
    scan: Scan,
    numbers: Interner,
    /// What has passed since the last token.
    gap: Gap,
    line_start: usize,
    /// Whether the current line is the wrapped rest of the one before.
    line_continues: bool,
    /// Whether a single quotation mark is open in this block.
    is_quoting: bool,
}

impl Scanner<'_> {
    fn read(&mut self, mut at: usize, end: usize) {
        let text = &self.text[..end];
        let bytes = text.as_bytes();
        while at < end {
            let run = ascii_run(&bytes[at..]);
            // Nearly every word is ASCII and ends in one of these, which need no closer look.
            let after = match bytes[at + run..] {
                [b' ', ..] => Some(Gap::SPACE),
                [b',', ..] => Some(Gap::COMMA),
                [b')', ..] => Some(Gap::CLOSE),
                [b'.', b' ', ..] if run > LONGEST_ABBREVIATION => Some(Gap::SENTENCE),
                _ => None,
            };
            if let Some(gap) = after.filter(|_| run > 0) {
                self.push(at, at + run);
                self.gap = gap;
                at += run + 1;
            } else if run > 0 {
                at = self.word(text, at, run);
            } else if bytes[at] == b' ' {
                at += 1;
            } else {
                at = self.other(text, at);
            }
        }
    }

    fn pass_over(&mut self, start: usize, end: usize) {
        self.gap = self.gap.with(Gap::SYMBOL);
        if let Some(last) = memchr::memrchr2(b'\n', b'\r', &self.text.as_bytes()[start..end]) {
            self.gap = self.gap.with(Gap::BLOCK);
            (self.line_start, self.line_continues) = (start + last + 1, false);
        }
    }

    fn word(&mut self, text: &str, start: usize, known: usize) -> usize {
        let end = start + word_length(&text[start..], known, self.profile);
        let (word, rest) = (&text[start..end], &text[end..]);
        if starts_address(word, rest) {
            self.gap = self.gap.with(Gap::SYMBOL);
            let address =
                rest.split(|c: char| c.is_whitespace() || c >= '\u{3000}').next().unwrap_or(rest);
            return end + address.trim_end_matches(['.', ',', ')']).len();
        }
        if let Some(last) = word.bytes().rposition(|byte| byte == b'\n' || byte == b'\r') {
            (self.line_start, self.line_continues) = (start + last + 1, true);
        }
        self.push(start, end);
        // "U.S." may end a sentence too.
        if word.len() > 3
            && word.ends_with('.')
            && (rest.starts_with("  ") || rest.starts_with(" The "))
        {
            self.gap = Gap::SENTENCE;
        }
        end
    }

    /// Reads whatever does not start with an ASCII letter or digit.
    fn other(&mut self, text: &str, at: usize) -> usize {
        let c = text[at..].chars().next().unwrap_or(' ');
        if Script::of(c).is_some() {
            return self.divide(text, at);
        }
        let follows_word = self.scan.tokens.last().is_some_and(|token| token.end as usize == at);
        let gap = match c {
            '\n' | '\r' => return self.end_line(at).min(text.len()),
            '.' if text[..at]
                .bytes()
                .next_back()
                .is_none_or(|byte| b" \n\r\t(/\"".contains(&byte))
                && starts_dotted_name(&text.as_bytes()[at..]) =>
            {
                return self.word(text, at, 1);
            }
            '.' | '!' | '?' | '…' | '。' | '！' | '？' | '．' | '｡' => Gap::SENTENCE,
            ',' | '，' | '、' | '､' => Gap::COMMA,
            ':' | ';' | '：' | '；' => Gap::CLAUSE,
            '(' | '[' | '（' | '【' | '［' => Gap::OPEN,
            ')' | ']' | '）' | '】' | '］' => Gap::CLOSE,
            '"' | '“' | '”' | '„' | '«' | '»' | '〈'..='』' | '｢' | '｣' => Gap::QUOTE,
            '・' | '·' | '･' if joins_name(&text[..at], c, &text[at + c.len_utf8()..]) => {
                Gap::SPACE
            }
            // The case ending of a name, which is no part of any phrase.
            _ if is_apostrophe(c) && follows_word && self.profile.grammar.apostrophe_endings => {
                self.gap = Gap::SYMBOL;
                return text.len()
                    - text[at + c.len_utf8()..].trim_start_matches(is_word_char).len();
            }
            _ if is_apostrophe(c) || matches!(c, '`' | '‘') => self.single_quote(
                c,
                follows_word && text[..at].ends_with('s'),
                &text[at + c.len_utf8()..],
            ),
            '\u{a0}' | '\u{2002}'..='\u{200b}' | '\u{202f}' => Gap::SPACE,
            '\u{c}' | '\u{2028}' | '\u{2029}' => Gap::BLOCK,
            '\t' if !follows_word => Gap::SPACE,
            _ if is_word_char(c) && !is_accent(c) => return self.word(text, at, c.len_utf8()),
            _ => {
                self.scan.foreign_letters += usize::from(is_foreign_letter(c));
                Gap::SYMBOL
            }
        };
        self.gap = self.gap.with(gap);
        at + c.len_utf8()
    }

    /// Reads a run of the letters that only a dictionary can divide into words.
    #[inline(never)]
    fn divide(&mut self, text: &str, start: usize) -> usize {
        let run = text[start..].chars().map_while(|c| Some((c, Script::of(c)?)));
        let mut end = start;
        let Some(dictionary) = &self.profile.dictionary else {
            for (c, script) in run {
                self.scan.undivided_letters[script as usize] += 1;
                end += c.len_utf8();
            }
            self.gap = self.gap.with(Gap::SYMBOL);
            return end;
        };
        let mut segmenter = std::mem::take(&mut self.segmenter);
        segmenter.letters.clear();
        segmenter.letters.extend(run.map(|(c, _)| self.profile.letters.get(c)));
        let (mut letters, mut done) = (text[start..].chars(), 0);
        let mut push = |scanner: &mut Self, upto: usize, tag| {
            let count = upto - std::mem::replace(&mut done, upto);
            let length: usize = letters.by_ref().take(count).map(char::len_utf8).sum();
            if length > 0 {
                scanner.push(end, end + length);
                scanner.scan.tokens.last_mut().into_iter().for_each(|token| token.tag = tag);
                end += length;
            }
        };
        let before = &text[..start];
        if self.profile.grammar.attaches_suffixes {
            let is_attached = before.ends_with(|c| is_word_char(c) || ")]'\"’”》」+#".contains(c));
            let noun = segmenter.noun_length(dictionary, is_attached);
            push(self, noun, Tag::Noun);
            let rest = if noun > 0 || is_attached { Tag::Auxiliary } else { Tag::Verb };
            push(self, segmenter.letters.len(), rest);
        } else {
            // Where words have no spaces, a space parts phrases.
            if before.strip_suffix(' ').is_some_and(|before| before.ends_with(is_unspaced)) {
                self.gap = self.gap.with(Gap::COMMA);
            }
            segmenter.divide(dictionary, |upto| push(self, upto, Tag::Noun));
        }
        self.segmenter = segmenter;
        end
    }

    /// The apostrophe of "Graves' disease" parts no words, but one that closes a quotation does.
    fn single_quote(&mut self, mark: char, follows_s: bool, rest: &str) -> Gap {
        let was_quoting = std::mem::replace(&mut self.is_quoting, rest.starts_with(is_word_char));
        let is_possessive = is_apostrophe(mark) && follows_s && !was_quoting;
        if is_possessive && rest.starts_with(char::is_whitespace) { Gap::SPACE } else { Gap::QUOTE }
    }

    fn end_line(&mut self, at: usize) -> usize {
        let line = &self.text[self.line_start.min(at)..at];
        let (_, next_start) = line_at(self.text, at);
        let (next, _) = line_at(self.text, next_start);
        self.line_continues = is_wrapped(line, next, self.line_continues);
        self.line_start = next_start;
        if !self.line_continues {
            self.gap = self.gap.with(Gap::BLOCK);
            self.is_quoting = false;
        }
        next_start
    }

    #[inline(always)]
    fn push(&mut self, start: usize, end: usize) {
        let form = self.numbers.number(fingerprint(&self.text.as_bytes()[start..], end - start));
        match self.scan.spellings.get_mut(form) {
            Some(spelling) => spelling.count += 1,
            None => self.scan.spellings.push(Distinct {
                start: start as u32,
                end: end as u32,
                count: 1,
            }),
        }
        self.scan.tokens.push(Token {
            start: start as u32,
            end: end as u32,
            form: form as u32,
            gap: std::mem::replace(&mut self.gap, Gap::SPACE),
            tag: Tag::Noun,
            zone: Zone::Body,
            frame: Frame::None,
        });
    }
}

/// A middle dot stands between the parts of a foreign name, but also between the items of a list.
fn joins_name(before: &str, dot: char, after: &str) -> bool {
    let script = if dot == '·' { Script::Han } else { Script::Katakana };
    [before.chars().next_back(), after.chars().next()].map(|c| Script::of(c?)) == [Some(script); 2]
}

/// The first `length` bytes and then zeros, if there are sixteen to read and they hold them all.
#[inline(always)]
pub fn first_bytes(bytes: &[u8], length: usize) -> Option<u8x16> {
    let positions = u8x16::from([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let chunk = bytes.first_chunk::<16>().filter(|_| length <= 16)?;
    Some(u8x16::from(*chunk) & positions.simd_lt(u8x16::splat(length as u8)))
}

/// A hash of the first `length` bytes.
#[inline(always)]
fn fingerprint(bytes: &[u8], length: usize) -> u64 {
    let step = |hash: u64, chunk: u128| {
        let high =
            ((chunk >> 64) as u64 ^ hash.rotate_left(23)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        chunk as u64 ^ high ^ high >> 32
    };
    match first_bytes(bytes, length) {
        Some(word) => step(0, u128::from_le_bytes(word.to_array())),
        None => bytes[..length].chunks(16).fold(0, |hash, chunk| {
            let mut padded = [0; 16];
            padded[..chunk.len()].copy_from_slice(chunk);
            step(hash, u128::from_le_bytes(padded))
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tokens, with `|` for each gap that a phrase may not span.
    fn chunks(text: &str, masks: &[Span]) -> String {
        let scan = scan(text, masks, crate::Language::English.profile());
        let words = scan.tokens.iter().map(|token| {
            let word = &text[token.start as usize..token.end as usize];
            let first = &scan.spellings[token.form as usize];
            assert_eq!(word, &text[first.start as usize..first.end as usize]);
            format!("{}{word}", if token.gap == Gap::SPACE { " " } else { "|" })
        });
        words.collect()
    }

    #[test]
    fn punctuation_emoji_and_addresses_part_words() {
        assert_eq!(
            chunks("We use .NET daily 🎉 (see https://a.org/x?y=z, me@b.org) now.", &[]),
            "|We use .NET daily|see|now"
        );
    }

    #[test]
    fn a_possessive_joins_words_and_a_closing_quote_parts_them() {
        assert_eq!(
            chunks("Graves' disease, a ‘red flags’ list, the farmers’ market", &[]),
            "|Graves disease|a|red flags|list|the farmers market"
        );
    }

    #[test]
    fn masks_may_overlap() {
        let masks = [Span { start: 4, end: 13 }, Span { start: 8, end: 11 }];
        assert_eq!(chunks("one two three four five", &masks), "|one|four five");
    }

    #[test]
    fn a_spelling_has_one_number_wherever_it_stands() {
        let scan = scan(
            "photosynthesis needs light, and light feeds photosynthesis",
            &[],
            crate::Language::English.profile(),
        );
        assert_eq!((scan.spellings[0].count, scan.tokens[6].form), (2, 0));
    }
}
