//! The model file. Its numbers are little-endian.
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 8 | `KEYLIGHT` |
//! | 2 | The format, which changes only if a kind's layout or meaning does |
//! | 2 | The kind of model; later releases may add kinds |
//! | 4 | The length of the body |
//! | 4 | The Adler-32 checksum of the body |
//! | The rest | The body, in postcard |
//!
//! Postcard writes a variant as its position, so an enum in a body grows only at its end.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::lexicon::{Lexicon, PackedLexicon};
use crate::score::Ranker;
use crate::text::tagger::Tagger;
use crate::{Error, Language};
#[cfg(feature = "models")]
use crate::{adapted::Preferences, papers::PaperModel};

const MAGIC: &[u8; 8] = b"KEYLIGHT";
const FORMAT: u16 = 1;

/// The body is [`Contents`].
const TREES: u16 = 0;
/// The body is [`Contents`] and then `Preferences`.
const ADAPTED: u16 = 1;
/// The body is a `PaperModel`.
const PAPER: u16 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Contents {
    pub tagger: Tagger,
    pub lexicon: PackedLexicon,
    pub english: Ranker,
    /// For the other languages; its trees ask nothing of the lexicon.
    pub general: Ranker,
}

/// A trained tagger, lexicon and trees.
pub struct Model {
    pub(crate) contents: Contents,
    lexicon: Lexicon,
    no_lexicon: Lexicon,
    #[cfg(feature = "models")]
    pub(crate) method: Method,
}

/// How a model ranks.
#[cfg(feature = "models")]
pub enum Method {
    Trees,
    Adapted(Preferences),
    /// Of the contents, which are the bundled model's, it needs only what reads and tags a text.
    Paper(PaperModel),
}

static BUNDLED: LazyLock<Result<Model, Error>> =
    LazyLock::new(|| Model::from_bytes(include_bytes!("../models/default.klm")));

impl Model {
    /// The model that is compiled into the crate.
    pub fn bundled() -> &'static Self {
        BUNDLED.as_ref().unwrap_or_else(|_| unreachable!("a test loads the bundled model"))
    }

    /// Loads a model file, and refuses one that is cut short, altered or of a later format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |reason: &str| Error::InvalidModel(reason.into());
        let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| refuse("it is not a Keylight model"))?;
        let cut_short = || refuse("it is cut short; download or copy it again");
        let (header, body) = rest.split_first_chunk::<12>().ok_or_else(cut_short)?;
        let [identity, length, checksum] =
            bytemuck::cast::<_, [[u8; 4]; 3]>(*header).map(u32::from_le_bytes);
        let (format, kind) = (identity as u16, (identity >> 16) as u16);
        if format != FORMAT {
            return Err(Error::InvalidModel(format!(
                "it has format {format} and this release reads format {FORMAT}; update Keylight"
            )));
        }
        if body.len() < length as usize {
            return Err(cut_short());
        }
        if body.len() > length as usize || adler2::adler32_slice(body) != checksum {
            return Err(refuse("its checksum does not match; download or copy it again"));
        }
        let model = match kind {
            TREES => parse(body).and_then(Self::new),
            #[cfg(feature = "models")]
            ADAPTED => parse(body).and_then(|(contents, learned)| Self::adapted(contents, learned)),
            #[cfg(feature = "models")]
            PAPER => parse(body).and_then(Self::of_paper),
            #[cfg(not(feature = "models"))]
            ADAPTED | PAPER => return Err(refuse("its kind needs the crate's `models` feature")),
            _ => return Err(refuse("it is of a kind that a later release added; update Keylight")),
        };
        model.ok_or_else(|| refuse("its contents are malformed, or need a later release"))
    }

    pub(crate) fn new(contents: Contents) -> Option<Self> {
        let forests =
            [&contents.english, &contents.general].map(|ranker| [&ranker.screen, &ranker.rank]);
        let is_whole = contents.tagger.is_whole()
            && forests.as_flattened().iter().all(|forest| forest.is_whole());
        let lexicon = contents.lexicon.unpack().filter(|_| is_whole)?;
        Some(Self {
            contents,
            lexicon,
            no_lexicon: Lexicon::default(),
            #[cfg(feature = "models")]
            method: Method::Trees,
        })
    }

    #[cfg(feature = "models")]
    pub(crate) fn adapted(contents: Contents, preferences: Preferences) -> Option<Self> {
        Some(Self { method: Method::Adapted(preferences), ..Self::new(contents)? })
    }

    #[cfg(feature = "models")]
    pub(crate) fn of_paper(paper: PaperModel) -> Option<Self> {
        let reader = Self::new(Self::bundled().contents.clone())?;
        paper.is_whole().then_some(Self { method: Method::Paper(paper), ..reader })
    }

    /// The model as a file.
    #[cfg(feature = "learn")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let (kind, body) = match &self.method {
            Method::Trees => (TREES, postcard::to_allocvec(&self.contents)),
            Method::Adapted(learned) => {
                (ADAPTED, postcard::to_allocvec(&(&self.contents, learned)))
            }
            Method::Paper(paper) => (PAPER, postcard::to_allocvec(paper)),
        };
        let body = body.expect("vectors and numbers always serialise");
        let identity = u32::from(FORMAT) | u32::from(kind) << 16;
        let header =
            [identity, body.len() as u32, adler2::adler32_slice(&body)].map(u32::to_le_bytes);
        [MAGIC, header.as_flattened(), &body].concat()
    }

    pub(crate) fn english_lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub(crate) fn for_language(&self, language: Language) -> (&Lexicon, &Ranker) {
        match language {
            Language::English => (&self.lexicon, &self.contents.english),
            _ => (&self.no_lexicon, &self.contents.general),
        }
    }
}

/// Bytes left over would mean that the body is of another kind than the header says.
fn parse<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Option<T> {
    postcard::take_from_bytes(body).ok().and_then(|(value, rest)| rest.is_empty().then_some(value))
}
