//! English plurals. A stemmer would go further, and merge "university" with "universe".

/// Nouns in -ic. Other words in -ics, such as "robotics", are not the plural of their adjective.
const COUNTED_IN_IC: [&str; 22] = [
    "topic",
    "metric",
    "clinic",
    "critic",
    "characteristic",
    "fabric",
    "plastic",
    "biotic",
    "demic",
    "heuristic",
    "comic",
    "mosaic",
    "relic",
    "lyric",
    "tactic",
    "ceramic",
    "republic",
    "cosmetic",
    "picnic",
    "sceptic",
    "skeptic",
    "anesthetic",
];

/// A stem and an ending that together are the same for a noun's singular and plural. They need
/// not spell a word: "case" and "cases" both give "cas", as "box" and "boxes" give "box".
pub fn singular(word: &str) -> (&str, &str) {
    let cut = |letters: usize| &word[..word.len() - letters];
    match word.as_bytes() {
        [] | [_] | [_, _] | [_, _, _] if word != "men" => (word, ""),
        [.., b's'] => without_s(word),
        [.., b'a', b'e'] => (cut(1), ""),
        [.., b'm', b'e', b'n']
            if !matches!(word, "specimen" | "abdomen" | "regimen" | "ramen" | "omen" | "yemen") =>
        {
            (cut(2), "an")
        }
        [.., b'i', b's', b'a', b't', b'i', b'o', b'n'] => (cut(6), "zation"),
        [.., b'e'] => without_e(match word {
            "mice" => "mouse",
            "geese" => "goose",
            _ => word,
        }),
        [.., b'a' | b'i'] | [.., b'e', b'n'] | [.., b'e', b'e', b't'] | [.., b'e', b't', b'h'] => {
            (irregular(word), "")
        }
        _ => (word, ""),
    }
}

fn irregular(word: &str) -> &str {
    match word {
        "children" => "child",
        "teeth" => "tooth",
        "feet" => "foot",
        "criteria" => "criterion",
        "phenomena" => "phenomenon",
        "automata" => "automaton",
        "bacteria" => "bacterium",
        "equilibria" => "equilibrium",
        "spectra" => "spectrum",
        "corpora" => "corpus",
        "fungi" => "fungus",
        "nuclei" => "nucleus",
        "stimuli" => "stimulus",
        _ => word,
    }
}

fn without_s(word: &str) -> (&str, &str) {
    let cut = |letters: usize| &word[..word.len() - letters];
    match word {
        "news" | "bias" | "lens" | "alias" | "atlas" | "canvas" | "mars" | "goods" | "https" => {
            (word, "")
        }
        "menus" | "emojis" | "wikis" | "taxis" | "apis" | "gpus" | "cpus" => (cut(1), ""),
        "leaves" | "loaves" | "wolves" | "calves" | "halves" | "shelves" | "thieves" => {
            (cut(3), "f")
        }
        "knives" | "wives" | "midwives" => (cut(3), "fe"),
        "matrices" => ("matrix", ""),
        "indices" | "vertices" => (cut(4), "ex"),
        _ => match word.as_bytes() {
            [_, _, _, .., b's', b'i', b's'] => (cut(2), ""),
            [.., b's' | b'u' | b'i', b's'] => (word, ""),
            [.., b'i', b'c', b's'] if !COUNTED_IN_IC.iter().any(|noun| cut(1).ends_with(noun)) => {
                (word, "")
            }
            [.., b'i', b's', b'a', b't', b'i', b'o', b'n', b's'] => singular(cut(1)),
            _ => without_e(cut(1)),
        },
    }
}

/// Drops a final e where a plural may have added it.
fn without_e(word: &str) -> (&str, &str) {
    match word.as_bytes() {
        [_, _, .., b'i', b'e'] => (&word[..word.len() - 2], "y"),
        [_, _, .., b's' | b'x' | b'z' | b'h' | b'o', b'e'] => (&word[..word.len() - 1], ""),
        _ => (word, ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(word: &str) -> String {
        let (stem, ending) = singular(word);
        format!("{stem}{ending}")
    }

    #[test]
    fn a_plural_meets_its_singular() {
        let pairs = "pump/pumps study/studies movie/movies box/boxes case/cases virus/viruses \
            tomato/tomatoes cache/caches church/churches analysis/analyses woman/women leaf/leaves \
            mouse/mice larva/larvae topic/topics bias/biases gas/gases use/uses class/classes \
            organization/organisations";
        for (one, many) in pairs.split(' ').filter_map(|pair| pair.split_once('/')) {
            assert_eq!(joined(one), joined(many));
        }
    }

    #[test]
    fn other_words_stay_apart() {
        let pairs = "organ/organization new/news plan/plane robotic/robotics base/basis rat/rates";
        for (one, other) in pairs.split(' ').filter_map(|pair| pair.split_once('/')) {
            assert_ne!(joined(one), joined(other));
        }
    }
}
