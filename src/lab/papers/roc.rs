//! Yes-or-no classification at every threshold, and its picture.

use std::fmt::Write;

use crate::learn::Tally;

/// At each threshold, from the highest down: the threshold, and what saying yes from there gives.
pub struct Curve {
    points: Vec<(f32, Tally)>,
    others: usize,
}

impl Curve {
    /// Each verdict is a candidate's log-odds and whether it is a keyphrase.
    pub fn new(mut verdicts: Vec<(f32, bool)>) -> Self {
        verdicts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let labels = verdicts.iter().filter(|verdict| verdict.1).count();
        let mut tally = Tally { labels, ..Tally::default() };
        let mut points = vec![(f32::INFINITY, tally)];
        for tied in verdicts.chunk_by(|a, b| a.0 == b.0) {
            tally.answers += tied.len();
            tally.hits += tied.iter().filter(|verdict| verdict.1).count();
            points.push((tied[0].0, tally));
        }
        Self { points, others: verdicts.len() - labels }
    }

    pub fn best_threshold(&self) -> f32 {
        let best = self.points.iter().max_by(|a, b| a.1.f1().total_cmp(&b.1.f1()));
        best.map_or(0.0, |point| point.0)
    }

    pub fn at(&self, threshold: f32) -> Tally {
        self.points[self.points.partition_point(|point| point.0 >= threshold) - 1].1
    }

    /// The false and the true positive rate.
    fn rates(&self) -> impl Iterator<Item = (f64, f64)> {
        self.points.iter().map(|(_, tally)| {
            ((tally.answers - tally.hits) as f64 / self.others as f64, tally.recall() / 100.0)
        })
    }

    pub fn area(&self) -> f64 {
        let steps = self.rates().zip(self.rates().skip(1));
        steps.map(|(from, to)| (to.0 - from.0) * (to.1 + from.1) / 2.0).sum()
    }
}

/// In pixels: the plot's side, and the margin around it.
const SIDE: f64 = 340.0;
const MARGIN: f64 = 50.0;
/// Colours that colour-blind readers can tell apart, each with a dash of its own.
const STROKES: [(&str, &str); 4] =
    [("#0072b2", "none"), ("#d55e00", "8 3"), ("#009e73", "2 3"), ("#8f4a78", "10 3 2 3")];

/// The curves as SVG.
pub fn picture(curves: &[(&str, Curve)]) -> Result<String, std::fmt::Error> {
    let (x, y) = (|rate: f64| MARGIN + rate * SIDE, |rate: f64| 20.0 + (1.0 - rate) * SIDE);
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 410" width="420" font-family="sans-serif" font-size="12" text-anchor="middle">
<!-- Made by ./build.sh experiments. -->
<title>ROC curves of the four classifiers</title>
<rect width="420" height="410" fill="#fff"/>
<text x="220" y="398">False positive rate</text>
<text transform="translate(14 190) rotate(-90)">True positive rate</text>
"##,
    );
    for rate in (0..=5).map(|tick| f64::from(tick) / 5.0) {
        let (x, y) = (x(rate), y(rate));
        writeln!(svg, r##"<path d="M{x:.0} 20v{SIDE}M{MARGIN} {y:.0}h{SIDE}" stroke="#ddd"/>"##)?;
        writeln!(svg, r#"<text x="{x:.0}" y="376">{rate:.1}</text>"#)?;
        writeln!(svg, r#"<text x="35" y="{:.0}">{rate:.1}</text>"#, y + 4.0)?;
    }
    for (at, ((name, curve), (colour, dash))) in curves.iter().zip(STROKES).enumerate() {
        let mut points: Vec<_> =
            curve.rates().map(|rates| format!("{:.0},{:.0}", x(rates.0), y(rates.1))).collect();
        points.dedup();
        let stroke =
            format!(r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dash}""#);
        let line = 275 + at * 20;
        writeln!(svg, r#"<polyline points="{}" {stroke}/>"#, points.join(" "))?;
        writeln!(svg, r#"<path d="M200 {line}h36" {stroke}/>"#)?;
        writeln!(svg, r#"<text x="244" y="{}" text-anchor="start">{name}</text>"#, line + 4)?;
    }
    Ok(svg + "</svg>\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_area_is_the_share_of_pairs_in_the_right_order() {
        // Of six pairs, four are right and one is a tie.
        let curve =
            Curve::new(vec![(3.0, true), (2.0, false), (1.0, true), (1.0, false), (0.0, false)]);
        assert!((curve.area() - 4.5 / 6.0).abs() < 1e-12);
        assert_eq!(curve.at(1.5), Tally { hits: 1, answers: 2, labels: 2 });
    }
}
