//! The corpora that the bundled model learns from and is measured on.

use crate::Language::{self, *};
use crate::Style::{self, *};

/// Corpora of one subject share their vocabulary, so they are left out together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
#[allow(missing_docs)]
pub enum Subject {
    Computing,
    Life,
    Physical,
    News,
    Blogs,
    Forum,
    Encyclopedia,
    /// Mail, meetings, personal sites and the like, from many sources.
    Mixed,
}

use Subject::*;

impl Subject {
    pub(super) const ALL: [Self; 8] =
        [Computing, Life, Physical, News, Blogs, Forum, Encyclopedia, Mixed];

    pub(super) fn is_everyday(self) -> bool {
        self >= News
    }
}

pub struct Corpus {
    pub name: &'static str,
    pub language: Language,
    pub style: Style,
    /// How many answers are scored.
    pub k: usize,
    pub subject: Subject,
    /// Its share of the training, whatever its size. 0 keeps it out of the model.
    pub weight: f32,
    /// One of the eleven that the headline figure averages.
    pub is_main: bool,
}

const fn main(name: &'static str, style: Style, k: usize, subject: Subject, weight: f32) -> Corpus {
    Corpus { name, language: English, style, k, subject, weight, is_main: true }
}

const fn other(
    name: &'static str,
    language: Language,
    style: Style,
    k: usize,
    subject: Subject,
    weight: f32,
) -> Corpus {
    Corpus { name, language, style, k, subject, weight, is_main: false }
}

pub const CORPORA: [Corpus; 48] = [
    other("everyday", English, Phrases, 10, Mixed, 2.6),
    other("sites", English, Tags, 5, Mixed, 1.5),
    main("semeval2010", Phrases, 15, Computing, 1.2),
    main("semeval2017", Phrases, 10, Physical, 0.8),
    main("duc2001", Phrases, 10, News, 0.6),
    // The terms of Inspec, KPCrowd and TALN allow research only.
    main("inspec", Phrases, 10, Computing, 0.0),
    main("krapivin", Tags, 5, Computing, 1.0),
    main("acm", Tags, 5, Computing, 1.5),
    main("biomed", Tags, 5, Life, 1.5),
    main("fields", Tags, 5, Life, 1.5),
    main("pmc", Tags, 5, Life, 1.0),
    main("blogs", Tags, 5, Blogs, 2.0),
    main("forum", Tags, 5, Forum, 1.2),
    other("cstr", English, Tags, 5, Computing, 0.0),
    other("citeulike", English, Tags, 10, Life, 0.05),
    other("fao", English, Tags, 10, Life, 0.05),
    // Its labels are links among 4,604 articles, so they favour countries and broad nouns.
    other("wikipedia", English, Tags, 10, Encyclopedia, 0.1),
    other("kpcrowd", English, Tags, 10, News, 0.0),
    other("taln-fr", French, Tags, 5, Computing, 0.0),
    other("wikinews-fr", French, Phrases, 10, News, 0.0),
    other("abstracts-de", German, Tags, 5, Computing, 0.6),
    other("abstracts-es", Spanish, Tags, 5, Life, 0.8),
    other("news-pt", Portuguese, Phrases, 10, News, 0.0),
    other("site-pt", Portuguese, Tags, 5, News, 0.6),
    other("news-ru", Russian, Tags, 5, News, 0.5),
    other("abstracts-zh", Chinese, Tags, 5, Life, 0.7),
    // The terms of the Polish texts allow research only.
    other("everyday-de", German, Phrases, 10, Mixed, 0.45),
    other("everyday-es", Spanish, Phrases, 10, Mixed, 0.45),
    other("everyday-it", Italian, Phrases, 10, Mixed, 0.18),
    other("everyday-nl", Dutch, Phrases, 10, Mixed, 0.45),
    other("everyday-pt", Portuguese, Phrases, 10, Mixed, 0.45),
    other("everyday-ru", Russian, Phrases, 10, Mixed, 0.45),
    other("everyday-zh", Chinese, Phrases, 10, Mixed, 0.45),
    other("everyday-ja", Japanese, Phrases, 10, Mixed, 0.45),
    other("everyday-ko", Korean, Phrases, 10, Mixed, 0.45),
    other("everyday-pl", Polish, Phrases, 10, Mixed, 0.0),
    other("everyday-sv", Swedish, Phrases, 10, Mixed, 0.45),
    other("everyday-tr", Turkish, Phrases, 10, Mixed, 0.45),
    other("everyday-id", Indonesian, Phrases, 10, Mixed, 0.45),
    other("site-it", Italian, Tags, 5, Mixed, 0.0),
    other("site-nl", Dutch, Tags, 5, Mixed, 0.0),
    other("site-zh", Chinese, Tags, 5, Mixed, 0.0),
    other("site-ja", Japanese, Tags, 5, Mixed, 0.0),
    other("site-ko", Korean, Tags, 5, Mixed, 0.0),
    other("site-pl", Polish, Tags, 5, Mixed, 0.0),
    other("site-sv", Swedish, Tags, 5, Mixed, 0.0),
    other("site-tr", Turkish, Tags, 5, Mixed, 0.0),
    other("site-id", Indonesian, Tags, 5, Mixed, 0.0),
];

/// The English corpora that the ranker of the other languages learns from too.
pub const BORROWED: [Corpus; 5] = [
    other("everyday", English, Phrases, 10, Mixed, 1.0),
    other("duc2001", English, Phrases, 10, News, 0.07),
    other("sites", English, Tags, 5, Mixed, 0.5),
    other("blogs", English, Tags, 5, Blogs, 0.2),
    other("acm", English, Tags, 5, Computing, 0.2),
];

/// Posts, questions, news and articles from the train splits, model-labelled as `everyday` is.
pub const LABELLED: Corpus = other("labelled", English, Phrases, 10, Mixed, 2.7);
/// Abstracts from the train splits, model-labelled likewise.
pub const ABSTRACTS: Corpus = other("abstracts", English, Phrases, 10, Computing, 0.7);
/// Texts as long as a book, likewise.
pub const BOOKS: Corpus = other("books", English, Phrases, 10, Life, 0.12);
/// Minutes, mail, chats and pasted pages that a model wrote and labelled.
pub const WRITTEN: Corpus = other("written", English, Phrases, 10, Mixed, 0.8);

impl Corpus {
    /// Whether its labels follow the guide to model-labelling.
    pub fn is_model_labelled(&self) -> bool {
        self.name.starts_with("everyday")
            || [LABELLED.name, ABSTRACTS.name, BOOKS.name, WRITTEN.name].contains(&self.name)
    }
}
