use serde::{Deserialize, Serialize};

/// The two ways in which people label documents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Descriptive phrases, as readers pick them: "urban heat island effect".
    #[default]
    Phrases,
    /// Short, known terms, as authors pick them: "climate".
    Tags,
}
