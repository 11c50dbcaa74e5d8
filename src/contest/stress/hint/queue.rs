//! Hints for searches that take states in the wrong order, or more than once. Such programs differ
//! too much to be modelled, so they are recognised by their symptoms.

use super::cause::{Hint, RepeatPlace};
use crate::contest::large::{empty_hall, long_route};
use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::{TestRun, Tester};
use crate::contest::traps::{Limits, jumble, sketched};
use crate::maze::{Grid, Level, Tile};
use crate::random::Random;
use crate::solve::Solver;

/// Longer than any route that a search could take in these levels.
const AMPLE_DEADLINE: u32 = 999;
const CORRIDORS: [&str; 3] = ["@..^ ****", "^.@.. *****", "@* .* .* .^"];
const ROOMS: usize = 24;
const ROOM_SIDE: usize = 6;
const LEAST_DETOURS: usize = 3;
const NEAR_MINUTES: u32 = 4;
/// An empty hall of this size has billions of shortest routes from corner to corner.
const HALL_SIDE: usize = 18;

fn with_time(grid: Grid) -> Level {
    Level::from_grid("", AMPLE_DEADLINE, grid)
}

/// Gives a hint if the program is right in corridors, but finds longer routes in rooms.
pub fn not_shortest(
    tester: Tester<'_>,
    failure: &TestRun,
    random: &mut Random,
) -> Result<Option<Hint>, TestingError> {
    // A longer route may also be too late.
    let is_too_late =
        tester.dialect.rules().has_deadline && failure.printed == [tester.dialect.answer(None)];
    if !is_too_late && !is_detour(tester, failure) {
        return Ok(None);
    }
    let letters = Limits::of(tester.dialect).letters;
    let mut rooms = || {
        Vec::from_iter((0..ROOMS).map(|_| with_time(jumble(random, ROOM_SIDE, ROOM_SIDE, letters))))
    };
    let keyless = Vec::from_iter(rooms().iter().map(without_letters));
    let is_some_route = |test_run: &TestRun| test_run.is_right() || is_detour(tester, test_run);
    let test_runs = tester.on_each(&keyless)?;
    let is_shown = test_runs.iter().filter(|test_run| !test_run.is_right()).count()
        >= LEAST_DETOURS
        && test_runs.iter().all(is_some_route)
        && tester.on_each(&CORRIDORS.map(sketched).map(with_time))?.iter().all(TestRun::is_right)
        && tester.on_each(&rooms())?.iter().all(is_some_route);
    Ok(is_shown.then_some(Hint::NotShortest))
}

fn without_letters(level: &Level) -> Level {
    let tile = |at| Some(level.grid.tile(at)).filter(|tile| tile.letter().is_none());
    with_time(Grid::from_fn(level.rows(), level.columns(), |at| tile(at).unwrap_or(Tile::Floor)))
}

/// Whether the answer could be a longer route. Routes to a cell differ by an even length.
fn is_detour(tester: Tester<'_>, test_run: &TestRun) -> bool {
    let Some(least) = Solver::default().answer(&test_run.levels[0]) else { return false };
    let is_printed = |minutes| test_run.printed == [tester.dialect.answer(Some(minutes))];
    test_run.run.ending == Ending::Finished && (least..AMPLE_DEADLINE).step_by(2).any(is_printed)
}

/// Finds a kind of place in `level` where the program hangs or crashes.
///
/// A crash may have any cause, such as an index past the last row. So the program must be right on
/// the same cells without that place, and in those cells with a way out.
pub fn repeats_states(
    tester: Tester<'_>,
    level: &Level,
    random: &mut Random,
) -> Result<Option<RepeatPlace>, TestingError> {
    let trials = [
        (RepeatPlace::ClosedRoom, ["@* *^", "@.* .^* ***", "@.* ..* **^"].map(sketched)),
        (RepeatPlace::KeysTogether, ["@a.b* ****^", "@.a* *.*^", "@ab* *c*^"].map(sketched)),
        (RepeatPlace::DoorsTogether, ["@aA.A* *****^", "@a..* **.*^", "@aAA* **A*^"].map(sketched)),
        (
            RepeatPlace::OpenHall,
            [empty_hall(4), long_route(random, HALL_SIDE + 2, 2), empty_hall(HALL_SIDE)],
        ),
    ];
    for (place, [first, second, with_place]) in trials {
        if !tester.on_each(&[first, second].map(with_time))?.iter().all(TestRun::is_right) {
            break;
        }
        if !is_in(level, place) {
            continue;
        }
        let ending = tester.on(&[with_time(with_place)])?.run.ending;
        if !matches!(ending, Ending::Finished | Ending::EndlessOutput) {
            let needs_letters =
                matches!(place, RepeatPlace::KeysTogether | RepeatPlace::DoorsTogether);
            let is_explained = !needs_letters || tester.on(&[without_letters(level)])?.is_right();
            return Ok(is_explained.then_some(place));
        }
    }
    Ok(None)
}

fn is_in(level: &Level, place: RepeatPlace) -> bool {
    let grid = &level.grid;
    let has_pair = |is_kind: fn(Tile) -> bool| {
        let mut cells = grid.positions().filter(|&at| is_kind(grid.tile(at)));
        cells.any(|at| grid.neighbours(at).any(|next| is_kind(grid.tile(next))))
    };
    match place {
        // With no marks, a search still finds a near exit at once.
        RepeatPlace::ClosedRoom => {
            Solver::default().answer(level).is_none_or(|minutes| minutes > NEAR_MINUTES)
        }
        RepeatPlace::KeysTogether => has_pair(|tile| matches!(tile, Tile::Key(_))),
        RepeatPlace::DoorsTogether => has_pair(|tile| matches!(tile, Tile::Door(_))),
        RepeatPlace::OpenHall => grid.cell_count() > ROOM_SIDE * ROOM_SIDE,
    }
}
