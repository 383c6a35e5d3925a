//! The languages. Each is a [`Profile`], made from a file in `lists/`; no stage asks which one it has.

pub mod dictionary;
pub mod english;
mod function;
mod grammar;
mod inflection;
#[cfg(feature = "models")]
mod keys_of_0_1;
mod letter_map;
mod list;
mod listings;
mod lists;
mod profile;
pub mod script;
pub mod segmentation;
mod tag;

pub use function::{Cue, Cues, Function};
pub use grammar::Grammar;
pub use letter_map::LetterMap;
pub use list::Language;
pub use listings::{Listing, Listings, SectionLabels, recognised_name};
pub use lists::Lists;
pub use profile::Profile;
pub use tag::Tag;
