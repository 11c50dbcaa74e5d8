//! The nearest puzzle that can be made, when the one that was asked for cannot.

use std::fmt::{self, Display, Formatter};

use super::Sketch;
use super::lines::Lines;
use crate::control::{Cancelled, Control};
use crate::design::Unmet;
use crate::design::search::{Attempts, budget_for};
use crate::maze::Grid;

/// The work for each easier puzzle, in percent of a level's budget. There may be many of those.
const BUDGET: u64 = 6;

/// One way in which a puzzle is made easier. It is displayed after "a puzzle with".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    AnyMinutes,
    AnyDifficulty,
    NotTricky,
    NoSlack,
    NoDecoys,
    AnyOrder,
    Keys(usize),
    MoreWalls,
    MendedLines,
    NoRival,
    /// The route has lost this many of its shortest detours.
    FewerDetours(usize),
}

impl Sketch {
    /// An easier puzzle for which a way was found with this seed, and how it is easier.
    pub fn nearest(
        &self,
        why: &Unmet,
        seed: u64,
        control: &Control,
    ) -> Result<Option<(Self, Vec<Concession>)>, Cancelled> {
        let attempts = Attempts::new(seed, budget_for(&self.spec.level.grid, BUDGET), control);
        let ladders = match why {
            Unmet::NothingToAdd => return Ok(None),
            _ if self.lines.is_some() => ladders_for_route(),
            Unmet::NoDoorway => [vec![Concession::MoreWalls], vec![Concession::Keys(0)]],
            _ => [self.concessions(), vec![Concession::MoreWalls]],
        };
        for ladder in ladders {
            let (mut sketch, mut made) = (self.clone(), Vec::new());
            for concession in ladder {
                let easier = sketch.conceding(concession);
                if std::mem::replace(&mut sketch, easier) == sketch {
                    continue;
                }
                made.retain(|earlier| {
                    std::mem::discriminant(earlier) != std::mem::discriminant(&concession)
                });
                made.push(concession);
                if sketch.check().is_ok() && sketch.way(attempts)?.is_some() {
                    return Ok(Some((sketch, made)));
                }
            }
        }
        Ok(None)
    }

    /// From the mildest to the most drastic. Each adds to those before it.
    fn concessions(&self) -> Vec<Concession> {
        use Concession::{AnyDifficulty, AnyMinutes, AnyOrder, Keys, NoDecoys, NoSlack, NotTricky};
        let fewer = std::iter::successors(self.spec.keys.checked_sub(1), |keys| {
            keys.checked_sub(1 + keys / 3)
        });
        let first = [AnyMinutes, AnyDifficulty, NotTricky, NoSlack, NoDecoys, AnyOrder];
        first.into_iter().chain(fewer.filter(|&keys| keys > 0).map(Keys)).collect()
    }

    fn conceding(&self, concession: Concession) -> Self {
        let mut easier = self.clone();
        let (spec, grid) = (&mut easier.spec, &self.spec.level.grid);
        let asked = &mut spec.requirements;
        match concession {
            Concession::AnyMinutes => asked.goal.minutes = None,
            Concession::AnyDifficulty => asked.difficulty = None,
            Concession::NotTricky => asked.goal.is_tricky = false,
            Concession::NoSlack => {
                asked.has_fair_slack = false;
                asked.goal.slack.take_if(|&mut slack| slack > 0);
            }
            Concession::NoDecoys => spec.decoys = 0,
            Concession::AnyOrder => asked.goal.order = None,
            Concession::Keys(keys) => {
                (spec.keys, spec.decoys) = (keys, 0);
                (asked.goal.order, asked.goal.is_tricky, asked.difficulty) = (None, false, None);
            }
            Concession::MoreWalls if self.redraw.is_empty() => {
                (easier.redraw, easier.only_adds) = (vec![grid.area()], true);
            }
            Concession::MoreWalls => {}
            Concession::MendedLines | Concession::NoRival | Concession::FewerDetours(_) => {
                easier.lines = easier.lines.and_then(|lines| lines.conceding(concession, grid));
                easier.lines = easier.lines.or(self.lines.clone());
            }
        }
        easier
    }
}

/// First with the lines as they are, as far as they can be, and then with less of them.
fn ladders_for_route() -> [Vec<Concession>; 2] {
    use Concession::{
        AnyDifficulty, FewerDetours, MendedLines, NoDecoys, NoRival, NoSlack, NotTricky,
    };
    [
        vec![MendedLines, AnyDifficulty, NotTricky, NoDecoys, NoSlack],
        vec![MendedLines, NoRival, FewerDetours(1), FewerDetours(2), FewerDetours(4), NoSlack],
    ]
}

impl Lines {
    /// `None` if no step of the route would be left.
    fn conceding(mut self, concession: Concession, grid: &Grid) -> Option<Self> {
        let end = self.route.cells.last().copied();
        match concession {
            Concession::NoRival => self.rival = None,
            // The ladder doubles the number each time, so half of them are gone already.
            Concession::FewerDetours(detours) => {
                self.route =
                    (0..detours.div_ceil(2)).fold(self.route, |line, _| line.straighter(grid));
            }
            _ => self.rival = self.rival.map(|rival| rival.mended(grid, false)),
        }
        self.route = self.route.mended(grid, true);
        self.rival.take_if(|rival| {
            rival.cells.last().copied() != end || self.route.cells.last().copied() != end
        });
        (self.route.minutes() > 0).then_some(self)
    }
}

impl Display for Concession {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AnyMinutes => out.write_str(tr!("design-concession-any-minutes")),
            Self::AnyDifficulty => out.write_str(tr!("design-concession-any-difficulty")),
            Self::NotTricky => out.write_str(tr!("design-concession-not-tricky")),
            Self::NoSlack => out.write_str(tr!("design-concession-no-slack")),
            Self::NoDecoys => out.write_str(tr!("design-concession-no-decoys")),
            Self::AnyOrder => out.write_str(tr!("design-concession-any-order")),
            Self::Keys(0) => out.write_str(tr!("maze-no-keys")),
            Self::Keys(keys) => out.write_str(&tr!("design-concession-keys", keys)),
            Self::MoreWalls => out.write_str(tr!("design-concession-more-walls")),
            Self::MendedLines => out.write_str(tr!("design-concession-mended-lines")),
            Self::NoRival => out.write_str(tr!("design-concession-no-rival")),
            Self::FewerDetours(_) => out.write_str(tr!("design-concession-fewer-detours")),
        }
    }
}
