//! `stress --add-to`: the pack that a failing input is added to.

use std::io::ErrorKind;
use std::path::Path;

use super::Failure;
use super::paths::is_standard_stream;
use super::writing::Writer;
use crate::format::{self, Dialect, FileStyle, Pack};
use crate::maze::Level;
use crate::storage::{self, Consent, Edit, Loss, Origin};

/// How often to start again if another program changes the pack between reading and writing.
const MOST_RETRIES: usize = 20;

/// Fails if no level could be added, or if adding one would lose anything.
pub fn check(path: &Path, dialect: Dialect) -> Result<(), Failure> {
    let file = GrowingPack::read(path, dialect)?;
    // Try a level that the pack already holds, to learn whether it can take more.
    let Some(first) = file.pack.levels.first() else { return Ok(()) };
    let text = file.text_with(std::slice::from_ref(first))?;
    let checked = storage::check(path, text.as_bytes(), Some(file.edit()), Consent::Nothing);
    match checked.map_err(Failure::from) {
        // The pack is read again before anything is added.
        Err(failure) if is_about_changes(&failure) => Ok(()),
        outcome => outcome.map_err(without_advice_to_force),
    }
}

/// Returns false if the pack already holds the levels, one after the other.
pub fn add(path: &Path, levels: &[Level], dialect: Dialect) -> Result<bool, Failure> {
    let attempt = || {
        let file = GrowingPack::read(path, dialect)?;
        let text = |levels| format::write_in(dialect, levels).ok();
        if file.pack.levels.windows(levels.len()).any(|held| text(held) == text(levels)) {
            return Ok(false);
        }
        Writer::default().write(path, file.text_with(levels)?.as_bytes(), Some(file.edit()))?;
        Ok(true)
    };
    let mut outcome = attempt();
    for _ in 0..MOST_RETRIES {
        if outcome.as_ref().is_err_and(is_about_changes) {
            outcome = attempt();
        }
    }
    outcome.map_err(without_advice_to_force)
}

fn is_about_changes(failure: &Failure) -> bool {
    matches!(failure, Failure::WouldLose(refusal) if matches!(refusal.loss, Loss::Changes(_)))
}

/// `--add-to` only adds, so it has no `--force`.
fn without_advice_to_force(failure: Failure) -> Failure {
    if let Failure::WouldLose(refusal) = failure { Failure::CannotAdd(refusal) } else { failure }
}

struct GrowingPack {
    origin: Origin,
    /// It has no levels if the file is empty or does not exist yet.
    pack: Pack,
    has_crlf: bool,
}

impl GrowingPack {
    fn read(path: &Path, dialect: Dialect) -> Result<Self, Failure> {
        if is_standard_stream(path) {
            return Err(Failure::AddToStream);
        }
        let has_folder = path.with_file_name(".").is_dir();
        let bytes = match storage::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && has_folder => Vec::new(),
            bytes => bytes.map_err(|error| Failure::Input(path.to_owned(), error))?,
        };
        let pack = if bytes.trim_ascii().is_empty() {
            Pack { style: FileStyle::for_path(path, dialect), ..Pack::of(Vec::new()) }
        } else {
            format::read_in(format::dialect_of_tests(dialect, &bytes), &bytes)
                .map_err(|error| Failure::BadInput(path.to_owned(), error))?
        };
        let has_crlf = format::decode_lossy(&bytes).contains("\r\n");
        Ok(Self { origin: Origin::of(path, &bytes, &pack), pack, has_crlf })
    }

    fn edit(&self) -> Edit<'_> {
        Edit { origin: &self.origin, style: self.pack.style }
    }

    fn text_with(&self, added: &[Level]) -> Result<String, Failure> {
        let Pack { style, cover, levels, .. } = &self.pack;
        let text = style.text(cover, levels.iter().chain(added)).and_then(|text| {
            let text = if self.has_crlf { text.replace('\n', "\r\n") } else { text };
            format::check_limits(0, text.len()).map(|()| text)
        });
        text.map_err(|error| Failure::Unwritable(self.origin.path.clone(), error))
    }
}
