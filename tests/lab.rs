//! Trains on small made-up corpora, through the same recipe as the bundled model.
#![cfg(feature = "lab")]

use std::io::Write;
use std::path::{Path, PathBuf};

use keylight::lab::{Contender, Progress, Sources, Split, Subject, report, train};
use keylight::{Model, Options};

const TOPICS: [&str; 6] = ["glacier", "harbour", "violin", "compiler", "orchard", "vaccine"];
const FILLERS: [&str; 6] = ["window", "basket", "ladder", "carpet", "pencil", "bottle"];

fn write(path: PathBuf, contents: &str) {
    let mut file =
        flate2::write::GzEncoder::new(std::fs::File::create(path).unwrap(), Default::default());
    file.write_all(contents.as_bytes()).unwrap();
}

/// Each text names a topic and a filler alike, in either order, so only the lexicon can tell them apart.
fn corpus(documents: usize) -> String {
    let line = |at: usize| {
        let (topic, filler) = (TOPICS[at % 6], FILLERS[at / 6 % 6]);
        let (first, second) =
            if (at / 36).is_multiple_of(2) { (topic, filler) } else { (filler, topic) };
        let pad = " again".repeat(at % 7);
        let text = format!(
            "We have the {first}. We have the {second}. It is the {first}. It is the {second}{pad}."
        );
        format!(
            "{}\n",
            serde_json::json!({ "id": at.to_string(), "text": text, "keyphrases": [topic] })
        )
    };
    (0..documents).map(line).collect()
}

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    let words = "1\tthe\t_\t_\tDT\n2\tdog\t_\t_\tNN\n3\tbarks\t_\t_\tVBZ\n";
    for split in ["train", "dev"] {
        write(
            folder.join(format!("ud-english-ewt.{split}.conllu.gz")),
            &format!("# text = the dog barks\n{words}\n# text = the fox\n2\tfox\t_\t_\tNN\n\n"),
        );
    }
    let named = "1\tAda\t_\t_\tNNP\tNE=B-PERSON\n2\tsings\t_\t_\tVBZ\t_\n\n";
    write(
        folder.join("en-model-tagged.conllu.gz"),
        &format!("# newdoc id = song\n{named}").repeat(3),
    );
    write(folder.join("forum.train.jsonl.gz"), &corpus(720));
    write(folder.join("forum.dev.jsonl.gz"), &corpus(72));
    folder
}

fn sources(folder: &Path) -> Sources<'_> {
    use Subject::*;
    Sources {
        corpora: folder,
        treebank: folder,
        labels: folder,
        split: Split::Train,
        without: &[Computing, Life, Physical, News, Blogs, Encyclopedia, Mixed],
    }
}

#[test]
fn training_learns_the_labels_and_gives_the_same_bytes_each_time() {
    let folder = folder("repeatable");
    let [bytes, again] =
        [(); 2].map(|()| train(&sources(&folder), &Progress::start()).unwrap().to_bytes());
    assert!(bytes == again);

    let model = Model::from_bytes(&bytes).unwrap();
    let options = Options { style: keylight::Style::Tags, ..Options::default() };
    let found = model
        .extract(
            "We have the ladder. We have the violin. It is the ladder. It is the violin.",
            &options,
        )
        .unwrap();
    assert_eq!(found[0].text, "violin");
    assert!(found[0].score > 0.7 && found[1].score < 0.3, "{found:?}");
    // Both words are returned and one is labelled.
    let table = report(&Contender::Model(&model), &folder, Split::Dev, &[]).unwrap();
    assert!(table.contains("| forum | 5 | 50.0 | 100.0 | **66.7** |"), "{table}");
}

#[test]
fn a_bad_corpus_is_named_with_its_line() {
    let folder = folder("damaged");
    write(folder.join("forum.train.jsonl.gz"), &format!("{}{{\"id\": 3}}\n", corpus(2)));
    let error = train(&sources(&folder), &Progress::start()).err().unwrap().to_string();
    assert!(error.contains("forum.train.jsonl.gz, line 3"), "{error}");
}
