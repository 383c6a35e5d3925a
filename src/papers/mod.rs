//! The published methods, as configurations of the pipeline: candidate rules, features and a
//! classifier. "A&A" is Abulaish and Anwar (2012); SZTERGAK is Berend and Farkas (2010).

pub mod background;
pub mod classifier;
pub mod features;
pub mod layout;
pub mod rules;

use serde::{Deserialize, Serialize};

use crate::candidates::Scored;
use crate::candidates::UNITS_PER_LOGIT;
use crate::controls::CandidatePool;
use crate::features::{Context, reranking};
use crate::ranking::{Ranking, Shortlist, Trained, Typer};
use crate::results::keyphrases;
use crate::text::Text;
use crate::{Contribution, Explanation, Keyphrase, Options, Step};
use background::Background;
use classifier::Classifier;
use features::{Column, PaperContext, PaperFeature};
use rules::Rules;

#[derive(Serialize, Deserialize)]
pub struct PaperModel {
    pub rules: Rules,
    /// The classifier's columns. The first is a TF-IDF, which also breaks ties.
    pub features: Vec<PaperFeature>,
    pub classifier: Classifier,
    pub background: Background,
}

impl PaperModel {
    pub fn is_valid(&self) -> bool {
        !self.features.is_empty() && self.classifier.is_valid(self.features.len())
    }

    pub fn extract(&self, mut text: Text, trained: Trained, options: &Options) -> Vec<Keyphrase> {
        let pool = CandidatePool::finding(&mut text, options, |text| self.rules.find(text));
        let context = PaperContext::new(&text, &pool.candidates, &self.background);
        let columns = context.columns(&self.features);
        let ranked = ranked(&self.classifier.log_odds_of_all(&columns), &columns[0]);
        let for_types = Context::new(&text, &pool.candidates, trained.lexicon, options.style);
        let mut ranking = ByClassifier {
            model: self,
            typer: trained.typer,
            for_types,
            pool: &pool,
            columns,
            ranked,
        };
        keyphrases(&text, &pool, options, &mut ranking)
    }
}

/// The bound keeps the sums of scores and bonuses far from overflow.
fn score(log_odds: f32) -> i32 {
    (log_odds.clamp(-1000.0, 1000.0) * UNITS_PER_LOGIT as f32).round() as i32
}

/// Best first. A leaf or rule gives many candidates one score, so TF-IDF decides among them, and
/// then their order in the text.
pub fn ranked(log_odds: &[f32], tf_idf: &[f32]) -> Vec<Scored> {
    let mut order: Vec<usize> = (0..log_odds.len()).collect();
    order.sort_by(|&a, &b| {
        log_odds[b].total_cmp(&log_odds[a]).then(tf_idf[b].total_cmp(&tf_idf[a]))
    });
    let scored = |candidate: usize| Scored { candidate, score: score(log_odds[candidate]) };
    order.into_iter().map(scored).collect()
}

struct ByClassifier<'a> {
    model: &'a PaperModel,
    typer: &'a Typer,
    for_types: Context<'a>,
    pool: &'a CandidatePool<'a>,
    columns: Vec<Column>,
    ranked: Vec<Scored>,
}

impl Ranking for ByClassifier<'_> {
    fn shortlist(&mut self, wanted: usize) -> Shortlist {
        let is_listed = |(place, scored): &(usize, Scored)| {
            *place < wanted || self.pool.bonuses(scored.candidate).next().is_some()
        };
        let listed = self.ranked.iter().copied().enumerate().filter(is_listed);
        let scored: Vec<Scored> = listed.map(|(_, scored)| scored).collect();
        let types = self.typer.classify(&mut reranking::describe(&self.for_types, &scored));
        Shortlist { scored, types, is_everything: self.ranked.len() <= wanted }
    }

    fn explain(&self, shortlist: &[Scored], places: &[usize]) -> Vec<Explanation> {
        let features = &self.model.features;
        let explanation = |&place: &usize| {
            let candidate = shortlist[place].candidate;
            let row: Vec<f32> = self.columns.iter().map(|column| column[candidate]).collect();
            let account = self.model.classifier.account(&row);
            let contribution = |column: usize| Contribution {
                name: features[column].name(),
                group: features[column].group(),
                value: row[column].into(),
                contribution: account.shares[column].into(),
            };
            let step = |question: &classifier::Question| Step {
                name: features[question.column].name(),
                value: row[question.column].into(),
                threshold: question.threshold.into(),
            };
            // The baseline is what no feature accounts for, the rounding of the score included.
            let total = score(self.model.classifier.log_odds(&row));
            let shared: f64 = account.shares.iter().copied().map(f64::from).sum();
            Explanation {
                baseline: f64::from(total) / UNITS_PER_LOGIT - shared,
                features: (0..row.len()).map(contribution).collect(),
                path: account.path.iter().map(step).collect(),
            }
        };
        places.iter().map(explanation).collect()
    }
}

#[cfg(test)]
pub fn read(source: &str) -> Text<'_> {
    let options = Options { language: Some(crate::Language::English), ..Options::default() };
    crate::Model::bundled().read(&source.into(), &options).unwrap()
}
