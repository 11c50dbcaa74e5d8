//! What the editor remembers between runs.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::storage::{self, describe};

const VERSION: u32 = 1;
const MOST_RECENT: usize = 10;

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "keymaze")?;
        Some(Self { settings: folders.config_dir().into(), data: folders.data_local_dir().into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// These names are the file's: to rename one, keep the old name with `#[serde(alias)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    pub scale_percent: u16,
    /// In the system's points, whatever the interface scale.
    pub window_size: (u16, u16),
    pub window_position: Option<(i32, i32)>,
    pub is_maximized: bool,
    pub folder: Option<PathBuf>,
    pub recent: Vec<PathBuf>,
    pub several_exits: bool,
    pub shows_route: bool,
    pub shows_text: bool,
    pub shows_levels: bool,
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
        }
    }
}

impl Settings {
    /// Defaults stand in for a damaged file, and limits for absurd values.
    pub fn load(folders: &Folders) -> Self {
        let bytes = storage::read(&folders.settings.join("settings.ron")).unwrap_or_default();
        let mut settings: Self =
            ron::from_str(&crate::format::decode_lossy(&bytes)).unwrap_or_default();
        settings.scale_percent = settings.scale_percent.clamp(50, 300);
        settings.window_size =
            (settings.window_size.0.clamp(640, 8192), settings.window_size.1.clamp(480, 8192));
        settings.recent.truncate(MOST_RECENT);
        settings
    }

    pub(super) fn save(&self, folders: &Folders) -> Result<(), String> {
        // A newer keymaze's file may hold more than this one would write back.
        if self.version > VERSION {
            return Ok(());
        }
        // RON holds only Unicode paths.
        let mut kept = self.clone();
        kept.recent.retain(|path| path.to_str().is_some());
        kept.folder.take_if(|path| path.to_str().is_none());
        let text = ron::ser::to_string_pretty(&kept, ron::ser::PrettyConfig::default())
            .map_err(|error| error.to_string())?;
        fs::create_dir_all(&folders.settings)
            .and_then(|()| {
                storage::replace(&folders.settings.join("settings.ron"), text.as_bytes())
            })
            .map_err(|error| describe(&error))
    }

    pub(super) fn remember(&mut self, path: &Path) {
        self.folder = path.parent().map(Path::to_owned);
        self.recent.retain(|recent| recent != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
