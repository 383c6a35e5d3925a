//! What the sections of a model file hold.
//!
//! | Tag | Body |
//! | --- | --- |
//! | `language` | The text of a pack's lists |
//! | `dictionary` | A pack's [`PackedDictionary`] |
//! | `letters` | The [`LetterModel`] of language detection |
//! | `tagger` | The weights of a [`Tagger`] |
//! | `lexicon` | A [`PackedLexicon`] |
//! | `ranker` | The names of features, then a [`Ranker`] whose trees index that list |
//! | `tag-ranker` | The same, for the style `tags`. Without it, `ranker` serves both styles. |
//! | `typer` | Names likewise, then a [`Typer`] |
//! | `adaptation` | An adapted model's `Preferences` |
//! | `added-trees` | Names likewise, then the [`Forest`] that an adapted model adds to a ranker |
//! | `paper` | A `PaperModel` |

use serde::Deserialize;

use super::by_language::ByLanguage;
use super::file::{Refusal, Section, parse};
use crate::Language;
use crate::features::Stored;
use crate::language::dictionary::{Dictionary, PackedDictionary};
use crate::lexicon::{Lexicon, PackedLexicon};
use crate::ranking::{Ranker, Typer};
use crate::text::detection::letter_model::LetterModel;
use crate::text::tagger::Tagger;
#[cfg(feature = "models")]
use crate::{papers::PaperModel, ranking::adaptation::Preferences, ranking::forest::Forest};

pub const LANGUAGE: &str = "language";
pub const DICTIONARY: &str = "dictionary";
pub const LETTERS: &str = "letters";
pub const TAGGER: &str = "tagger";
pub const LEXICON: &str = "lexicon";
pub const RANKER: &str = "ranker";
pub const TAG_RANKER: &str = "tag-ranker";
pub const TYPER: &str = "typer";
pub const ADAPTATION: &str = "adaptation";
pub const ADDED_TREES: &str = "added-trees";
pub const PAPER: &str = "paper";

/// A file may lack any of these. The bundled model's then serve.
#[derive(Default)]
pub struct Parts {
    pub taggers: ByLanguage<Tagger>,
    pub lexicons: ByLanguage<Lexicon>,
    pub rankers: ByLanguage<Ranker>,
    pub tag_rankers: ByLanguage<Ranker>,
    pub typers: ByLanguage<Typer>,
    pub letters: Option<LetterModel>,
    /// A pack has these two, until it is added.
    pub lists: Option<(Language, String)>,
    pub dictionary: Option<Dictionary>,
    pub method: Method,
    /// Whether its hashes are of the keys that Keylight 0.1 gave words.
    #[cfg(feature = "models")]
    pub has_keys_of_0_1: bool,
}

/// How a model ranks.
#[derive(Default)]
pub enum Method {
    #[default]
    Trees,
    /// With the trees that it adds to each ranker.
    #[cfg(feature = "models")]
    Adapted(Preferences, ByLanguage<Forest>),
    #[cfg(feature = "models")]
    Paper(PaperModel),
}

#[cfg(feature = "models")]
impl Method {
    pub fn paper(paper: PaperModel) -> Result<Self, Refusal> {
        paper.is_valid().then_some(Self::Paper(paper)).ok_or(Refusal::Malformed)
    }
}

impl Parts {
    /// Adds the sections of a file's body.
    pub fn with(mut self, body: &[u8]) -> Result<Self, Refusal> {
        for section in parse::<Vec<Section>>(body)? {
            self.add(section)?;
        }
        Ok(self)
    }

    fn add(&mut self, Section { tag, language, body }: Section) -> Result<(), Refusal> {
        match tag {
            LANGUAGE => self.lists = Some((language.ok_or(Refusal::Malformed)?, parse(body)?)),
            DICTIONARY => {
                let dictionary = parse::<PackedDictionary>(body)?.unpack();
                self.dictionary = Some(dictionary.ok_or(Refusal::Malformed)?);
            }
            LETTERS => self.letters = Some(parse(body)?),
            TAGGER => {
                let tagger = Some(parse(body)?).filter(Tagger::is_valid);
                self.taggers.insert(language, tagger.ok_or(Refusal::Malformed)?);
            }
            LEXICON => {
                let lexicon = parse::<PackedLexicon>(body)?.unpack();
                self.lexicons.insert(language, lexicon.ok_or(Refusal::Malformed)?);
            }
            RANKER => self.rankers.insert(language, named(body, Ranker::renumbered)?),
            TAG_RANKER => self.tag_rankers.insert(language, named(body, Ranker::renumbered)?),
            TYPER => self.typers.insert(language, named(body, Typer::renumbered)?),
            #[cfg(feature = "models")]
            ADAPTATION => self.method = Method::Adapted(parse(body)?, ByLanguage::default()),
            #[cfg(feature = "models")]
            ADDED_TREES => match &mut self.method {
                Method::Adapted(_, trees) => {
                    trees.insert(language, named(body, Forest::renumbered)?)
                }
                _ => return Err(Refusal::Malformed),
            },
            #[cfg(feature = "models")]
            PAPER => self.method = Method::paper(parse(body)?)?,
            #[cfg(not(feature = "models"))]
            ADAPTATION | ADDED_TREES | PAPER => return Err(Refusal::NeedsModelsFeature),
            _ => return Err(Refusal::LaterPart(tag.into())),
        }
        Ok(())
    }
}

/// Reads trees after the names of their features.
fn named<'a, T: Deserialize<'a>>(
    body: &'a [u8],
    renumbered: fn(T, &[Stored]) -> Option<T>,
) -> Result<T, Refusal> {
    let (names, trees): (Vec<&str>, T) = parse(body)?;
    let feature =
        |name: &&str| Stored::named(name).ok_or_else(|| Refusal::LaterPart((*name).into()));
    let features = names.iter().map(feature).collect::<Result<Vec<_>, _>>()?;
    renumbered(trees, &features).ok_or(Refusal::Malformed)
}
