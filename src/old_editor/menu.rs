//! The one table of commands, which feeds the menus, the shortcuts and the help sheet.

use std::sync::LazyLock;

use super::{Command, Edge, Overlay, Scope, Theme, Tool};
use crate::examples::Example;
use crate::maze::{Direction, Letter, Tile, Transform};
use crate::words::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Editing,
    Playing,
}

#[derive(Debug)]
pub struct Spec {
    pub command: Command,
    pub label: String,
    /// Such as "Ctrl+Shift+S"; menus show the first. A lone symbol is matched as typed text, so
    /// that it works on every keyboard layout.
    pub shortcuts: Vec<String>,
    /// `None` for both.
    only_in: Option<Mode>,
}

impl Spec {
    pub fn works_in(&self, mode: Mode) -> bool {
        self.only_in.is_none_or(|only| only == mode)
    }
}

#[derive(Debug)]
pub enum Item {
    Command(Spec),
    Separator,
    Submenu(&'static str, Vec<Item>),
    RecentFiles,
}

pub static MENUS: LazyLock<Vec<(&str, Vec<Item>)>> = LazyLock::new(|| {
    let examples =
        Example::ALL.map(|example| always(Command::Example(example), example.title(), ""));
    vec![
        ("File", file()),
        ("Edit", edit()),
        ("Paint", paint()),
        ("Level", level()),
        ("Route", route()),
        ("View", view()),
        ("Contest", contest()),
        ("Examples", examples.into()),
        ("Help", vec![always(Command::Help, "Rules and Shortcuts", "F1")]),
    ]
});

impl Item {
    pub fn specs(&self) -> Vec<&Spec> {
        match self {
            Self::Command(spec) => vec![spec],
            Self::Submenu(_, items) => items.iter().flat_map(Self::specs).collect(),
            Self::Separator | Self::RecentFiles => Vec::new(),
        }
    }
}

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    static FLAT: LazyLock<Vec<&Spec>> =
        LazyLock::new(|| MENUS.iter().flat_map(|(_, items)| items).flat_map(Item::specs).collect());
    FLAT.iter().copied()
}

/// `shortcuts` are separated by blanks.
fn item(command: Command, label: &str, shortcuts: &str, only_in: Option<Mode>) -> Item {
    let shortcuts = shortcuts.split_whitespace().map(String::from).collect();
    Item::Command(Spec { command, label: label.into(), shortcuts, only_in })
}

fn always(command: Command, label: &str, shortcuts: &str) -> Item {
    item(command, label, shortcuts, None)
}

fn editing(command: Command, label: &str, shortcuts: &str) -> Item {
    item(command, label, shortcuts, Some(Mode::Editing))
}

fn playing(command: Command, label: &str, shortcuts: &str) -> Item {
    item(command, label, shortcuts, Some(Mode::Playing))
}

fn file() -> Vec<Item> {
    vec![
        always(Command::New, "New", "Ctrl+N"),
        always(Command::Open, "Open…", "Ctrl+O"),
        always(Command::OpenTyped, "Open by Typed Path…", "Ctrl+L"),
        Item::RecentFiles,
        Item::Separator,
        always(Command::Save, "Save", "Ctrl+S"),
        always(Command::SaveAs, "Save As…", "Ctrl+Shift+S"),
        always(Command::SaveTyped, "Save by Typed Path…", "Ctrl+Shift+L"),
        Item::Separator,
        always(Command::Import, "Import Files…", "Ctrl+I"),
        always(Command::ImportText, "Import Text or Bare Rows…", "Ctrl+Shift+I"),
        always(Command::Export(Scope::Level), "Export Level as Judge Text…", "Ctrl+E"),
        always(Command::Export(Scope::Pack), "Export Pack as Judge Text…", "Ctrl+Shift+E"),
        always(Command::ExportPicture, "Export Picture…", "Ctrl+P"),
        Item::Separator,
        always(Command::Quit, "Quit", "Ctrl+Q"),
    ]
}

