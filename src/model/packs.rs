//! The packs that this process has. Each holds one language's lists and trained parts.

use std::sync::OnceLock;

use super::file::{self, Refusal};
use super::parts::Parts;
use crate::language::Lists;
use crate::{Error, Language};

static PACKS: [OnceLock<Parts>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

/// Lets every model read the language of a pack, which is a file of `models/packs/`. A Cargo feature
/// compiles a pack in instead. A language keeps the first pack that it gets.
pub fn add_pack(file: &[u8]) -> Result<Language, Error> {
    let mut parts = Parts::default().with(file::open(file)?.2)?;
    let (language, lists) = parts.lists.take().ok_or(Refusal::NotAPack)?;
    PACKS[language as usize].get_or_init(|| {
        language.install(Lists(lists.leak()), parts.dictionary.take());
        parts
    });
    Ok(language)
}

pub fn of(language: Language) -> Option<&'static Parts> {
    let slot = &PACKS[language as usize];
    slot.get().or_else(|| add_pack(language.compiled_pack()?).ok().and(slot.get()))
}
