//! The flags that say where the levels go, for every command that designs them.

use std::path::PathBuf;

use super::Failure;
use super::input::Input;
use super::output::print_levels;
use super::writing::Writer;
use crate::format::{Dialect, Format};
use crate::maze::{Cover, Level};
use crate::storage::{Origin, style_for};

#[derive(clap::Args)]
pub struct Destination {
    /// Write this file instead of printing; a name that ends in .ron keeps the goals
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    writer: Writer,
}

impl Destination {
    /// `origin` is that of the command's input, if it has one.
    pub fn is_judge_text(&self, origin: Option<&Origin>, dialect: Dialect) -> bool {
        self.output
            .as_ref()
            .is_none_or(|path| style_for(path, origin, dialect).format == Format::Judge)
    }

    pub fn deliver(&self, levels: &[Level], dialect: Dialect) -> Result<(), Failure> {
        match &self.output {
            Some(path) => self.writer.write_pack(path, None, &Cover::default(), levels, dialect),
            None => print_levels(levels, dialect),
        }
    }

    /// Prints the results, or writes the whole pack with them in place of the level at `index`.
    pub fn deliver_in_place_of(
        &self,
        input: &Input,
        index: usize,
        results: &[Level],
        dialect: Dialect,
    ) -> Result<(), Failure> {
        let Some(path) = &self.output else { return print_levels(results, dialect) };
        let levels = [&input.levels[..index], results, &input.levels[index + 1..]].concat();
        self.writer.write_pack(path, input.origin.as_ref(), &input.cover, &levels, dialect)
    }
}
