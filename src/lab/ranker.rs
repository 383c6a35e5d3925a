//! Trains the two passes of a ranker, each on what it will see in use.

use rayon::prelude::*;

use super::boost::{self, Row, Rows, Settings};
use super::instances::Instance;
use super::labels::Labels;
use super::{Progress, read_text};
use crate::candidates::{Candidates, lone_words};
use crate::features::shortlist_length;
use crate::features::{Block, Context, Feature, LANES, reranking, screening};
use crate::lexicon::Lexicon;
use crate::ranking::ranker::{Ranker, best, eligible};
use crate::text::tagger::Tagger;

/// The first pass keeps one in this many of the candidates that nobody picked.
const THINNING: usize = 4;

type Described = Vec<(Row, Vec<u8>)>;

fn rows(
    instances: &[Instance],
    tagger: &Tagger,
    describe: impl Fn(&Context, &dyn Fn(usize, i32) -> Row) -> Described + Sync,
) -> Rows {
    let nothing = Lexicon::default();
    let describe = |instance: &Instance| {
        let mut text =
            read_text(instance.text, instance.sample.corpus.language, instance.lexicon, tagger);
        if !instance.shows_lexicon {
            text.words.iter_mut().for_each(|word| word.entry = Default::default());
            text.forms.iter_mut().for_each(|form| form.class = 0);
        }
        let candidates = Candidates::find(&text, lone_words(instance.sample.corpus.style));
        let labels = Labels::new(&text, &instance.sample.document.keyphrases);
        let lexicon = if instance.shows_lexicon { instance.lexicon } else { &nothing };
        let context = Context {
            text: &text,
            candidates: &candidates,
            lexicon,
            style: instance.sample.corpus.style,
        };
        describe(&context, &|candidate, score| Row {
            is_keyphrase: labels.name(&text, &candidates.all[candidate]),
            weight: instance.weight,
            score,
        })
    };
    let mut rows = Rows::default();
    for chunk in instances.chunks(1024) {
        let described: Vec<Described> = chunk.par_iter().map(describe).collect();
        for document in described {
            rows.documents.push(rows.rows.len()..rows.rows.len() + document.len());
            document.iter().for_each(|(row, features)| rows.push(*row, features));
        }
    }
    rows
}

pub fn train(
    instances: &[Instance],
    tagger: &Tagger,
    screen: &Settings,
    rank: &Settings,
    progress: &Progress,
) -> Ranker {
    let mut ranker = Ranker::default();
    let mut screened = rows(instances, tagger, |context, row| {
        let mut block = Block::default();
        let described = |(at, candidate): (usize, usize)| {
            let mut row = row(candidate, 0);
            if !row.is_keyphrase {
                row.weight *= THINNING as f32;
                (at + context.text.tokens.len()).is_multiple_of(THINNING).then_some(())?;
            }
            screening::describe(context, &context.candidates.all[candidate], &mut block.lane(0));
            Some((row, block.row(0)[..Feature::TfIdf as usize].to_vec()))
        };
        eligible(context, shortlist_length(context.text))
            .into_iter()
            .enumerate()
            .filter_map(described)
            .collect()
    });
    // The second pass reads these scores as chances, and there are too few trees to restore them.
    screened.documents.clear();
    ranker.screen =
        boost::train(screened, screen, |tree| progress.count("screening tree", tree, screen.trees));

    let shortlisted = rows(instances, tagger, |context, row| {
        let shortlist = best(
            &ranker.screen(context, &eligible(context, shortlist_length(context.text))),
            shortlist_length(context.text),
        );
        let blocks = reranking::describe(context, &shortlist);
        let places = shortlist.iter().enumerate();
        places
            .map(|(place, scored)| {
                (
                    row(scored.candidate, scored.score),
                    blocks[place / LANES].row(place % LANES).to_vec(),
                )
            })
            .collect()
    });
    ranker.rank =
        boost::train(shortlisted, rank, |tree| progress.count("ranking tree", tree, rank.trees));
    ranker
}
