//! Russian cases. A reader expects a phrase as a dictionary has it, not as its sentence bends it.

/// From 0 to 3: how far the ending of a folded word is from the nominative. `suffix` holds its
/// last two letters.
pub fn obliqueness(suffix: u32) -> u8 {
    let bytes = suffix.to_be_bytes();
    match str::from_utf8(&bytes).unwrap_or_default() {
        "ов" | "ев" | "ам" | "ям" | "ом" | "ем" | "ым" | "ах" | "ях" | "ых" | "их" | "ей"
        | "ой" | "ми" | "го" => 3,
        "ие" | "ое" | "ые" | "ая" => 0,
        ending if ending.ends_with(['у', 'ю', 'е']) => 3,
        ending if ending.ends_with(['ы', 'и']) => 2,
        ending if ending.ends_with(['а', 'я']) => 1,
        _ => 0,
    }
}
