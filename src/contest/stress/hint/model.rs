//! For each classic mistake, a search that makes it.

use super::marks::Marks;
use super::mistake::Mistake;
use crate::contest::tester::TestRun;
use crate::format::Dialect;
use crate::maze::{Anchor, Direction, Grid, KeySet, Letter, Level, Position, Tile, Walker};
use crate::trace::{Arrival, Trace, Untraceable};

/// A search that clears its marks may never end.
const MOST_VISITS: usize = 5_000;
/// These models are slow, so a larger search is not shown. 20x20 with ten keys is within it.
const MOST_VISITS_TRACED: usize = 1_000_000;

/// The ways in which programs with the same mistake can differ, and so give different answers.
#[derive(Clone, Copy)]
struct CodingChoices {
    directions: [Direction; 4],
    /// Whether a wrong bound is on the rows, and on the columns.
    axes: [bool; 2],
    /// Chooses between two forms of a mistake. Its meaning is explained where it is used.
    is_variant: bool,
    marks_start: bool,
}

struct Visit {
    at: Position,
    keys: u32,
    minute: u32,
    from: usize,
}

#[derive(Default)]
struct Run {
    visits: Vec<Visit>,
    /// The index of the visit whose minute is the answer.
    exit_visit: Option<usize>,
    is_cut_short: bool,
}

pub struct MistakenSearch {
    pub trace: Trace,
    /// What the program would answer. `None` if it had not ended when it was stopped.
    pub answer: Option<Option<u32>>,
}

impl Mistake {
    /// Whether a program with this mistake could print exactly `printed`.
    pub(super) fn allows(self, level: &Level, printed: &[String], dialect: Dialect) -> bool {
        self.answers(level).any(|answer| [dialect.answer(answer)] == printed)
    }

    /// Whether one and the same program with this mistake could have made all these runs. This is
    /// stricter than [`Self::allows`], and tells apart mistakes whose forms have much in common.
    pub(super) fn one_form_predicts(self, test_runs: &[TestRun], dialect: Dialect) -> bool {
        self.choices().any(|choices| {
            test_runs.iter().all(|test_run| {
                let answer = self.search(&test_run.levels[0], choices);
                [dialect.answer(answer)] == test_run.printed[..]
            })
        })
    }

    /// Whether some program with this mistake would not give the `right` answer.
    pub(super) fn may_miss(self, level: &Level, right: Option<u32>) -> bool {
        self.answers(level).any(|answer| answer != right)
    }

    /// Whether some program with this mistake gives the right answer on each of these levels. It is
    /// false too if finding out would take more than `most_visits`.
    pub fn can_pass(self, tests: &[(Level, Option<u32>)], mut most_visits: usize) -> bool {
        self.choices().any(|choices| {
            tests.iter().all(|(level, right)| {
                most_visits > 0 && {
                    let run = self.run(level, choices, most_visits);
                    let work = run.visits.len() + level.grid.cell_count();
                    most_visits = most_visits.saturating_sub(work);
                    !run.is_cut_short && self.answer_of(&run, level, choices) == *right
                }
            })
        })
    }

    /// Whether its search can be shown. One that leaves the grid cannot.
    pub fn can_be_traced(self) -> bool {
        self != Self::LeavesGrid
    }

    /// The search of one program with this mistake. On a small level it is a program whose answer
    /// `is_wanted`, if there is one.
    pub fn traced(
        self,
        level: &Level,
        is_wanted: impl Fn(Option<u32>) -> bool,
    ) -> Result<MistakenSearch, Untraceable> {
        level.grid.start().ok_or(Untraceable::NoStart)?;
        let forms =
            if level.grid.cell_count() <= super::MOST_CELLS_MODELLED { usize::MAX } else { 0 };
        let wanted =
            self.choices().take(forms).find(|&choices| is_wanted(self.search(level, choices)));
        let choices = wanted.or(self.choices().next()).expect("every mistake has a form");
        let run = self.run(level, choices, MOST_VISITS_TRACED);
        if run.is_cut_short && self != Self::ClearsMarksAtKey {
            return Err(Untraceable::PastBudgetForMistake);
        }
        let keys =
            |bits: u32| KeySet::from_iter(Letter::all().filter(|key| bits >> key.index() & 1 == 1));
        let state = |visit: &Visit| Walker { at: visit.at, keys: keys(visit.keys) };
        let back = std::iter::successors(run.exit_visit, |&visit| {
            (visit > 0).then(|| run.visits[visit].from)
        });
        let mut route = Vec::from_iter(back.map(|visit| state(&run.visits[visit])));
        route.reverse();
        let arrival = |visit: &Visit| {
            (
                visit.minute,
                Arrival { state: state(visit), keys_before: keys(run.visits[visit.from].keys) },
            )
        };
        let trace = Trace::of_arrivals(&level.grid, run.visits.iter().map(arrival), &route)?;
        Ok(MistakenSearch {
            trace,
            answer: (!run.is_cut_short).then(|| self.answer_of(&run, level, choices)),
        })
    }

