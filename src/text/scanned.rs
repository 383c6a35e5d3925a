//! A document as tokens and spellings, which is enough to tell its language.

use super::detection::{Census, Detection, Models};
use super::scan::{Scan, scan};
use super::spellings::Spellings;
use super::{TextOptions, masks};
use crate::index::order;
use crate::language::Profile;
use crate::{Document, Error, Language, Span};

pub struct Scanned<'a> {
    /// The language that it was scanned as.
    profile: &'static Profile,
    pub(super) scan: Scan,
    pub(super) spellings: Spellings<'a>,
    pub(super) keyword_lists: Vec<Span>,
    /// In order of their starts. None is empty.
    pub(super) masks: Vec<Span>,
    /// See [`Census::second_language`].
    pub(super) second: Option<Language>,
}

impl<'a> Scanned<'a> {
    /// In the language of `profile`.
    pub fn known(
        document: &Document<'a>,
        options: TextOptions,
        profile: &'static Profile,
    ) -> Result<Self, Error> {
        let mut scanned = Self::new(document, options, profile)?;
        scanned.second = Census::take(&scanned.spellings).second_language(profile.language);
        Ok(scanned)
    }

    /// In the default language, whatever the detected one is.
    pub fn detecting(
        document: &Document<'a>,
        options: TextOptions,
        models: &Models,
    ) -> Result<(Self, Detection), Error> {
        let mut scanned = Self::new(document, options, Language::DEFAULT.profile())?;
        let census = Census::take(&scanned.spellings);
        let detection = census.detect(&scanned.scan, models);
        scanned.second =
            detection.language.as_ref().ok().and_then(|&own| census.second_language(own));
        Ok((scanned, detection))
    }

    /// Scans again, if `profile` has other rules.
    pub fn in_language(
        self,
        document: &Document<'a>,
        options: TextOptions,
        profile: &'static Profile,
    ) -> Result<Self, Error> {
        match profile.language == self.profile.language || profile.scans_as_default() {
            true => Ok(self),
            false => Ok(Self { second: self.second, ..Self::new(document, options, profile)? }),
        }
    }

    #[inline(never)]
    fn new(
        document: &Document<'a>,
        options: TextOptions,
        profile: &'static Profile,
    ) -> Result<Self, Error> {
        document.check()?;
        let found = masks::find(document.text, &profile.listings().labels);
        let mut masks = found.noise;
        let mut keyword_lists = Vec::new();
        for (label, list) in found.keywords {
            masks.push(label);
            if options.author_keywords { &mut keyword_lists } else { &mut masks }.push(list);
        }
        masks.extend(&document.skip);
        masks.retain(|mask| mask.start < mask.end);
        order::sort_by_key(&mut masks, |mask| mask.start as u32);
        let scan = scan(document.text, &masks, profile);
        let spellings = Spellings::new(document.text, &scan.spellings, profile);
        Ok(Self { profile, scan, spellings, keyword_lists, masks, second: None })
    }
}
