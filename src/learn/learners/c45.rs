//! C4.5 (Quinlan, 1993), with the 1996 correction for numeric thresholds.

use super::cuts;
use super::pruning::{Branch, prune};
use crate::learn::dataset::{Classes, Dataset, log_odds};
use crate::papers::classifier::{Node, Question, Tree};

const DEEPEST: usize = 40;
/// In rows: how far a node's rate of keyphrases is drawn towards its parent's.
const SMOOTHING: f64 = 20.0;

/// Quinlan's two rows a leaf let a large table grow a tree of thousands of chance leaves. On dev
/// splits, the best weight for a leaf grows with the root of the number of keyphrases.
pub fn least_leaf(table: &Dataset) -> f64 {
    2.3 * table.classes(table.rows()).0[1].sqrt()
}

/// `favoured` shapes the tree. `table` has the same rows at their true weights, and gives each
/// node the rate of keyphrases that ranks it.
pub fn train(favoured: &Dataset, table: &Dataset, least_leaf: f64) -> Tree {
    let sorted = (0..table.columns.len()).map(|column| table.sorted_by(column)).collect();
    let rows: Vec<usize> = table.rows().collect();
    let root = prune(grow(favoured, sorted, least_leaf, 0), favoured, &rows).0;
    let mut nodes = Vec::new();
    flatten(&root, table, &rows, table.classes(table.rows()).rate(0.5, 1.0), &mut nodes);
    Tree(nodes)
}

/// `sorted` holds the node's rows once for each column, in that column's order.
fn grow(table: &Dataset, sorted: Vec<Vec<usize>>, least_leaf: f64, depth: usize) -> Branch {
    let question = (depth < DEEPEST).then(|| choose(table, &sorted, least_leaf)).flatten();
    let Some(question) = question else { return Branch::Leaf };
    let (no, yes) = sorted.into_iter().map(|rows| parted(table, question, &rows).into()).unzip();
    Branch::Split(
        question,
        Box::new([no, yes].map(|rows| grow(table, rows, least_leaf, depth + 1))),
    )
}

/// Of the columns whose best cut gains at least the mean, the one with the best gain ratio.
fn choose(table: &Dataset, sorted: &[Vec<usize>], least_leaf: f64) -> Option<Question> {
    let all = table.classes(sorted[0].iter().copied());
    if all.0.contains(&0.0) {
        return None;
    }
    let least = (all.total() / 20.0).min(25.0).max(least_leaf);
    let offer = |(column, rows): (usize, &Vec<usize>)| {
        let cut = cuts::best(table, column, rows, least)?;
        let gain = cut.gain - libm::log2(cut.choices as f64) / all.total();
        let split_information = Classes(cut.sides.map(Classes::total)).information() / all.total();
        let question = Question { column, threshold: cut.threshold };
        (gain > 1e-9).then_some((question, gain, gain / split_information))
    };
    let offers: Vec<_> = sorted.iter().enumerate().filter_map(offer).collect();
    let mean_gain = offers.iter().map(|offer| offer.1).sum::<f64>() / offers.len() as f64;
    let good = offers.into_iter().rev().filter(|offer| offer.1 >= mean_gain * (1.0 - 1e-9));
    good.max_by(|a, b| a.2.total_cmp(&b.2)).map(|offer| offer.0)
}

/// The rows that answer no, and those that answer yes.
pub fn parted(table: &Dataset, question: Question, rows: &[usize]) -> [Vec<usize>; 2] {
    let values = &table.columns[question.column];
    let (yes, no) = rows.iter().partition(|&&row| values[row] > question.threshold);
    [no, yes]
}

fn flatten(branch: &Branch, table: &Dataset, rows: &[usize], usual: f64, nodes: &mut Vec<Node>) {
    let rate = table.classes(rows.iter().copied()).rate(usual, SMOOTHING);
    let at = nodes.len();
    nodes.push(Node { log_odds: log_odds(rate), split: None });
    if let Branch::Split(question, children) = branch {
        let [no, yes] = parted(table, *question, rows);
        flatten(&children[0], table, &no, rate, nodes);
        nodes[at].split = Some((*question, nodes.len()));
        flatten(&children[1], table, &yes, rate, nodes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn questions(table: &Dataset) -> Vec<(usize, f32)> {
        let splits = train(table, table, 2.0).0.into_iter().filter_map(|node| node.split);
        splits.map(|(question, _)| (question.column, question.threshold)).collect()
    }

    #[test]
    fn the_gain_ratio_decides_among_columns_of_at_least_the_mean_gain() {
        // Of 20 keyphrases and 20 others, each column has these above its one cut:
        //   17 and 3: gain 0.390, split information 1,     ratio 0.390
        //   11 and 0: gain 0.352, split information 0.849, ratio 0.415
        //   10 and 9: gain 0.002
        let row = |at: usize| {
            let (is_keyphrase, place) = (at < 20, at % 20);
            let above = if is_keyphrase { [17, 11, 10] } else { [3, 0, 9] };
            (above.map(|count| f32::from(u8::from(place < count))), is_keyphrase)
        };
        assert_eq!(questions(&Dataset::of((0..40).map(row)))[0], (1, 0.5));
    }

    #[test]
    fn a_band_takes_two_thresholds_and_a_stray_row_takes_none() {
        let row = |at: usize| ([at as f32], (30..60).contains(&at) || at == 80);
        assert_eq!(questions(&Dataset::of((0..100).map(row))), [(0, 59.5), (0, 29.5)]);
    }
}
