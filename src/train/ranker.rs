//! Trains the two passes of a ranker, each on what it will see in use.

use rayon::prelude::*;

use super::boost::{self, Row, Rows, Settings};
use super::labels::Labels;
use super::lessons::Lesson;
use super::{Progress, read_text};
use crate::candidates::{Candidates, lone_words};
use crate::features::{Block, Feature, LANES, Scene, ranking, screening};
use crate::lexicon::Lexicon;
use crate::score::{Ranker, best, eligible, shortlist_length};
use crate::text::tagger::Tagger;

/// The first pass keeps one in this many of the candidates that nobody picked.
const THINNING: usize = 4;

type Described = Vec<(Row, Vec<u8>)>;

fn rows(
    lessons: &[Lesson],
    tagger: &Tagger,
    describe: impl Fn(&Scene, &dyn Fn(usize, i32) -> Row) -> Described + Sync,
) -> Rows {
    let nothing = Lexicon::default();
    let describe = |lesson: &Lesson| {
        let mut text =
            read_text(lesson.text, lesson.sample.corpus.language, lesson.lexicon, tagger);
        if !lesson.shows_lexicon {
            text.words.iter_mut().for_each(|word| word.entry = Default::default());
            text.forms.iter_mut().for_each(|form| form.class = 0);
        }
        let candidates = Candidates::find(&text, lone_words(lesson.sample.corpus.style));
        let labels = Labels::new(&text, &lesson.sample.document.keyphrases);
        let lexicon = if lesson.shows_lexicon { lesson.lexicon } else { &nothing };
        let scene = Scene {
            text: &text,
            candidates: &candidates,
            lexicon,
            style: lesson.sample.corpus.style,
        };
        describe(&scene, &|candidate, score| Row {
            is_keyphrase: labels.name(&text, &candidates.all[candidate]),
            weight: lesson.weight,
            score,
        })
    };
    let mut rows = Rows::default();
    for chunk in lessons.chunks(1024) {
        let described: Vec<Described> = chunk.par_iter().map(describe).collect();
        for document in described {
            rows.documents.push(rows.rows.len()..rows.rows.len() + document.len());
            document.iter().for_each(|(row, features)| rows.push(*row, features));
        }
    }
    rows
}

pub fn train(
    lessons: &[Lesson],
    tagger: &Tagger,
    screen: &Settings,
    rank: &Settings,
    progress: &Progress,
) -> Ranker {
    let mut ranker = Ranker::default();
    let mut screened = rows(lessons, tagger, |scene, row| {
        let mut block = Block::default();
        let described = |(at, candidate): (usize, usize)| {
            let mut row = row(candidate, 0);
            if !row.is_keyphrase {
                row.weight *= THINNING as f32;
                (at + scene.text.tokens.len()).is_multiple_of(THINNING).then_some(())?;
            }
            screening::describe(scene, &scene.candidates.all[candidate], &mut block.lane(0));
            Some((row, block.row(0)[..Feature::TfIdf as usize].to_vec()))
        };
        eligible(scene, shortlist_length(scene.text))
            .into_iter()
            .enumerate()
            .filter_map(described)
            .collect()
    });
    // The second pass reads these scores as chances, and there are too few trees to restore them.
    screened.documents.clear();
    ranker.screen =
        boost::train(screened, screen, |tree| progress.count("screening tree", tree, screen.trees));

    let shortlisted = rows(lessons, tagger, |scene, row| {
        let shortlist = best(
            &ranker.screen(scene, &eligible(scene, shortlist_length(scene.text))),
            shortlist_length(scene.text),
        );
        let blocks = ranking::describe(scene, &shortlist);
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
