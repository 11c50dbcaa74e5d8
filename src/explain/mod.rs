//! Why a level fails, how to repair it, and what an edit would do.

mod locked_out;
mod notes;
mod obstacles;
mod reach;
mod repair;
mod what_if;

pub use reach::Reach;
pub use repair::{Repair, Repairs, repairs};
pub use what_if::{Effect, WhatIf};

use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Deadline, Grid, Letter, Level, Margin, Position, Tile, Trail};
use crate::solve::{Solution, Solver, Verdict};
use crate::words::{count, list, short_list};

/// Something to say, and the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub text: String,
    pub cells: Vec<Position>,
}

impl Sentence {
    fn new(text: impl Into<String>, cells: impl IntoIterator<Item = Position>) -> Self {
        Self { text: text.into(), cells: cells.into_iter().collect() }
    }
}

/// The verdict in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub headline: String,
    pub detail: String,
}

pub fn headline(level: &Level, verdict: Verdict, minutes: Option<u32>) -> String {
    let needed = count(minutes.unwrap_or(0), "minute");
    match verdict {
        Verdict::Escaped => format!("Escapes in {needed}"),
        Verdict::TooSlow => format!("Needs {needed}, and must be out before {}", level.deadline),
        Verdict::LockedOut => "Locked out".into(),
        Verdict::WalledOff => "Walled off".into(),
        Verdict::Incomplete => format!("No {}", list(missing_tiles(&level.grid), "and no")),
    }
}

pub fn summary(level: &Level, solution: &Solution) -> Summary {
    let minutes = solution.minutes().unwrap_or(0);
    let detail = match solution.verdict() {
        Verdict::Escaped | Verdict::TooSlow => match level.deadline.margin(minutes) {
            Margin::Spare(0) => "Just in time: no minute to spare".into(),
            Margin::Spare(spare) => format!("{} to spare", count(spare, "minute")),
            Margin::Late(excess) => format!("{} too slow", count(excess, "minute")),
        },
        Verdict::LockedOut => locked_out::in_brief(&level.grid),
        Verdict::WalledOff => "No way out, even with every door open".into(),
        Verdict::Incomplete => "The level is unfinished".into(),
    };
    Summary { headline: headline(level, solution.verdict(), solution.minutes()), detail }
}

/// The cause of a failure, or design notes for a level that works.
pub fn explain(
    solver: &mut Solver,
    level: &Level,
    solution: &Solution,
    cancel: &Cancel,
) -> Result<Vec<Sentence>, Cancelled> {
    let grid = &level.grid;
    Ok(match (solution.verdict(), solution.trail(grid)) {
        (Verdict::Escaped, Some(trail)) => notes::design_notes(solver, level, &trail, cancel)?,
        (_, Some(trail)) => too_slow(level, &trail),
        (Verdict::LockedOut, _) => locked_out::explain(grid, cancel)?,
        (Verdict::WalledOff, _) => walled_off(grid),
        _ => missing_tiles(grid)
            .map(|tile| {
                Sentence::new(format!("There is no {tile}: place one ({}).", tile.to_char()), [])
            })
            .collect(),
    })
}

fn missing_tiles(grid: &Grid) -> impl Iterator<Item = Tile> {
    [Tile::Start, Tile::Exit].into_iter().filter(|&tile| !grid.has(tile))
}

/// "(row 1, column 4)" for each of a few cells.
fn places(cells: &[Position]) -> String {
    short_list(cells.iter().map(|at| format!("({at})")), 5)
}

fn walled_off(grid: &Grid) -> Vec<Sentence> {
    let walls = obstacles::fewest_walls(grid);
    let (fewest, verb) = if walls.len() == 1 { ("Just", "stands") } else { ("At least", "stand") };
    let text = format!(
        "{fewest} {} {verb} between the start and the exit: at {}.",
        count(walls.len(), "wall"),
        places(&walls)
    );
    vec![Sentence::new(text, walls)]
}

fn too_slow(level: &Level, trail: &Trail) -> Vec<Sentence> {
    let (minutes, deadline) = (trail.minutes() as u32, level.deadline);
    let taken = count(minutes, "minute");
    let verdict = if minutes == deadline.get() {
        format!(
            "The best route takes {taken}, exactly t. Equal is too late: the escape must take strictly fewer than t minutes."
        )
    } else {
        let excess = count(minutes - deadline.most_minutes(), "minute");
        format!(
            "The best route takes {taken}, and t = {deadline} allows {} at most: {excess} too slow.",
            deadline.most_minutes()
        )
    };
    let mut sentences = vec![Sentence::new(verdict, trail.caught_at(deadline))];
    let name = |key: Option<Letter>, otherwise: &str| {
        key.map_or(otherwise.into(), |key| Tile::Key(key).to_string())
    };
    let mut from = None;
    for leg in trail.legs() {
        let spent = count(leg.minutes.end() - leg.minutes.start(), "minute");
        let text =
            format!("{spent} from {} to {}.", name(from, "the start"), name(leg.key, "the exit"));
        sentences.push(Sentence::new(text, leg.minutes.map(|minute| trail.at(minute).at)));
        from = leg.key;
    }
    sentences.push(Sentence::new(
        format!("The least t that works is {}.", Deadline::tightest_for(minutes)),
        [],
    ));
    sentences
}
