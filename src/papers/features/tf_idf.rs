//! The ten variants of A&A's Fig. 3. Every count of documents gains 1, so that a phrase which the
//! corpus lacks has a value.

use libm::log2f;

use super::{Column, PaperContext};

#[derive(Clone, Copy)]
enum Tf {
    OverLength,
    OverGreatest,
    Saturating,
    Augmented,
}

#[derive(Clone, Copy)]
enum Idf {
    Corpus,
    Commonest,
    OneMore,
}

#[derive(Clone, Copy)]
pub struct Variant(Tf, Idf);

pub const VARIANTS: [Variant; 10] = [
    Variant(Tf::OverLength, Idf::Corpus),
    Variant(Tf::OverGreatest, Idf::Corpus),
    Variant(Tf::Saturating, Idf::Corpus),
    Variant(Tf::OverLength, Idf::Commonest),
    Variant(Tf::OverGreatest, Idf::Commonest),
    Variant(Tf::Saturating, Idf::Commonest),
    Variant(Tf::OverLength, Idf::OneMore),
    Variant(Tf::OverGreatest, Idf::OneMore),
    Variant(Tf::Saturating, Idf::OneMore),
    Variant(Tf::Augmented, Idf::Corpus),
];

impl Variant {
    pub fn column(self, context: &PaperContext) -> Column {
        let greatest = context.candidates.all.iter().map(|candidate| candidate.count).max();
        let (greatest, background) = (f64::from(greatest.unwrap_or(1)), context.background);
        context.each(|candidate| {
            let count = f64::from(candidate.count);
            let tf = match self.0 {
                Tf::OverLength => count / f64::from(context.length()),
                Tf::OverGreatest => count / greatest,
                Tf::Saturating => count / (count + 1.0),
                Tf::Augmented => 0.5 + count / (2.0 * greatest),
            };
            let holding = context.documents_with(candidate) as f32 + 1.0;
            let all = match self.1 {
                Idf::Corpus => context.others(background.documents, 1) as f32 + 1.0,
                Idf::Commonest => context.others(background.most_documents, 1) as f32 + 1.0,
                Idf::OneMore => holding + 1.0,
            };
            (tf * f64::from(log2f(all / holding))) as f32
        })
    }
}