fn turns(command: fn(Transform) -> Command, shortcuts: [&str; 4]) -> Vec<Item> {
    let turns = [
        (Transform::FlipLeftRight, "Flip Left to Right"),
        (Transform::FlipUpDown, "Flip Top to Bottom"),
        (Transform::Clockwise, "Rotate Right"),
        (Transform::Anticlockwise, "Rotate Left"),
    ];
    turns
        .into_iter()
        .zip(shortcuts)
        .map(|((turn, label), keys)| editing(command(turn), label, keys))
        .collect()
}

fn edit() -> Vec<Item> {
    vec![
        editing(Command::Undo, "Undo", "Ctrl+Z"),
        editing(Command::Redo, "Redo", "Ctrl+Shift+Z Ctrl+Y"),
        Item::Separator,
        editing(Command::Cut, "Cut", "Ctrl+X"),
        always(Command::Copy, "Copy", "Ctrl+C"),
        always(Command::Paste, "Paste", "Ctrl+V"),
        editing(Command::Delete, "Delete", "Delete Backspace"),
        Item::Separator,
        editing(Command::SelectAll, "Select All", "Ctrl+A"),
        always(Command::Escape, "Deselect or Abandon", "Esc"),
        Item::Submenu("Turn Selection", turns(Command::TurnSelection, ["X", "Y", "Z", "Shift+Z"])),
        Item::Separator,
        always(Command::CopyJudgeText(Scope::Level), "Copy Level as Judge Text", "Ctrl+Shift+C"),
        always(Command::CopyJudgeText(Scope::Pack), "Copy Pack as Judge Text", "Ctrl+J"),
    ]
}

fn paint() -> Vec<Item> {
    let tile = |tile: Tile, keys: &str| editing(Command::Tile(tile), &capitalised(tile), keys);
    let keys = Letter::all().map(|letter| tile(Tile::Key(letter), &letter.door().to_string()));
    let doors =
        Letter::all().map(|letter| tile(Tile::Door(letter), &format!("Shift+{}", letter.door())));
    let by_direction =
        |command: fn(Direction) -> Command, verb: &'static str, modifier: &'static str| {
            Direction::ALL.map(|direction| {
                let word = capitalised(direction.word());
                editing(command(direction), &format!("{verb} {word}"), &format!("{modifier}{word}"))
            })
        };
    let cursor = by_direction(Command::MoveCursor, "Move", "").into_iter().chain(by_direction(
        Command::DragCursor,
        "Drag",
        "Shift+",
    ));
    let tools = (1..)
        .zip(Tool::ALL)
        .map(|(digit, tool)| editing(Command::Tool(tool), tool.name(), &format!("{digit}")));
    // The letters are for layouts where a symbol is a dead key or hard to reach.
    let rest = [
        Item::Separator,
        tile(Tile::Floor, "."),
        tile(Tile::Wall, "* W"),
        tile(Tile::Start, "@ S"),
        tile(Tile::Exit, "^ O"),
        Item::Submenu("Key", keys.collect()),
        Item::Submenu("Door", doors.collect()),
        Item::Separator,
        always(Command::SeveralExits, "Allow Several Exits", ""),
        Item::Submenu(
            "Cell Cursor",
            cursor.chain([editing(Command::PaintAtCursor, "Paint at Cursor", "Enter")]).collect(),
        ),
    ];
    tools.chain(rest).collect()
}

