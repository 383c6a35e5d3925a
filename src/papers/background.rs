//! What a paper's model remembers of its training corpus.

use serde::{Deserialize, Serialize};

use crate::index::Keyed;

#[derive(Default, Serialize, Deserialize)]
pub struct Background {
    pub documents: u32,
    pub sections: u32,
    /// The most documents that any one phrase stands in.
    pub most_documents: u32,
    /// A phrase in fewer documents is not kept, and counts as in none.
    pub fewest_documents: u32,
    /// By phrase, the documents that hold it.
    pub document_counts: Keyed<u32>,
    /// By phrase, the sections that hold it. Empty unless a feature needs it, like those below.
    pub section_counts: Keyed<u32>,
    /// By phrase, the documents that have it as a keyphrase.
    pub keyphrase_counts: Keyed<u32>,
    pub wikipedia_titles: Keyed<()>,
}
