//! `keymaze complete`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::area::{area, check_inside};
use super::choice::one_of;
use super::destination::Destination;
use super::input::Input;
use super::output::tell;
use super::progress::with_progress;
use super::requirements::PuzzleFlags;
use super::{Outcome, Status};
use crate::control::Control;
use crate::design::complete::{CompleteOptions, Concession, Sketch};
use crate::design::{DesignError, Style, Unmet};
use crate::format::{self, Dialect};
use crate::goal::DrawnRoute;
use crate::maze::{Area, Direction};
use crate::words::list;

const EXAMPLE: &str = "\
Example (make a hard puzzle with four keys from a level that has only walls):
  keymaze complete walls.txt --keys 4 --difficulty hard --slack fair";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
#[command(mut_arg("keys", |keys| keys.help("The number of keys needed to escape; this and --decoys include those already placed [default: the goal's, or the level's, or 3]")))]
pub struct Options {
    /// The file of levels (judge text or .ron); the results are printed, unless --output is given
    file: PathBuf,
    /// The level to finish, counted from 1
    #[arg(long, value_name = "K", default_value = "1")]
    level: NonZeroUsize,
    /// Draw this area again, with new walls, and change nothing else: top row, left column, bottom row, right column
    #[arg(long, value_name = "T,L,B,R", value_parser = area)]
    redraw: Vec<Area>,
    /// Build the puzzle round this best route: moves from the start, in U, D, L and R
    #[arg(long, value_name = "MOVES", value_parser = moves, conflicts_with = "redraw")]
    route: Option<Moves>,
    /// A second walk to the route's end, which has another order of keys and is too late
    #[arg(long, value_name = "MOVES", value_parser = moves, requires = "route")]
    rival: Option<Moves>,
    /// What new walls look like [default: like the walls around them]
    #[arg(long, value_name = "NAME", value_parser = one_of::<Style>())]
    style: Option<Style>,
    /// The random seed; the same seed gives the same results
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The number of different results
    #[arg(long, value_name = "C", default_value = "1")]
    count: NonZeroUsize,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    destination: Destination,
}

/// A name for the list, so that clap takes it as one value.
type Moves = Vec<Direction>;

fn moves(text: &str) -> Result<Moves, String> {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace() && *symbol != ',');
    let direction = |(index, symbol): (usize, char)| {
        let shown = symbol.escape_debug();
        Direction::from_char(symbol).ok_or(tr!("cli-not-a-move", number = index + 1, shown))
    };
    symbols.enumerate().map(direction).collect()
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let input = Input::read_to_edit(&options.file, dialect)?;
    let (level, index) = (input.level(options.level)?, options.level.get() - 1);
    let (label, wanted) = (input.label(index), options.count.get());
    check_inside(&options.redraw, "--redraw", &level.grid, &label)?;
    format::check_limits(wanted, wanted.saturating_mul(level.grid.cell_count()))?;
    if options.destination.is_judge_text(input.origin.as_ref(), dialect) {
        format::check_count(dialect, wanted)?;
    }
    let asked = CompleteOptions {
        requirements: options.puzzle.requirements(),
        redraw: options.redraw.clone(),
        style: options.style,
        route: options
            .route
            .clone()
            .map(|moves| DrawnRoute { moves, rival: options.rival.clone() }),
        dialect,
    };
    let control = &Control::default();
    let sketch = Sketch::new(level, &asked, control)?;
    sketch.check_ends().map_err(DesignError::from)?;
    let found = match with_progress(phrase!("cli-completing"), control, |control| {
        sketch.search(options.seed, wanted, |_| {}, control)
    }) {
        Ok(found) => Vec::from_iter(found.into_iter().map(|way| way.level)),
        Err(DesignError::Unmet(why)) => {
            let nearest = with_progress(phrase!("cli-looking-for-easier"), control, |control| {
                sketch.nearest(&why, options.seed, control)
            });
            return refuse(
                &label,
                &why,
                nearest.ok().flatten().map(|(_, concessions)| concessions),
            );
        }
        Err(why) => return Err(why.into()),
    };
    options.destination.deliver_in_place_of(&input, index, &found, dialect)?;
    if options.style.is_some() && options.redraw.is_empty() && options.route.is_none() {
        tell(tr!("cli-style-ignored", label));
    }
    if found.len() < wanted {
        tell(tr!("cli-found-fewer", label, results = found.len(), wanted));
    }
    if sketch.keeps_mirrored_walls() {
        tell(tr!("cli-mirrored-walls", label));
    }
    Ok(Status::Fine)
}

fn refuse(label: &str, why: &Unmet, nearest: Option<Vec<Concession>>) -> Outcome {
    tell(tr!("cli-cannot-complete", label, why));
    if let Some(concessions) = nearest {
        let needs_walls = concessions.contains(&Concession::MoreWalls);
        let concessions = list(concessions);
        tell(match needs_walls {
            true => tr!("cli-nearest-with-more-walls", concessions),
            false => tr!("cli-nearest", concessions),
        });
    }
    Ok(Status::FoundSomething)
}
