//! The editor without its window: everything here can be driven and tested with no display.
//!
//! The window reads an [`Editor`], queues [`Action`]s, and carries out its [`Request`]s.

mod action;
mod analysis;
mod clipboard;
mod command;
mod dialog;
mod dispatch;
mod document;
mod files;
mod findings;
mod game;
mod gesture;
mod history;
mod jobs;
mod lane;
mod mend;
mod menu;
mod opening;
mod painting;
mod playback;
mod recovery;
mod saving;
mod settings;
mod tool;
mod watch;

use std::collections::VecDeque;
use std::sync::Arc;

pub use action::{Action, Field, Next, Press, Purpose, Request, Scope};
pub use analysis::{Analysis, MOST_CELLS_UNASKED};
pub use command::{Command, Edge};
pub use dialog::{Dialog, Question};
pub use document::{Brief, Document, Entry};
pub use findings::{CellMap, Fix, Overlay, Solved};
pub use game::Game;
pub use jobs::{Job, StressForm, TestsForm};
pub use mend::Mend;
pub use menu::{Item, MENUS, Mode, Spec, specs};
pub use playback::Playback;
pub use settings::{Folders, Settings, Theme};
pub use tool::{Spot, Tool};

use crate::examples::Example;
use crate::maze::{Area, Exits, Level, Position, Tile};

/// Asks the window for a frame; called from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The level of the first example that the editor opens on.
const SHOWPIECE: usize = 5;

pub struct Editor {
    pub document: Document,
    pub analysis: Analysis,
    pub playback: Playback,
    pub settings: Settings,
    pub tool: Tool,
    pub tile: Tile,
    /// The cell that keyboard painting and the row and column commands act on.
    pub cursor: Position,
    /// Whether the keyboard moved the cursor last, and not the pointer.
    pub is_cursor_shown: bool,
    pub hovered: Option<Position>,
    pub selection: Option<Area>,
    pub overlay: Overlay,
    pub only_failing: bool,
    /// The cells on screen, as the canvas last saw them.
    pub visible: Area,
    /// The walk, in play mode.
    pub game: Option<Game>,
    /// The first is shown.
    pub dialogs: VecDeque<Dialog>,
    /// What the last action did, for the status line.
    pub notice: Option<String>,
    /// Shown until it is dismissed.
    pub warning: Option<String>,
    pub job: Option<Job>,
    pub requests: Vec<Request>,
    gesture: Option<gesture::Gesture>,
    /// Where the last stroke ended, for Shift+click.
    last_painted: Option<Spot>,
    folders: Option<Folders>,
    recovery: recovery::Recovery,
    watch: watch::Watch,
    forms: jobs::Forms,
    /// The level and the document version that `follow_document` last saw.
    followed: (u64, u64),
    wake: Wake,
}

impl Editor {
    /// With no `folders`, nothing is remembered and nothing recovered.
    pub fn new(folders: Option<Folders>, wake: Wake) -> Self {
        let mut document = Document::new(Example::Tour.levels());
        document.select(SHOWPIECE);
        let mut editor = Self {
            document,
            analysis: Analysis::new(&wake),
            playback: Playback::default(),
            settings: folders.as_ref().map(Settings::load).unwrap_or_default(),
            tool: Tool::Brush,
            tile: Tile::Wall,
            cursor: Position::default(),
            is_cursor_shown: false,
            hovered: None,
            selection: None,
            overlay: Overlay::None,
            only_failing: false,
            visible: Area::default(),
            game: None,
            dialogs: VecDeque::new(),
            notice: None,
            warning: None,
            job: None,
            requests: Vec::new(),
            gesture: None,
            last_painted: None,
            recovery: recovery::Recovery::new(folders.as_ref(), &wake),
            folders,
            watch: watch::Watch::new(&wake),
            forms: jobs::Forms::default(),
            followed: (u64::MAX, 0),
            wake,
        };
        editor.offer_recovery();
        editor.follow_document();
        editor
    }

