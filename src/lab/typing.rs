//! Trains the typer on text whose names are annotated.

use rayon::prelude::*;

use super::boost::{self, Row, Rows, Settings};
use super::treebank::{Annotated, Entity};
use crate::candidates::{Candidates, lone_words};
use crate::features::{Block, Context, FEATURES, LANES, reranking, shortlist_length};
use crate::lexicon::NameRole;
use crate::ranking::ranker::{best, eligible};
use crate::ranking::{Ranker, Typer};
use crate::text::{Case, Gap, Reader, Text};
use crate::{PhraseType, Style};

const TREES: Settings =
    Settings { trees: 32, rate: 0.4, ridge: 4.0, feature_share: 0.6, sample: 60_000 };
/// The groups of features that are the same whichever model ranks.
const GROUPS: [&str; 4] = ["names", "shape", "grammar", "rarity"];

/// The leading candidates of a text, each with the type that most of its mentions have.
pub struct Typed {
    pub blocks: Vec<Block>,
    pub types: Vec<PhraseType>,
}

impl Typed {
    pub fn all(texts: &[Annotated], reader: &Reader, ranker: &Ranker) -> Vec<Self> {
        let typed = |annotated: &Annotated| {
            let text = super::read_text(&annotated.text, reader);
            let candidates = Candidates::find(&text, lone_words(Style::Phrases));
            let context = Context::new(&text, &candidates, reader.lexicon, Style::Phrases);
            let shortlist =
                best(&ranker.screen(&context, &eligible(&context, shortlist_length(&text))), LANES);
            let types = shortlist.iter().map(|scored| {
                let mut votes =
                    [PhraseType::Term, PhraseType::Name, PhraseType::Person].map(|kind| (0, kind));
                for mention in candidates.mentions(&candidates.all[scored.candidate]) {
                    let kind = annotated_type(annotated, &text, mention);
                    votes.iter_mut().for_each(|vote| vote.0 += usize::from(vote.1 == kind));
                }
                votes.into_iter().max_by_key(|vote| vote.0).unwrap_or_default().1
            });
            Self { blocks: reranking::describe(&context, &shortlist), types: types.collect() }
        };
        texts.par_iter().map(typed).collect()
    }
}

/// A phrase is what its head is: "Ohio voters" is a term, and "President Obama" a person.
fn annotated_type(
    annotated: &Annotated,
    text: &Text,
    mention: std::ops::Range<usize>,
) -> PhraseType {
    let head =
        mention.clone().rfind(|&at| text.form(at).function.is_none()).unwrap_or(mention.start);
    let is_small = |&at: &usize| {
        text.form(at).case == Case::Lower && text.spelling(at).starts_with(char::is_lowercase)
    };
    let has_capitals = ![mention.start, head].iter().any(is_small);
    // The other languages' treebanks mark proper nouns, but not whose names they are. A known
    // person's name, or two unknown names side by side, stand in for that.
    let is_bare_name = |at: usize| {
        text.form(at).case == Case::Capital
            && text.word(at).entry.name_role >= NameRole::Unknown
            && annotated.annotation(text, at).is_some_and(|word| word.is_proper)
    };
    let is_full_name = text.gap(head) == Gap::SPACE && is_bare_name(head) && is_bare_name(head - 1);
    let is_known_person = !text.grammar.english_inflection
        && mention.len() <= 3
        && (is_full_name || text.word(mention.start).entry.name_role >= NameRole::Surname);
    match annotated.annotation(text, head).filter(|_| has_capitals) {
        Some(head) if head.entity == Some(Entity::Person) => PhraseType::Person,
        Some(head) if head.is_proper && is_known_person => PhraseType::Person,
        Some(head) if head.is_proper => PhraseType::Name,
        _ => PhraseType::Term,
    }
}

pub fn train(texts: &[Typed]) -> Typer {
    let forest = |is_meant: fn(PhraseType) -> bool| {
        let mut rows = Rows::default();
        for Typed { blocks, types } in texts {
            for (place, &kind) in types.iter().enumerate() {
                let mut features = blocks[place / LANES].row(place % LANES);
                let barred = features.iter_mut().zip(FEATURES).filter(|(_, feature)| {
                    !GROUPS.contains(&feature.1) && feature.0 != "LanguageFamily"
                });
                barred.for_each(|(value, _)| *value = 0);
                rows.push(
                    Row { target: f32::from(u8::from(is_meant(kind))), weight: 1.0, score: 0 },
                    &features,
                );
            }
        }
        boost::train(rows, &TREES, |_| {})
    };
    Typer {
        name: forest(|kind| kind != PhraseType::Term),
        person: forest(|kind| kind == PhraseType::Person),
    }
}
