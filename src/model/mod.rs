//! A model: the parts that a file holds, and the pipeline that runs on them.

mod by_language;
mod file;
mod format_1;
pub mod packs;
mod parts;
#[cfg(feature = "learn")]
mod writer;

use std::sync::LazyLock;

use crate::controls::CandidatePool;
use crate::input::Rendered;
use crate::lexicon::Lexicon;
use crate::ranking::{ByTrees, Ranker, Trained, Typer};
use crate::results::keyphrases;
use crate::text::detection::letter_model::LetterModel;
use crate::text::detection::{Detection, Models};
use crate::text::tagger::Tagger;
use crate::text::{Reader, Scanned, Text, TextOptions};
use crate::{Document, Error, Keyphrase, Language, Options, Style};
use by_language::ByLanguage;
use file::Refusal;
pub use packs::add_pack;
pub use parts::Method;
use parts::Parts;
#[cfg(feature = "learn")]
pub use writer::Writer;

/// Trained taggers, lexicons and trees, or what a user's training adds to the bundled ones.
pub struct Model {
    parts: Parts,
    #[cfg(feature = "learn")]
    file: Vec<u8>,
}

fn bundled_file(file: &[u8]) -> Model {
    Model::from_bytes(file).unwrap_or_else(|_| unreachable!("a test loads the bundled files"))
}

static BUNDLED: LazyLock<Model> =
    LazyLock::new(|| bundled_file(include_bytes!("../../models/default.klm")));

/// The other built-in languages' parts, and those that all but English share.
static OTHER_LANGUAGES: LazyLock<Model> =
    LazyLock::new(|| bundled_file(include_bytes!("../../models/languages.klm")));

