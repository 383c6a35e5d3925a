"""Writes the word frequencies that `./build.sh train-languages` reads.

    pip install wordfreq==3.1.1 jieba==0.42.1 fugashi unidic-lite==1.0.8 python-mecab-ko
    python scripts/word-frequencies.py FOLDER [CODE ...]

A line of FOLDER/CODE.tsv.gz has a word, its occurrences in a billion words and, where a dictionary
gives one, its part of speech in the terms of Universal Dependencies, or PERSON. FOLDER/CODE.txt
holds further lines for the language's lists.
"""

import gzip
import sys
from collections import Counter
from pathlib import Path

import wordfreq
from wordfreq.chinese import SIMPLIFIED_MAP

MOST_WORDS = 200_000


def tagged(tag, table):
    return next((part for start, part in table.items() if tag.startswith(start)), "X")


def chinese(frequencies):
    """jieba's dictionary has the most words, and wordfreq the newer ones."""
    import jieba

    table = dict.fromkeys(["nrt", "ns", "nt"], "PROPN")
    table |= {"nr": "PERSON", "vn": "NOUN,VERB", "an": "NOUN,ADJ"}
    table |= dict.fromkeys("njls", "NOUN") | dict.fromkeys("abz", "ADJ") | {"v": "VERB"}
    rows = [line.decode().split() for line in jieba.get_dict_file()]
    total = sum(int(count) for _, count, _ in rows)
    for word, count, _ in rows:
        frequencies[word] += int(count) / total
    for word in frequencies:
        frequencies[word] /= 2
    parts = {word: tagged(tag, table) for word, _, tag in rows}
    return lambda word: parts.get(word, "")


def japanese(_):
    import fugashi

    tagger = fugashi.Tagger()
    table = {"名詞,固有名詞,人名": "PERSON", "名詞,固有名詞": "PROPN"}
    table |= {"名詞,普通名詞,副詞可能": "NOUN,ADV", "名詞,数詞": "X"}
    table |= {"名詞,普通名詞,サ変": "NOUN,VERB", "名詞,普通名詞,形状詞": "NOUN,ADJ", "名詞": "NOUN"}
    table |= {"接尾辞,名詞的": "NOUN", "形状詞": "ADJ", "形容詞": "VERB", "動詞": "VERB"}
    return lambda word: tagged(tagger(word)[-1].feature_raw, table)


def korean(_):
    import mecab

    tagger = mecab.MeCab()
    table = {"NNG": "NOUN", "NNP": "PROPN", "V": "VERB", "XR": "ADJ", "MA": "ADV"}

    def part_of(word):
        feature = tagger.parse(word)[-1].feature
        # Out of context, a shorter or longer name is as likely a place's.
        is_person = feature.semantic == "인명" and len(word) == 3
        return "PERSON" if is_person else tagged(feature.pos, table)

    return part_of


DICTIONARIES = {"zh": chinese, "ja": japanese, "ko": korean}


def write(folder, code):
    size = "best" if code in DICTIONARIES else "small"
    frequencies = Counter(wordfreq.get_frequency_dict(code, size))
    part_of = DICTIONARIES[code](frequencies) if code in DICTIONARIES else lambda _: ""
    with gzip.open(folder / f"{code}.tsv.gz", "wt", encoding="utf-8", compresslevel=3) as out:
        for word, frequency in frequencies.most_common(MOST_WORDS):
            if word.replace("-", "").isalpha():
                out.write(f"{word}\t{round(frequency * 1e9)}\t{part_of(word)}\n")


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True, exist_ok=True)
    pairs = (chr(old) + new for old, new in sorted(SIMPLIFIED_MAP.items()))
    letters = " ".join(pair for pair in pairs if max(pair) <= "\uffff")
    (target / "zh.txt").write_text(f"letters: {letters}\n", encoding="utf-8")
    for language in sys.argv[2:] or wordfreq.available_languages("small"):
        write(target, language)
