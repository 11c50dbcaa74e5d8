//! Every command, and the one table that feeds the menus, the shortcuts and the help sheet.
//!
//! Each part of the editor defines, lists and runs its own commands. This file orders the lists.

mod action;
mod search;

use std::sync::LazyLock;

pub use action::Action;
pub use search::{CommandMatch, search};

use super::analysis::AnalysisCommand;
use super::bug_finder::BugCommand;
use super::contest::ContestCommand;
use super::design::DesignCommand;
use super::export::ExportCommand;
use super::files::FileCommand;
use super::help::HelpCommand;
use super::intent::{Intent, Mode, Reaction};
use super::interaction::{EditCommand, PaintCommand, PlayCommand};
use super::levels::LevelCommand;
use super::menu::{ChangedShortcuts, CommandSpec, Item};
use super::search::SearchCommand;
use super::view::{PlaybackCommand, ViewCommand};

macro_rules! commands {
    ($($area:ident($command:ty)),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $($area($command)),*
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$area(command)
            }
        })*

        impl Command {
            pub fn intent(self) -> Intent {
                match self {
                    $(Self::$area(command) => command.intent()),*
                }
            }
        }
    };
}

commands! {
    File(FileCommand),
    Edit(EditCommand),
    Paint(PaintCommand),
    Play(PlayCommand),
    Level(LevelCommand),
    Analysis(AnalysisCommand),
    Design(DesignCommand),
    Search(SearchCommand),
    Playback(PlaybackCommand),
    View(ViewCommand),
    Bug(BugCommand),
    Contest(ContestCommand),
    Export(ExportCommand),
    Help(HelpCommand),
}

/// A menu's title and its items.
type Menu = (&'static str, Vec<Item<Command>>);

pub static MENUS: LazyLock<Vec<Menu>> = LazyLock::new(|| {
    let line = || vec![Item::Separator];
    let submenu = |title, lists: Vec<Vec<_>>| vec![Item::Submenu(title, joined(lists))];
    let paint = vec![
        PaintCommand::palette_items(),
        line(),
        PaintCommand::symmetry_items(),
        ViewCommand::exits_items(),
        PaintCommand::cursor_items(),
    ];
    let route = vec![
        PlaybackCommand::items(),
        line(),
        ViewCommand::playback_items(),
        AnalysisCommand::rival_items(),
    ];
    let menus = [
        (
            "File",
            vec![FileCommand::items(), ExportCommand::items(), line(), FileCommand::quit_items()],
        ),
        (
            "Edit",
            vec![
                LevelCommand::history_items(),
                line(),
                EditCommand::items(),
                line(),
                submenu("Paint", paint),
            ],
        ),
        (
            "Pack",
            vec![
                ViewCommand::overview_items(),
                line(),
                LevelCommand::pack_items(),
                AnalysisCommand::pack_items(),
                line(),
                ViewCommand::level_items(),
            ],
        ),
        (
            "Level",
            vec![
                PlayCommand::items(),
                ViewCommand::coach_items(),
                submenu("Walk the Route", route),
                line(),
                EditCommand::rename_items(),
                AnalysisCommand::repair_items(),
                line(),
                LevelCommand::shape_items(),
            ],
        ),
        (
            "Design",
            vec![
                DesignCommand::generate_items(),
                PaintCommand::route_items(),
                DesignCommand::items(),
                line(),
                AnalysisCommand::what_if_items(),
            ],
        ),
        (
            "Contest",
            vec![
                BugCommand::items(),
                line(),
                ContestCommand::items(),
                AnalysisCommand::cancel_items(),
            ],
        ),
        (
            "View",
            vec![
                ViewCommand::maze_items(),
                SearchCommand::items(),
                ViewCommand::full_search_items(),
                line(),
                ViewCommand::window_items(),
            ],
        ),
        ("Help", vec![HelpCommand::items(), line(), ViewCommand::welcome_items()]),
    ];
    menus.map(|(title, lists)| (title, joined(lists))).into()
});

fn joined(lists: Vec<Vec<Item<Command>>>) -> Vec<Item<Command>> {
    lists.into_iter().flatten().collect()
}

pub fn specs() -> impl Iterator<Item = &'static CommandSpec<Command>> {
    static FLAT: LazyLock<Vec<&CommandSpec<Command>>> =
        LazyLock::new(|| MENUS.iter().flat_map(|(_, items)| items).flat_map(Item::specs).collect());
    FLAT.iter().copied()
}

/// The other commands that share a shortcut with `spec` and work in the same mode.
pub fn clashes<'a>(
    spec: &'a CommandSpec<Command>,
    changed_shortcuts: &'a ChangedShortcuts,
) -> impl Iterator<Item = &'static CommandSpec<Command>> + use<'a> {
    let works = |spec: &CommandSpec<Command>, mode| {
        let intent = spec.command.intent();
        intent.reaction(mode) != Reaction::Refuse && !intent.yields_keys(mode)
    };
    specs().filter(move |other| {
        other.command != spec.command
            && other
                .shortcuts(changed_shortcuts)
                .iter()
                .any(|shortcut| spec.shortcuts(changed_shortcuts).contains(shortcut))
            && Mode::LASTING.into_iter().any(|mode| works(spec, mode) && works(other, mode))
    })
}
