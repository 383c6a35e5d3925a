//! Features of a phrase's words.

use super::scale::{capped, coarse_log, log, share};
use super::screening::{signed, usual_tag};
use super::{Context, Feature::*, Lane};
use crate::candidates::Candidate;
use crate::text::{Ending, Tag, Word};

/// Endings of nouns, from agents and things to processes and doctrines, in several languages.
fn suffix_kind(suffix: u32) -> u8 {
    let [a, b, c, d] = suffix.to_be_bytes();
    match if d == b's' && !b"siuc".contains(&c) { [0, a, b, c] } else { [a, b, c, d] } {
        [.., b'e' | b'o' | b'u', b'r'] | [_, b'i', b's', b't'] => 1,
        [_, b'e', b'n', b't'] | [_, b'u', b'r', b'e'] | [_, b'n', b't', b'o'] => 2,
        [_, b'n', b'c', b'e' | b'y'] | [b'n', b'e', b's', b's'] | [_, b'c', b'i', b'a'] => 3,
        [_, b'i', b't', b'y']
        | [_, b't', b'i', b'e']
        | [_, b'd', b'a', b'd']
        | [_, b'a', b'd', b'e']
        | [_, b'e', b'i', b't']
        | [_, b't', 0xc3, 0xa9] => 4,
        [_, b'i', b'o', b'n']
        | [_, b'u', b'n', b'g']
        | [_, 0xc3, 0xb3, b'n']
        | [_, 0xc3, 0xa3, b'o'] => 5,
        [_, b'i', b'n', b'g'] => 6,
        [.., b'a']
        | [.., b'u', b'm' | b's']
        | [.., b'i', b's' | b'n']
        | [_, b'i', b'n', b'e']
        | [_, b'a', b's', b'e'] => 7,
        [_, b'i', b's', b'm']
        | [_, b's', b'm', _]
        | [_, b'i', b'c', b's']
        | [.., b'g' | b'h' | b'm' | b'p', b'y']
        | [_, b'g', b'i', b'e']
        | [.., b'i', b'k'] => 8,
        _ => 0,
    }
}

/// How often the document's words occur.
pub struct Usage {
    /// The count of the most frequent word that may be a topic.
    most_mentions: u32,
    /// By [`Word::family`]: its count, and whether the title has it.
    families: Vec<(u32, bool)>,
}

impl Usage {
    pub fn new(words: &[Word]) -> Self {
        let mut usage = Self { most_mentions: 1, families: vec![(0, false); FAMILIES] };
        for word in words {
            let count: u32 = word.tags.iter().sum();
            usage.most_mentions =
                usage.most_mentions.max(count - word.tagged(Tag::Verb) - word.tagged(Tag::Adverb));
            let family = &mut usage.families[usize::from(word.family) % FAMILIES];
            *family = (family.0 + count, family.1 | word.in_title & (count > 0));
        }
        usage
    }
}

const FAMILIES: usize = 2048;

pub fn describe(context: &Context, candidate: &Candidate, usage: &Usage, lane: &mut Lane) {
    let most_mentions = usage.most_mentions as f32;
    let (mut latest, mut family_total, mut title_families) = (0, 0.0, 0.0);
    let text = context.text;
    let tokens = candidate.tokens();
    let count = candidate.count as f32;
    let (mut words, mut total, mut least_count, mut earliest) = (0.0f32, 0.0, u32::MAX, u32::MAX);
    let (mut commonness, mut rarest, mut appeal, mut least_appeal) = (0.0, u8::MAX, 0.0, u8::MAX);
    let (mut letters, mut adjectives, mut signs, mut possessive) = (0, 0, 0, false);
    for at in tokens.clone() {
        let (form, word) = (text.form(at), text.word(at));
        letters += usize::from(form.length);
        signs |= u8::from(form.is_compound) | u8::from(form.has_digit) << 1;
        possessive |= form.ending == Ending::Possessive && at + 1 < tokens.end;
        if form.function.is_some() {
            continue;
        }
        let own_appeal =
            signed(if at + 1 == tokens.end { word.entry.as_head } else { word.entry.as_modifier });
        words += 1.0;
        total += word.count as f32;
        least_count = least_count.min(word.count);
        earliest = earliest.min(word.first);
        latest = latest.max(word.first);
        let (family_count, is_in_title) = usage.families[usize::from(word.family) % FAMILIES];
        family_total += family_count as f32;
        title_families += f32::from(u8::from(is_in_title));
        commonness += f32::from(word.entry.commonness);
        rarest = rarest.min(word.entry.commonness);
        appeal += f32::from(own_appeal);
        least_appeal = least_appeal.min(own_appeal);
        adjectives += usize::from(text.tokens[at].tag != Tag::Noun);
    }
    let (first, last) = (text.word(tokens.start), text.word(tokens.end - 1));
    let last_form = text.form(tokens.end - 1);
    let density = count * 1000.0 / (text.tokens.len() as f32 + 100.0);
    let alone = last.entry.alone;

    lane.set(TfIdf, log(density * f32::from(16u8.saturating_sub(rarest))));
    lane.set(Density, log(density * 8.0));
    lane.set(RelativeCount, share(count, most_mentions));
    lane.set(CumulativeWeight, log(total * 64.0 / most_mentions));
    lane.set(MeanCohesion, share(count * words, total));
    lane.set(Cohesion, share(count, least_count as f32));
    lane.set(FirstWordCount, log(first.count as f32));
    lane.set(LastWordCount, log(last.count as f32));
    lane.set(EarliestWord, coarse_log(earliest as usize));
    lane.set(LatestWord, coarse_log(latest as usize));
    lane.set(FamilyCount, log(family_total / words.max(1.0)));
    lane.set(FamilyInTitle, share(title_families, words));
    lane.set(FirstWordCommonness, first.entry.commonness);
    lane.set(LastWordCommonness, last.entry.commonness);
    lane.set(MeanCommonness, share(commonness, words * 15.0));
    lane.set(MeanWordAppeal, share(appeal, words * 30.0));
    lane.set(LeastWordAppeal, capped(least_appeal.into()));
    lane.set(LastWordAloneAppeal, signed(alone.scholarly) + signed(alone.everyday));
    lane.set(LastWordTag, usual_tag(last) as u8);
    lane.set(FirstWordClass, text.form(tokens.start).class as u8);
    lane.set(LastWordClass, last_form.class as u8);
    lane.set(Adjectives, capped(adjectives));
    lane.set(Letters, capped(letters));
    lane.set(LastWordLetters, capped(last_form.length.into()));
    lane.set(LastWordDescriptiveAppeal, signed(alone.descriptive));
    lane.set(FirstWordDescriptiveAppeal, signed(first.entry.alone.descriptive));
    lane.set(InnerPossessive, possessive.into());
    lane.set(Signs, signs);
    lane.set(Suffix, suffix_kind(last_form.suffix));
}
