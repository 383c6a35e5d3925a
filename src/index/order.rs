//! Sorting. Each element type would add kilobytes of sorting code to the wasm, so all share one.

/// The indices of `keys`, lowest key first; equal keys keep their order.
pub fn ascending(keys: impl Iterator<Item = u32>) -> Vec<usize> {
    lowest(keys, usize::MAX)
}

/// The start of [`ascending`], without the cost of sorting the rest.
pub fn lowest(keys: impl Iterator<Item = u32>, count: usize) -> Vec<usize> {
    let packed = keys.enumerate().map(|(index, key)| u64::from(key) << 32 | index as u64);
    sort_packed(packed.collect(), count)
}

fn sort_packed(mut packed: Vec<u64>, count: usize) -> Vec<usize> {
    if count < packed.len() {
        packed.select_nth_unstable(count);
        packed.truncate(count);
    }
    packed.sort_unstable();
    packed.into_iter().map(|entry| entry as u32 as usize).collect()
}

/// A key that puts high scores first.
pub fn descending(score: i32) -> u32 {
    i32::MAX.wrapping_sub(score) as u32
}

pub fn sort_by_key<T: Clone>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    let order = ascending(items.iter().map(key));
    *items = order.into_iter().map(|index| items[index].clone()).collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn high_scores_come_first_and_ties_keep_their_order() {
        let scores = [-5, 7, i32::MIN, 7, 0];
        assert_eq!(ascending(scores.into_iter().map(descending)), [1, 3, 4, 0, 2]);
        assert_eq!(lowest(scores.into_iter().map(descending), 3), [1, 3, 4]);
    }
}
