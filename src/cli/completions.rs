//! `keymaze completions`

use clap_complete::Shell;

use super::output::print;
use super::{Outcome, Status};

#[derive(clap::Args)]
pub struct Options {
    shell: Shell,
}

pub fn run(options: &Options, mut command_line: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut command_line, "keymaze", &mut script);
    print(script)?;
    Ok(Status::Fine)
}
