//! A controlled vocabulary, and the index of its names.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use crate::candidates::terms::Terms;
use crate::language::Profile;

/// One concept of a controlled vocabulary.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Term {
    /// The preferred label, which is what results show.
    pub label: String,
    /// Other names, whose mentions count for the label.
    pub synonyms: Vec<String>,
    /// Labels of related terms. A term gains when they occur in the document too.
    pub related: Vec<String>,
}

/// The only terms to return, made from a `Vec<Term>`. Its first use in a language indexes it, so
/// keep it for the next document. Clones share the index.
#[derive(Clone, Deserialize)]
#[serde(from = "Vec<Term>")]
pub struct Vocabulary(Arc<Indexed>);

struct Indexed {
    terms: Vec<Term>,
    /// By profile, since each folds words in its own way.
    names: [OnceLock<Terms>; Profile::COUNT],
}

impl From<Vec<Term>> for Vocabulary {
    fn from(terms: Vec<Term>) -> Self {
        Self(Arc::new(Indexed { terms, names: Default::default() }))
    }
}

impl Vocabulary {
    /// The terms, in the order that they were given in.
    pub fn terms(&self) -> &[Term] {
        &self.0.terms
    }

    /// Labels go first, so that no term loses its own to another's synonym.
    pub(crate) fn names(&self, profile: &'static Profile) -> &Terms {
        self.0.names[profile.number()].get_or_init(|| {
            let labels: Vec<&str> = self.terms().iter().map(|term| term.label.as_str()).collect();
            let mut names = Terms::of(&labels, profile);
            for (index, term) in self.terms().iter().enumerate() {
                term.synonyms.iter().for_each(|synonym| names.add(synonym, index));
            }
            names
        })
    }
}

impl fmt::Debug for Vocabulary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.terms().fmt(formatter)
    }
}
