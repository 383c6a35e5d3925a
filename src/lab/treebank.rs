//! Reads a Universal Dependencies treebank, and lays its tags on our tokens.

use std::path::Path;

use super::Result;
use super::corpus::gzipped_lines;
use crate::text::letters::is_apostrophe;
use crate::text::{Tag, Text};

pub struct Sentence {
    pub text: String,
    /// Where each of the treebank's words ends, and its tag if that is an open one.
    words: Vec<(usize, Option<Tag>)>,
}

pub fn read(path: &Path) -> Result<Vec<Sentence>> {
    let mut sentences: Vec<Sentence> = Vec::new();
    for line in gzipped_lines(path)? {
        if let Some(text) = line.strip_prefix("# text = ") {
            sentences.push(Sentence { text: text.into(), words: Vec::new() });
        }
        let columns: Vec<&str> = line.split('\t').collect();
        // Ranges and decimals in the first column are not words of their own.
        if let ([number, word, _, _, penn, ..], Some(sentence)) =
            (&columns[..], sentences.last_mut())
            && number.parse::<u32>().is_ok()
        {
            let from = sentence.words.last().map_or(0, |word| word.0);
            if let Some(at) = sentence.text[from..].find(word) {
                sentence.words.push((from + at + word.len(), open_tag(penn)));
            }
        }
    }
    Ok(sentences)
}

fn open_tag(penn: &str) -> Option<Tag> {
    Some(match penn {
        "NN" | "NNS" | "NNP" | "NNPS" => Tag::Noun,
        "JJ" | "JJR" | "JJS" => Tag::Adjective,
        "VBG" => Tag::Gerund,
        "VBN" => Tag::Participle,
        "VB" | "VBD" | "VBP" | "VBZ" => Tag::Verb,
        "RB" | "RBR" | "RBS" | "RP" | "UH" | "IN" => Tag::Adverb,
        _ => return None,
    })
}

impl Sentence {
    /// The tag of our token at `at`. The treebank splits compounds; the last part decides.
    pub fn tag(&self, text: &Text, at: usize) -> Option<Tag> {
        let spelling = text.spelling(at);
        let end =
            text.tokens[at].start as usize + spelling.find(is_apostrophe).unwrap_or(spelling.len());
        let tag = self.words.get(self.words.partition_point(|word| word.0 < end))?.1;
        match tag {
            None | Some(Tag::Verb | Tag::Adverb) if text.form(at).is_compound => {
                Some(Tag::Adjective)
            }
            _ => tag,
        }
    }
}
