//! Judge-legal levels that expose the classic mistakes.

use strum::VariantArray;

use super::large::{all_keys, crowded, full_size, long_route, scatter};
use super::wide::wide_frontier;
use crate::control::to_the_end;
use crate::format::Dialect;
use crate::maze::{Deadline, Grid, JUDGE_MAX_DEADLINE, Letter, Level, Position, Tile, Transform};
use crate::random::Random;
use crate::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Trap {
    /// `t` equals the minutes.
    ExactDeadline,
    /// The route comes back over its own cells with a new key.
    Revisit,
    /// One key opens two doors.
    KeyUsedTwice,
    /// `t` is one more than the minutes, on a route with no detour.
    JustInTime,
    /// A key is met a second time.
    KeyMetTwice,
    /// Two keys are needed, and each is first reached without the other.
    KeysApart,
    /// A key and its door lie on opposite sides of a cell, once each way round.
    KeyOppositeDoor,
    /// The route crosses the start.
    ThroughStart,
    FarTooSlow,
    /// The largest `t`, on a level that has a route.
    HugeDeadline,
    HugeDeadlineNoRoute,
    /// Keys side by side, and no way out.
    KeysTogether,
    /// The last letter is needed.
    LastKey,
    /// A door's key cannot be fetched, but there is a key with a later letter.
    LaterKey,
    /// A door's key cannot be fetched, but there is a key with an earlier letter.
    EarlierKey,
    /// Going round a door is quicker than fetching its key.
    BetterAround,
    /// The nearest key is of no use.
    UselessKeyNearer,
    /// One route opens a door, and then another comes to it without that key.
    DoorOpenedByAnother,
    /// The exit can be reached again, later, with another key.
    ExitTwice,
    /// Every cell can be reached, even the one where the smaller level before it had its exit.
    NoExit,
    Wide,
    Tall,
    /// The nearest exit is neither the first nor the last.
    SeveralExits,
    /// Random tiles. This trap and those above it are the small ones, with at most 30 cells.
    Jumble,
    AllKeys,
    /// The largest size, with the exit in the last row and column.
    FullSize,
    /// The best route takes thousands of minutes.
    LongRoute,
    /// Nearly every state can be reached.
    Crowded,
    /// Like `Crowded`, but the exit is walled off, so that no search can stop early.
    CrowdedNoRoute,
    /// Thousands of states are first reached in the same minute.
    WideFrontier,
}

/// The limits on the size and the letters of a trap.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub dialect: Dialect,
    pub side: usize,
    pub letters: usize,
}

impl Limits {
    pub fn of(dialect: Dialect) -> Self {
        Self { dialect, side: *dialect.rules().sides.end(), letters: dialect.letters().len() }
    }
}

impl Trap {
    /// The traps that are legal for this judge, the small ones first.
    pub fn all(dialect: Dialect) -> impl Iterator<Item = Self> + Clone {
        let rules = dialect.rules();
        Self::VARIANTS.iter().copied().filter(|&trap| match trap {
            Self::SeveralExits => rules.exits.contains(&2),
            Self::NoExit => rules.exits.contains(&0),
            Self::ExactDeadline | Self::JustInTime | Self::FarTooSlow | Self::HugeDeadline => {
                rules.has_deadline
            }
            _ => true,
        })
    }

    pub fn is_small(self) -> bool {
        self <= Self::Jumble
    }

    pub fn level(self, limits: Limits, random: &mut Random, solver: &mut Solver) -> Level {
        let grid = self.grid(limits, random);
        if self == Self::Jumble {
            return limits.dialect.as_written(&with_deadline_near(random, solver, grid));
        }
        let minutes = to_the_end(|control| solver.minutes(&grid, None, control)).unwrap_or(45);
        let deadline = match self {
            Self::ExactDeadline => minutes,
            Self::JustInTime => Deadline::tightest_for(minutes).get(),
            Self::FarTooSlow => minutes / 2,
            Self::HugeDeadline | Self::HugeDeadlineNoRoute => JUDGE_MAX_DEADLINE,
            Self::CrowdedNoRoute => 1000,
            // The other traps need a loose `t`, so that a wrong route changes the answer.
            _ => 2 * minutes + 9,
        };
        limits.dialect.as_written(&Level::from_grid("", deadline, grid))
    }

