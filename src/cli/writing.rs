//! Writing the files named on the command line. The gate in `storage` decides what may be replaced.

use std::io::ErrorKind;
use std::path::Path;

use super::Failure;
use super::interrupt::cancelled_by_interrupt;
use super::output::{print, tell, warn_of_losses};
use super::paths::is_standard_stream;
use crate::control::Control;
use crate::format::{Dialect, Format};
use crate::maze::{Cover, Level, has_comments};
use crate::storage::{self, Consent, Edit, FileError, NotWritten, Origin};
use crate::words::alternatives;

/// The flag that every command which writes a file has.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Writer {
    /// Replace the output file even if that loses what it holds
    #[arg(long)]
    force: bool,
}

impl Writer {
    /// Writes a pack that came from `origin`, and warns of what its format cannot store.
    pub fn write_pack(
        self,
        path: &Path,
        origin: Option<&Origin>,
        cover: &Cover,
        levels: &[Level],
        dialect: Dialect,
    ) -> Result<(), Failure> {
        let style = storage::style_for(path, origin, dialect);
        let text = style
            .text(cover, levels)
            .map_err(|error| Failure::Unwritable(path.to_owned(), error))?;
        self.write(path, text.as_bytes(), origin.map(|origin| Edit { origin, style }))?;
        if style.format == Format::Judge {
            warn_of_lost_texts(cover, levels);
            warn_of_losses(levels, dialect);
        }
        Ok(())
    }

    pub fn write(self, path: &Path, bytes: &[u8], edit: Option<Edit<'_>>) -> Result<(), Failure> {
        if is_standard_stream(path) {
            return print(bytes);
        }
        // Ctrl+C must not leave a temporary file behind. A pipe has none, and may block for ever.
        let control =
            if storage::is_special(path) { Control::default() } else { cancelled_by_interrupt()? };
        let consent = if self.force { Consent::Anything } else { Consent::Nothing };
        Ok(storage::write(path, bytes, edit, consent, &control)?)
    }
}

impl From<NotWritten> for Failure {
    fn from(why: NotWritten) -> Self {
        match why {
            NotWritten::WouldLose(refusal) => Self::WouldLose(refusal),
            NotWritten::Failed(FileError::Write(_, error))
                if error.kind() == ErrorKind::BrokenPipe =>
            {
                Self::ClosedPipe
            }
            NotWritten::Failed(error) => error.into(),
        }
    }
}

fn warn_of_lost_texts(cover: &Cover, levels: &[Level]) {
    let texts = [
        (tr!("cli-lost-names"), levels.iter().any(|level| !level.name.is_numbered())),
        (tr!("cli-lost-hints"), levels.iter().any(|level| level.hint().is_some())),
        (tr!("cli-lost-cover"), cover.has_title_or_author()),
        (tr!("cli-lost-comments"), has_comments(cover, levels)),
    ];
    let lost = alternatives(texts.iter().filter(|(_, is_lost)| *is_lost).map(|(name, _)| name));
    if !lost.is_empty() {
        tell(tr!("cli-texts-dropped", lost));
    }
}
