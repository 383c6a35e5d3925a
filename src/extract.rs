//! The pipeline, from a document to its keyphrases.

use crate::controls::Controlled;
use crate::features::{Block, FEATURES, LANES, Scene, ranking};
use crate::markup::Rendered;
#[cfg(feature = "models")]
use crate::model::Method;
use crate::results::{Ranking, keyphrases};
use crate::score::explain::attribute;
use crate::score::forest::UNITS_PER_LOGIT;
use crate::score::{self, Ranker, Scored};
use crate::text::Text;
use crate::{Contribution, Document, Error, Explanation, Keyphrase, Language, Model, Options};

impl Model {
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
        let document = document.into();
        let rendered = Rendered::of(&document)?;
        let document = rendered.as_ref().map_or(document, Rendered::document);
        let (text, _) = Text::untagged(&document, &Options::default(), self.english_lexicon())?;
        Ok(text.language)
    }

    pub(crate) fn read<'a>(
        &self,
        document: &Document<'a>,
        options: &Options,
    ) -> Result<Text<'a>, Error> {
        Text::read(document, options, self.english_lexicon(), &self.contents.tagger)
    }

    fn extract_from(
        &self,
        document: &Document,
        options: &Options,
    ) -> Result<Vec<Keyphrase>, Error> {
        let mut text = self.read(document, options)?;
        #[cfg(feature = "models")]
        match &self.method {
            Method::Trees => {}
            Method::Adapted(preferences) => return Ok(preferences.extract(self, text, options)),
            Method::Paper(paper) => return Ok(paper.extract(text, options)),
        }
        let controlled = Controlled::new(&mut text, options);
        let mut ranking = ByTrees::new(self, &text, &controlled, options);
        Ok(keyphrases(&text, &controlled, options, &mut ranking))
    }
}

/// The ranking by boosted trees.
pub struct ByTrees<'a> {
    scene: Scene<'a>,
    ranker: &'a Ranker,
    controlled: &'a Controlled<'a>,
    /// Candidates that skip the screen, because an adapted model has seen them picked.
    pub recalled: &'a [usize],
    /// By candidate, what an adapted model adds to its score; otherwise empty.
    pub preferences: &'a [i32],
    /// The features of the latest shortlist.
    pub blocks: Vec<Block>,
}

impl<'a> ByTrees<'a> {
    pub fn new(
        model: &'a Model,
        text: &'a Text,
        controlled: &'a Controlled,
        options: &Options,
    ) -> Self {
        let (lexicon, ranker) = model.for_language(text.language);
        let scene =
            Scene { text, candidates: &controlled.candidates, lexicon, style: options.style };
        Self { scene, ranker, controlled, recalled: &[], preferences: &[], blocks: Vec::new() }
    }
}

impl Ranking for ByTrees<'_> {
    /// The best after the first pass, then the favoured candidates that it left out. Banned
    /// phrases take part, so that a ban changes no other score.
    fn shortlist(&mut self, wanted: usize) -> (Vec<Scored>, bool) {
        let (scene, ranker) = (&self.scene, self.ranker);
        let eligible = score::eligible(scene, wanted);
        let mut shortlist = score::best(&ranker.screen(scene, &eligible), wanted);
        if !self.controlled.favoured.is_empty() || !self.recalled.is_empty() {
            let mut is_listed = vec![false; scene.candidates.all.len()];
            shortlist.iter().for_each(|scored| is_listed[scored.candidate] = true);
            let favoured = self.controlled.favoured.iter().map(|&(candidate, _)| candidate);
            let missing: Vec<usize> = favoured
                .chain(self.recalled.iter().copied())
                .filter(|&candidate| !std::mem::replace(&mut is_listed[candidate], true))
                .collect();
            shortlist.extend(ranker.screen(scene, &missing));
        }
        self.blocks = ranking::describe(scene, &shortlist);
        ranker.rank(&self.blocks, &mut shortlist);
        for scored in &mut shortlist {
            scored.score += self.preferences.get(scored.candidate).unwrap_or(&0);
        }
        (shortlist, eligible.len() <= wanted)
    }

    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation> {
        let forests = [&self.ranker.screen, &self.ranker.rank];
        let attribution = attribute(&forests, &self.blocks, shortlist.len(), places);
        let explanation = |(&place, contributions): (&usize, &[f64; _])| {
            let values = self.blocks[place / LANES].row(place % LANES);
            let learned = FEATURES.iter().zip(values).zip(contributions);
            let mut features: Vec<_> = learned
                .map(|((&(name, group), value), &contribution)| Contribution {
                    name,
                    group,
                    value: value.into(),
                    contribution,
                })
                .collect();
            if let Some(&preference) = self.preferences.get(shortlist[place].candidate) {
                features.push(Contribution {
                    name: "Preference",
                    group: "familiarity",
                    value: 1.0,
                    contribution: f64::from(preference) / UNITS_PER_LOGIT,
                });
            }
            Explanation { baseline: attribution.baseline, features, path: Vec::new() }
        };
        places.iter().zip(&attribution.contributions).map(explanation).collect()
    }
}
