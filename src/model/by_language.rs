use crate::Language;

/// Parts of one kind, each for a language or, under `None`, for all that have none of their own.
pub struct ByLanguage<T>(Vec<(Option<Language>, T)>);

impl<T> Default for ByLanguage<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByLanguage<T> {
    pub fn insert(&mut self, scope: Option<Language>, part: T) {
        self.0.push((scope, part));
    }

    /// The part that serves `language`, and whether it is that language's own or the shared one.
    pub fn entry(&self, language: Language) -> Option<&(Option<Language>, T)> {
        let of = |scope| self.0.iter().find(|entry| entry.0 == scope);
        of(Some(language)).or_else(|| of(None))
    }

    #[cfg(feature = "models")]
    pub fn get(&self, language: Language) -> Option<&T> {
        self.entry(language).map(|entry| &entry.1)
    }
}
