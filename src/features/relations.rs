//! Features of how the shortlisted candidates bear on one another.

use super::scale::{capped, chance, log, log_odds, share};
use super::screening::signed;
use super::{Context, Feature::*, Lane};

use crate::candidates::Scored;
use crate::features::shortlist_length;

/// What is known of a candidate from the longer phrases around it and the shorter ones inside.
#[derive(Clone, Copy, Default)]
struct Nesting {
    host_mentions: u32,
    host_score: u8,
    hosts: u8,
    part_mentions: u32,
    part_score: u8,
    part_appeal: u8,
    /// 1 for an acronym, 2 for its long form.
    acronym: u8,
    partner_mentions: u32,
}

pub struct Relations<'a> {
    shortlist: &'a [Scored],
    nesting: Vec<Nesting>,
    chances: Vec<f32>,
    /// By word: the summed chances of the leading candidates that hold it.
    centrality: Vec<f32>,
    /// How many keyphrases the first pass expects.
    pub total_chance: f32,
}

impl<'a> Relations<'a> {
    /// Only those of the usual shortlist bear on the others, so a longer list changes no score.
    pub fn new(context: &Context, shortlist: &'a [Scored]) -> Self {
        let (all, leading) = (&context.candidates.all, shortlist_length(context.text));
        let mut places = vec![u32::MAX; all.len()];
        for (place, scored) in shortlist.iter().enumerate() {
            places[scored.candidate] = place as u32;
        }
        let appeal = |index: usize| {
            let entry = context.entry(index);
            signed(entry.scholarly) + signed(entry.everyday)
        };
        let mut nesting = vec![Nesting::default(); shortlist.len()];
        let mut chances = vec![0.0; shortlist.len()];
        let mut centrality = vec![0.0; context.text.words.len()];
        for (place, scored) in shortlist.iter().enumerate() {
            let host = &all[scored.candidate];
            context.candidates.visit_parts(context.text, host, |part| {
                nesting[place].part_appeal = nesting[place].part_appeal.max(appeal(part));
                let part_place = places[part] as usize;
                let Some(part_score) = shortlist.get(part_place).map(|part| log_odds(part.score))
                else {
                    return;
                };
                if part_place < leading && part_score > nesting[place].part_score {
                    (nesting[place].part_score, nesting[place].part_mentions) =
                        (part_score, all[part].count);
                }
                if place < leading {
                    let inner = &mut nesting[part_place];
                    inner.host_mentions = inner.host_mentions.max(host.count);
                    inner.host_score = inner.host_score.max(log_odds(scored.score));
                    inner.hosts = inner.hosts.saturating_add(1);
                }
            });
            if place < leading {
                chances[place] = chance(scored.score);
                for at in host.tokens().filter(|&at| context.text.tokens[at].tag.is_open()) {
                    centrality[context.text.form(at).word as usize] += chances[place];
                }
            }
        }
        for &(short, long) in &context.candidates.acronyms {
            for (kind, own, partner) in [(1, short, long), (2, long, short)] {
                if let Some(nesting) = nesting.get_mut(places[own] as usize) {
                    (nesting.acronym, nesting.partner_mentions) = (kind, all[partner].count);
                }
            }
        }
        Self { shortlist, nesting, total_chance: chances.iter().sum(), chances, centrality }
    }

    pub fn describe(&self, context: &Context, place: usize, lane: &mut Lane) {
        let (scored, nesting) = (self.shortlist[place], self.nesting[place]);
        let candidate = &context.candidates.all[scored.candidate];
        let (count, tokens) = (candidate.count as f32, candidate.tokens());
        // In wasm, `f32::max` is a call.
        let at_least = |least: f32, value: f32| if value > least { value } else { least };
        let centrality = |at: usize| {
            let others = self.centrality[context.text.form(at).word as usize] - self.chances[place];
            at_least(0.0, others) * 400.0 / at_least(0.1, self.total_chance)
        };
        let mean_centrality = tokens.clone().map(centrality).sum::<f32>() / tokens.len() as f32;

        lane.set(ScreenRank, capped(place));
        lane.set(ScreenScore, log_odds(scored.score));
        lane.set(ScreenGap, capped((self.shortlist[0].score - scored.score).max(0) as usize / 12));
        lane.set(HostShare, share(nesting.host_mentions as f32, count));
        lane.set(HostScore, nesting.host_score);
        lane.set(HostCount, capped(nesting.hosts.into()));
        lane.set(PartShare, share(count, nesting.part_mentions as f32));
        lane.set(PartScore, nesting.part_score);
        lane.set(Keyphraseness, nesting.part_appeal);
        lane.set(Acronym, nesting.acronym);
        lane.set(AcronymPartnerCount, log(nesting.partner_mentions as f32));
        lane.set(MeanCentrality, log(mean_centrality));
        lane.set(FirstWordCentrality, log(centrality(tokens.start)));
        lane.set(LastWordCentrality, log(centrality(tokens.end - 1)));
    }
}
