//! Puts numbers on the trees' scale of 0 to 63, with the same result on every platform.

pub const TOP: u8 = 63;

pub fn capped(value: usize) -> u8 {
    value.min(TOP.into()) as u8
}

/// About 32 log2(1 + value), read from the float's exponent and leading bits.
fn log_32nds(value: f32) -> usize {
    ((value + 1.0).to_bits().saturating_sub(1f32.to_bits()) >> 18) as usize
}

/// Six steps for each doubling; reaches the top at about 1,500.
#[inline]
pub fn log(value: f32) -> u8 {
    capped(log_32nds(value) * 6 / 32)
}

/// Four steps for each doubling; reaches the top at about 55,000.
#[inline]
pub fn coarse_log(value: usize) -> u8 {
    capped(log_32nds(value as f32) / 8)
}

#[inline]
pub fn share(part: f32, whole: f32) -> u8 {
    // In wasm, a signed cast is the quicker.
    let steps = part * f32::from(TOP) / if whole > 0.0 { whole } else { f32::MIN_POSITIVE };
    (steps as i32).clamp(0, TOP.into()) as u8
}

/// [`share`] of several small counts in one `whole` from 1 to 32, with a single division.
pub fn shares<const N: usize>(parts: [u8; N], whole: u32) -> [u8; N] {
    let step = (u32::from(TOP) << 16).div_ceil(whole);
    parts.map(|part| ((u32::from(part) * step) >> 16) as u8)
}

/// The logistic function to within a few percent, by writing the odds' exponent into a float.
pub fn chance(score: i32) -> f32 {
    /// 2^23 / (128 ln 2)
    const BITS_PER_UNIT: i32 = 94_548;
    let odds = f32::from_bits(
        1f32.to_bits().wrapping_add_signed(score.clamp(-2048, 2048) * BITS_PER_UNIT),
    );
    odds / (1.0 + odds)
}

/// Log-odds from -8 to 2.5, in sixths.
#[inline]
pub fn log_odds(score: i32) -> u8 {
    capped((score * 6 / 128 + 48).max(1) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scales_match_their_formulas_at_exact_points() {
        assert_eq!([0.0, 1.0, 7.0, 1e9].map(log), [0, 6, 18, 63]);
        assert_eq!([0, 3, 1023].map(coarse_log), [0, 8, 40]);
        assert_eq!([share(1.0, 3.0), share(0.0, 0.0), share(5.0, 4.0)], [21, 0, 63]);
        for whole in 1..=32u8 {
            for part in 0..=whole {
                assert_eq!(shares([part], whole.into()), [share(part.into(), whole.into())]);
            }
        }
    }
}
