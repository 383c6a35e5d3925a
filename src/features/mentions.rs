//! Features of where a phrase stands and what surrounds it.

use std::hint::select_unpredictable;

use super::scale::{capped, coarse_log, log, share, shares};
use super::{Context, Feature, Feature::*, Lane};
use crate::candidates::{Candidate, is_left_open, is_right_open};
use crate::text::{Case, Ending, Function, Gap, Tag, Zone};

/// In tokens: about an abstract, or the lead of a story.
const OPENING: usize = 200;
const INTRODUCTION: usize = 1000;
/// Shares of context settle long before this many mentions.
const CONTEXTS: usize = 24;

const CONTEXT_FEATURES: [Feature; 18] = [
    LeftOpenShare,
    RightOpenShare,
    AfterNounShare,
    AfterParticipleShare,
    AfterTheShare,
    AfterAShare,
    AfterOfShare,
    AfterPrepositionShare,
    BeforeOfShare,
    BeforeVerbShare,
    SentenceStartShare,
    ListedShare,
    BeforeBracketShare,
    EnclosedShare,
    AfterPossessiveShare,
    AfterDeterminerShare,
    AfterVerbShare,
    OwnLineShare,
];

pub fn describe(context: &Context, candidate: &Candidate, lane: &mut Lane) {
    let text = context.text;
    let length = text.tokens.len() as f32;

    let mut contexts = [0u8; CONTEXT_FEATURES.len()];
    let (mut sixteenths, mut opening, mut headings, mut plurals) = (0u32, 0, 0, 0);
    let (mut introduction, mut closing, mut first_whole) = (0, 0, usize::MAX);
    let (mut capitals, mut telling, mut second, mut title_fit) = (0, 0, usize::MAX, 0);
    for (nth, mention) in context.candidates.mentions(candidate).enumerate() {
        let (start, end) = (mention.start, mention.end);
        let token = text.tokens[start];
        sixteenths |= 1 << (start as f32 * 16.0 / length) as i32;
        opening += usize::from(start < OPENING);
        introduction += usize::from(start < INTRODUCTION);
        closing += usize::from(start as f32 * 12.0 > length * 11.0);
        headings += usize::from(token.zone == Zone::Heading);
        if nth >= CONTEXTS {
            continue;
        }
        if nth == 1 {
            second = start;
        }
        let (before, after) = (text.tag_before(start), text.tag_after(end));
        let function = text.form(start.saturating_sub(1)).function;
        let article = select_unpredictable(before == Some(Tag::Determiner), function, None);
        let gap_after = text.gap(end);
        let (left_open, right_open) = (is_left_open(text, start), is_right_open(text, end));
        let is_parted = |gap: Gap, tag| (gap == Gap::COMMA) | (tag == Some(Tag::Conjunction));
        let found = [
            left_open,
            right_open,
            before == Some(Tag::Noun),
            matches!(before, Some(Tag::Participle | Tag::Gerund)),
            article == Some(Function::The),
            article == Some(Function::A),
            before == Some(Tag::Of),
            before == Some(Tag::Preposition),
            after == Some(Tag::Of),
            matches!(after, Some(Tag::Verb | Tag::Auxiliary)),
            token.gap.starts_sentence(),
            is_parted(token.gap, before) | is_parted(gap_after, after),
            gap_after == Gap::OPEN,
            token.gap.has(Gap::OPEN.with(Gap::QUOTE)) & gap_after.has(Gap::CLOSE.with(Gap::QUOTE)),
            article == Some(Function::Possessive),
            (article == Some(Function::Determiner)) | (before == Some(Tag::Number)),
            matches!(before, Some(Tag::Verb | Tag::Auxiliary)),
            token.gap.has(Gap::BLOCK) & gap_after.has(Gap::BLOCK),
        ];
        for (count, is_found) in contexts.iter_mut().zip(found) {
            *count += u8::from(is_found);
        }
        first_whole =
            first_whole.min(select_unpredictable(left_open | right_open, usize::MAX, start));
        plurals += u8::from(text.form(end - 1).ending == Ending::S);
        if token.zone == Zone::Title {
            title_fit = 1 + u8::from(!left_open) + 2 * u8::from(!right_open);
        } else if token.zone == Zone::Body && (mention.len() > 1 || !token.gap.starts_sentence()) {
            telling += 2;
            let is_capital = |at: usize| u8::from(text.form(at).case != Case::Lower);
            capitals += is_capital(end - 1)
                + is_capital(if token.gap.starts_sentence() { end - 1 } else { start });
        }
    }

    let seen = candidate.count.min(CONTEXTS as u32);
    for (feature, value) in CONTEXT_FEATURES.into_iter().zip(shares(contexts, seen)) {
        lane.set(feature, value);
    }
    let first = candidate.tokens();
    let middle = length / 2.0;
    let neighbour =
        |tag: Option<Tag>, gap: Gap| tag.map_or(Tag::Noise as u8 + gap.strength(), |tag| tag as u8);
    lane.set(PluralShare, share(plurals.into(), seen as f32));
    lane.set(
        Capitalisation,
        if telling == 0 { 16 } else { share(capitals.into(), telling as f32) },
    );
    lane.set(WellFormedShare, share(candidate.well_formed as f32, candidate.count as f32));
    lane.set(TagBefore, neighbour(text.tag_before(first.start), text.gap(first.start)));
    lane.set(TagAfter, neighbour(text.tag_after(first.end), text.gap(first.end)));
    lane.set(PositionalWeight, share((middle - first.start as f32).abs(), middle));
    lane.set(RelativeFirst, share(first.start as f32, length));
    lane.set(RelativeLast, share(context.candidates.last_start(candidate) as f32, length));
    lane.set(SecondMention, coarse_log(second));
    lane.set(Spread, sixteenths.count_ones() as u8);
    lane.set(OpeningCount, capped(opening));
    lane.set(IntroductionCount, capped(introduction));
    lane.set(ClosingCount, capped(closing));
    lane.set(FirstWhole, coarse_log(first_whole));
    lane.set(HeadingCount, log(headings as f32));
    lane.set(TitleFit, title_fit);
}
