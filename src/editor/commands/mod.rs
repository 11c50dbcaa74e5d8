//! Every command, and the one table that feeds the menus, the shortcuts and the help sheet.
//!
//! Each part of the editor defines, lists and runs its own commands. This file orders the lists.

mod action;
mod search;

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
use crate::translation::{Locale, PerLocale};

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

pub fn menus() -> &'static [Menu] {
    static MENUS: PerLocale<Vec<Menu>> = PerLocale::new();
    MENUS.get_or_init(Locale::current(), build_menus)
}

fn build_menus() -> Vec<Menu> {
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
            tr!("menu-file"),
            vec![FileCommand::items(), ExportCommand::items(), line(), FileCommand::quit_items()],
        ),
        (
            tr!("menu-edit"),
            vec![
                LevelCommand::history_items(),
                line(),
                EditCommand::items(),
                line(),
                submenu(tr!("menu-group-paint"), paint),
            ],
        ),
        (
            tr!("menu-pack"),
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
            tr!("menu-level"),
            vec![
                PlayCommand::items(),
                ViewCommand::coach_items(),
                submenu(tr!("menu-group-walk-the-route"), route),
                line(),
                EditCommand::rename_items(),
                AnalysisCommand::repair_items(),
                line(),
                LevelCommand::shape_items(),
            ],
        ),
        (
            tr!("menu-design"),
            vec![
                DesignCommand::generate_items(),
                PaintCommand::route_items(),
                DesignCommand::items(),
                line(),
                AnalysisCommand::what_if_items(),
            ],
        ),
        (
            tr!("menu-contest"),
            vec![
                BugCommand::items(),
                line(),
                ContestCommand::items(),
                AnalysisCommand::cancel_items(),
            ],
        ),
        (
            tr!("menu-view"),
            vec![
                ViewCommand::maze_items(),
                SearchCommand::items(),
                ViewCommand::full_search_items(),
                line(),
                ViewCommand::window_items(),
            ],
        ),
        (tr!("menu-help"), vec![HelpCommand::items(), line(), ViewCommand::welcome_items()]),
    ];
    menus.map(|(title, lists)| (title, joined(lists))).into()
}

fn joined(lists: Vec<Vec<Item<Command>>>) -> Vec<Item<Command>> {
    lists.into_iter().flatten().collect()
}

pub fn specs() -> impl Iterator<Item = &'static CommandSpec<Command>> {
    static FLAT: PerLocale<Vec<&CommandSpec<Command>>> = PerLocale::new();
    let flatten = || menus().iter().flat_map(|(_, items)| items).flat_map(Item::specs).collect();
    FLAT.get_or_init(Locale::current(), flatten).iter().copied()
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
