//! `keymaze what-if`

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::input::Input;
use super::json::json_line;
use super::parallel::{job_count, report_each};
use super::{Failure, Outcome, Status};
use crate::control::{Cancelled, Control};
use crate::explain::{Change, ChangeMap};
use crate::format::Dialect;
use crate::maze::{Exits, Grid, Level, Position, Tile};
use crate::solve::Solver;
use crate::words::visible;

const EXAMPLE: &str = "\
Example (show what a wall in each cell would do):
  keymaze what-if input.txt --tile wall";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
#[command(group = clap::ArgGroup::new("edit").required(true))]
pub struct Options {
    /// The file of levels (judge text or .ron); `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Try this tile in each cell: `floor` or `.`, `wall` or `*`, a key a-j, or a door A-J
    #[arg(long, group = "edit", value_name = "T", value_parser = tile)]
    tile: Option<Tile>,
    /// Try moving the key, door, start or exit in this cell (counted from 1) to each floor cell
    #[arg(long = "move", group = "edit", value_name = "ROW,COLUMN", value_parser = cell)]
    source: Option<Position>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// The number of threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Debug, thiserror::Error)]
enum BadValue {
    #[error("{}", tr!("cli-not-a-tile"))]
    Tile,
    #[error("{}", tr!("cli-not-a-cell"))]
    Cell,
}

fn tile(text: &str) -> Result<Tile, BadValue> {
    let is_meant = |&tile: &Tile| {
        text.chars().eq([tile.to_char()])
            || matches!((text, tile), ("floor", Tile::Floor) | ("wall", Tile::Wall))
    };
    Tile::all()
        .filter(|tile| !matches!(tile, Tile::Start | Tile::Exit))
        .find(is_meant)
        .ok_or(BadValue::Tile)
}

fn cell(text: &str) -> Result<Position, BadValue> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let cell = text
        .split_once(',')
        .and_then(|(row, column)| Some(Position::new(index(row)?, index(column)?)));
    cell.ok_or(BadValue::Cell)
}

#[derive(serde::Serialize)]
struct MapJson<'a> {
    name: &'a str,
    minutes: Vec<&'a [Option<u32>]>,
}

/// The least minutes with no edit, and with the edit at each cell in turn.
struct Map {
    before: Option<u32>,
    after: Vec<Option<u32>>,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let jobs = job_count(options.jobs);
    let input = Input::read(&options.file, dialect)?;
    if let Some(at) = options.source
        && let Some(index) = input.levels.iter().position(|level| !level.grid.tile(at).is_thing())
    {
        return Err(Failure::NothingToMove { level: input.label(index), at });
    }
    if options.jobs.is_some() {
        // These threads share the cells of a large level. There is one for each core by default.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global();
    }
    report_each(input.cell_counts(), jobs, |solver, index, control, report| {
        let level = &input.levels[index];
        let map = map(&level.grid, options, solver, control).expect("nothing cancels it");
        if options.json {
            let minutes = map.after.chunks(level.columns()).collect();
            report.results += &json_line(&MapJson { name: level.name(), minutes });
        } else {
            report.results += if index == 0 { "" } else { "\n" };
            draw(&mut report.results, level, index, &map, options)
                .expect("a String takes any text");
        }
    })?;
    Ok(Status::Fine)
}

fn map(
    grid: &Grid,
    options: &Options,
    solver: &mut Solver,
    control: &Control,
) -> Result<Map, Cancelled> {
    let painting = options.tile.map(|tile| Change::Paint(tile, Exits::Several));
    let change = painting.or(options.source.map(Change::Move)).expect("clap asks for one");
    let changes = ChangeMap::new(grid, change, solver, control)?;
    let after = changes.minutes_in(0..grid.cell_count(), solver, control)?;
    Ok(Map { after, before: changes.before() })
}

/// Draws the level, with the new minutes in each cell where the edit would change them.
fn draw(
    out: &mut String,
    level: &Level,
    index: usize,
    map: &Map,
    options: &Options,
) -> std::fmt::Result {
    let grid = &level.grid;
    let text = |at: Position| match map.after[grid.index(at)] {
        after
            if after == map.before
                || (options.source.is_some() && grid.tile(at) != Tile::Floor) =>
        {
            grid.tile(at).to_char().to_string()
        }
        Some(minutes) => minutes.to_string(),
        None => "-".into(),
    };
    let now = map
        .before
        .map_or(tr!("explain-effect-no-route").into(), |minutes| tr!("common-minutes", minutes));
    writeln!(out, "{}", tr!("cli-what-if", level = visible(&level.label(index)), now))?;
    let width = grid.positions().map(|at| text(at).len()).max().unwrap_or(1);
    for row in 0..grid.rows() {
        (0..grid.columns())
            .try_for_each(|column| write!(out, " {:>width$}", text(Position::new(row, column))))?;
        writeln!(out)?;
    }
    Ok(())
}
