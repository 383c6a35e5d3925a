//! What a collection's analysis gives.

use std::cmp::Reverse;

use serde::{Serialize, Serializer};

use super::related::Link;
use super::tagging::{Choice, Reason};
use crate::Error;

/// The result for a whole collection.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analysis {
    /// In the order in which they were added.
    pub documents: Vec<Entry>,
    /// The tags of two or more documents, commonest first.
    pub themes: Vec<Theme>,
}

/// The result for one document.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    /// The tags that it came with, then new ones, best first.
    pub tags: Vec<Tag>,
    /// Most alike first.
    pub related: Vec<Related>,
    /// Why it could not be analysed. It then has no tags.
    #[serde(serialize_with = "code_and_message")]
    pub error: Option<Error>,
}

/// One tag of one document.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tag {
    /// Spelled the same throughout the collection.
    pub text: String,
    /// Exactly 1 if the document came with it; otherwise the estimated chance that it fits.
    pub score: f64,
    /// `None` if the document came with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// A document on the same subject as another.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Related {
    /// Its place in the collection.
    pub document: usize,
    /// How alike the two are, from 0 to 1.
    pub score: f64,
    /// Tags and phrases that both have, most telling first.
    pub shared: Vec<String>,
}

/// A tag that documents share.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Theme {
    /// The tag.
    pub text: String,
    /// Their places in the collection, ascending.
    pub documents: Vec<usize>,
}

impl Analysis {
    pub(super) fn new(
        tags: Vec<Vec<Choice>>,
        links: Vec<Vec<Link>>,
        errors: Vec<Option<Error>>,
        spellings: &[&str],
    ) -> Self {
        let tag =
            |&Choice { tag, score, reason }| Tag { text: spellings[tag].into(), score, reason };
        let related = |Link { page, score, shared }| Related {
            document: page,
            score,
            shared: shared.into_iter().map(|tag| spellings[tag].into()).collect(),
        };
        let entries = tags.iter().zip(links).zip(errors).map(|((tags, links), error)| Entry {
            tags: tags.iter().map(tag).collect(),
            related: links.into_iter().map(related).collect(),
            error,
        });
        Self { documents: entries.collect(), themes: themes(&tags, spellings) }
    }
}

fn themes(tags: &[Vec<Choice>], spellings: &[&str]) -> Vec<Theme> {
    let mut users = vec![Vec::new(); spellings.len()];
    for (document, tags) in tags.iter().enumerate() {
        tags.iter().for_each(|choice| users[choice.tag].push(document));
    }
    let shared = users.into_iter().zip(spellings).filter(|(documents, _)| documents.len() > 1);
    let mut themes: Vec<_> =
        shared.map(|(documents, &text)| Theme { text: text.into(), documents }).collect();
    themes.sort_by_key(|theme| Reverse(theme.documents.len()));
    themes
}

fn code_and_message<S: Serializer>(error: &Option<Error>, out: S) -> Result<S::Ok, S::Error> {
    error.as_ref().map(|error| (error.code(), error.to_string())).serialize(out)
}
