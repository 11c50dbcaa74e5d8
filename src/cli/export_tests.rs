//! `keymaze export-tests`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::choice::one_of;
use super::input::Input;
use super::interrupt::cancelled_by_interrupt;
use super::output::{tell, warn_of_losses};
use super::paths::name_of;
use super::progress::with_progress;
use super::{Outcome, Status};
use crate::contest::export::{self, ExportNote, ExportOptions, TestLayout};
use crate::format::Dialect;

const EXAMPLE: &str = "\
Example (write 1.in, 1.out and so on into the folder `tests`):
  keymaze export-tests input.txt tests";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Options {
    /// The file of levels (judge text or .ron); every level must be within the judge's limits
    file: PathBuf,
    /// The folder to write into; no file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How the files are named and arranged
    #[arg(long, value_parser = one_of::<TestLayout>(), default_value_t)]
    layout: TestLayout,
    /// The number of levels in each input file [default: one, and then a file of all the levels]
    #[arg(long, value_name = "N")]
    per_file: Option<NonZeroUsize>,
    /// Write one zip file instead of a folder; DIR is then the name of that file
    #[arg(long)]
    zip: bool,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let levels = Input::read_tests(&options.file, dialect)?.levels;
    let request = ExportOptions {
        layout: options.layout,
        per_file: options.per_file.map(NonZeroUsize::get),
        is_zipped: options.zip,
        dialect,
    };
    let exported =
        with_progress(phrase!("cli-exporting"), &cancelled_by_interrupt()?, |control| {
            export::export(&levels, &options.folder, request, control)
        })?;
    warn_of_losses(&levels, dialect);
    for note in exported.notes {
        tell(match note {
            ExportNote::FolderName => tr!("cli-note", note),
            _ => tr!("cli-note-per-file", note),
        });
    }
    tell(tr!("cli-wrote-tests", input_files = exported.inputs, path = name_of(&options.folder)));
    tell(exported.coverage);
    Ok(Status::Fine)
}
