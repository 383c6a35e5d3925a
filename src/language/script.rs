//! The scripts whose words a dictionary has to find.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Han,
    Hiragana,
    Katakana,
    Hangul,
}

impl Script {
    /// `None` for punctuation, and for the letters of any other script.
    #[inline]
    pub fn of(c: char) -> Option<Self> {
        Some(match c {
            '\0'..'々' => return None,
            '\u{4e00}'..='\u{9fff}' => Self::Han,
            '가'..='힣' | '\u{3131}'..='\u{318e}' => Self::Hangul,
            'ぁ'..='ゖ' | 'ゝ' | 'ゞ' => Self::Hiragana,
            'ァ'..='ヺ' | 'ー'..='ヾ' | 'ｦ'..='ﾟ' | '\u{3099}' | '\u{309a}' => {
                Self::Katakana
            }
            '々'..='〇' | '\u{3400}'..='\u{4dbf}' | '\u{f900}'..='\u{faff}' => Self::Han,
            '\u{20000}'..='\u{323af}' => Self::Han,
            _ => return None,
        })
    }
}

/// Whether a line may break before or after `c` with no space being meant.
pub fn is_unspaced(c: char) -> bool {
    Script::of(c).is_some_and(|script| script != Script::Hangul)
}

/// Whether a Hangul syllable has a final consonant.
pub fn ends_in_consonant(syllable: char) -> bool {
    (syllable as u32).checked_sub('가' as u32).is_some_and(|index| index % 28 != 0)
}
