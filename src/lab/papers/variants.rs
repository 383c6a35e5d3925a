//! A&A Table 1: ranking by each variant of TF-IDF alone.

use super::comparisons::{CUT_OFF_NAMES, CUT_OFFS};
use super::study::Course;
use super::{Data, examples, markdown_table, read};
use crate::Language;
use crate::lab::corpus::Split;
use crate::lab::{Result, options};
use crate::learn::paper::{Recipe, WeightedExample};
use crate::learn::{Learner, Tally};
use crate::papers::features::{PaperContext, tf_idf::VARIANTS};

/// F1 at each cut-off.
const PRINTED: [[f64; 4]; 10] = [
    [10.03, 11.36, 11.34, 11.77],
    [10.03, 11.36, 11.34, 11.77],
    [10.63, 11.61, 11.24, 10.98],
    [10.32, 11.36, 11.75, 11.86],
    [10.32, 11.36, 11.75, 11.86],
    [10.48, 10.99, 10.73, 10.54],
    [10.18, 10.99, 10.42, 10.28],
    [10.18, 10.99, 10.42, 10.28],
    [9.27, 9.53, 8.99, 8.78],
    [10.03, 11.36, 11.34, 11.77],
];

/// Nothing is trained, and the corpus has one split, which gives the document counts too.
pub fn run(data: &Data) -> Result<String> {
    let documents = read(data.corpora, "cstr", Split::Test, usize::MAX)?;
    let (examples, options) = (examples(&documents), options(Language::English));
    let weighted: Vec<_> = examples.iter().map(WeightedExample::of).collect();
    let course = Course::new(Recipe::of(Learner::C45), &documents, &weighted, &options);
    let mut study = course.study(&documents)?;
    let rows = VARIANTS.iter().zip(PRINTED).enumerate().map(|(at, (variant, printed))| {
        let mut tallies = Vec::new();
        for case in &mut study.cases {
            let (text, candidates) = (&case.reading.text, &case.reading.pool.candidates);
            let mut context = PaperContext::new(text, candidates, &study.background);
            context.own_keyphrases = Some(&[]);
            // The variant is all that ranks; position alone breaks its ties.
            case.columns[0] = variant.column(&context);
            let answers = case.ranked(&case.columns[0]);
            tallies.push(CUT_OFFS.map(|k| case.tally(&answers, k)));
        }
        let cells = printed.iter().enumerate().map(|(cut, printed)| {
            let tally: Tally = tallies.iter().map(|tallies| tallies[cut]).sum();
            format!("{:.2} ({printed:.2})", tally.f1())
        });
        [format!("TF-IDF{}", at + 1)].into_iter().chain(cells).collect()
    });
    Ok(markdown_table(&[&["Variant"], &CUT_OFF_NAMES[..]].concat(), rows))
}