    fn answers(self, level: &Level) -> impl Iterator<Item = Option<u32>> {
        self.choices().map(move |choices| self.search(level, choices))
    }

    fn choices(self) -> impl Iterator<Item = CodingChoices> {
        let order_matters = matches!(
            self,
            Self::NoRevisits
                | Self::ErasesKeys
                | Self::SharesKeys
                | Self::KeyLeaks
                | Self::CountsKeys
                | Self::UnitesKeys
                | Self::RestartsAtKey
                | Self::ClearsMarksAtKey
                | Self::ErasesDoors
        );
        let order = |number: usize| {
            let mut left = Direction::ALL.to_vec();
            [number / 6, number / 2 % 3, number % 2, 0].map(|nth| left.remove(nth))
        };
        let is_bound =
            matches!(self, Self::ShunsFirstLine | Self::ShunsLastLine | Self::LeavesGrid);
        let axes = &[[true, true], [true, false], [false, true]][..if is_bound { 3 } else { 1 }];
        let forms = &[(false, true), (true, true), (false, false), (true, false)]
            [..if order_matters { 4 } else { 2 }];
        (0..if order_matters { 24 } else { 1 }).map(order).flat_map(move |directions| {
            axes.iter().flat_map(move |&axes| {
                forms.iter().map(move |&(is_variant, marks_start)| CodingChoices {
                    directions,
                    axes,
                    is_variant,
                    marks_start,
                })
            })
        })
    }

    fn search(self, level: &Level, choices: CodingChoices) -> Option<u32> {
        self.answer_of(&self.run(level, choices, usize::MAX), level, choices)
    }

    fn answer_of(self, run: &Run, level: &Level, choices: CodingChoices) -> Option<u32> {
        self.answer(run.visits[run.exit_visit?].minute, level.deadline(), choices)
    }

    fn run(self, level: &Level, choices: CodingChoices, most_visits: usize) -> Run {
        let mut grid = self.grid_as_seen(&level.grid, choices);
        let Some(start) = grid.start() else { return Run::default() };
        let most_visits = if self == Self::ClearsMarksAtKey { MOST_VISITS } else { most_visits };
        let t = level.deadline();
        let mut marks = Marks::new(self, grid.cell_count());
        if choices.marks_start {
            marks.set(grid.index(start), 0);
        }
        let mut visits = vec![Visit { at: start, keys: 0, minute: 0, from: 0 }];
        let mut next = 0;
        let mut exit_visit = None;
        // The keys that a step gets from other steps.
        let mut shared = 0;
        while let Some(&Visit { at, keys, minute, from }) =
            visits.get(next).filter(|_| next < most_visits)
        {
            next += 1;
            if self == Self::RestartsAtKey && keys != visits[from].keys {
                visits.truncate(next);
                // In the variant, the program empties its queue but keeps its marks.
                if !choices.is_variant {
                    marks.clear();
                    marks.set(grid.index(at), keys);
                }
            }
            if grid.tile(at).ends_walk() {
                exit_visit = if self == Self::KeepsLastArrival && minute >= t {
                    exit_visit
                } else {
                    Some(next - 1)
                };
                // In the variant, the search goes on through the exit.
                match self {
                    Self::KeepsLastArrival if choices.is_variant => {}
                    Self::KeepsLastArrival => continue,
                    _ => break,
                }
            }
            if self != Self::SharesKeys {
                shared = 0;
            }
            for way in choices.directions {
                let Some(to) = self.step(&grid, at, way, choices) else { continue };
                let tile = grid.tile(to);
                let Some(new_keys) = self.keys_after(tile, keys | shared, choices) else {
                    continue;
                };
                // In the variant, the program looks for a mark with the keys from before the step.
                let is_stale = self == Self::CountsKeys && choices.is_variant;
                let is_new = !marks.has(grid.index(to), if is_stale { keys } else { new_keys });
                // In the variant, a key leaks only from a step that joins the queue.
                let leaks = self == Self::KeyLeaks && (is_new || !choices.is_variant);
                if leaks || self == Self::SharesKeys {
                    shared = new_keys;
                }
                if is_new {
                    marks.set(grid.index(to), new_keys);
                    visits.push(Visit {
                        at: to,
                        keys: new_keys,
                        minute: minute + 1,
                        from: next - 1,
                    });
                }
                if self == Self::ClearsMarksAtKey && is_new && new_keys != keys {
                    marks.clear();
                    marks.set(grid.index(to), 0);
                }
                if self.erases(tile, is_new, choices) {
                    grid.set(to, Tile::Floor);
                }
            }
        }
        Run { is_cut_short: next == most_visits && next < visits.len(), visits, exit_visit }
    }

