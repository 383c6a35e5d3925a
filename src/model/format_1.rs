//! Opens the files of Keylight 0.1, whose body is one postcard value of a kind that the header gives.

use serde::Deserialize;

use super::file::{Refusal, parse};
use super::parts::Parts;
#[cfg(feature = "models")]
use super::{by_language::ByLanguage, parts::Method};
use crate::Language;
use crate::features::Stored;
use crate::lexicon::PackedLexicon;
use crate::ranking::forest::Forest;
use crate::ranking::ranker::Ranker;

/// Its trees give a feature as its position in this list.
const FEATURES: &str = "Style DocumentLength Count WholeCount WholeShare FirstMention Lifespan \
    InTitle TitleWords Length Link FirstCase LeastWordCount RarestWord \
    CommonestWord ScholarlyAppeal EverydayAppeal FirstWordAppeal \
    LastWordAppeal FirstWordTag LanguageFamily TfIdf PositionalWeight \
    CumulativeWeight MeanCohesion Capitalisation Keyphraseness RelativeCount \
    Density OpeningCount IntroductionCount ClosingCount FirstWhole \
    RelativeFirst SecondMention RelativeLast Spread FirstSentence \
    HeadingCount TitleFit TitleTail WellFormedShare LeftOpenShare \
    RightOpenShare AfterNounShare AfterParticipleShare AfterTheShare \
    AfterAShare AfterOfShare AfterPrepositionShare BeforeOfShare \
    BeforeVerbShare SentenceStartShare ListedShare BeforeBracketShare \
    EnclosedShare PluralShare TagBefore TagAfter LastWordTag FirstWordClass \
    LastWordClass Adjectives Letters LastWordLetters LastCase Signs Suffix \
    Acronym AcronymPartnerCount FirstWordCount LastWordCount Cohesion \
    EarliestWord LatestWord FamilyCount FamilyInTitle FirstWordCommonness \
    LastWordCommonness MeanCommonness MeanWordAppeal LeastWordAppeal \
    LastWordAloneAppeal ScreenRank ScreenScore ScreenGap HostShare HostScore \
    HostAppeal HostCount PartShare PartScore MeanCentrality \
    FirstWordCentrality LastWordCentrality TitleLength PronounRate \
    CapitalRate MeanWordLength ScholarlyCoverage EverydayCoverage \
    ScreenTotal";

const BASE: u16 = 0;
const ADAPTED: u16 = 1;
const PAPER: u16 = 2;

/// The two rankers are the English one and the one for other languages.
#[derive(Deserialize)]
struct Base {
    /// Its cues are no longer computed, so the bundled tagger stands in.
    _tagger: Vec<i8>,
    lexicon: PackedLexicon,
    /// For each, the screen and the second pass.
    rankers: [[Forest; 2]; 2],
}

const SCOPES: [Option<Language>; 2] = [Some(Language::English), None];

pub fn migrate(kind: u16, body: &[u8]) -> Result<Parts, Refusal> {
    let features: Vec<Stored> = FEATURES.split(' ').filter_map(Stored::named).collect();
    let renumbered = |forest: Forest| forest.renumbered(&features).ok_or(Refusal::Malformed);
    let mut parts = Parts::default();
    #[cfg(feature = "models")]
    {
        parts.has_keys_of_0_1 = kind != BASE;
    }
    match kind {
        BASE => {
            let Base { lexicon, rankers, .. } = parse(body)?;
            parts.lexicons.insert(SCOPES[0], lexicon.unpack().ok_or(Refusal::Malformed)?);
            for (scope, [screen, rank]) in SCOPES.into_iter().zip(rankers) {
                let (screen, rank) = (renumbered(screen)?, renumbered(rank)?);
                parts.rankers.insert(scope, Ranker { screen, rank, redundancy: Forest::EMPTY });
            }
        }
        #[cfg(feature = "models")]
        ADAPTED => {
            let (base, preferences): (Base, _) = parse(body)?;
            let mut trees = ByLanguage::default();
            for ((scope, [_, rank]), own) in SCOPES.into_iter().zip(base.rankers).zip(BASE_FORESTS)
            {
                trees.insert(scope, added_to(own, renumbered(rank)?)?);
            }
            parts.method = Method::Adapted(preferences, trees);
        }
        #[cfg(feature = "models")]
        PAPER => parts.method = Method::paper(parse(body)?)?,
        #[cfg(not(feature = "models"))]
        ADAPTED | PAPER => return Err(Refusal::NeedsModelsFeature),
        _ => return Err(Refusal::Malformed),
    }
    Ok(parts)
}

/// The trees and the bias of each second pass in the model that 0.1 bundled.
#[cfg(feature = "models")]
const BASE_FORESTS: [(usize, i32); 2] = [(1000, 6), (200, 8)];

/// An adapted file holds a copy of that model, with the user's trees after its own.
#[cfg(feature = "models")]
fn added_to((trees, bias): (usize, i32), forest: Forest) -> Result<Forest, Refusal> {
    Ok(Forest {
        bias: forest.bias - bias,
        features: forest.features.get(trees..).ok_or(Refusal::Malformed)?.into(),
        thresholds: forest.thresholds[trees..].into(),
        leaves: forest.leaves[trees * crate::ranking::forest::LEAVES..].into(),
    })
}
