//! `keymaze export-tests`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::choice::one_of;
use super::input::Input;
use super::interrupt::cancel_on_interrupt;
use super::output::{Progress, tell, warn_of_losses};
use super::{Outcome, Status};
use crate::contest::export::{self, Layout};
use crate::format::Dialect;

#[derive(clap::Args)]
pub struct Options {
    /// Judge text or RON; every level must be judge-legal
    file: PathBuf,
    /// The folder to write into; no file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_parser = one_of::<Layout>(), default_value_t)]
    layout: Layout,
    /// Levels in each input file
    #[arg(long, value_name = "N", default_value = "1")]
    per_file: NonZeroUsize,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let levels = Input::read(&options.file, dialect, 1)?.levels;
    let mut progress = Progress::new("exported");
    let report = |done| progress.update(done, levels.len());
    let exported = export::export(
        &levels,
        &options.folder,
        options.layout,
        options.per_file.get(),
        &cancel_on_interrupt()?,
        report,
    )?;
    progress.clear();
    warn_of_losses(&levels, dialect);
    if let Some(warning) = exported.warning() {
        tell(format!("keymaze: warning: {warning} with --per-file"));
    }
    Ok(Status::Fine)
}
