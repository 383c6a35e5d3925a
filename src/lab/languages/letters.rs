//! Trains the model that tells a word's language from its letters.

use std::path::Path;

use super::frequencies::{self, Counted};
use crate::Language;
use crate::lab::Result;
use crate::lab::softmax::{Settings, Softmax};
use crate::text::detection::SCRIPTS;
use crate::text::detection::letter_model::{LetterModel, UNITS, features};

const SETTINGS: Settings = Settings { rows: 2048, rate: 0.25, penalty: 70.0, units: UNITS };
/// The unsupported languages, in classes that look alike. Malay would pass as Indonesian anyway.
const OTHERS: [&[&str]; 4] = [
    &["da", "nb"],
    &["bg", "mk", "uk"],
    &["ca", "ro", "fil", "vi"],
    &["cs", "sk", "sl", "sh", "lt", "lv", "hu", "fi", "is"],
];
/// Words for each class.
const DRAWS: usize = 80_000;

/// Words are drawn by the square root of their frequency, since the commonest are listed anyway.
pub fn train(folder: &Path) -> Result<LetterModel> {
    let has_script = |language: &Language| SCRIPTS.iter().any(|own| own.1 == *language);
    let supported = Language::ALL.into_iter().filter(|language| !has_script(language));
    let supported: Vec<_> = supported.map(Language::code).collect();
    let unsupported = |codes: &[&'static str]| -> Vec<_> {
        codes.iter().copied().filter(|code| !supported.contains(code)).collect()
    };
    let groups = supported.iter().map(|&code| vec![code]).chain(OTHERS.map(unsupported));
    let urn = |code: &str| Ok(Urn::new(frequencies::read(&folder.join(format!("{code}.tsv.gz")))?));
    let classes = groups.map(|codes| codes.into_iter().map(urn).collect());
    let classes = classes.collect::<Result<Vec<Vec<_>>>>()?;

    let mut model = Softmax::new(classes.len(), &SETTINGS);
    let mut random = fastrand::Rng::with_seed(1);
    for (class, urns) in classes.iter().enumerate().cycle().take(DRAWS * classes.len()) {
        let word = urns[random.usize(..urns.len())].draw(random.f32());
        model.step(&features(word).collect::<Vec<_>>(), Some(class));
    }
    let stored = |at| model.stored(at / classes.len(), at % classes.len());
    let codes = supported.iter().copied().chain(OTHERS.map(|_| "")).map(String::from).collect();
    Ok(LetterModel { codes, weights: (0..SETTINGS.rows * classes.len()).map(stored).collect() })
}

/// Words, with the running sum of their chances.
struct Urn(Vec<(String, f32)>);

impl Urn {
    fn new(words: Vec<Counted>) -> Self {
        let summed = words.into_iter().scan(0.0, |sum, counted| {
            *sum += counted.frequency.sqrt();
            Some((counted.word, *sum))
        });
        Self(summed.collect())
    }

    /// `chance` is from 0 to 1.
    fn draw(&self, chance: f32) -> &str {
        let sum = chance * self.0[self.0.len() - 1].1;
        &self.0[self.0.partition_point(|word| word.1 < sum)].0
    }
}