    fn grid(self, Limits { side, letters, dialect }: Limits, random: &mut Random) -> Grid {
        let sketches: &[&str] = match self {
            Self::JustInTime => &["@.* *.^", "@a. *A^"],
            Self::ExactDeadline | Self::HugeDeadline => &["@.* *.^", "@A^ a**", "@.. **. ^.."],
            Self::FarTooSlow => &["@.. **. ^..", "a..@A^ ******"],
            Self::HugeDeadlineNoRoute => &["@* *^", "@.A^ ..**"],
            Self::KeyUsedTwice => &["@aAA^ *****", "@aA **. ^A."],
            Self::KeyMetTwice => &["@aaA^ *****", "ba@AB^ ******"],
            Self::KeysApart => &["b.@aAB^ *******", "a.@.b **A** **B^*"],
            Self::KeyOppositeDoor => &["a@A.* ***.* *^B.b"],
            Self::KeysTogether => &["@ab* *c*^"],
            Self::Revisit => &["@.A^ *a**", "@..a *A** *^**"],
            Self::ThroughStart => &["a@A^ ****", "a.@ **A ^.."],
            Self::LastKey => &["@aA^ ****", "a.@A^ *****"],
            Self::LaterKey => &["@bA^ ****", "@Aa^ b***"],
            Self::EarlierKey => &["@aB^ ****", "@Bb^ a***"],
            Self::BetterAround => &["a..@A^ ***..."],
            Self::UselessKeyNearer => &["^B@a **.* **b*", "b..@a ***B* ***^*"],
            Self::DoorOpenedByAnother => &["a@..b *A*** *B^**"],
            Self::ExitTwice => &["a.@^ ****", "a@^. ****"],
            Self::Wide | Self::Tall => &["@.*... *...*^"],
            Self::SeveralExits => &["^..@^.^ *******", "^A@.^.^ *******"],
            Self::NoExit => return turned(random, sketched("...... .@aA.. ...... ...... ......")),
            Self::Jumble => {
                let rows = random.within(2..=6);
                let columns = random.within(2..=30 / rows);
                let mut grid = jumble(random, rows, columns, letters);
                if dialect.rules().exits.contains(&2) && random.percent(25) {
                    scatter(random, &mut grid, [Tile::Exit]);
                }
                return grid;
            }
            Self::AllKeys => return turned(random, all_keys(letters)),
            Self::FullSize => return full_size(random, side, Letter::all().take(3).collect()),
            Self::LongRoute => return long_route(random, side, letters),
            Self::Crowded => return crowded(random, side, letters),
            Self::WideFrontier => return turned(random, wide_frontier(side, letters)),
            Self::CrowdedNoRoute => {
                return crowded(random, side, letters)
                    .with_edits(&[(Position::new(side - 1, 1), Tile::Wall)]);
            }
        };
        let sketch = sketched(random.pick(sketches));
        // Vary the letters (keeping their order), the margin of wall and the orientation, so that
        // two levels of one trap differ.
        let mut chosen = Vec::from_iter(Letter::all().take(letters));
        random.shuffle(&mut chosen);
        chosen[..3].sort();
        if self == Self::LastKey {
            chosen[0] = Letter::nth(letters - 1);
        }
        let grid = Grid::from_fn(
            sketch.rows() + random.below(2),
            sketch.columns() + random.below(2),
            |at| match sketch.tile(at) {
                Tile::Key(letter) => Tile::Key(chosen[letter.index()]),
                Tile::Door(letter) => Tile::Door(chosen[letter.index()]),
                tile => tile,
            },
        );
        match self {
            Self::Wide => grid,
            Self::Tall => grid.transformed(Transform::Clockwise),
            _ => turned(random, grid),
        }
    }
}

/// A grid from rows that are separated by spaces, such as `"@. .^"`.
pub(super) fn sketched(rows: &str) -> Grid {
    Grid::from_rows(&Vec::from_iter(rows.split(' '))).expect("the sketches are valid")
}

fn turned(random: &mut Random, grid: Grid) -> Grid {
    let ways = [Transform::Clockwise, Transform::FlipLeftRight, Transform::FlipUpDown];
    ways.into_iter()
        .fold(grid, |grid, way| if random.percent(50) { grid.transformed(way) } else { grid })
}

/// `count` levels, in rounds: each small trap once, and then 15 more jumbles.
pub fn small_levels(limits: Limits, count: usize, random: &mut Random) -> Vec<Level> {
    let traps = Trap::all(limits.dialect).filter(|trap| trap.is_small()).chain([Trap::Jumble; 15]);
    let mut solver = Solver::default();
    traps.cycle().take(count).map(|trap| trap.level(limits, random, &mut solver)).collect()
}

/// A level with a random `t`: equal to the least minutes, just above them, or far from them.
pub fn with_deadline_near(random: &mut Random, solver: &mut Solver, grid: Grid) -> Level {
    let minutes = to_the_end(|control| solver.minutes(&grid, None, control)).unwrap_or(50);
    let slack = random.within(2..=40) as u32;
    let tightest = Deadline::tightest_for(minutes).get();
    let loose = minutes + slack;
    let choices = [minutes / 2, minutes, tightest, tightest, loose, loose, 1_000_000_000];
    Level::from_grid("", random.pick(&choices), grid)
}

pub fn jumble(random: &mut Random, rows: usize, columns: usize, letters: usize) -> Grid {
    let mut grid = Grid::filled(rows, columns, Tile::Floor);
    scatter(random, &mut grid, [Tile::Start, Tile::Exit]);
    let letters = [(); 3].map(|()| Letter::nth(random.below(letters)));
    let tile = |random: &mut Random| match random.below(8) {
        0..3 => Tile::Wall,
        3..5 => Tile::Key(random.pick(&letters)),
        _ => Tile::Door(random.pick(&letters)),
    };
    let tiles: Vec<Tile> =
        (0..rows * columns * random.within(3..=6) / 10).map(|_| tile(random)).collect();
    scatter(random, &mut grid, tiles);
    grid
}

/// Removes a key, or turns a door into wall. If there are no doors, walls off the exit.
pub fn spoil(random: &mut Random, grid: &mut Grid) {
    let letters: Vec<Letter> = grid.letters().1.iter().collect();
    if letters.is_empty() {
        let around: Vec<Position> =
            grid.find(Tile::Exit).flat_map(|exit| grid.neighbours(exit)).collect();
        for at in around {
            if grid.tile(at) != Tile::Start {
                grid.set(at, Tile::Wall);
            }
        }
    } else if random.percent(60) {
        grid.replace_all(Tile::Key(random.pick(&letters)), Tile::Floor);
    } else {
        grid.replace_all(Tile::Door(random.pick(&letters)), Tile::Wall);
    }
}
