/// Characters that stand for others in one language: Turkish I for ı, or 語 for 语.
#[derive(Default)]
pub struct LetterMap {
    table: Vec<u16>,
    /// Whether an ASCII capital is among them.
    pub changes_ascii: bool,
}

impl LetterMap {
    /// Each pair is two characters below U+10000.
    pub fn new<'a>(pairs: impl Iterator<Item = &'a str>) -> Self {
        let mut table = Vec::new();
        for mut units in pairs.map(str::encode_utf16) {
            if let (Some(from), Some(to)) = (units.next().map(usize::from), units.next()) {
                table.resize(table.len().max(from + 1), 0);
                table[from] = to;
            }
        }
        Self { changes_ascii: table.iter().take(128).any(|&unit| unit != 0), table }
    }

    #[inline]
    pub fn get(&self, c: char) -> char {
        let other = self.table.get(c as usize).filter(|&&unit| unit != 0);
        other.and_then(|&unit| char::from_u32(unit.into())).unwrap_or(c)
    }
}
