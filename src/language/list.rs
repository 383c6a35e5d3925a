//! The one list of languages. `scripts/languages.ts` writes `js/languages.ts` from it.

use serde::{Deserialize, Serialize};

macro_rules! languages {
    (built_in { $($name:ident $code:literal,)* } packs { $($pack:ident $pack_code:literal,)* }) => {
        /// A language that Keylight reads. One that comes in a pack needs the Cargo feature that has
        /// its code as a name, or a call of [`add_pack`](crate::add_pack).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Language {
            $(#[serde(rename = $code)] $name,)*
            $(#[serde(rename = $pack_code)] $pack,)*
        }

        impl Language {
            /// Every language, the built-in ones first.
            pub const ALL: [Self; [$($code,)* $($pack_code,)*].len()] =
                [$(Self::$name,)* $(Self::$pack,)*];

            pub(crate) const BUILT_IN: usize = [$($code,)*].len();

            /// Its code in ISO 639-1, such as `en`.
            pub fn code(self) -> &'static str {
                [$($code,)* $($pack_code,)*][self as usize]
            }

            /// Its name in English.
            pub fn name(self) -> &'static str {
                [$(stringify!($name),)* $(stringify!($pack),)*][self as usize]
            }

            /// `None` for a language whose lists are in its pack.
            pub(super) fn built_in_lists(self) -> Option<&'static str> {
                [$(include_str!(concat!("lists/", $code, ".txt")),)*].get(self as usize).copied()
            }

            /// A built-in language keeps these apart, so that the core build goes without them.
            #[cfg(feature = "collection")]
            pub(crate) fn theme_lists(self) -> super::Lists {
                let built_in = [$(include_str!(concat!("lists/themes/", $code, ".txt")),)*];
                built_in.get(self as usize).map_or(self.profile().lists, |own| super::Lists(own))
            }

            /// Its pack, if a Cargo feature has compiled that in.
            pub(crate) fn compiled_pack(self) -> Option<&'static [u8]> {
                match self {
                    $(#[cfg(feature = $pack_code)]
                    Self::$pack => Some(include_bytes!(concat!("../../models/packs/", $pack_code, ".klm"))),)*
                    _ => None,
                }
            }
        }
    };
}

languages! {
    built_in {
        English "en",
        French "fr",
        German "de",
        Spanish "es",
        Portuguese "pt",
        Italian "it",
        Dutch "nl",
        Russian "ru",
    }
    packs {
        Chinese "zh",
        Japanese "ja",
        Korean "ko",
        Polish "pl",
        Swedish "sv",
        Turkish "tr",
        Indonesian "id",
    }
}

impl Language {
    /// A text is scanned as this language until its own is known, and stays so if nothing tells.
    pub(crate) const DEFAULT: Self = Self::ALL[0];

    pub(crate) fn is_built_in(self) -> bool {
        (self as usize) < Self::BUILT_IN
    }

    #[cfg(all(test, feature = "models"))]
    pub(crate) fn with_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }
}
