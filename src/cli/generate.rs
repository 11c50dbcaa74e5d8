//! `keymaze generate`

use super::choice::one_of;
use super::output::{Progress, print};
use super::{Outcome, Status};
use crate::cancel::Cancel;
use crate::contest::generate;
use crate::format::{self, Format};
use crate::generate::{Request, Style};

#[derive(clap::Args)]
pub struct Options {
    /// Rows, up to 256
    #[arg(long, value_name = "N", default_value_t = Request::default().rows)]
    rows: usize,
    /// Columns, up to 256
    #[arg(long, value_name = "M", default_value_t = Request::default().columns)]
    columns: usize,
    /// Keys, from 0 to 10; each one is needed
    #[arg(long, value_name = "K", default_value_t = Request::default().keys)]
    keys: usize,
    /// The same seed gives the same levels
    #[arg(long, value_name = "S", default_value_t = Request::default().seed)]
    seed: u64,
    /// How many levels
    #[arg(long, value_name = "C", default_value_t = Request::default().count)]
    count: usize,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Style>(), default_value_t)]
    style: Style,
    /// Make test data: vary size (up to N by M), verdict and slack, and set the classic traps
    #[arg(long)]
    mixed: bool,
}

pub fn run(options: &Options) -> Outcome {
    let Options { rows, columns, keys, seed, count, style, mixed } = *options;
    let request = Request { rows, columns, keys, seed, count, style, mixed };
    let mut progress = Progress::new("generated");
    let levels = generate(&request, &Cancel::default(), |done| progress.update(done, count))?;
    progress.clear();
    print(format::write(&levels, Format::Judge)?)?;
    Ok(Status::Fine)
}
