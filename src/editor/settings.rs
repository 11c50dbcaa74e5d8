//! What the editor remembers between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::menu::{ChangedShortcuts, SUCCESSORS, pass_on_shortcuts};
use crate::design::Style;
use crate::maze::{Exits, Letter, MAX_SIDE};
use crate::measure::Grade;

const VERSION: u32 = 4;
const MOST_RECENT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The field names are stored in the file. To rename one, keep the old name with `#[serde(alias)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    pub scale_percent: u16,
    /// In the system's points, whatever the interface scale.
    pub window_size: (u16, u16),
    /// In the points of the primary monitor.
    pub window_position: Option<(i32, i32)>,
    pub is_maximized: bool,
    pub folder: Option<PathBuf>,
    pub recent: Vec<PathBuf>,
    pub several_exits: bool,
    pub shows_route: bool,
    pub shows_text: bool,
    pub shows_levels: bool,
    /// Whether play mode says if escape is still possible. Version 2 added this and `shortcuts`.
    pub coaches: bool,
    pub shortcuts: ChangedShortcuts,
    /// Version 3 added this and `plays_route`.
    pub shows_welcome: bool,
    /// Whether the route plays by itself when a level is opened.
    pub plays_route: bool,
    /// The index of the level that each recent file last showed. Version 4 added this and the rest.
    pub last_levels: BTreeMap<PathBuf, usize>,
    pub generator: GeneratorSettings,
    /// What is in the box of Find My Bug. Pasted code is kept nowhere else.
    pub program: String,
    /// A code such as `zh`. With none, or one that keymaze does not know, it follows the system.
    pub language: Option<String>,
}

/// What Generate opens on. The default is a small puzzle that needs an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GeneratorSettings {
    pub style: Style,
    pub rows: usize,
    pub columns: usize,
    pub difficulty: Option<Grade>,
    pub keys: usize,
    pub decoys: usize,
    pub seed: u64,
}

impl Default for GeneratorSettings {
    fn default() -> Self {
        let difficulty = Some(Grade::Medium);
        Self { style: Style::Rooms, rows: 13, columns: 13, difficulty, keys: 4, decoys: 1, seed: 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowPlace {
    Maximized,
    Floating { size: (u16, u16), position: Option<(i32, i32)> },
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::System,
            scale_percent: 100,
            window_size: (1280, 800),
            window_position: None,
            is_maximized: false,
            folder: None,
            recent: Vec::new(),
            several_exits: false,
            shows_route: true,
            shows_text: false,
            shows_levels: true,
            coaches: false,
            shortcuts: ChangedShortcuts::new(),
            shows_welcome: true,
            plays_route: true,
            last_levels: BTreeMap::new(),
            generator: GeneratorSettings::default(),
            program: String::new(),
            language: None,
        }
    }
}

impl Settings {
    pub fn exits(&self) -> Exits {
        if self.several_exits { Exits::Several } else { Exits::One }
    }

    /// A newer keymaze's file may hold more than this one would write back.
    pub(super) fn is_from_newer_version(&self) -> bool {
        self.version > VERSION
    }

    /// Clamps extreme values and upgrades an older version, whose missing fields have defaults.
    pub(super) fn within_reason(mut self) -> Self {
        self.version = VERSION;
        self.scale_percent = self.scale_percent.clamp(50, 300);
        self.window_size =
            (self.window_size.0.clamp(640, 8192), self.window_size.1.clamp(400, 8192));
        let GeneratorSettings { rows, columns, keys, decoys, seed, .. } = &mut self.generator;
        [*rows, *columns] = [*rows, *columns].map(|side| side.clamp(1, MAX_SIDE));
        [*keys, *decoys] = [*keys, *decoys].map(|letters| letters.min(Letter::COUNT));
        *seed %= u64::from(u32::MAX);
        self.recent.truncate(MOST_RECENT);
        pass_on_shortcuts(&mut self.shortcuts, SUCCESSORS);
        self
    }

    pub(super) fn place_window(&mut self, place: WindowPlace) {
        self.is_maximized = place == WindowPlace::Maximized;
        if let WindowPlace::Floating { size, position } = place {
            self.window_size = size;
            self.window_position = position;
        }
    }

    /// Makes file dialogs start in this file's folder.
    pub(super) fn visit(&mut self, file: &Path) {
        self.folder = file.parent().map(Path::to_owned);
    }

    pub(super) fn remember(&mut self, file: &Path) {
        self.visit(file);
        self.recent.retain(|recent| recent != file);
        self.recent.insert(0, file.to_owned());
        self.recent.truncate(MOST_RECENT);
        self.last_levels.retain(|file, _| self.recent.contains(file));
    }

    pub(super) fn forget(&mut self, file: &Path) {
        self.recent.retain(|recent| recent != file);
        self.last_levels.remove(file);
    }

    pub(super) fn remember_level(&mut self, file: &Path, index: usize) {
        if self.recent.iter().any(|recent| recent == file) {
            self.last_levels.insert(file.to_owned(), index);
        }
    }
}
