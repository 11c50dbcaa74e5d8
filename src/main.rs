use std::process::ExitCode;

use keymaze::cli::{self, Arguments};

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    cli::exit_code(match arguments.command {
        Some(command) => command.run(arguments.dialect),
        None => open_editor(arguments),
    })
}

#[cfg(feature = "gui")]
fn open_editor(arguments: Arguments) -> cli::Outcome {
    keymaze::ui::run(
        arguments.file,
        arguments.level.map(|level| level.get() - 1),
        arguments.dialect,
        arguments.language,
    )
    .inspect_err(keymaze::ui::WindowError::show_if_started_as_app)
    .map_err(|error| cli::Failure::NoEditor(error.into()))?;
    Ok(cli::Status::Fine)
}

#[cfg(not(feature = "gui"))]
fn open_editor(_: Arguments) -> cli::Outcome {
    Err(cli::Failure::BuiltWithoutEditor)
}
