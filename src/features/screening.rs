//! The features that are cheap enough to compute for every candidate.

use super::scale::{TOP, capped, coarse_log, log, share};
use super::{Context, Feature::*, Lane};
use crate::text::{Case, Tag, Word, Zone};

pub fn describe(context: &Context, index: usize, lane: &mut Lane) {
    let candidate = &context.candidates.all[index];
    let text = context.text;
    let tokens = candidate.tokens();
    let mut most_count = 0;
    let (mut least_count, mut rarest, mut commonest) = (u32::MAX, TOP, 0);
    let (mut words, mut title_words, mut link) = (0.0, 0.0, 0);
    let is_name = || {
        [tokens.start, tokens.end - 1].iter().all(|&at| text.form(at).case != Case::Lower)
            && text.tokens[tokens.start].zone == Zone::Body
    };
    for at in tokens.clone() {
        match text.tokens[at].tag {
            Tag::Of if is_name() => link = link.max(1),
            Tag::Of => link = link.max(2),
            Tag::Preposition => link = link.max(3),
            Tag::Conjunction => link = 4,
            Tag::Determiner => {}
            _ => {
                let word = text.word(at);
                least_count = least_count.min(word.count);
                most_count = most_count.max(word.count);
                rarest = rarest.min(word.entry.commonness);
                commonest = commonest.max(word.entry.commonness);
                words += 1.0;
                title_words += f32::from(u8::from(word.in_title));
            }
        }
    }
    let (first, last) = (text.word(tokens.start), text.word(tokens.end - 1));
    let entry = context.entry(index);
    let lifespan = context.candidates.last_start(candidate) - tokens.start;

    lane.set(Style, context.style as u8);
    lane.set(LanguageFamily, text.grammar.family);
    lane.set(DocumentLength, coarse_log(text.tokens.len()));
    lane.set(Count, log(candidate.count as f32));
    lane.set(WholeCount, log(candidate.whole as f32));
    lane.set(WholeShare, share(candidate.whole as f32, candidate.count as f32));
    lane.set(FirstMention, coarse_log(tokens.start));
    lane.set(Lifespan, share(lifespan as f32, text.tokens.len() as f32));
    lane.set(InTitle, (2 * u8::from(candidate.in_title)).max(candidate.in_heading.into()));
    lane.set(TitleWords, share(title_words, words));
    lane.set(Length, capped(tokens.len()));
    lane.set(Link, link);
    lane.set(FirstCase, text.form(tokens.start).case as u8);
    lane.set(LeastWordCount, log(least_count as f32));
    lane.set(MostWordCount, log(most_count as f32));
    lane.set(FramedShare, share(candidate.framed as f32, candidate.count as f32));
    lane.set(DescriptiveAppeal, signed(entry.descriptive));
    lane.set(LastCase, text.form(tokens.end - 1).case as u8);
    lane.set(RarestWord, rarest);
    lane.set(CommonestWord, commonest);
    lane.set(ScholarlyAppeal, signed(entry.scholarly));
    lane.set(EverydayAppeal, signed(entry.everyday));
    lane.set(FirstWordAppeal, signed(first.entry.as_modifier));
    lane.set(LastWordAppeal, signed(last.entry.as_head));
    lane.set(FirstWordTag, usual_tag(first) as u8);
}

/// An appeal on a scale where the unknown lies just above the neutral.
pub fn signed(appeal: u8) -> u8 {
    match appeal {
        0 => crate::lexicon::NEUTRAL * 2 + 1,
        _ => appeal * 2,
    }
}

#[inline]
pub fn usual_tag(word: &Word) -> Tag {
    crate::text::tagger::best_tag(&word.tags)
}