impl Model {
    /// The model that is compiled into the crate.
    pub fn bundled() -> &'static Self {
        &BUNDLED
    }

    /// Loads a model file, and refuses one that is cut short, altered or of a later format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let parts = match file::open(bytes)? {
            (1, kind, body) => format_1::migrate(kind, body),
            (file::FORMAT, _, body) => Parts::default().with(body),
            _ => Err(Refusal::Malformed),
        }?;
        Ok(Self {
            parts,
            #[cfg(feature = "learn")]
            file: bytes.into(),
        })
    }

    /// The model as a file.
    #[cfg(feature = "learn")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.file.clone()
    }

    /// The keyphrases of a text or [`Document`], best first.
    pub fn extract<'a>(
        &self,
        document: impl Into<Document<'a>>,
        options: &Options,
    ) -> Result<Vec<Keyphrase>, Error> {
        let document = document.into();
        let Some(rendered) = Rendered::of(&document)? else {
            return self.extract_from(&document, options);
        };
        let mut keyphrases = self.extract_from(&rendered.document(), options)?;
        for mention in keyphrases.iter_mut().flat_map(|keyphrase| &mut keyphrase.mentions) {
            *mention = rendered.source_of(*mention);
        }
        Ok(keyphrases)
    }

    /// The language that extraction takes a document to be in, unless the options give one.
    pub fn detect_language<'a>(
        &self,
        document: impl Into<Document<'a>>,
    ) -> Result<Language, Error> {
        self.detect(&document.into())?.language
    }

    pub(crate) fn detect(&self, document: &Document) -> Result<Detection, Error> {
        let rendered = Rendered::of(document)?;
        let rendered = rendered.as_ref().map(Rendered::document);
        let options = Options::default().for_text();
        Ok(self.scan_detecting(rendered.as_ref().unwrap_or(document), options)?.1)
    }

    pub(crate) fn read<'a>(
        &self,
        document: &Document<'a>,
        options: &Options,
    ) -> Result<Text<'a>, Error> {
        let options = options.for_text();
        let (scanned, reader) = match options.language {
            Some(language) => {
                let reader = self.reader(language)?;
                (Scanned::known(document, options, reader.profile)?, reader)
            }
            None => {
                let (scanned, detection) = self.scan_detecting(document, options)?;
                let reader = self.reader(detection.language?)?;
                (scanned.in_language(document, options, reader.profile)?, reader)
            }
        };
        Ok(Text::read(document, scanned, &reader))
    }

    fn scan_detecting<'a>(
        &self,
        document: &Document<'a>,
        options: TextOptions,
    ) -> Result<(Scanned<'a>, Detection), Error> {
        let letters = || {
            let own = self.parts.letters.as_ref();
            own.or_else(|| OTHER_LANGUAGES.parts.letters.as_ref()).unwrap_or(LetterModel::EMPTY)
        };
        let models = Models { lexicon: self.lexicon(Language::DEFAULT), letters: &letters };
        Scanned::detecting(document, options, &models)
    }

    /// Fails if the language's pack is missing.
    pub(crate) fn reader(&self, language: Language) -> Result<Reader<'_>, Error> {
        let tagger = self.part(language, |parts| &parts.taggers);
        let profile = language.profile();
        #[cfg(feature = "models")]
        let profile = if self.parts.has_keys_of_0_1 { language.profile_of_0_1() } else { profile };
        if profile.language != language {
            return Err(Error::MissingPack(language));
        }
        Ok(Reader {
            profile,
            lexicon: self.lexicon(language),
            names: (language != Language::DEFAULT).then(|| self.lexicon(Language::DEFAULT)),
            tagger: tagger.map_or(Tagger::EMPTY, |entry| &entry.1),
        })
    }

    fn extract_from(
        &self,
        document: &Document,
        options: &Options,
    ) -> Result<Vec<Keyphrase>, Error> {
        Ok(self.keyphrases_of(self.read(document, options)?, options))
    }

    pub(crate) fn keyphrases_of(&self, mut text: Text, options: &Options) -> Vec<Keyphrase> {
        let language = text.language;
        let trained = |style| self.for_language(language, style);
        match self.method() {
            Method::Trees => {
                let pool = CandidatePool::new(&mut text, options);
                keyphrases(
                    &text,
                    &pool,
                    options,
                    &mut ByTrees::new(&text, &pool, trained(options.style), options.style),
                )
            }
            #[cfg(feature = "models")]
            Method::Adapted(preferences, trees) => {
                let options = Options { style: preferences.style, ..options.clone() };
                let (pool, recalled, scores) = preferences.apply(&mut text, &options);
                let mut ranking = ByTrees::new(&text, &pool, trained(options.style), options.style);
                (ranking.recalled, ranking.preferences) = (&recalled, &scores);
                ranking.added_trees = trees.get(text.language);
                keyphrases(&text, &pool, &options, &mut ranking)
            }
            #[cfg(feature = "models")]
            Method::Paper(paper) => paper.extract(text, trained(options.style), options),
        }
    }

    pub(crate) fn method(&self) -> &Method {
        &self.parts.method
    }

    pub(crate) fn for_language(&self, language: Language, style: Style) -> Trained<'_> {
        Trained {
            lexicon: self.lexicon(language),
            typer: self
                .part(language, |parts| &parts.typers)
                .map_or(Typer::EMPTY, |entry| &entry.1),
            ranker: &self.ranker(language, style).1,
        }
    }

    /// The ranker for a language, and its scope: that language, or all without one of their own.
    pub(crate) fn ranker(&self, language: Language, style: Style) -> &(Option<Language>, Ranker) {
        let ranker = self.part(language, |parts| match parts.tag_rankers.entry(language) {
            Some(_) if style == Style::Tags => &parts.tag_rankers,
            _ => &parts.rankers,
        });
        ranker.expect(COMPLETE)
    }

    fn lexicon(&self, language: Language) -> &Lexicon {
        self.part(language, |parts| &parts.lexicons).map_or(Lexicon::EMPTY, |entry| &entry.1)
    }

    fn part<T>(
        &self,
        language: Language,
        kind: impl Fn(&Parts) -> &ByLanguage<T>,
    ) -> Option<&(Option<Language>, T)> {
        let own = kind(&self.parts).entry(language);
        own.or_else(|| kind(&BUNDLED.parts).entry(language))
            .or_else(|| kind(packs::of(language)?).entry(language))
            .or_else(|| kind(&OTHER_LANGUAGES.parts).entry(language))
    }
}

const COMPLETE: &str = "the bundled model serves every language";
