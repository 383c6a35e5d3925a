//! The one list of features, for training and extraction alike.
//!
//! "A&A" is Abulaish and Anwar (2012). Model files name the features that they use, so a name keeps
//! its meaning, and the order is free but for the first pass's features coming first.

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident: $group:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature { $($(#[$doc])* $feature,)* }

        /// Each feature's name and group.
        pub const FEATURES: &[(&str, &str)] = &[$((stringify!($feature), stringify!($group)),)*];
    };
}

pub const FEATURE_COUNT: usize = FEATURES.len();

/// Features that older files name and this release does not compute, each with its usual value.
const RETIRED: &[(&str, u8)] = &[("HostAppeal", 0), ("TitleTail", 63)];

/// What a feature's name in a model file stands for.
#[derive(Clone, Copy)]
pub enum Stored {
    /// A feature of this release, by its number.
    Current(u8),
    /// One that is no longer computed. Trees see this value instead.
    Retired(u8),
}

impl Stored {
    /// `None` for a feature of a later release.
    pub fn named(name: &str) -> Option<Self> {
        let current = FEATURES.iter().position(|feature| feature.0 == name);
        let retired = || RETIRED.iter().find(|feature| feature.0 == name);
        current.map(|at| Self::Current(at as u8)).or_else(|| Some(Self::Retired(retired()?.1)))
    }
}

features! {
    Style: document,
    DocumentLength: document,
    Count: frequency,
    WholeCount: grammar,
    WholeShare: grammar,
    FirstMention: position,
    /// A&A Eq. 8.
    Lifespan: position,
    /// 2 in the title, 1 in a heading.
    InTitle: title,
    TitleWords: title,
    /// A&A Eq. 4, without dividing by the longest phrase.
    Length: shape,
    /// 1 for "of" in a name, 2 for "of" elsewhere, 3 for other prepositions, 4 for "and".
    Link: shape,
    FirstCase: shape,
    /// The count of its least frequent word.
    LeastWordCount: frequency,
    RarestWord: rarity,
    CommonestWord: rarity,
    ScholarlyAppeal: familiarity,
    EverydayAppeal: familiarity,
    FirstWordAppeal: familiarity,
    LastWordAppeal: familiarity,
    FirstWordTag: grammar,
    /// The `family` in its language's lists.
    LanguageFamily: document,
    MostWordCount: frequency,
    /// The share of its mentions in speakers' labels, headers, signatures and notices.
    FramedShare: position,
    DescriptiveAppeal: familiarity,
    LastCase: shape,

    // The first pass sees only the features above.
    /// A&A Eq. 1, with the rarity of the rarest word standing in for the phrase's.
    TfIdf: frequency,
    /// A&A Eq. 2: high at both ends of the text.
    PositionalWeight: position,
    /// A&A Eq. 3.
    CumulativeWeight: frequency,
    /// Its mentions over the mean count of its words.
    MeanCohesion: frequency,
    /// A&A Eq. 7, without the capitals that start a sentence or fill a heading.
    Capitalisation: shape,
    /// A&A Eq. 9, as the highest appeal among the phrases inside it.
    Keyphraseness: familiarity,

    RelativeCount: frequency,
    Density: frequency,
    /// Mentions in the first 200 tokens, the first 1,000, and the last twelfth of the text.
    OpeningCount: position,
    IntroductionCount: position,
    ClosingCount: position,
    /// Where it first stands as a whole noun phrase.
    FirstWhole: position,
    RelativeFirst: position,
    SecondMention: position,
    RelativeLast: position,
    /// In how many sixteenths of the text it stands.
    Spread: position,
    FirstSentence: position,
    HeadingCount: title,
    /// 1 inside a noun phrase of the title, 2 at its start, 3 at its end, 4 all of it.
    TitleFit: title,

    WellFormedShare: grammar,
    LeftOpenShare: grammar,
    RightOpenShare: grammar,
    AfterNounShare: grammar,
    AfterParticipleShare: grammar,
    AfterTheShare: grammar,
    AfterAShare: grammar,
    AfterOfShare: grammar,
    AfterPrepositionShare: grammar,
    BeforeOfShare: grammar,
    BeforeVerbShare: grammar,
    SentenceStartShare: grammar,
    ListedShare: grammar,
    BeforeBracketShare: grammar,
    EnclosedShare: grammar,
    AfterPossessiveShare: grammar,
    AfterDeterminerShare: grammar,
    AfterVerbShare: grammar,
    OwnLineShare: position,
    InnerPossessive: grammar,
    PluralShare: grammar,
    TagBefore: grammar,
    TagAfter: grammar,
    LastWordTag: grammar,
    FirstWordClass: grammar,
    LastWordClass: grammar,
    Adjectives: grammar,

    Letters: shape,
    LastWordLetters: shape,
    /// 1 with a hyphen, 2 with a digit.
    Signs: shape,
    /// The kind of ending that its last word has, such as -tion or -ism.
    Suffix: shape,
    /// 1 for a defined acronym, 2 for its long form.
    Acronym: shape,
    AcronymPartnerCount: frequency,

    FirstWordCount: frequency,
    LastWordCount: frequency,
    /// The share of its least frequent word's mentions that it takes.
    Cohesion: frequency,
    EarliestWord: position,
    /// The latest of its words' first places: low if the opening has them all.
    LatestWord: position,
    /// The mean count of the words that start with the same five letters as its own.
    FamilyCount: frequency,
    FamilyInTitle: title,
    FirstWordCommonness: rarity,
    LastWordCommonness: rarity,
    MeanCommonness: rarity,
    MeanWordAppeal: familiarity,
    LeastWordAppeal: familiarity,
    LastWordAloneAppeal: familiarity,
    FirstWordDescriptiveAppeal: familiarity,
    LastWordDescriptiveAppeal: familiarity,

    /// Each is a `NameRole`.
    FirstWordRole: names,
    LastWordRole: names,
    MostPersonalRole: names,
    /// The share of its words that are mostly written with a capital, or are unknown.
    ProperWords: names,
    /// How often its words name who speaks, writes, attends or is greeted.
    Participant: names,
    AfterNameShare: names,
    BeforeNameShare: names,
    /// Of its last word's mentions: after a title; beside "said"; without a capital; and in a
    /// name that follows an article or "in".
    SurnameTitledShare: names,
    SurnameSaysShare: names,
    SurnameSmallShare: names,
    SurnameThingShare: names,
    /// The most personal `NameRole` that ever stands before its last word.
    GivenNameRole: names,
    LabelShare: names,
    /// What the trees that type a phrase make of it.
    NameScore: names,
    PersonScore: names,

    /// Its place after the first pass.
    ScreenRank: overlap,
    ScreenScore: overlap,
    ScreenGap: overlap,
    /// The share of its mentions inside the one longer phrase that has most of them.
    HostShare: overlap,
    HostScore: overlap,
    HostCount: overlap,
    /// Its share of the mentions of the best phrase inside it.
    PartShare: overlap,
    PartScore: overlap,
    /// How strongly its words figure in other leading candidates.
    MeanCentrality: overlap,
    FirstWordCentrality: overlap,
    LastWordCentrality: overlap,

    TitleLength: document,
    PronounRate: document,
    CapitalRate: document,
    MeanWordLength: document,
    ScholarlyCoverage: document,
    EverydayCoverage: document,
    ScreenTotal: document,

    // Only selection sees the features below; `overlap.rs` describes them.
    RankScore: overlap,
    InsideChosen: overlap,
    AroundChosen: overlap,
    ChosenWords: overlap,
    ChosenFamilies: overlap,
    CoversChosen: overlap,
    ChosenSharers: overlap,
    ChosenSameHeads: overlap,
    RivalScore: overlap,
}
