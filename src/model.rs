//! The model file: magic, version, checksum, then the contents in postcard.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::lexicon::{Lexicon, PackedLexicon};
use crate::score::Ranker;
use crate::text::tagger::Tagger;
use crate::{Error, Language};

const MAGIC: &[u8; 8] = b"KEYLIGHT";
const VERSION: u32 = 1;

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
        let [version, length, checksum] =
            bytemuck::cast::<_, [[u8; 4]; 3]>(*header).map(u32::from_le_bytes);
        if version != VERSION {
            return Err(Error::InvalidModel(format!(
                "it has format {version} and this release reads format {VERSION}; update Keylight"
            )));
        }
        if body.len() < length as usize {
            return Err(cut_short());
        }
        if body.len() > length as usize || adler2::adler32_slice(body) != checksum {
            return Err(refuse("its checksum does not match; download or copy it again"));
        }
        postcard::from_bytes(body)
            .ok()
            .and_then(Self::new)
            .ok_or_else(|| refuse("its contents are malformed"))
    }

    pub(crate) fn new(contents: Contents) -> Option<Self> {
        let forests =
            [&contents.english, &contents.general].map(|ranker| [&ranker.screen, &ranker.rank]);
        let is_whole = contents.tagger.is_whole()
            && forests.as_flattened().iter().all(|forest| forest.is_whole());
        let lexicon = contents.lexicon.unpack().filter(|_| is_whole)?;
        Some(Self { contents, lexicon, no_lexicon: Lexicon::default() })
    }

    /// The model as a file.
    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let body =
            postcard::to_allocvec(&self.contents).expect("vectors and numbers always serialise");
        let header =
            [VERSION, body.len() as u32, adler2::adler32_slice(&body)].map(u32::to_le_bytes);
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
