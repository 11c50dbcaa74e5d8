//! `keymaze generate`

use super::choice::one_of;
use super::destination::Destination;
use super::output::tell;
use super::progress::with_progress;
use super::requirements::PuzzleFlags;
use super::{Outcome, Status};
use crate::contest::{generate, whole_round};
use crate::control::Control;
use crate::design::generate::{GenerateOptions, PackKind};
use crate::design::{DesignError, Style};
use crate::format::{self, Dialect};
use crate::maze::Symmetry;

const EXAMPLE: &str = "\
Example (make a hard puzzle with a decoy, and a few minutes to spare):
  keymaze generate --rows 13 --columns 13 --decoys 1 --difficulty hard --slack fair

Example (make a level that takes 94 minutes, with the keys in the order d, a, c, b):
  keymaze generate --minutes 94 --order dacb";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
#[command(mut_arg("keys", |keys| keys.help("The number of keys needed to escape, from 0 to 10 [default: 4, or as many as in --order]")))]
pub struct Options {
    /// The number of rows, up to 256 [default: 20, or with --mixed the most that the judge allows]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// The number of columns, up to 256 [default: 20, or with --mixed the most that the judge allows]
    #[arg(long, alias = "cols", value_name = "M")]
    columns: Option<usize>,
    /// The random seed; the same seed gives the same levels
    #[arg(long, value_name = "S", default_value_t = GenerateOptions::default().seed)]
    seed: u64,
    /// The number of levels to make [default: 1, or with --mixed a whole round of traps]
    #[arg(long, value_name = "C")]
    count: Option<usize>,
    /// What the levels look like
    #[arg(long, value_name = "NAME", value_parser = one_of::<Style>(), default_value_t)]
    style: Style,
    /// Make test data: levels of varied size (up to N by M), with and without an escape, that catch common bugs
    #[arg(long, conflicts_with_all = ["aim", "decoys", "difficulty", "slack", "symmetry", "rising", "growing"])]
    mixed: bool,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Make the walls symmetrical
    #[arg(long, value_parser = one_of::<Symmetry>())]
    symmetry: Option<Symmetry>,
    /// Make each level more difficult than the last
    #[arg(long)]
    rising: bool,
    /// Like --rising, but begin with a small level that has one key; the last level has the size, keys and decoys asked for
    #[arg(long, conflicts_with_all = ["minutes", "order"])]
    growing: bool,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let Options { seed, style, .. } = *options;
    let usual = if options.mixed { whole_round(dialect) } else { GenerateOptions::default() };
    let rows = options.rows.unwrap_or(usual.rows);
    let columns = options.columns.unwrap_or(usual.columns);
    let is_text = options.destination.is_judge_text(None, dialect);
    let is_cut =
        options.count.is_none() && is_text && format::check_count(dialect, usual.count).is_err();
    let count = options.count.unwrap_or(if is_cut { 1 } else { usual.count });
    let kind = match options {
        Options { mixed: true, .. } => PackKind::Mixed,
        Options { growing: true, .. } => PackKind::Growing,
        Options { rising: true, .. } => PackKind::Rising,
        _ => PackKind::Alike,
    };
    let mut requirements = options.puzzle.requirements();
    requirements.goal.symmetry = options.symmetry;
    let request =
        GenerateOptions { rows, columns, seed, count, style, kind, requirements, dialect };
    if is_text {
        format::check_count(dialect, count)?;
    }
    let outcome = with_progress(phrase!("cli-generating"), &Control::default(), |control| {
        generate(&request, control)
    });
    if let Err(DesignError::Unmet(why)) = &outcome {
        tell(format!("keymaze: {why}"));
        return Ok(Status::FoundSomething);
    }
    options.destination.deliver(&outcome?, dialect)?;
    if is_cut {
        tell(tr!("cli-one-level-only", judge = dialect.rules().title));
    }
    Ok(Status::Fine)
}
