//! What many documents speak of, and which of them do.
//!
//! Each document is read once into a [`Corpus`]. Its keyphrases, and the wordings that short
//! answers share, become proposals. The likeliest are counted in every document, weighed, and
//! cleared of fragments.

mod acronyms;
mod corpus;
mod mentions;
mod overlaps;
mod proposals;
mod runs;
mod salience;
mod selection;
mod spelling;
mod tally;
mod terms;
mod variants;
mod words;

use serde::Serialize;

use crate::input::Rendered;
use crate::{Document, Error, Language, Model, Options, Span, Style};
use acronyms::Definitions;
use corpus::Corpus;
use proposals::Proposals;
use terms::{Names, TermMentions};

/// In bytes. A shorter text says too little of its language, and takes that of the others
/// unless its letters say otherwise.
const SHORT: usize = 120;
/// The bytes of text from which that language is told, and the most from one document.
const SAMPLE: (usize, usize) = (20_000, 400);
/// Keyphrases taken from each document.
const KEYPHRASES: usize = 25;
/// What the score of a boosted theme is multiplied by.
const BOOST: f64 = 10.0;

/// Something that documents speak of, under one name.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Theme {
    /// Its commonest spelling, or its label in the vocabulary.
    pub text: String,
    /// About how many documents have it as a main subject.
    pub score: f64,
    /// Its other spellings, commonest first.
    pub variants: Vec<String>,
    /// The first mention in each document that has one, in order.
    pub mentions: Vec<Mention>,
}

/// Where a document mentions a theme.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mention {
    /// The document's place among those that were added, from 0.
    pub document: usize,
    /// Where in its text.
    pub span: Span,
}

/// Finds the themes of documents, which it takes in batches.
///
/// ```
/// use keylight::collection::themes::ThemeFinder;
/// use keylight::{Model, Options};
///
/// let answers = ["I cannot log in.", "Can't log in at all", "It is too expensive."];
/// let mut finder = ThemeFinder::new(Options::default());
/// finder.add(Model::bundled(), &answers.map(Into::into));
/// let themes = finder.finish(10);
///
/// assert_eq!(themes[0].text, "cannot log in");
/// assert_eq!(themes[0].mentions.len(), 2);
/// ```
pub struct ThemeFinder {
    options: Options,
    /// What each document is extracted with.
    extraction: Options,
    sample: String,
    usual_language: Result<Language, Error>,
    corpus: Corpus,
    proposals: Proposals,
    definitions: Definitions,
    terms: TermMentions,
}

impl ThemeFinder {
    /// The options `top`, `style`, `min_score` and `explain` have no effect.
    pub fn new(options: Options) -> Self {
        let is_controlled = options.vocabulary.is_some();
        let extraction = Options {
            top: if is_controlled { usize::MAX } else { KEYPHRASES },
            style: Style::Tags,
            min_score: Some(0.0),
            // An ignored theme still has to take its fragments with it.
            ignore: Vec::new(),
            explain: false,
            ..options.clone()
        };
        Self {
            options,
            extraction,
            sample: String::new(),
            usual_language: Err(Error::UnsupportedLanguage(None)),
            corpus: Corpus::default(),
            proposals: Proposals::default(),
            definitions: Definitions::default(),
            terms: TermMentions::default(),
        }
    }

    /// Reads a batch, and gives the place in it of each document that it refused, with the reason.
    /// Such a document keeps its place and mentions nothing.
    pub fn add(&mut self, model: &Model, batch: &[Document]) -> Vec<(usize, Error)> {
        let mut refused = Vec::new();
        self.add_from(model, batch, 0, &mut refused, false);
        refused
    }

    /// Reads from the document at `first` on. If `awaits_packs`, it stops at one whose pack is
    /// missing, and gives its place and the error.
    pub(crate) fn add_from(
        &mut self,
        model: &Model,
        batch: &[Document],
        first: usize,
        refused: &mut Vec<(usize, Error)>,
        awaits_packs: bool,
    ) -> Option<(usize, Error)> {
        self.sample_language(model, if first == 0 { batch } else { &[] });
        for (place, document) in batch.iter().enumerate().skip(first) {
            match self.read(model, document) {
                Ok(()) => {}
                Err(error @ Error::MissingPack(_)) if awaits_packs => return Some((place, error)),
                Err(error) => {
                    self.corpus.add_empty();
                    refused.push((place, error));
                }
            }
        }
        None
    }

    /// Up to `top` themes, best first.
    pub fn finish(self, top: usize) -> Vec<Theme> {
        let Self { options, corpus, mut proposals, definitions, terms, .. } = self;
        let themes: Box<dyn Iterator<Item = Theme>> = if options.vocabulary.is_some() {
            Box::new(terms.themes(&corpus).into_iter())
        } else {
            proposals.add_wordings(&corpus);
            let concepts = definitions.concepts(&corpus, &proposals);
            let tallies = mentions::count(&corpus, &proposals, &concepts, top);
            let chosen = selection::choose(&corpus, variants::merge(&corpus, tallies));
            Box::new(chosen.into_iter().map(|tally| spelling::theme(&corpus, &tally)))
        };
        let (ignored, boosted) =
            (Names::of(&options.ignore, &corpus), Names::of(&options.boost, &corpus));
        let is_allowed = |theme: &Theme| {
            theme.text.split_whitespace().count() <= options.max_words && !ignored.name(theme)
        };
        // Spelling a theme is work, and without boosts the first ones are the best.
        let wanted = if options.boost.is_empty() { top } else { usize::MAX };
        let mut themes: Vec<Theme> = themes.filter(is_allowed).take(wanted).collect();
        for theme in themes.iter_mut().filter(|theme| boosted.name(theme)) {
            theme.score *= BOOST;
        }
        themes.sort_by(|a, b| b.score.total_cmp(&a.score));
        themes.truncate(top);
        themes
    }

    fn sample_language(&mut self, model: &Model, batch: &[Document]) {
        if self.options.language.is_some() || self.sample.len() >= SAMPLE.0 {
            return;
        }
        for Document { text, .. } in batch {
            if self.sample.len() < SAMPLE.0 {
                self.sample.push_str(&text[..text.floor_char_boundary(SAMPLE.1)]);
                self.sample.push_str("\n\n");
            }
        }
        self.usual_language = model.detect_language(self.sample.as_str());
    }

    fn read(&mut self, model: &Model, source: &Document) -> Result<(), Error> {
        let rendered = Rendered::of(source)?;
        let document = rendered.as_ref().map_or_else(|| source.clone(), Rendered::document);
        self.extraction.language = match self.options.language {
            None if document.text.len() < SHORT && document.text.is_ascii() => {
                Some(self.usual_language.clone()?)
            }
            None if document.text.len() < SHORT => {
                Some(model.detect(&document)?.among(self.usual_language.clone().ok())?)
            }
            given => given,
        };
        let text = model.read(&document, &self.extraction)?;
        self.corpus.add(&text, &self.options.stop_words);
        self.definitions.read(&text, &self.corpus);
        let keyphrases = model.keyphrases_of(text, &self.extraction);
        match self.options.vocabulary {
            Some(_) => self.terms.add(&self.corpus, keyphrases),
            None => self.proposals.add_keyphrases(&self.corpus, &keyphrases),
        }
        self.corpus.keep_markup(rendered);
        Ok(())
    }
}
