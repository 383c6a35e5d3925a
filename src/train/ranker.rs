//! Trains the two passes of a ranker, each on what it will see in use.

use rayon::prelude::*;

use super::boost::{self, Row, Rows, Settings};
use super::labels::Labels;
use super::{Progress, Sample, read_text};
use crate::candidates::{Candidates, lone_words};
use crate::features::{Block, LANES, SCREENING_COUNT, Scene, ranking, screening};
use crate::lexicon::Lexicon;
use crate::score::{Ranker, SHORTLIST, best, eligible};
use crate::text::tagger::Tagger;

/// The first pass keeps one in this many of the candidates that nobody picked.
const THINNING: usize = 4;

/// A document as the trees are to see it.
pub struct Lesson<'a> {
    pub sample: &'a Sample,
    pub text: &'a str,
    pub style: crate::Style,
    pub weight: f32,
    /// One that holds none of the document's own labels.
    pub lexicon: &'a Lexicon,
    /// False hides what the lexicon knows from the features; the tagger still uses it.
    pub shows_lexicon: bool,
}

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
        let candidates = Candidates::find(&text, lone_words(lesson.style));
        let labels = Labels::new(&text, &lesson.sample.document.keyphrases);
        let lexicon = if lesson.shows_lexicon { lesson.lexicon } else { &nothing };
        let scene = Scene { text: &text, candidates: &candidates, lexicon, style: lesson.style };
        describe(&scene, &|candidate, score| Row {
            is_keyphrase: labels.name(&text, &candidates.all[candidate]),
            weight: lesson.weight,
            score,
        })
    };
    let mut rows = Rows::default();
    for chunk in lessons.chunks(1024) {
        let described: Vec<Described> = chunk.par_iter().map(describe).collect();
        described.iter().flatten().for_each(|(row, features)| rows.push(*row, features));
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
    let screened = rows(lessons, tagger, |scene, row| {
        let mut block = Block::default();
        let described = |(at, candidate): (usize, usize)| {
            let mut row = row(candidate, 0);
            if !row.is_keyphrase {
                row.weight *= THINNING as f32;
                (at + scene.text.tokens.len()).is_multiple_of(THINNING).then_some(())?;
            }
            screening::describe(scene, &scene.candidates.all[candidate], &mut block.lane(0));
            Some((row, block.row(0)[..SCREENING_COUNT].to_vec()))
        };
        eligible(scene, SHORTLIST).into_iter().enumerate().filter_map(described).collect()
    });
    ranker.screen =
        boost::train(screened, screen, |tree| progress.count("screening tree", tree, screen.trees));

    let shortlisted = rows(lessons, tagger, |scene, row| {
        let shortlist = best(&ranker.screen(scene, &eligible(scene, SHORTLIST)), SHORTLIST);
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
    if let Ok(path) = std::env::var("DUMP")
        && lessons[0].shows_lexicon
    {
        let mut out: Vec<u8> = Vec::new();
        for (at, row) in shortlisted.rows.iter().enumerate() {
            out.push(row.is_keyphrase as u8);
            out.extend(row.weight.to_le_bytes());
            out.extend(shortlisted.columns.iter().map(|c| c[at]));
        }
        std::fs::write(path, out).unwrap();
    }
    ranker.rank =
        boost::train(shortlisted, rank, |tree| progress.count("ranking tree", tree, rank.trees));
    ranker
}