    /// Opens what the command line named; `level` counts from 0.
    pub fn start_with(&mut self, file: Option<std::path::PathBuf>, level: Option<usize>) {
        match file {
            Some(path) if path.as_os_str() == "-" => self.open_standard_input(),
            Some(path) => self.open(&path),
            None => {}
        }
        if let Some(level) = level {
            self.act(Action::SelectLevel(level));
            if self.document.current() != level {
                self.warning =
                    Some(format!("There is no level {}, so the last is open.", level + 1));
            }
        }
    }

    /// The open level, with any gesture in progress applied.
    pub fn level(&self) -> &Level {
        self.document.shown().level()
    }

    pub fn exits(&self) -> Exits {
        if self.settings.several_exits { Exits::Several } else { Exits::One }
    }

    /// What the tool paints, or the tile in hand if it paints nothing.
    pub fn what_if_tile(&self) -> Tile {
        self.tool.tile(self.tile).unwrap_or(self.tile)
    }

    pub fn mode(&self) -> Mode {
        if self.game.is_some() { Mode::Playing } else { Mode::Editing }
    }

    /// The cell that the pointer or the keyboard is on.
    pub fn pointed_cell(&self) -> Option<Position> {
        let at = if self.is_cursor_shown { Some(self.cursor) } else { self.hovered };
        at.filter(|&at| self.level().grid.contains(at))
    }

    pub fn act(&mut self, action: Action) {
        self.dispatch(action);
        self.follow_document();
    }

    /// Takes in whatever background work has finished.
    pub fn poll(&mut self) {
        for failure in self.analysis.receive().into_iter().chain(self.recovery.failures()) {
            self.warning = Some(failure);
        }
        self.poll_job();
        if self.gesture.is_none() && self.dialogs.is_empty() && self.watch.has_changed() {
            self.react_to_disk();
        }
        self.follow_document();
    }

    /// Waits for all background work. For tests and benchmarks: the window never waits.
    pub fn settle(&mut self) {
        self.poll();
        while !self.analysis.is_idle() || self.job.is_some() {
            std::thread::sleep(std::time::Duration::from_micros(200));
            self.poll();
        }
    }

    pub fn save_settings(&mut self) {
        if let Some(Err(why)) = self.folders.as_ref().map(|folders| self.settings.save(folders)) {
            self.warning = Some(format!("The settings could not be saved: {why}"));
        }
    }

    /// Brings everything that depends on the document into line with it.
    fn follow_document(&mut self) {
        let now = (self.document.shown().id, self.document.version());
        let (level_before, version_before) = std::mem::replace(&mut self.followed, now);
        let is_other_level = level_before != now.0;
        if is_other_level {
            (self.selection, self.last_painted) = (None, None);
        }
        if self.analysis.follow(&self.document) {
            // An edit rewinds, so that the level is seen as it starts, with its doors shut.
            self.playback.restart(is_other_level);
            self.game = None;
            let area = self.level().grid.area();
            self.selection =
                self.selection.take().and_then(|selection| selection.intersection(&area));
            self.cursor = Position::new(
                self.cursor.row.min(area.rows.end - 1),
                self.cursor.column.min(area.columns.end - 1),
            );
        }
        if version_before != now.1 {
            self.recovery.follow(&self.document);
            self.watch.follow(self.document.path());
        }
        let exits = self.exits();
        let brush = self.what_if_tile();
        let pointed = self.pointed_cell().filter(|_| {
            self.gesture.is_none() && self.game.is_none() && self.tool.tile(self.tile).is_some()
        });
        self.analysis.follow_pointer(pointed, brush, exits);
        self.analysis.follow_overlay(self.overlay, brush, exits);
        if let Some(game) = &self.game {
            self.analysis.follow_walker(game.trail.end());
        }
    }
}
