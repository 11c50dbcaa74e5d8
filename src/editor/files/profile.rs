//! The user's folders, and the file of settings.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::autosave::Autosave;
use super::messages::FileWarning;
use crate::editor::context::Context;
use crate::editor::settings::Settings;
use crate::format::decode_lossy;
use crate::storage::{self, FileError};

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

    fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.ron")
    }
}

/// The user's settings and folders. The default has no folders, so it stores and recovers nothing.
#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub(super) folders: Option<Folders>,
    is_read_only: bool,
}

impl Profile {
    pub fn load(folders: Folders) -> Self {
        let stored = read(&folders.settings_file());
        Self {
            is_read_only: !may_replace(stored.as_ref()),
            settings: stored.unwrap_or_default().within_reason(),
            folders: Some(folders),
        }
    }

    pub(super) fn warning(&self) -> Option<FileWarning> {
        let folders = self.folders.as_ref().filter(|_| self.is_read_only)?;
        Some(FileWarning::SettingsNotUnderstood(folders.settings_file()))
    }
}

/// Returns the defaults if the file is missing or empty, and `None` if it cannot be read or parsed.
fn read(path: &Path) -> Option<Settings> {
    match storage::read(path) {
        Ok(bytes) if bytes.is_empty() => Some(Settings::default()),
        Ok(bytes) => ron::from_str(&decode_lossy(&bytes)).ok(),
        Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
            .then(Settings::default),
    }
}

fn may_replace(stored: Option<&Settings>) -> bool {
    stored.is_some_and(|settings| !settings.is_from_newer_version())
}

fn write(folders: &Folders, mut settings: Settings) -> io::Result<()> {
    // Read afresh, since another keymaze may have written it meanwhile.
    let path = folders.settings_file();
    if !may_replace(read(&path).as_ref()) {
        return Ok(());
    }
    // RON holds only Unicode paths.
    settings.recent.retain(|path| path.to_str().is_some());
    settings.last_levels.retain(|path, _| path.to_str().is_some());
    settings.folder.take_if(|path| path.to_str().is_none());
    let text =
        ron::ser::to_string_pretty(&settings, Default::default()).map_err(io::Error::other)?;
    std::fs::create_dir_all(&folders.settings)?;
    storage::replace_own(&path, text.as_bytes())
}

/// Keeps the file in step with the settings.
pub struct SettingsFile {
    stored: Settings,
    autosave: Option<Autosave<Folders>>,
}

impl SettingsFile {
    pub fn new(profile: &Profile) -> Self {
        let folders = profile.folders.clone().filter(|_| !profile.is_read_only);
        Self { stored: profile.settings.clone(), autosave: folders.map(Autosave::new) }
    }

    pub fn follow(&mut self, settings: &Settings, context: &mut Context<'_>) {
        let Some(autosave) = &mut self.autosave else { return };
        autosave.receive(FileWarning::SettingsNotSaved, context);
        if self.stored != *settings {
            self.stored = settings.clone();
            let settings = settings.clone();
            autosave.schedule(context.workers, move |folders| {
                write(folders, settings.clone())
                    .map_err(FileError::writing(&folders.settings_file()))
            });
        }
    }
}
