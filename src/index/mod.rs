//! Hash keys for words and phrases, the maps that are built on them, and sorting.

mod interner;
mod key;
#[cfg(any(feature = "collection", feature = "models"))]
mod keyed;
pub mod order;
mod places;
mod trie;

pub use interner::Interner;
pub use key::{Key, scatter};
#[cfg(any(feature = "collection", feature = "models"))]
pub use keyed::Keyed;
pub use places::places_where;
pub use trie::Trie;
