//! The container of a model file. Its numbers are little-endian.
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 8 | `KEYLIGHT` |
//! | 2 | The format |
//! | 2 | 1 if a section needs the crate's `models` feature, or else 0 |
//! | 4 | The length of the body |
//! | 4 | The Adler-32 checksum of the body |
//! | The rest | The body: a list of [`Section`]s, in postcard |
//!
//! A section's layout never changes; a new layout gets a new tag. Postcard writes a variant as its
//! position, so an enum in a section grows only at its end.

use serde::{Deserialize, Serialize};

use crate::{Error, Language};

const MAGIC: &[u8; 8] = b"KEYLIGHT";
pub const FORMAT: u16 = 2;

#[derive(Serialize, Deserialize)]
pub struct Section<'a> {
    pub tag: &'a str,
    /// `None` serves each language that has no section of its own with this tag.
    #[serde(with = "code")]
    pub language: Option<Language>,
    pub body: &'a [u8],
}

/// A language is stored as its code, since its position in the list may change.
mod code {
    use serde::de::IntoDeserializer;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Language;

    pub fn serialize<S: Serializer>(scope: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(scope.map_or("", Language::code))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Language>, D::Error> {
        let code = Some(<&str>::deserialize(from)?).filter(|code| !code.is_empty());
        code.map(|code| Language::deserialize(code.into_deserializer())).transpose()
    }
}

pub enum Refusal {
    NotAModel,
    NotAPack,
    CutShort,
    Altered,
    Malformed,
    LaterFormat(u16),
    /// With the name of a section or a feature.
    LaterPart(String),
    #[cfg(not(feature = "models"))]
    NeedsModelsFeature,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::InvalidModel(match refusal {
            Refusal::NotAModel => "it is not a Keylight model".into(),
            Refusal::NotAPack => "it is not a language pack".into(),
            Refusal::CutShort => "it is cut short; download or copy it again".into(),
            Refusal::Altered => "its checksum does not match; download or copy it again".into(),
            Refusal::Malformed => "its contents are malformed".into(),
            Refusal::LaterFormat(format) => format!(
                "it has format {format} and this release reads up to {FORMAT}; update Keylight"
            ),
            Refusal::LaterPart(name) => {
                format!("it uses \"{name}\", which a later release added; update Keylight")
            }
            #[cfg(not(feature = "models"))]
            Refusal::NeedsModelsFeature => "it needs the crate's `models` feature".into(),
        })
    }
}

/// The format, the two bytes after it, and the body of a file that is whole.
pub fn open(file: &[u8]) -> Result<(u16, u16, &[u8]), Refusal> {
    let rest = file.strip_prefix(MAGIC).ok_or(Refusal::NotAModel)?;
    let (header, body) = rest.split_first_chunk::<12>().ok_or(Refusal::CutShort)?;
    let [identity, length, checksum] =
        bytemuck::cast::<_, [[u8; 4]; 3]>(*header).map(u32::from_le_bytes);
    match identity as u16 {
        format if format > FORMAT => Err(Refusal::LaterFormat(format)),
        _ if body.len() < length as usize => Err(Refusal::CutShort),
        _ if body.len() > length as usize || adler2::adler32_slice(body) != checksum => {
            Err(Refusal::Altered)
        }
        format => Ok((format, (identity >> 16) as u16, body)),
    }
}

#[cfg(feature = "learn")]
pub fn close(sections: &[Section], needs_models_feature: bool) -> Vec<u8> {
    let body = postcard::to_allocvec(sections).expect("bytes and strings always serialise");
    let identity = u32::from(FORMAT) | u32::from(needs_models_feature) << 16;
    let header = [identity, body.len() as u32, adler2::adler32_slice(&body)].map(u32::to_le_bytes);
    [MAGIC, header.as_flattened(), &body].concat()
}

/// Bytes left over would mean that they hold something else than they are said to.
pub fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Refusal> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Refusal::Malformed),
    }
}
