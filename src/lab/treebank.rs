//! Reads CoNLL-U, and lays its tags and names on our tokens.

use std::path::Path;

use super::Result;
use super::corpus::lines;
use crate::text::letters::is_apostrophe;
use crate::text::{Reader, Spellings, Tag, Text};

/// A sentence of a treebank, or a whole document of a file that has no `# text` lines.
#[derive(Default)]
pub struct Annotated {
    pub id: String,
    pub text: String,
    words: Vec<Annotation>,
    /// The base forms of its common nouns.
    pub nouns: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Annotation {
    end: usize,
    /// `None` unless it is an open one.
    tag: Option<Tag>,
    pub is_proper: bool,
    pub entity: Option<Entity>,
    pub starts_entity: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entity {
    Person,
    Nationality,
    Place,
    Organisation,
    Other,
}

/// With the tags of the Penn Treebank.
pub fn read(path: &Path) -> Result<Vec<Annotated>> {
    read_with(path, &|_, penn| open_tag(penn))
}

/// `tag_of` is given a word's universal tag and the treebank's own.
pub fn read_with(
    path: &Path,
    tag_of: &dyn Fn(&str, &str) -> Option<Tag>,
) -> Result<Vec<Annotated>> {
    let (mut all, mut has_text) = (Vec::<Annotated>::new(), false);
    // Where the latest contraction ends, and the number of its last part.
    let mut contraction = (0, 0);
    for line in lines(path)? {
        if let Some(id) = line.strip_prefix("# newdoc id = ") {
            all.push(Annotated { id: id.into(), ..Annotated::default() });
        } else if let Some(text) = line.strip_prefix("# text = ") {
            all.push(Annotated { text: text.into(), ..Annotated::default() });
            (has_text, contraction) = (true, (0, 0));
        }
        let Some(Annotated { text, words, nouns, .. }) = all.last_mut() else { continue };
        let columns: Vec<&str> = line.split('\t').collect();
        match columns[..] {
            // A sentence without a final mark was a title, a heading or an item.
            [""] if !has_text && !text.trim_end().ends_with(['.', '!', '?', '"']) => {
                text.push_str("\n\n")
            }
            [range, word, ..] if range.contains('-') && has_text => {
                let from = words.last().map_or(0, |word| word.end);
                let end = text[from..].find(word).map_or(from, |at| from + at + word.len());
                contraction = (end, range.rsplit('-').next().unwrap_or(range).parse()?);
            }
            // Ranges and decimals in the first column are not words of their own.
            [number, word, lemma, universal, own, ref rest @ ..]
                if number.parse::<u32>().is_ok() =>
            {
                let notes = rest.last().copied().unwrap_or_default();
                if !has_text {
                    text.push_str(word);
                    text.push_str(if notes.contains("SpaceAfter=No") { "" } else { " " });
                }
                let from = words.last().map_or(0, |word| word.end);
                let name =
                    notes.split('|').find_map(|note| note.strip_prefix("NE=")?.split_once('-'));
                nouns.extend((universal == "NOUN").then(|| lemma.into()));
                // The parts of a contraction, such as "de" and "el" of "del", need not be in the text.
                let limit = (number.parse::<u32>()? <= contraction.1).then_some(contraction.0);
                let found = text[from..limit.unwrap_or(text.len())].find(word);
                words.extend(found.map(|at| from + at + word.len()).or(limit).map(|end| {
                    Annotation {
                        end,
                        tag: tag_of(universal, own),
                        is_proper: own.starts_with("NNP")
                            || universal == "PROPN"
                            || own.starts_with("nq"),
                        entity: name.and_then(|(_, kind)| entity(kind)),
                        starts_entity: name.is_some_and(|(place, _)| place == "B"),
                    }
                }));
            }
            _ => {}
        }
    }
    all.retain(|annotated| !annotated.words.is_empty());
    Ok(all)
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

/// Dates and amounts are no names.
fn entity(kind: &str) -> Option<Entity> {
    Some(match kind {
        "PERSON" => Entity::Person,
        "NORP" | "LANGUAGE" => Entity::Nationality,
        "GPE" | "LOC" | "FAC" => Entity::Place,
        "ORG" => Entity::Organisation,
        "PRODUCT" | "EVENT" | "WORK_OF_ART" | "LAW" => Entity::Other,
        _ => return None,
    })
}

impl Annotated {
    /// That of our token at `at`. A treebank splits compounds; the last part decides.
    pub fn annotation(&self, text: &Text, at: usize) -> Option<Annotation> {
        let spelling = text.spelling(at);
        let end =
            text.tokens[at].start as usize + spelling.find(is_apostrophe).unwrap_or(spelling.len());
        self.words.get(self.words.partition_point(|word| word.end < end)).copied()
    }

    pub fn tag(&self, text: &Text, at: usize) -> Option<Tag> {
        match self.annotation(text, at)?.tag {
            None | Some(Tag::Verb | Tag::Adverb) if text.form(at).is_compound => {
                Some(Tag::Adjective)
            }
            tag => tag,
        }
    }

    pub fn untagged(&self, reader: &Reader) -> (Text<'_>, Spellings<'_>) {
        Text::untagged(&self.text.as_str().into(), super::scanned(&self.text, reader), reader)
    }
}
