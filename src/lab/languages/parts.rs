//! Makes what is one language's own, from its lists, its word frequencies and its treebanks.

use std::collections::BTreeSet;
use std::path::Path;

use super::appeals::{FOLDS, Picks};
use super::{Sources, frequencies};
use crate::lab::recipe::unpacked;
use crate::lab::softmax::Settings;
use crate::lab::treebank::{self, Annotated};
use crate::lab::{Progress, Result, Sample, tagging};
use crate::language::dictionary::PackedDictionary;
use crate::language::{Grammar, LetterMap, Lists, Profile, Tag};
use crate::lexicon::{Lexicon, PackedLexicon};
use crate::model::Writer;
use crate::text::Reader;
use crate::text::letters::fold;
use crate::text::tagger::Tagger;
use crate::{Language, Model};

/// What fits a language's share of the download.
struct Size {
    lexicon: usize,
    appeals: usize,
    dictionary: usize,
    tagger: Settings,
}

const BUILT_IN: Size = Size {
    lexicon: 300,
    appeals: 250,
    dictionary: 0,
    tagger: Settings { rows: 1 << 11, rate: 0.4, penalty: 5.0, units: 1.3 },
};
const PACK: Size = Size {
    lexicon: 18_000,
    // Those of the Chinese abstracts gain a point there, and lose two on posts.
    appeals: 0,
    dictionary: 18_000,
    tagger: Settings { rows: 1 << 13, rate: 0.3, penalty: 1.0, units: 2.0 },
};
const UNSPACED: Size = Size { lexicon: 36_000, dictionary: 90_000, ..PACK };

/// About where the lexicon of a built-in language ends.
pub const LEAST_BUILT_IN_COMMONNESS: u8 = 11;
/// One sentence in this many is kept for measuring the tagger.
const HELD_OUT: usize = 20;
const EPOCHS: usize = 3;

pub struct LanguageParts {
    pub profile: &'static Profile,
    dictionary: Option<PackedDictionary>,
    packed_lexicon: PackedLexicon,
    lexicon: Lexicon,
    /// By fold, a lexicon whose appeals are not from that fold; and last, one without any.
    pub cross_fitted: Vec<Lexicon>,
    tagger: Tagger,
    pub treebank: Vec<Annotated>,
}

impl LanguageParts {
    pub fn make(
        language: Language,
        sources: &Sources,
        samples: &[Sample],
        progress: &Progress,
    ) -> Result<Self> {
        let code = language.code();
        let mut text = std::fs::read_to_string(format!("src/language/lists/{code}.txt"))?;
        let more = std::fs::read_to_string(sources.frequencies.join(format!("{code}.txt")));
        text.push_str(&more.unwrap_or_default());
        let given = Lists(text.clone().leak());
        let mut treebank = read_treebanks(sources.treebanks, code, given)?;
        fastrand::Rng::with_seed(1).shuffle(&mut treebank);
        if given.words("base-forms").any(|source| source == "from-treebank") {
            text.push_str(&format!("base-form: {}\n", base_forms(&treebank, given)));
        }

        let (lists, grammar) = (Lists(text.leak()), Grammar::new(given));
        let size = match () {
            _ if language.is_built_in() => BUILT_IN,
            _ if grammar.unspaced => UNSPACED,
            _ if grammar.attaches_suffixes => Size { lexicon: PACK.lexicon / 3, ..PACK },
            _ => PACK,
        };
        let words = frequencies::read(&sources.frequencies.join(format!("{code}.tsv.gz")))?;
        let dictionary = (grammar.unspaced || grammar.attaches_suffixes)
            .then(|| frequencies::dictionary(&words, lists, size.dictionary));
        let profile = language.install(lists, dictionary.as_ref().and_then(|own| own.unpack()));
        let words = frequencies::commonest(&words, profile, size.lexicon);
        let packed_lexicon = frequencies::lexicon(&words, &[]);
        let (lexicon, tagger, cross_fitted) =
            (unpacked(&packed_lexicon), Tagger::default(), Vec::new());
        let mut parts =
            Self { profile, dictionary, packed_lexicon, lexicon, cross_fitted, tagger, treebank };

        let (held_out, rest) = parts.treebank.split_at(parts.treebank.len() / HELD_OUT);
        let rest: Vec<_> = rest.iter().collect();
        parts.tagger = tagging::train(&rest, &parts.reader(), &size.tagger, EPOCHS);
        let accuracy = tagging::accuracy(held_out, &parts.reader());
        progress.step(&format!("{code}: {accuracy:.1}% of held-out content words tagged right"));

        let picks = Picks::count(samples, &parts.reader());
        let without = |fold| frequencies::lexicon(&words, &picks.appeals(size.appeals, fold));
        parts.cross_fitted = (0..FOLDS).map(|fold| unpacked(&without(Some(fold)))).collect();
        parts.cross_fitted.push(parts.lexicon.clone());
        parts.packed_lexicon = without(None);
        Ok(parts)
    }

    pub fn reader(&self) -> Reader<'_> {
        let names = Model::bundled().for_language(Language::DEFAULT, Default::default()).lexicon;
        let Self { profile, lexicon, tagger, .. } = self;
        Reader { profile, lexicon, names: Some(names), tagger }
    }

    pub fn write(&self, file: &mut Writer) {
        let language = self.profile.language;
        if !language.is_built_in() {
            file.language(language, self.profile.lists, self.dictionary.as_ref());
        }
        file.tagger(language, &self.tagger);
        file.lexicon(language, &self.packed_lexicon);
    }
}

fn read_treebanks(folder: &Path, code: &str, lists: Lists) -> Result<Vec<Annotated>> {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let names: BTreeSet<_> = names.filter(|name| name.starts_with(&format!("{code}."))).collect();
    let rules: Vec<_> = lists.words("retag").filter_map(|rule| rule.split_once('>')).collect();
    let tag_of = |universal: &str, own: &str| {
        let fits = |(pattern, _): &&(&str, &str)| {
            let (first, second) = pattern.split_once('/').unwrap_or((pattern, ""));
            universal.starts_with(first) && own.starts_with(second)
        };
        Some(match rules.iter().find(fits).map_or(universal, |rule| rule.1) {
            "noun" | "NOUN" | "PROPN" | "X" => Tag::Noun,
            "adjective" | "ADJ" => Tag::Adjective,
            "gerund" => Tag::Gerund,
            "verb" | "VERB" | "AUX" => Tag::Verb,
            "PUNCT" | "SYM" => return None,
            _ => Tag::Adverb,
        })
    };
    let mut all = Vec::new();
    for name in names {
        all.extend(treebank::read_with(&folder.join(name), &tag_of)?);
    }
    match all.is_empty() {
        true => Err(format!("{} has no {code}.*.conllu.gz", folder.display()).into()),
        false => Ok(all),
    }
}

fn base_forms(treebank: &[Annotated], lists: Lists) -> String {
    let letters = LetterMap::new(lists.words("letters"));
    let nouns = treebank.iter().flat_map(|sentence| &sentence.nouns);
    let words = nouns.filter(|noun| noun.chars().all(char::is_lowercase));
    let folded = words.map(|noun| fold(noun.chars().map(|c| letters.get(c))));
    let forms: BTreeSet<_> = folded.filter(|noun| noun.chars().count() > 2).collect();
    Vec::from_iter(forms).join(" ")
}