    /// Whether a step on this tile turns it into floor. `is_new` is false if the state was marked.
    fn erases(self, tile: Tile, is_new: bool, choices: CodingChoices) -> bool {
        match (self, tile) {
            (Self::ErasesKeys, Tile::Key(_)) => is_new,
            // In the variant, the program also erases each key that it picks up.
            (Self::ClearsMarksAtKey, Tile::Key(_)) => is_new && choices.is_variant,
            (Self::ErasesDoors, Tile::Door(_)) => true,
            _ => false,
        }
    }

    /// The grid as the program sees it. For `LeavesGrid`, the zeroes in its array act as an extra
    /// row or column of floor: after the grid, or before it in the variant.
    fn grid_as_seen(self, grid: &Grid, choices: CodingChoices) -> Grid {
        if self == Self::KeepsOneExit {
            // The program keeps the last exit that it reads, or the first in the variant.
            let mut exits = grid.find(Tile::Exit);
            let kept = if choices.is_variant { exits.next() } else { exits.last() };
            let edits = Vec::from_iter(kept.map(|at| (at, Tile::Exit)));
            return grid.with_all_replaced(Tile::Exit, Tile::Floor).with_edits(&edits);
        }
        let [rows, columns] =
            choices.axes.map(|is_wrong| usize::from(is_wrong && self == Self::LeavesGrid));
        let anchor = if choices.is_variant { Anchor::Far } else { Anchor::Near };
        grid.resized(grid.rows() + rows, grid.columns() + columns, (anchor, anchor))
    }

    fn step(
        self,
        grid: &Grid,
        at: Position,
        way: Direction,
        choices: CodingChoices,
    ) -> Option<Position> {
        let to = grid.neighbour(at, way)?;
        let is_in = |row, column| {
            (choices.axes[0] && to.row == row) || (choices.axes[1] && to.column == column)
        };
        let is_refused = match self {
            Self::NeverUp => way == Direction::Up,
            Self::NeverDown => way == Direction::Down,
            Self::NeverLeft => way == Direction::Left,
            Self::NeverRight => way == Direction::Right,
            Self::ShunsFirstLine => is_in(0, 0),
            Self::ShunsLastLine => is_in(grid.rows() - 1, grid.columns() - 1),
            _ => false,
        };
        (!is_refused).then_some(to)
    }

    /// An off-by-one error comes after the test against `t`, or before it in the variant.
    fn answer(self, minutes: u32, t: u32, choices: CodingChoices) -> Option<u32> {
        let printed =
            minutes + u32::from(self == Self::OneTooMany) - u32::from(self == Self::OneTooFew);
        let is_in_time = match self {
            Self::AllowsT => minutes <= t,
            Self::IgnoresT => true,
            Self::TooStrict => minutes + 1 < t,
            _ if choices.is_variant => printed < t,
            _ => minutes < t,
        };
        is_in_time.then_some(printed)
    }

    /// The keys held after entering the tile, or `None` if it cannot be entered.
    fn keys_after(self, tile: Tile, keys: u32, choices: CodingChoices) -> Option<u32> {
        let bit = tile.letter().map_or(0, |letter| 1 << letter.index());
        let opens = match self {
            Self::IgnoresDoors => true,
            Self::NeverOpens => false,
            Self::ShiftsWithoutMask => keys >= bit,
            Self::AnyKeyOpens => keys != 0,
            // The variant, `keys & bit == bit`, lets key a open every door. The other form,
            // `(keys & bit) == 1`, opens only door A.
            Self::TestsKeyA => keys & 1 == 1 && (choices.is_variant || bit == 1),
            _ => keys & bit != 0,
        };
        Some(match (tile, self) {
            (Tile::Wall, Self::IgnoresWalls) => keys,
            (Tile::Wall, _) | (Tile::Start, Self::StartBlocks) => return None,
            (Tile::Door(_), _) if !opens => return None,
            (Tile::Door(_), Self::UsesKeysUp) => keys & !bit,
            (Tile::Key(_), Self::TogglesKeys) => keys ^ bit,
            (Tile::Key(_), Self::AddsKeys) => (keys + bit) % 1024,
            (Tile::Key(_), Self::HoldsOneKey) => bit,
            (Tile::Key(_), _) => keys | bit,
            _ => keys,
        })
    }
}
