//! `keymaze render`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::input::Input;
use super::output::tell;
use super::progress::with_progress;
use super::writing::Writer;
use super::{Outcome, Status};
use crate::control::Control;
use crate::format::Dialect;
use crate::picture::{self, PictureFormat, PictureOptions};
use crate::translation::Locale;

const EXAMPLE: &str = "\
Example (animate the route of level 2):
  keymaze render input.txt route.gif --level 2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Options {
    /// The file of levels (judge text or .ron); `-` is standard input
    file: PathBuf,
    /// The picture to write; its name must end in .png, .svg or .gif
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The level to draw, counted from 1
    #[arg(long, value_name = "K", default_value = "1")]
    level: NonZeroUsize,
    /// Do not draw the route, so that the solution stays hidden
    #[arg(long)]
    no_route: bool,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
    /// Write the level's name and its deadline t below the picture
    #[arg(long)]
    caption: bool,
    /// Draw breadth-first search, with one map for each set of keys; a .gif plays it minute by minute
    #[arg(long)]
    search: bool,
    #[command(flatten)]
    writer: Writer,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let format = PictureFormat::for_path(&options.output)?;
    let input = Input::read(&options.file, dialect)?;
    let level = input.level(options.level)?;
    let route = (options.search || !options.no_route)
        .then(|| crate::solve(level).straightened(&level.grid).trail(&level.grid))
        .flatten();
    let looks = PictureOptions { is_dark: options.dark, has_caption: options.caption };
    let bytes =
        with_progress(phrase!("cli-drawing"), &Control::default(), |control| {
            match options.search {
                true => picture::render_search(
                    level,
                    route.as_ref(),
                    !options.no_route,
                    format,
                    looks,
                    control,
                ),
                false => picture::render(level, route.as_ref(), format, looks, control),
            }
        })?;
    options.writer.write(&options.output, &bytes, None)?;
    if let Err(warning) = picture::fonts::drawable(Locale::current()) {
        tell(tr!("cli-warning", warning));
    }
    Ok(Status::Fine)
}
