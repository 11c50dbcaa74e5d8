//! One page that plays and prints a pack. The player itself is in `assets/player/`.

mod art;
mod messages;

use std::path::Path;

use messages::Messages;
use serde::Serialize;

use crate::control::{Cancelled, Control};
use crate::explain;
use crate::format::{Product, fingerprint, judge_text};
use crate::maze::{Cover, KeySet, Letter, Level, moves_text};
use crate::picture::escaped;
use crate::solve::Solver;
use crate::translation::Locale;
use crate::words::{joined, labelled, visible};

const PAGE: &str = include_str!("../../assets/player/page.html");
const STYLES: [&str; 4] = [
    include_str!("../../assets/player/menu.css"),
    include_str!("../../assets/player/game.css"),
    include_str!("../../assets/player/board.css"),
    include_str!("../../assets/player/print.css"),
];
/// The player's modules, each after those that it imports.
const MODULES: [&str; 17] = [
    include_str!("../../assets/player/rules.js"),
    include_str!("../../assets/player/search.js"),
    include_str!("../../assets/player/walk.js"),
    include_str!("../../assets/player/dom.js"),
    include_str!("../../assets/player/words.js"),
    include_str!("../../assets/player/sights.js"),
    include_str!("../../assets/player/advice.js"),
    include_str!("../../assets/player/art.js"),
    include_str!("../../assets/player/camera.js"),
    include_str!("../../assets/player/board.js"),
    include_str!("../../assets/player/panel.js"),
    include_str!("../../assets/player/progress.js"),
    include_str!("../../assets/player/game.js"),
    include_str!("../../assets/player/gestures.js"),
    include_str!("../../assets/player/menu.js"),
    include_str!("../../assets/player/sheets.js"),
    include_str!("../../assets/player/main.js"),
];
const MOST_NAMED: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageOptions {
    pub cover: Cover,
    pub with_answers: bool,
    pub leaves_out_hints: bool,
    pub leaves_out_failures: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum PublishError {
    #[error("{}", tr!("page-inescapable", levels = .0.len(), list = joined(.0.iter().take(MOST_NAMED), "\n  ")))]
    Inescapable(Vec<String>),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A level as the player reads it: `Level` in `rules.js`.
#[derive(Serialize)]
struct PlayedLevel<'a> {
    name: String,
    deadline: u32,
    rows: Vec<&'a str>,
    best: u32,
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'a str>,
}

/// The cover for a page. A pack with no title gets one from its file's name, such as "One key to
/// ten" for `one-key-to-ten.ron`.
pub fn cover_for(cover: &Cover, file: Option<&Path>) -> Cover {
    let title = match file.and_then(Path::file_stem) {
        _ if !cover.title.is_empty() => cover.title.clone(),
        Some(stem) => title_of_file(&stem.to_string_lossy()),
        None => tr!("page-untitled").into(),
    };
    Cover { title, ..cover.clone() }
}

/// `my-first_pack` becomes "My first pack".
fn title_of_file(stem: &str) -> String {
    let mut title = stem.replace(['-', '_'], " ");
    if let Some(first) = title.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    title
}

pub fn page<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    options: &PageOptions,
    solver: &mut Solver,
    control: &Control,
) -> Result<String, PublishError> {
    let mut played = Vec::new();
    let mut failures = Vec::new();
    // Key a is always included, since the page's rules show it.
    let mut letters = KeySet::NONE.with(Letter::nth(0));
    for (index, level) in levels.into_iter().enumerate() {
        let solution = solver.solve(level, control)?;
        let Some(best) = solution.answer() else {
            let headline = explain::summary(level, &solution).headline();
            failures.push(labelled(visible(&level.label(index)), headline));
            continue;
        };
        let (keys, doors) = level.grid.letters();
        letters = letters.union(keys).union(doors);
        played.push(PlayedLevel {
            name: level.shown_name().into(),
            deadline: level.deadline(),
            rows: level.grid.row_texts().collect(),
            best,
            id: format!("{:x}", fingerprint(judge_text(level).as_bytes())),
            answer: solution.moves().filter(|_| options.with_answers).map(moves_text),
            hint: level.hint(),
        });
    }
    if played.is_empty() || !(failures.is_empty() || options.leaves_out_failures) {
        return Err(PublishError::Inescapable(failures));
    }
    let (art, colours) = art::sprites(letters);
    let (messages, script) = (Messages::new(), script());
    let author = match &*options.cover.author {
        "" => String::new(),
        author => tr!("page-author", author),
    };
    let values: &[(&str, &str)] = &[
        ("language", Locale::current().code()),
        ("title", &escaped(&options.cover.title)),
        ("author", &escaped(&author)),
        ("style", &(colours + &STYLES.concat())),
        ("hints", &(!options.leaves_out_hints).to_string()),
        ("art", &art),
        ("messages", &embedded(&messages.used_by(&script))),
        ("pack", &embedded(&played)),
        ("script", &script),
    ];
    let page = filled(values, &messages);
    Ok(String::from_utf8(Product::Page.signed(page.into_bytes())).expect("the mark is ASCII"))
}

/// JSON in which `<` is escaped, so that a level's name cannot close the `<script>` element.
fn embedded(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain fields serialise").replace('<', "\\u003c")
}

/// Fills the page's `{{name}}` placeholders in one pass, so that no value is taken for one. A name that
/// has no value is the id of a message.
fn filled(values: &[(&str, &str)], messages: &Messages) -> String {
    let fill = |piece: &str| {
        let Some((name, rest)) = piece.split_once("}}") else { return piece.into() };
        let value = values.iter().find(|value| value.0 == name).map(|value| value.1.into());
        value.or_else(|| messages.html(name)).expect("every blank has a value") + rest
    };
    PAGE.split("{{").map(fill).collect()
}

/// Joins the modules into one script, since a page opened from a file cannot import. Each `import`
/// must be on one line.
fn script() -> String {
    let lines = MODULES
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
