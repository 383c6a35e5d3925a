//! A map from the hashes of phrases to values, for model files. It holds no text.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::index::scatter;

/// Sorted by code. With 50,000 entries, one unknown phrase in 86,000 finds another's value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keyed<T>(Vec<(u32, T)>);

fn code(hash: u64) -> u32 {
    (scatter(hash) >> 32) as u32
}

impl<T: Copy + Default> Keyed<T> {
    pub fn has(&self, hash: u64) -> bool {
        self.place(hash).is_some()
    }

    /// The default for an unknown phrase.
    pub fn get(&self, hash: u64) -> T {
        self.place(hash).map_or_else(T::default, |place| self.0[place].1)
    }

    fn place(&self, hash: u64) -> Option<usize> {
        self.0.binary_search_by_key(&code(hash), |entry| entry.0).ok()
    }
}

/// Of hashes that share a code, the one with the greatest value is kept, in any order of arrival.
impl<T: Ord> FromIterator<(u64, T)> for Keyed<T> {
    fn from_iter<I: IntoIterator<Item = (u64, T)>>(entries: I) -> Self {
        let mut entries: Vec<_> =
            entries.into_iter().map(|(hash, value)| (code(hash), value)).collect();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.cmp(&a.1)));
        entries.dedup_by_key(|entry| entry.0);
        Self(entries)
    }
}

/// Each code is written as its distance from the one before, which takes fewer bytes.
impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut previous = 0;
        serializer.collect_seq(self.0.iter().map(|(code, value)| {
            (code.wrapping_sub(std::mem::replace(&mut previous, *code)), value)
        }))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Keyed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut entries = Vec::<(u32, T)>::deserialize(deserializer)?;
        let mut previous = 0u32;
        for (code, _) in &mut entries {
            previous = previous.wrapping_add(*code);
            *code = previous;
        }
        Ok(Self(entries))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_survive_a_file() {
        let map: Keyed<i16> = (1..500).map(|key| (key * 77, key as i16 - 250)).collect();
        let map: Keyed<i16> = postcard::from_bytes(&postcard::to_allocvec(&map).unwrap()).unwrap();
        assert!((1..500).all(|key| map.get(key * 77) == key as i16 - 250));
        assert!(!map.has(78) && map.get(78) == 0);
    }
}
