//! The pipeline, from a document to its keyphrases.

use crate::controls::Controlled;
use crate::features::{Block, FEATURES, LANES, Scene, ranking};
use crate::score::explain::attribute;
use crate::score::forest::{UNITS_PER_LOGIT, probability};
use crate::score::{self, Ranker, Scored, shortlist_length};
use crate::select::{Choice, select};
use crate::text::Text;
use crate::{
    Contribution, Document, Error, Explanation, Keyphrase, Language, Model, Options, order, present,
};

impl Model {
    /// The keyphrases of a text or [`Document`], best first.
    pub fn extract<'a>(
        &self,
        document: impl Into<Document<'a>>,
        options: &Options,
    ) -> Result<Vec<Keyphrase>, Error> {
        self.extract_from(&document.into(), options)
    }

    /// The language that extraction takes a document to be in, unless the options give one.
    pub fn detect_language<'a>(
        &self,
        document: impl Into<Document<'a>>,
    ) -> Result<Language, Error> {
        let (text, _) =
            Text::untagged(&document.into(), &Options::default(), self.english_lexicon())?;
        Ok(text.language)
    }

    fn extract_from(
        &self,
        document: &Document,
        options: &Options,
    ) -> Result<Vec<Keyphrase>, Error> {
        let mut text =
            Text::read(document, options, self.english_lexicon(), &self.contents.tagger)?;
        let controlled = Controlled::new(&mut text, options);
        let (lexicon, ranker) = self.for_language(text.language);
        let scene = Scene {
            text: &text,
            candidates: &controlled.candidates,
            lexicon,
            style: options.style,
        };

        // Selection drops some, so the shortlist is a few times what is wanted.
        let mut wanted = options.top.saturating_mul(3).max(shortlist_length(&text));
        let (shortlist, blocks, choices) = loop {
            let (mut shortlist, is_everything) = shortlist(&scene, ranker, &controlled, wanted);
            let blocks = ranking::describe(&scene, &shortlist);
            ranker.rank(&blocks, &mut shortlist);
            controlled.add_bonuses(&mut shortlist);
            let choices = select(&text, &controlled, &shortlist, options);
            let banned =
                shortlist.iter().filter(|scored| !controlled.allows(scored.candidate)).count();
            if choices.len() == options.top
                || is_everything
                || (shortlist.len() - banned) / 3 >= options.top
            {
                break (shortlist, blocks, choices);
            }
            wanted = wanted.saturating_mul(4);
        };

        let mut explanations = options
            .explain
            .then(|| explain(ranker, &controlled, &shortlist, &blocks, &choices).into_iter());
        let keyphrase = |choice: &Choice| {
            let Scored { candidate, score } = shortlist[choice.place];
            Keyphrase {
                text: match controlled.labels.get(candidate) {
                    Some(&label) => label.into(),
                    None => present::spelling(&text, scene.candidates, candidate),
                },
                score: probability(score),
                mentions: present::mentions(&text, scene.candidates, candidate, choice.partner),
                explanation: explanations.as_mut().and_then(Iterator::next),
            }
        };
        Ok(choices.iter().map(keyphrase).collect())
    }
}

/// The best after the first pass, then the favoured candidates that it left out; and whether
/// that is all of them. Banned phrases take part, so that a ban changes no other score.
fn shortlist(
    scene: &Scene,
    ranker: &Ranker,
    controlled: &Controlled,
    wanted: usize,
) -> (Vec<Scored>, bool) {
    let eligible = score::eligible(scene, wanted);
    let mut shortlist = score::best(&ranker.screen(scene, &eligible), wanted);
    if !controlled.favoured.is_empty() {
        let mut is_listed = vec![false; scene.candidates.all.len()];
        shortlist.iter().for_each(|scored| is_listed[scored.candidate] = true);
        let favoured = controlled.favoured.iter().map(|&(candidate, _)| candidate);
        let missing: Vec<usize> = favoured
            .filter(|&candidate| !std::mem::replace(&mut is_listed[candidate], true))
            .collect();
        shortlist.extend(ranker.screen(scene, &missing));
    }
    (shortlist, eligible.len() <= wanted)
}

fn explain(
    ranker: &Ranker,
    controlled: &Controlled,
    shortlist: &[Scored],
    blocks: &[Block],
    choices: &[Choice],
) -> Vec<Explanation> {
    if choices.is_empty() {
        return Vec::new();
    }
    let places: Vec<usize> = choices.iter().map(|choice| choice.place).collect();
    let attribution = attribute(&[&ranker.screen, &ranker.rank], blocks, shortlist.len(), &places);
    let explanation = |(&place, contributions): (&usize, &[f64; _])| {
        let values = blocks[place / LANES].row(place % LANES);
        let learned = FEATURES.iter().zip(values).zip(contributions);
        let learned = learned.map(|((&(name, group), value), &contribution)| Contribution {
            name,
            group,
            value,
            contribution,
        });
        let given = controlled
            .bonuses(shortlist[place].candidate)
            .filter(|bonus| bonus.score != 0)
            .map(|bonus| Contribution {
                name: bonus.reason,
                group: "controls",
                value: 1,
                contribution: f64::from(bonus.score) / UNITS_PER_LOGIT,
            });
        let mut features: Vec<_> = learned.chain(given).collect();
        order::sort_by_key(&mut features, |feature| !(feature.contribution.abs() as f32).to_bits());
        Explanation { baseline: attribution.baseline, features }
    };
    places.iter().zip(&attribution.contributions).map(explanation).collect()
}
