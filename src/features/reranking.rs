//! All the features, for the candidates that passed the screen.

use super::relations::Relations;
use super::scale::{capped, log, share};
use super::{Block, Context, Feature, Feature::*, LANES, mentions, names, screening, wording};
use crate::candidates::Scored;
use crate::features::shortlist_length;
use crate::index::places_where;
use crate::lexicon::NEUTRAL;
use crate::text::{Case, Function, Zone};

/// In tokens: the stretch from which a text's manner is judged.
const SAMPLE: usize = 1000;

/// `shortlist` holds the first pass's scores, best first.
#[inline(never)]
pub fn describe(context: &Context, shortlist: &[Scored]) -> Vec<Block> {
    let text = context.text;
    let relations = Relations::new(context, shortlist);
    let sample = &text.tokens[..text.tokens.len().min(SAMPLE)];
    let sentence_starts =
        places_where(sample.len(), |at| (at > 0) & sample[at].gap.starts_sentence());
    let usage = wording::Usage::new(&text.words);
    let shared = document_features(context, shortlist, relations.total_chance);

    let mut blocks = vec![Block::default(); shortlist.len().div_ceil(LANES)];
    for (place, scored) in shortlist.iter().enumerate() {
        let candidate = &context.candidates.all[scored.candidate];
        let lane = &mut blocks[place / LANES].lane(place);
        screening::describe(context, scored.candidate, lane);
        mentions::describe(context, candidate, lane);
        wording::describe(context, candidate, &usage, lane);
        names::describe(context, candidate, lane);
        relations.describe(context, place, lane);
        let start = candidate.tokens().start;
        let sentence = sentence_starts.partition_point(|&sentence| sentence <= start);
        lane.set(FirstSentence, capped(if start < SAMPLE { sentence } else { usize::MAX }));
        for (feature, value) in shared {
            lane.set(feature, value);
        }
    }
    blocks
}

/// What kind of text this is, and how much of it the lexicon knows.
fn document_features(
    context: &Context,
    shortlist: &[Scored],
    total_chance: f32,
) -> [(Feature, u8); 7] {
    let text = context.text;
    let sample = &text.tokens[..text.tokens.len().min(SAMPLE)];
    let (mut title, mut pronouns, mut capitals, mut letters) = (0, 0u32, 0u32, 0u32);
    for token in sample {
        let form = &text.forms[token.form as usize];
        title += usize::from(token.zone == Zone::Title);
        pronouns += u32::from(matches!(form.function, Some(Function::Subject | Function::Pronoun)));
        capitals += u32::from(
            (form.case == Case::Capital)
                & (token.zone == Zone::Body)
                & !token.gap.starts_sentence(),
        );
        letters += u32::from(form.length);
    }
    let leading = &shortlist[..shortlist.len().min(shortlist_length(text))];
    let (mut scholarly, mut everyday) = (0.0, 0.0);
    for scored in leading {
        let entry = context.entry(scored.candidate);
        scholarly += f32::from(u8::from(entry.scholarly > NEUTRAL));
        everyday += f32::from(u8::from(entry.everyday > NEUTRAL));
    }
    // Coarse steps keep the trees from telling one training document from another.
    let length = sample.len() as f32;
    [
        (TitleLength, capped(title.div_ceil(4))),
        (PronounRate, share(pronouns as f32 * 8.0, length) / 8),
        (CapitalRate, share(capitals as f32 * 4.0, length) / 8),
        (MeanWordLength, share(letters as f32, length * 8.0) / 4),
        (ScholarlyCoverage, share(scholarly, leading.len() as f32) / 6),
        (EverydayCoverage, share(everyday, leading.len() as f32) / 6),
        (ScreenTotal, log(total_chance * 2.0) / 2),
    ]
}
