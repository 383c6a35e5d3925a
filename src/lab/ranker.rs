//! Trains the forests of a ranker in turn, each on what it will see in use.

use rayon::prelude::*;

use super::boost::{self, Row, Rows, Settings};
use super::instances::Instance;
use super::labels::Labels;
use super::{Progress, options};
use crate::candidates::{Person, Scored};
use crate::controls::CandidatePool;
use crate::features::{Block, Context, Feature, LANES, screening, shortlist_length};
use crate::ranking::forest::Forest;
use crate::ranking::ranker::eligible;
use crate::ranking::{ByTrees, Ranker, Ranking, Shortlist, Trained, Typer};
use crate::results::select;
use crate::text::Text;
use crate::{Options, PhraseType};

/// The first pass keeps one in this many of the candidates that nobody picked.
const THINNING: usize = 4;
/// The target for a phrase that is no keyphrase but would do.
const FINE: f32 = 0.2;
/// How much more it weighs to miss the main subject than another keyphrase.
const MAIN_SUBJECT: f32 = 2.0;

type Described = Vec<(Row, Vec<u8>)>;

/// An instance, read.
struct Reading<'a> {
    instance: &'a Instance<'a>,
    text: Text<'a>,
    pool: CandidatePool<'a>,
    options: &'a Options,
    /// The main subject, all keyphrases, and the phrases that would do too.
    labels: [Labels; 3],
}

impl Reading<'_> {
    fn row(&self, candidate: usize, score: i32) -> Row {
        let candidate = &self.pool.candidates.all[candidate];
        let [is_main, is_picked, is_fine] =
            self.labels.each_ref().map(|labels| labels.name(&self.text, candidate));
        let target = if is_picked {
            1.0
        } else if is_fine {
            FINE
        } else {
            0.0
        };
        Row {
            target,
            weight: self.instance.weight * if is_main { MAIN_SUBJECT } else { 1.0 },
            score,
        }
    }

    /// Any form of a person's name is shown as the fullest, so it is as good as that.
    fn rows(&self, shortlist: &Shortlist) -> Vec<Row> {
        let candidates = &self.pool.candidates;
        let row = |(scored, &kind): (&Scored, _)| {
            let person = (kind == PhraseType::Person).then(|| {
                Person::named_by(&self.text, candidates, &candidates.all[scored.candidate])
            });
            self.row(
                person.flatten().map_or(scored.candidate, |person| person.fullest),
                scored.score,
            )
        };
        shortlist.scored.iter().zip(&shortlist.types).map(row).collect()
    }

    fn ranking<'a>(&'a self, typer: &'a Typer, ranker: &'a Ranker) -> ByTrees<'a> {
        let trained = Trained { lexicon: self.instance.lexicon, typer, ranker };
        ByTrees::new(&self.text, &self.pool, trained, self.options.style)
    }
}

pub struct Trainer<'a> {
    pub instances: &'a [Instance<'a>],
    pub read: &'a (dyn for<'b> Fn(&Instance<'b>) -> Text<'b> + Sync),
    pub progress: &'a Progress,
}

impl Trainer<'_> {
    fn rows(&self, describe: impl Fn(&Reading) -> Described + Sync) -> Rows {
        let describe = |instance: &Instance| {
            let (corpus, document) = (instance.sample.corpus, &instance.sample.document);
            let options =
                &Options { style: corpus.style, top: corpus.k + 5, ..options(corpus.language) };
            let mut text = (self.read)(instance);
            let pool = CandidatePool::new(&mut text, options);
            let main = &document.keyphrases[..usize::from(corpus.is_model_labelled())];
            let labels = [main, &document.keyphrases, &document.fine]
                .map(|labels| Labels::new(&text, labels));
            describe(&Reading { instance, text, pool, options, labels })
        };
        let mut rows = Rows::default();
        for chunk in self.instances.chunks(1024) {
            for document in chunk.par_iter().map(describe).collect::<Vec<Described>>() {
                rows.documents.push(rows.rows.len()..rows.rows.len() + document.len());
                document.iter().for_each(|(row, features)| rows.push(*row, features));
            }
        }
        rows
    }

    fn boost(&self, what: &str, rows: Rows, settings: &Settings) -> Forest {
        self.progress.step(&format!("{what} on {} rows", rows.rows.len()));
        boost::train(rows, settings, |tree| self.progress.count("tree", tree, settings.trees))
    }

    pub fn screen(&self, settings: &Settings) -> Forest {
        let mut rows = self.rows(|reading| {
            let Reading { text, pool, instance, options, .. } = reading;
            let context = Context::new(text, &pool.candidates, instance.lexicon, options.style);
            let mut block = Block::default();
            let described = |(at, candidate): (usize, usize)| {
                let mut row = reading.row(candidate, 0);
                if row.target == 0.0 {
                    row.weight *= THINNING as f32;
                    (at + text.tokens.len()).is_multiple_of(THINNING).then_some(())?;
                }
                screening::describe(&context, candidate, &mut block.lane(0));
                Some((row, block.row(0)[..Feature::TfIdf as usize].to_vec()))
            };
            let eligible = eligible(&context, shortlist_length(text));
            eligible.into_iter().enumerate().filter_map(described).collect()
        });
        // The second pass reads these scores as chances, and there are too few trees to restore them.
        rows.documents.clear();
        self.boost("screening", rows, settings)
    }

    /// `ranker` has only its screen.
    pub fn rank(&self, typer: &Typer, ranker: &Ranker, settings: &Settings) -> Forest {
        let rows = self.rows(|reading| {
            let mut ranking = reading.ranking(typer, ranker);
            let shortlist = ranking.shortlist(shortlist_length(&reading.text));
            let features = |place: usize| ranking.blocks[place / LANES].row(place % LANES).to_vec();
            reading
                .rows(&shortlist)
                .into_iter()
                .enumerate()
                .map(|(place, row)| (row, features(place)))
                .collect()
        });
        self.boost("ranking", rows, settings)
    }

    /// Learns from the lists that `ranker` makes without this forest.
    pub fn redundancy(&self, typer: &Typer, ranker: &Ranker, settings: &Settings) -> Forest {
        let mut rows = self.rows(|reading| {
            let mut ranking = reading.ranking(typer, ranker);
            let shortlist = ranking.shortlist(shortlist_length(&reading.text));
            let (rows, mut described) = (reading.rows(&shortlist), Vec::new());
            select(
                &reading.text,
                &reading.pool,
                &shortlist,
                reading.options,
                &mut |place, score, overlap| {
                    let block = &mut ranking.blocks[place / LANES];
                    overlap.describe(score, &mut block.lane(place));
                    // Another form of a chosen phrase would do alone, but adds nothing to the list.
                    let mut row = rows[place];
                    if overlap.is_nested() && reading.instance.sample.corpus.is_model_labelled() {
                        row.target = row.target.floor();
                    }
                    described.push((row, block.row(place % LANES).to_vec()));
                    0
                },
            );
            described
        });
        rows.documents.clear();
        self.boost("redundancy", rows, settings)
    }
}
