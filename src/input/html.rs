//! Finds the HTML tags and entities that are left in a plain string, as in a feed or a CMS field.

use crate::{Markup, Span};

const INLINE: &str = "a abbr b bdi big cite code del dfn em font i img ins kbd mark q s small \
                      span strike strong sub sup tt u wbr";
const BLOCKS: &str =
    "blockquote br dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p table tbody td th thead tr ul";
/// These have no closing tag.
const VOID: &str = "br hr img wbr";

/// The names of the characters from U+00C0 on, in order.
const LETTERS: &str = "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml \
    Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute \
    Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute \
    ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash \
    ugrave uacute ucirc uuml yacute thorn yuml";
const SIGN_NAMES: &str =
    "amp lt gt quot apos nbsp lsquo rsquo ldquo rdquo laquo raquo ndash mdash hellip oelig";
const SIGNS: &str = "&<>\"' ‘’“”«»–—…œ";

/// In bytes.
const LONGEST_TAG: usize = 2000;
const LONGEST_ENTITY: usize = 10;

/// A tag counts only if the text closes one of its name: `vector<i>` and "the `<div>` element" stay.
pub fn markup(text: &str) -> Vec<Markup> {
    let (mut found, mut closed) = (Vec::new(), Vec::new());
    for start in memchr::memchr2_iter(b'<', b'&', text.as_bytes()) {
        let rest = &text[start + 1..];
        let is_tag = text.as_bytes()[start] == b'<';
        let Some((length, name, shown)) = (if is_tag { tag(rest) } else { entity(rest) }) else {
            continue;
        };
        let is_sure = !is_tag || rest.starts_with('/') || place(VOID, name).is_some();
        if is_sure && !closed.contains(&name) {
            closed.push(name);
        }
        found.push((name, Markup { span: Span { start, end: start + length + 2 }, text: shown }));
    }
    found.into_iter().filter(|(name, _)| closed.contains(name)).map(|(_, piece)| piece).collect()
}

/// The length of what stands between the delimiters, a tag's name, and what a reader sees.
type Piece = (usize, &'static str, String);

fn tag(rest: &str) -> Option<Piece> {
    let length = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b'>' || byte == b'<')?;
    let inside = rest[..length].trim_matches('/');
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    // "a<b and c>d" has no attributes.
    if !rest[length..].starts_with('>') || !attributes.is_empty() && !attributes.contains('=') {
        return None;
    }
    let among = |names: &'static str| names.split(' ').find(|it| it.eq_ignore_ascii_case(name));
    let (name, shown) = match among(INLINE) {
        Some(name) => (name, ""),
        None => among(BLOCKS).map(|name| (name, if name == "br" { "\n" } else { "\n\n" }))?,
    };
    Some((length, name, shown.into()))
}

fn entity(rest: &str) -> Option<Piece> {
    let length = rest.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')?;
    let name = &rest[..length];
    let shown = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => char::from_u32(u32::from_str_radix(&name[2..], 16).ok()?),
        [b'#', ..] => char::from_u32(name[1..].parse().ok()?),
        _ => match place(LETTERS, name) {
            Some(at) => char::from_u32(0xc0 + at as u32),
            None => SIGNS.chars().nth(place(SIGN_NAMES, name)?),
        },
    };
    Some((length, "", shown?.into()))
}

fn place(names: &str, name: &str) -> Option<usize> {
    names.split(' ').position(|known| known == name)
}
