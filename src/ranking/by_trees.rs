//! Takes one document's candidates through a ranker.

use super::attribution::attribute;
use super::forest::Forest;
use super::ranker::{self, Ranker};
use super::{Contribution, Explanation, Ranking};
use crate::Style;
use crate::candidates::{Scored, UNITS_PER_LOGIT};
use crate::controls::CandidatePool;
use crate::features::{Block, Context, FEATURES, LANES, reranking};
use crate::lexicon::Lexicon;
use crate::text::Text;

/// The ranking by boosted trees.
pub struct ByTrees<'a> {
    context: Context<'a>,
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
        (lexicon, ranker): (&'a Lexicon, &'a Ranker),
        style: Style,
    ) -> Self {
        Self {
            context: Context { text, candidates: &pool.candidates, lexicon, style },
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
    fn shortlist(&mut self, wanted: usize) -> (Vec<Scored>, bool) {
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
        self.rerankers().for_each(|forest| forest.add_scores(&self.blocks, &mut shortlist));
        for scored in &mut shortlist {
            scored.score += self.preferences.get(scored.candidate).unwrap_or(&0);
        }
        (shortlist, eligible.len() <= wanted)
    }

    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation> {
        let forests: Vec<_> = [&self.ranker.screen].into_iter().chain(self.rerankers()).collect();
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
