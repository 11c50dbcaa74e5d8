//! The command line, with one file for each subcommand.

mod add_to;
mod analyze;
mod area;
mod check;
mod choice;
mod complete;
mod completions;
mod convert;
mod destination;
mod export_tests;
mod generate;
mod input;
mod interrupt;
mod json;
mod judge;
mod language;
mod outcome;
mod output;
mod parallel;
mod paths;
mod program;
mod progress;
mod publish;
mod render;
mod requirements;
mod seconds;
mod shell;
mod solve;
mod stress;
mod trace;
mod tune;
mod validate;
mod what_if;
mod writing;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
pub use outcome::{Failure, Outcome, Status};

use crate::format::Dialect;
use crate::translation::Locale;

const USAGE: &str = "keymaze [OPTIONS] [FILE]
       keymaze [--dialect <NAME>] [--language <CODE>] <COMMAND>";

const RULES_AND_EXAMPLES: &str = "\
Rules:
  Walk from the start `@` to the exit `^` in fewer than t minutes. Each step up, down, left or
  right takes one minute. `.` is floor and `*` is a wall. Keys `a`-`j` open doors `A`-`J`.

Examples:
  keymaze                              open the editor
  keymaze solve input.txt --explain    print the answers, and explain them
  keymaze stress -- mine.cpp           find a small input that your program gets wrong

A file of levels is either judge text (a line `rows columns t`, then the rows) or RON (keymaze's
own .ron format, which also stores names and goals).
Exit codes: 0 success; 1 a check found a problem, or a goal could not be met; 2 an error.";

/// Level editor and exact solver for key-and-door mazes (HDU 1429)
#[derive(Parser)]
#[command(name = "keymaze", version, override_usage = USAGE, after_help = RULES_AND_EXAMPLES)]
pub struct Arguments {
    /// A file of levels to open in the editor
    pub file: Option<PathBuf>,
    /// The level to show first, counted from 1
    #[arg(long, value_name = "K")]
    pub level: Option<NonZeroUsize>,
    /// Which online judge's format to use for levels and answers
    #[arg(long, global = true, value_name = "NAME", value_parser = choice::one_of::<Dialect>(), default_value_t)]
    pub dialect: Dialect,
    /// The language of messages, pictures and pages [default: the system's, or else English]
    #[arg(long, global = true, value_name = "CODE", value_parser = language::parser(), env = language::VARIABLE, hide_env_values = true)]
    pub language: Option<Locale>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Arguments {
    /// Exits with 2 on bad usage.
    pub fn from_command_line() -> Self {
        Locale::use_in_process(language::chosen());
        // Windows shells leave `*.txt` for the program to expand, but `--tile *` means a wall.
        let has_tile = std::env::args_os().any(|argument| argument == "--tile");
        let parsed =
            if has_tile { Self::try_parse() } else { Self::try_parse_from(wild::args_os()) };
        let arguments =
            parsed.unwrap_or_else(|error| refuse(&mistyped_command(&error).unwrap_or(error)));
        // clap's own check for this would also refuse `--dialect` before a command.
        if arguments.command.is_some() && (arguments.file.is_some() || arguments.level.is_some()) {
            let message = tr!("cli-file-before-command");
            refuse(&Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        arguments
    }
}

/// clap takes a mistyped command for the editor's file, and then blames the next argument.
fn mistyped_command(error: &clap::Error) -> Option<clap::Error> {
    let first = PathBuf::from(std::env::args_os().nth(1)?);
    if error.kind() != ErrorKind::UnknownArgument || first.exists() || first.extension().is_some() {
        return None;
    }
    let without_file = Command::augment_subcommands(clap::Command::new("keymaze"));
    without_file
        .try_get_matches()
        .err()
        .filter(|error| error.kind() == ErrorKind::InvalidSubcommand)
}

/// Prints clap's error and exits. The message quotes raw arguments, so `tell` must escape it.
fn refuse(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        // This is the help or the version.
        error.exit();
    }
    output::tell(error);
    std::process::exit(error.exit_code())
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer to each level: the fewest minutes to escape, or -1
    Solve(solve::Options),
    /// List the levels that cannot be escaped in time or miss their goal, and say why
    Check(check::Options),
    /// Describe each level: its difficulty, its routes and what each key is for
    #[command(alias = "analyse")]
    Analyze(analyze::Options),
    /// Try one edit in every cell, and show how the minutes to escape change
    WhatIf(what_if::Options),
    /// Add or remove a few walls so that a level takes an exact number of minutes, or gains a quality
    Tune(tune::Options),
    /// Finish a sketch: place the start, the exit, keys and doors, or redraw an area
    Complete(complete::Options),
    /// Check that files follow the judge's input format and limits exactly
    Validate(validate::Options),
    /// Convert levels between the judges' text formats and keymaze's .ron format
    Convert(convert::Options),
    /// Draw a level and its route as PNG, SVG or an animated GIF
    Render(render::Options),
    /// Make a web page where people can play and print the levels
    Publish(publish::Options),
    /// Make random levels, and print them in the judge's text format
    Generate(generate::Options),
    /// Write input and answer files for an online judge
    ExportTests(export_tests::Options),
    /// Test your program, and find a small input that it gets wrong
    Stress(stress::Options),
    /// Check the states that your program prints, and show the first one that is wrong
    Trace(trace::Options),
    /// Run several programs on a set of tests, and show a table of results and times
    Judge(judge::Options),
    /// Print a tab-completion script for your shell
    Completions(completions::Options),
}

impl Command {
    pub fn run(self, dialect: Dialect) -> Outcome {
        match self {
            Self::Solve(options) => solve::run(&options, dialect),
            Self::Check(options) => check::run(&options, dialect),
            Self::Analyze(options) => analyze::run(&options, dialect),
            Self::WhatIf(options) => what_if::run(&options, dialect),
            Self::Tune(options) => tune::run(&options, dialect),
            Self::Complete(options) => complete::run(&options, dialect),
            Self::Validate(options) => validate::run(&options, dialect),
            Self::Convert(options) => convert::run(&options, dialect),
            Self::Render(options) => render::run(&options, dialect),
            Self::Publish(options) => publish::run(&options, dialect),
            Self::Generate(options) => generate::run(&options, dialect),
            Self::ExportTests(options) => export_tests::run(&options, dialect),
            Self::Stress(options) => stress::run(options, dialect),
            Self::Trace(options) => trace::run(options, dialect),
            Self::Judge(options) => judge::run(&options, dialect),
            Self::Completions(options) => completions::run(&options, Arguments::command()),
        }
    }
}

/// Reports a failure, if there was one.
pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(Status::Fine) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Ok(Status::FoundSomething) => return ExitCode::from(1),
        Err(located @ Failure::BadInput(..)) => output::tell(located),
        Err(failure) => output::tell(format_args!("keymaze: {failure}")),
    }
    ExitCode::from(2)
}
