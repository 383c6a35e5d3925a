//! The maintainers' tool: rebuilds the bundled model and measures it.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use keylight::lab::{self, Contender, Progress, Sources, Split, Subject, languages, papers};
use keylight::{Model, Options, Style};

#[derive(Parser)]
enum Command {
    /// Trains a model from a folder of corpora.
    Train {
        corpora: PathBuf,
        /// The folder with the tagged English text [default: `lexicons` beside the corpora]
        #[arg(long)]
        treebank: Option<PathBuf>,
        #[arg(long, default_value = "models/default.klm")]
        out: PathBuf,
        #[arg(long, default_value = "train")]
        split: Split,
        /// Subjects to leave out.
        #[arg(long, value_delimiter = ',')]
        without: Vec<Subject>,
    },
    /// Trains the parts of every language but English, and the packs.
    TrainLanguages {
        corpora: PathBuf,
        /// The folder that `scripts/word-frequencies.py` filled.
        frequencies: PathBuf,
        /// [default: `lexicons/treebanks` beside the corpora]
        #[arg(long)]
        treebanks: Option<PathBuf>,
        #[arg(long, default_value = "models")]
        out: PathBuf,
        #[arg(long, default_value = "train")]
        split: Split,
    },
    /// Prints F1 for the corpora of the other languages, and how often each language is detected.
    EvaluateLanguages {
        corpora: PathBuf,
        /// The folder that `train-languages` wrote to.
        #[arg(long, default_value = "models")]
        models: PathBuf,
        #[arg(long, default_value = "test")]
        split: Split,
    },
    /// Trains the four shipped models of the papers.
    TrainPapers {
        corpora: PathBuf,
        #[arg(long, default_value = "models/papers")]
        out: PathBuf,
    },
    /// Counts the table of keyphraseness that themes use.
    TrainThemes {
        corpora: PathBuf,
        #[arg(long, default_value = "models/keyphraseness.bin")]
        out: PathBuf,
    },
    /// Repeats the papers' experiments, and writes the results into their page.
    Experiments {
        corpora: PathBuf,
        /// The folder with WordNet's `data.noun`.
        #[arg(long, default_value = "/usr/share/wordnet")]
        wordnet: PathBuf,
        /// `dev` prints the tables instead, for choosing settings.
        #[arg(long, default_value = "test")]
        split: Split,
        /// Run these alone.
        #[arg(long, value_delimiter = ',')]
        only: Vec<papers::Experiment>,
    },
    /// Prints precision, recall and F1 for each corpus, beside the peers'.
    Evaluate {
        corpora: PathBuf,
        /// A model file [default: the bundled model]
        #[arg(long)]
        model: Option<PathBuf>,
        /// Run the built npm package instead of the crate.
        #[arg(long, conflicts_with = "model")]
        package: bool,
        /// Measure these corpora alone.
        #[arg(long, value_delimiter = ',')]
        only: Vec<String>,
        #[arg(long, default_value = "test")]
        split: Split,
    },
    /// Prints how many of the top 50 themes are among the authors' 50 commonest keywords.
    EvaluateThemes {
        corpora: PathBuf,
        #[arg(long, default_value = "test", value_parser = ["dev", "test"])]
        split: String,
    },
    /// Scores the answers on standard input, for the benchmarks.
    Score {
        #[arg(long)]
        top: usize,
    },
    /// Reads a JSON string from each line of standard input and prints its keyphrases as JSON.
    Extract {
        /// A model file [default: the bundled model]
        #[arg(long)]
        model: Option<PathBuf>,
        #[arg(long)]
        tags: bool,
    },
}

fn with_model<T>(
    file: Option<&Path>,
    run: impl FnOnce(&Model) -> lab::Result<T>,
) -> lab::Result<T> {
    let Some(file) = file else { return run(Model::bundled()) };
    let bytes = std::fs::read(file).map_err(|error| format!("{}: {error}", file.display()))?;
    run(&Model::from_bytes(&bytes)?)
}

fn run(command: Command) -> lab::Result<()> {
    match command {
        Command::Train { corpora, treebank, out, split, without } => {
            let treebank = treebank.unwrap_or_else(|| corpora.join("../lexicons"));
            let progress = Progress::start();
            let sources = Sources {
                corpora: &corpora,
                treebank: &treebank,
                labels: Path::new(lab::LABELS),
                split,
                without: &without,
            };
            let bytes = lab::train(&sources, &progress)?.to_bytes();
            std::fs::write(&out, &bytes).map_err(|error| format!("{}: {error}", out.display()))?;
            progress.step(&format!("wrote {} bytes to {}", bytes.len(), out.display()));
        }
        Command::TrainLanguages { corpora, frequencies, treebanks, out, split } => {
            let treebanks = &treebanks.unwrap_or_else(|| corpora.join("../lexicons/treebanks"));
            let (corpora, frequencies, labels) =
                (&corpora, &frequencies, Path::new("models/labels"));
            let sources = languages::Sources { corpora, labels, treebanks, frequencies, split };
            languages::train(&sources, &out, &Progress::start())?;
        }
        Command::EvaluateLanguages { corpora, models, split } => {
            print!("{}", languages::report(&corpora, Path::new("models/labels"), &models, split)?);
        }
        Command::TrainPapers { corpora, out } => {
            papers::train_shipped(&corpora, &out, &Progress::start())?;
        }
        Command::TrainThemes { corpora, out } => {
            std::fs::write(out, lab::keyphraseness(&corpora)?)?;
        }
        Command::Experiments { corpora, wordnet, split, only } => {
            let data = papers::Data { corpora: &corpora, wordnet: &wordnet, split };
            papers::run_experiments(&data, &only, &Progress::start())?;
        }
        Command::Evaluate { corpora, package: true, split, only, .. } => {
            print!("{}", lab::report(&Contender::Package, &corpora, split, &only)?);
        }
        Command::Evaluate { corpora, model, split, only, .. } => {
            let report =
                |model: &Model| lab::report(&Contender::Model(model), &corpora, split, &only);
            print!("{}", with_model(model.as_deref(), report)?);
        }
        Command::EvaluateThemes { corpora, split } => {
            print!("{}", lab::report_themes(&corpora, &split)?);
        }
        Command::Score { top } => {
            println!("{}", lab::score(&std::io::read_to_string(std::io::stdin())?, top)?);
        }
        Command::Extract { model, tags } => with_model(model.as_deref(), |model| {
            lab::add_packs(Path::new("models"))?;
            let options = Options {
                style: if tags { Style::Tags } else { Style::Phrases },
                ..Options::default()
            };
            for line in std::io::stdin().lines() {
                let text: String = serde_json::from_str(&line?)?;
                let found = model.extract(text.as_str(), &options).map_err(|error| error.code());
                println!("{}", serde_json::to_string(&found)?);
            }
            Ok(())
        })?,
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("keylight-lab: {error}");
            ExitCode::FAILURE
        }
    }
}
