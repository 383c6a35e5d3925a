//! Which characters make up words, and how they fold.

/// A letter or digit of the Latin, Greek or Cyrillic script, or an accent on one.
pub fn is_word_char(c: char) -> bool {
    match c {
        '\0'..='\x7f' => c.is_ascii_alphanumeric(),
        '×' | '÷' => false,
        'µ' | 'À'..='\u{2af}' | '\u{386}'..='\u{52f}' | '\u{1e00}'..='\u{1fff}' => true,
        '₀'..='₉' | 'ﬀ'..='ﬆ' | '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => true,
        _ => is_accent(c),
    }
}

pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}')
}

/// A letter of a script that no supported language uses, such as Arabic or Thai.
pub fn is_foreign_letter(c: char) -> bool {
    matches!(c, '\u{530}'..='\u{1aaf}' | '\u{a000}'..='\u{abff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}' | '\u{2011}' | '–')
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | 'ʼ')
}

/// A soft hyphen or a joiner: it may stand inside a word and means nothing there.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// For each combining accent: the letters that take it, and what they become.
const ACCENTS: [(char, &str, &str); 9] = [
    ('\u{300}', "aeiou", "àèìòù"),
    ('\u{301}', "aeiouycnsz", "áéíóúýćńśź"),
    ('\u{302}', "aeiou", "âêîôû"),
    ('\u{303}', "ano", "ãñõ"),
    ('\u{306}', "иg", "йğ"),
    ('\u{308}', "aeiouyе", "äëïöüÿё"),
    ('\u{327}', "cs", "çş"),
    ('\u{30a}', "a", "å"),
    ('\u{328}', "ae", "ąę"),
];

/// The single character for `letter` followed by `accent`, in the supported languages. Full
/// Unicode normalisation would take a sixth of the download.
fn compose(letter: char, accent: char) -> Option<char> {
    match (letter, accent) {
        ('z', '\u{307}') => return Some('ż'),
        ('ı', '\u{307}') => return Some('i'),
        ('ウ', '\u{3099}' | 'ﾞ') => return Some('ヴ'),
        // A kana's voiced form, and then any half-voiced one, come right after it.
        (_, '\u{3099}' | 'ﾞ') => return char::from_u32(letter as u32 + 1),
        (_, '\u{309a}' | 'ﾟ') => return char::from_u32(letter as u32 + 2),
        _ => {}
    }
    let (_, plain, accented) = ACCENTS.iter().find(|entry| entry.0 == accent)?;
    accented.chars().nth(plain.chars().position(|c| c == letter)?)
}

/// The letters of a ligature.
pub fn unligated(c: char) -> Option<&'static str> {
    let index = (c as usize).checked_sub('ﬀ' as usize)?;
    ["ff", "fi", "fl", "ffi", "ffl", "st", "st"].get(index).copied()
}

/// `spelling` in lower case, in ordinary width, with one kind of hyphen and apostrophe, accents composed,
/// and a break at a line's end closed up.
pub fn fold(spelling: impl Iterator<Item = char>) -> String {
    let mut folded = String::with_capacity(24);
    for c in spelling {
        match c {
            '!'..='~' => folded.push(c.to_ascii_lowercase()),
            '\u{4e00}'..='\u{d7a3}' | 'ぁ'..='ゖ' | 'ァ'..='ヾ' => folded.push(c),
            '！'..='～' => {
                folded.push(char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase())
            }
            'İ' => folded.push('i'),
            _ if c.is_whitespace() => {
                if folded.ends_with('-') {
                    folded.pop();
                }
            }
            _ if is_hyphen(c) => folded.push('-'),
            _ if is_apostrophe(c) => folded.push('\''),
            _ if is_invisible(c) => {}
            '₀'..='₉' => folded.push(char::from(b'0' + (c as u32 - '₀' as u32) as u8)),
            _ if is_accent(c) || matches!(c, '\u{3099}' | '\u{309a}' | 'ﾞ' | 'ﾟ') => {
                let last = folded.chars().next_back();
                if let Some(composed) = last.and_then(|letter| compose(letter, c)) {
                    folded.pop();
                    folded.push(composed);
                }
            }
            _ => match unligated(c) {
                Some(letters) => folded.push_str(letters),
                None => folded.extend(c.to_lowercase()),
            },
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_fold_alike() {
        for (spelling, expected) in [
            ("Cafe\u{301}", "café"),
            ("CAFÉ", "café"),
            ("e\u{fb03}cient", "efficient"),
            ("contami-\r\n  nation", "contamination"),
            ("co\u{ad}operate", "cooperate"),
            ("Bose–Einstein’s", "bose-einstein's"),
            ("CO₂", "co2"),
            ("ＧＰＵ４", "gpu4"),
            ("カ\u{3099}ス", "ガス"),
            ("Z\u{307}o\u{301}łc\u{301}", "żółć"),
            ("И\u{306}од", "йод"),
        ] {
            assert_eq!(fold(spelling.chars()), expected);
        }
    }
}
