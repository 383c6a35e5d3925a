//! Naive Bayes with supervised discretisation, as in KEA.

use super::{calibration, cuts};
use crate::learn::dataset::{Classes, Dataset, log_odds};
use crate::papers::classifier::{Attribute, Bayes, Bins};

pub fn train(table: &Dataset) -> Bayes {
    let all = table.classes(table.rows());
    let attribute = |column: usize| {
        let values = &table.columns[column];
        let bins = if table.is_nominal[column] {
            let mut seen: Vec<f32> =
                table.sorted_by(column).iter().map(|&row| values[row]).collect();
            seen.dedup();
            Bins::Values(seen)
        } else {
            Bins::Intervals(cuts::discretise(table, column))
        };
        let mut counts = vec![Classes::default(); bins.count()];
        table.rows().for_each(|row| counts[bins.of(values[row])].add(table, row));
        // Each bin gains one imagined keyphrase, and other rows in proportion. With Laplace's one
        // of each class, any rare value would speak for the rarer class.
        let evidence = |bin: &Classes| {
            let imagined = 1.0 / all.0[1];
            let [other, keyphrase] = [0, 1].map(|class| bin.0[class] / all.0[class] + imagined);
            libm::log(keyphrase / other) as f32
        };
        Attribute { evidence: counts.iter().map(evidence).collect(), bins }
    };
    Bayes {
        prior: log_odds(all.0[1] / all.total()),
        attributes: (0..table.columns.len()).map(attribute).collect(),
    }
}

/// Features that overlap make naive Bayes far too sure of itself.
pub fn calibrated(mut bayes: Bayes, table: &Dataset) -> Bayes {
    let (slope, intercept) = calibration(table, |row| bayes.log_odds(row));
    bayes.prior = bayes.prior * slope + intercept;
    let evidence = bayes.attributes.iter_mut().flat_map(|attribute| &mut attribute.evidence);
    evidence.for_each(|evidence| *evidence *= slope);
    bayes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_the_prior_times_the_smoothed_likelihood_ratios() {
        let rows = [([7.0, 1.0], true, 8), ([7.0, 0.0], false, 10), ([3.0, 1.0], true, 2)];
        let rows = rows.into_iter().chain([([3.0, 0.0], false, 30)]);
        let mut table =
            Dataset::of(rows.flat_map(|(row, class, copies)| vec![(row, class); copies]));
        table.is_nominal[0] = true;
        let odds = |row: [f32; 2]| train(&table).log_odds(&row).exp();
        let expected = 10.0 / 40.0 * ((0.8 + 0.1) / (0.25 + 0.1)) * ((1.0 + 0.1) / 0.1);
        assert!((odds([7.0, 1.0]) - expected).abs() < 1e-3);
        // A name that training never saw says nothing.
        assert!((odds([5.0, 0.0]) - 10.0 / 40.0 * (0.1 / 1.1)).abs() < 1e-5);
    }
}
