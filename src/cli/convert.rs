//! `keymaze convert`

use std::path::PathBuf;

use super::input::Input;
use super::output::{tell, warn_of_dropped_goals, write_file};
use super::{Failure, Outcome, Status};
use crate::format::{self, Format};

#[derive(clap::Args)]
pub struct Options {
    /// Judge text or RON
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// RON if it ends in .ron, and otherwise judge text; `-` is standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let input = Input::read(&options.input, 1)?;
    let format = Format::for_path(&options.output);
    let text = format::write(&input.levels, format)
        .map_err(|error| Failure::Unwritable(options.output.clone(), error))?;
    write_file(&options.output, text.as_bytes())?;
    if format == Format::Judge && input.levels.iter().any(|level| !level.has_default_name()) {
        tell("keymaze: warning: judge text has no names, so the levels' names were left out");
    }
    if format == Format::Judge {
        warn_of_dropped_goals(&input.levels);
    }
    Ok(Status::Fine)
}