fn level() -> Vec<Item> {
    let rows_and_columns = vec![
        editing(Command::InsertRow(Edge::Before), "Insert Row Above Cursor", "Ctrl+Shift+Up"),
        editing(Command::InsertRow(Edge::After), "Insert Row Below Cursor", "Ctrl+Shift+Down"),
        editing(
            Command::InsertColumn(Edge::Before),
            "Insert Column Left of Cursor",
            "Ctrl+Shift+Left",
        ),
        editing(
            Command::InsertColumn(Edge::After),
            "Insert Column Right of Cursor",
            "Ctrl+Shift+Right",
        ),
        editing(Command::DeleteRow, "Delete Row at Cursor", "Ctrl+K"),
        editing(Command::DeleteColumn, "Delete Column at Cursor", "Ctrl+Shift+K"),
    ];
    vec![
        always(Command::AddLevel, "Add Level", "Ctrl+Shift+N"),
        always(Command::DuplicateLevel, "Duplicate Level", "Ctrl+D"),
        editing(Command::RenameLevel, "Rename Level", "F2"),
        always(Command::DeleteLevel, "Delete Level", "Ctrl+Shift+D"),
        always(Command::MoveLevel(Edge::Before), "Move Level Up", "Alt+Up"),
        always(Command::MoveLevel(Edge::After), "Move Level Down", "Alt+Down"),
        always(Command::GoToLevel(Edge::Before), "Previous Level", "PageUp"),
        always(Command::GoToLevel(Edge::After), "Next Level", "PageDown"),
        Item::Separator,
        editing(Command::Resize, "Resize…", "Ctrl+R"),
        Item::Submenu("Rows and Columns", rows_and_columns),
        Item::Submenu(
            "Turn Level",
            turns(Command::TurnLevel, ["Alt+X", "Alt+Y", "Alt+Z", "Alt+Shift+Z"]),
        ),
        editing(Command::WallBorder, "Wall the Border", "Ctrl+B"),
        editing(Command::SwapLetters, "Swap Two Letters…", "Ctrl+Shift+W"),
        Item::Separator,
        editing(Command::TightenDeadline, "Set the Tightest t", "T"),
        editing(Command::ApplyFirstRepair, "Apply the First Repair", "Ctrl+Enter"),
    ]
}

fn route() -> Vec<Item> {
    let walk = Direction::ALL.into_iter().zip(["W", "S", "A", "D"]).map(|(direction, letter)| {
        let word = capitalised(direction.word());
        playing(Command::Walk(direction), &format!("Walk {word}"), &format!("{word} {letter}"))
    });
    vec![
        editing(Command::PlayPause, "Play or Pause", "Space"),
        editing(Command::Step(Edge::Before), "Step Back", "Ctrl+Left"),
        editing(Command::Step(Edge::After), "Step Forward", "Ctrl+Right"),
        editing(Command::Rewind, "Rewind", "Home"),
        editing(Command::Faster, "Faster", "+ ="),
        editing(Command::Slower, "Slower", "-"),
        Item::Separator,
        always(Command::CopyMoves, "Copy Moves as UDLR", "Ctrl+U"),
        Item::Separator,
        always(Command::PlayMode, "Play It Yourself", "P F5"),
        Item::Submenu("Walk", walk.collect()),
        playing(Command::TakeBack, "Take Back a Step", "Backspace Ctrl+Z"),
        playing(Command::Restart, "Restart", "R"),
        playing(Command::Hint, "Show the Best Step", "H"),
    ]
}

fn view() -> Vec<Item> {
    let themes =
        [(Theme::System, "Follow the System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let scales = [80, 100, 125, 150, 200]
        .map(|percent| always(Command::Scale(percent), &format!("{percent}%"), ""));
    vec![
        always(Command::ZoomIn, "Zoom In", "Ctrl+= Ctrl+Plus Ctrl+Shift+Plus"),
        always(Command::ZoomOut, "Zoom Out", "Ctrl+-"),
        always(Command::Fit, "Fit to Window", "Ctrl+0"),
        Item::Separator,
        editing(Command::ShowRoute, "Route", "R"),
        editing(Command::Overlay(Overlay::WhatIf), "What-If Overlay", "Q"),
        editing(Command::ComputeVisible, "Compute What-If for Visible Cells", "Shift+Q"),
        editing(Command::Overlay(Overlay::Earliest), "Earliest-Minute Overlay", "M"),
        Item::Separator,
        always(Command::TextPanel, "Judge Text Panel", "Ctrl+T"),
        always(Command::LevelList, "Level List", "Ctrl+Shift+T"),
        always(Command::OnlyFailing, "Only Levels That Fail", "Ctrl+F"),
        Item::Separator,
        Item::Submenu(
            "Theme",
            themes.map(|(theme, label)| always(Command::Theme(theme), label, "")).into(),
        ),
        Item::Submenu("Interface Scale", scales.into()),
    ]
}

fn contest() -> Vec<Item> {
    vec![
        always(Command::Generate, "Generate Levels…", "Ctrl+G"),
        always(Command::ExportTests, "Export Tests…", "F7"),
        always(Command::Stress, "Test a Program…", "F8"),
        Item::Separator,
        always(Command::CancelWork, "Cancel Background Work", "Shift+Esc"),
    ]
}
