//! Takes one document's candidates through a ranker.

use super::attribution::attribute;
use super::forest::Forest;
use super::ranker::{self, Ranker};
use super::{Contribution, Explanation, Ranking, Shortlist, Trained, Typer};
use crate::Style;
use crate::candidates::{Scored, UNITS_PER_LOGIT};
use crate::controls::CandidatePool;
use crate::features::overlap::Overlap;
use crate::features::{Block, Context, FEATURES, Feature, LANES, reranking};
use crate::text::Text;

/// The ranking by boosted trees.
pub struct ByTrees<'a> {
    context: Context<'a>,
    typer: &'a Typer,
    ranker: &'a Ranker,
    pool: &'a CandidatePool<'a>,
    /// Candidates that skip the screen, because an adapted model has seen them picked.
    pub recalled: &'a [usize],
    /// By candidate, what an adapted model adds to its score; otherwise empty.
    pub preferences: &'a [i32],
    /// An adapted model's own trees.
    pub added_trees: Option<&'a Forest>,
    /// The features of the latest shortlist.
    pub blocks: Vec<Block>,
}

impl<'a> ByTrees<'a> {
    pub fn new(
        text: &'a Text,
        pool: &'a CandidatePool,
        Trained { lexicon, typer, ranker }: Trained<'a>,
        style: Style,
    ) -> Self {
        Self {
            context: Context::new(text, &pool.candidates, lexicon, style),
            typer,
            ranker,
            pool,
            recalled: &[],
            preferences: &[],
            added_trees: None,
            blocks: Vec::new(),
        }
    }

    /// The forests that score the shortlist.
    fn rerankers(&self) -> impl Iterator<Item = &'a Forest> + use<'a> {
        [&self.ranker.rank].into_iter().chain(self.added_trees)
    }
}

impl Ranking for ByTrees<'_> {
    /// The best after the first pass, then the favoured candidates that it left out. Banned
    /// phrases take part, so that a ban changes no other score.
    fn shortlist(&mut self, wanted: usize) -> Shortlist {
        let (context, ranker) = (&self.context, self.ranker);
        let eligible = ranker::eligible(context, wanted);
        let mut shortlist = ranker::best(&ranker.screen(context, &eligible), wanted);
        if !self.pool.favoured.is_empty() || !self.recalled.is_empty() {
            let mut is_listed = vec![false; context.candidates.all.len()];
            shortlist.iter().for_each(|scored| is_listed[scored.candidate] = true);
            let favoured = self.pool.favoured.iter().map(|&(candidate, _)| candidate);
            let missing: Vec<usize> = favoured
                .chain(self.recalled.iter().copied())
                .filter(|&candidate| !std::mem::replace(&mut is_listed[candidate], true))
                .collect();
            shortlist.extend(ranker.screen(context, &missing));
        }
        self.blocks = reranking::describe(context, &shortlist);
        let types = self.typer.classify(&mut self.blocks);
        for forest in self.rerankers() {
            let scores = shortlist.iter_mut().zip(forest.scores(&self.blocks));
            scores.for_each(|(scored, score)| scored.score += score);
        }
        for scored in &mut shortlist {
            scored.score += self.preferences.get(scored.candidate).unwrap_or(&0);
        }
        Shortlist { scored: shortlist, types, is_everything: eligible.len() <= wanted }
    }

    fn redundancy(&mut self, place: usize, score: i32, overlap: &Overlap) -> i32 {
        let block = &mut self.blocks[place / LANES];
        overlap.describe(score, &mut block.lane(place));
        self.ranker.redundancy.score(std::array::from_ref(block))[0][place % LANES].min(0)
    }

    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation> {
        let forests: Vec<_> = [&self.ranker.screen].into_iter().chain(self.rerankers()).collect();
        let attribution = attribute(&forests, &self.blocks, shortlist.len(), places);
        let explanation = |(&place, contributions): (&usize, &[f64; _])| {
            let values = self.blocks[place / LANES].row(place % LANES);
            let learned =
                FEATURES[..Feature::RankScore as usize].iter().zip(values).zip(contributions);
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
