//! A map from hashes to a few small numbers that stores no keys.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use crate::index::scatter;

/// A run has 2^10 codes.
const CODE_BITS: u32 = 10;
/// So one unknown key in 340 finds another's values. Each halving would cost a bit for each entry.
#[cfg(feature = "lab")]
const ENTRIES_PER_RUN: usize = 3;

/// The form in a model file. Sorted codes are kept as differences and values as columns, which
/// gzip shrinks to little more than their entropy.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Packed {
    /// How many runs the codes were spread over.
    capacity: u32,
    /// How far each code's upper part is from the one before.
    steps: Vec<u8>,
    low_bytes: Vec<u8>,
    /// Column after column.
    values: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct CompactMap<const COLUMNS: usize> {
    /// One for each run of 2^10 codes.
    runs: Vec<Run>,
    /// The low bits of each code, and its values.
    entries: Vec<(u16, [u8; COLUMNS])>,
}

/// Most unknown keys are turned away here, without a look at the entries.
#[derive(Clone, Copy, Default)]
struct Run {
    /// Its first entry.
    start: u32,
    /// A bit for each thirty-second of the run that holds an entry.
    occupied: u32,
}

fn part_of_run(code: u32) -> u32 {
    1 << (code >> (CODE_BITS - 5) & 31)
}

fn code(hash: u64, capacity: usize) -> u32 {
    (((scatter(hash) >> 32) * ((capacity as u64) << CODE_BITS)) >> 32) as u32
}

impl Packed {
    /// Of keys that share a code, the earliest is kept.
    #[cfg(feature = "lab")]
    pub fn new<const COLUMNS: usize>(entries: &[(u64, [u8; COLUMNS])]) -> Self {
        let capacity = entries.len().div_ceil(ENTRIES_PER_RUN);
        let mut coded: Vec<_> =
            entries.iter().map(|&(hash, values)| (code(hash, capacity), values)).collect();
        coded.sort_by_key(|entry| entry.0);
        coded.dedup_by_key(|entry| entry.0);
        let mut previous = 0;
        // Steps average little over 1, so none comes near 255.
        let step = |&(code, _): &(u32, _)| {
            ((code >> 8) - std::mem::replace(&mut previous, code >> 8)) as u8
        };
        Self {
            capacity: capacity as u32,
            steps: coded.iter().map(step).collect(),
            low_bytes: coded.iter().map(|entry| entry.0 as u8).collect(),
            values: (0..COLUMNS)
                .flat_map(|column| coded.iter().map(move |entry| entry.1[column]))
                .collect(),
        }
    }

    /// `None` if the parts do not fit together, or a value is above 15. Missing columns are 0.
    pub fn unpack<const COLUMNS: usize>(&self) -> Option<CompactMap<COLUMNS>> {
        let (count, capacity) = (self.steps.len(), self.capacity as usize);
        let fits = self.low_bytes.len() == count
            && self.values.len().is_multiple_of(count)
            && self.values.len() <= count * COLUMNS;
        if !fits
            || capacity > count * 2
            || capacity >= 1 << (32 - CODE_BITS)
            || self.values.iter().any(|&value| value > 15)
        {
            return None;
        }
        let mut table =
            CompactMap { runs: vec![Run::default(); capacity], entries: Vec::with_capacity(count) };
        let mut upper = 0;
        for at in 0..count {
            upper += u32::from(self.steps[at]);
            let code = upper << 8 | u32::from(self.low_bytes[at]);
            let run = table.runs.get_mut((code >> CODE_BITS) as usize)?;
            if run.occupied == 0 {
                run.start = at as u32;
            }
            run.occupied |= part_of_run(code);
            table.entries.push((
                code as u16,
                std::array::from_fn(|column| {
                    self.values.get(column * count + at).copied().unwrap_or(0)
                }),
            ));
        }
        Some(table)
    }
}

impl<const COLUMNS: usize> CompactMap<COLUMNS> {
    pub const EMPTY: Self = Self { runs: Vec::new(), entries: Vec::new() };

    /// All zeros for an unknown key. It hardly branches, so look-ups in a row wait for memory together.
    #[inline]
    pub fn get(&self, hash: u64) -> [u8; COLUMNS] {
        let code = code(hash, self.runs.len());
        let run = self.runs.get((code >> CODE_BITS) as usize).copied().unwrap_or_default();
        let part = part_of_run(code);
        let is_occupied = run.occupied & part != 0;
        // Each occupied part before this one has at least one entry.
        let earliest = run.start + (run.occupied & (part - 1)).count_ones();
        let mut entries =
            self.entries[select_unpredictable(is_occupied, earliest as usize, 0)..].iter();
        let is_early =
            |entry: &&(u16, _)| is_occupied & ((entry.0.wrapping_sub(code as u16) as i16) < 0);
        let Some(entry) = entries.find(|entry| !is_early(entry)) else { return [0; COLUMNS] };
        *select_unpredictable(is_occupied & (entry.0 == code as u16), &entry.1, &[0; COLUMNS])
    }
}

#[cfg(all(test, feature = "lab"))]
mod tests {
    use super::*;

    #[test]
    fn known_keys_find_their_values_and_unknown_ones_rarely_do() {
        let entries: Vec<_> =
            (0..20_000u64).map(|key| (scatter(key), [key as u8 % 15 + 1, 3])).collect();
        let table: CompactMap<2> = Packed::new(&entries).unpack().unwrap();
        let wrong = entries.iter().filter(|(key, values)| table.get(*key) != *values).count();
        let phantoms = (20_000..40_000).filter(|&key| table.get(scatter(key)) != [0, 0]).count();
        // About 30 and 60 are expected.
        assert!(wrong < 60 && phantoms < 100, "{wrong} {phantoms}");
    }

    #[test]
    fn an_empty_table_knows_nothing() {
        assert_eq!(Packed::new::<2>(&[]).unpack::<2>().unwrap().get(7), [0, 0]);
    }
}
