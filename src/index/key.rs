//! The identity of words and phrases.

/// Any large odd number would do, but model files hold hashes made with this one.
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// `BASE` to the powers 16 down to 0, then zeros.
const DESCENDING_POWERS: [u64; 33] = {
    let mut powers = [0; 33];
    let mut at = 0;
    while at <= 16 {
        powers[at] = BASE.wrapping_pow(16 - at as u32);
        at += 1;
    }
    powers
};

/// A polynomial hash of folded letters. Spaces and hyphens add nothing to it, so "data set",
/// "data-set" and "dataset" share one key, and a phrase's key follows from its words' keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub hash: u64,
    /// `BASE` to the power of the length.
    shift: u64,
}

impl Key {
    pub const EMPTY: Self = Self { hash: 0, shift: 1 };

    pub fn of(text: &str) -> Self {
        Self::EMPTY.with(text)
    }

    /// The key of the first `length` bytes; the rest must be zero.
    #[inline(always)]
    pub fn of_padded(bytes: [u8; 16], length: usize) -> Self {
        let powers = &DESCENDING_POWERS[17 - length..][..16];
        let terms = bytes.iter().zip(powers).map(|(&byte, power)| power.wrapping_mul(byte.into()));
        Self { hash: terms.fold(0, u64::wrapping_add), shift: DESCENDING_POWERS[16 - length] }
    }

    pub fn with(self, text: &str) -> Self {
        text.bytes().fold(self, |key, byte| key.then(Self { hash: byte.into(), shift: BASE }))
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            hash: self.hash.wrapping_mul(next.shift).wrapping_add(next.hash),
            shift: self.shift.wrapping_mul(next.shift),
        }
    }
}

/// Spreads a hash over all 64 bits; the high ones are the best mixed.
pub fn scatter(hash: u64) -> u64 {
    (hash ^ hash >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_has_the_key_of_its_letters() {
        assert_eq!(Key::of("data").then(Key::of("set")), Key::of("dataset"));
        assert_ne!(Key::of("set").then(Key::of("data")), Key::of("dataset"));
    }
}
