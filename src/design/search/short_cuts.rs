//! The steps for a drawn route. They block whatever is quicker, and leave the drawn walks open.

use super::Search;
use super::draft::Draft;
use super::freedom::Walls;
use super::places::CELLS_TRIED;
use super::target::{FULL_LOOKS, LOOKS_WHILE_SEEKING, Scored};
use super::wall_edits::WallEdits;
use crate::control::Cancelled;
use crate::maze::{Area, Grid, KeySet, Tile, Trail};

/// A first draft has this many tries at blocking a short cut, before annealing takes over.
const MOST_BLOCKS: usize = 200;
/// The chance in percent that a cell which could take either gets a door and not a wall.
const DOOR_CHANCE: usize = 25;

impl Search<'_> {
    /// Blocks one short cut after another, whatever that costs. One block seldom shows any gain
    /// where several ways are equally short, so annealing alone would be slow.
    pub(super) fn without_short_cuts(&mut self, mut now: Scored) -> Result<Scored, Cancelled> {
        for _ in 0..MOST_BLOCKS {
            if now.rival.is_none() || (self.work_used)().is_none() {
                break;
            } else if let Some(draft) = self.with_short_cut_blocked(&now) {
                now = self.score(draft, u64::MAX, LOOKS_WHILE_SEEKING)?.unwrap_or(now);
            }
        }
        Ok(now)
    }

    /// Builds a wall across the route that is too quick, or a door that it comes to too early.
    pub(super) fn with_short_cut_blocked(&mut self, now: &Scored) -> Option<Draft> {
        let (quick, grid, drawn) =
            (now.rival.as_ref()?, &now.draft.grid, self.target.drawn.as_ref()?);
        let walks = [Some(&drawn.moves), drawn.rival.as_ref()].into_iter().flatten();
        let walks: Vec<Trail> =
            walks.map(|moves| Trail::replay(grid, moves)).collect::<Option<_>>()?;
        (0..CELLS_TRIED).find_map(|_| {
            let walker = quick.at(self.random.below(quick.minutes()));
            let blocked = match &self.freedom.walls {
                Walls::AddedTo(original, kept)
                    if !kept.contains(walker.at) && !self.random.percent(DOOR_CHANCE) =>
                {
                    let barriers =
                        WallEdits { grid, original, kept, symmetry: self.freedom.symmetry }
                            .barriers_at(walker.at);
                    // The first of several is a wall that joins no other.
                    let joined = barriers.get(1..).filter(|it| !it.is_empty()).unwrap_or(&barriers);
                    let edits = joined.iter().min_by_key(|edits| edits.len())?;
                    Draft { grid: grid.with_edits(edits), ..now.draft.clone() }
                }
                _ => {
                    let doorway = self.freedom.doorway(grid, walker.at)?;
                    let held = keys_held_at(&walks, &doorway).intersection(self.target.needed());
                    let letters = Vec::from_iter(
                        held.minus(walker.keys)
                            .iter()
                            .filter(|&key| self.may_add_door(grid, Tile::Door(key))),
                    );
                    let letter = *letters.get(self.random.below(letters.len()))?;
                    now.draft.clone().with(Tile::Door(letter), doorway)
                }
            };
            let changed = Vec::from_iter(grid.differences(&blocked.grid));
            self.is_tidy(&blocked, changed.into_iter()).then_some(blocked)
        })
    }

    fn may_add_door(&self, grid: &Grid, door: Tile) -> bool {
        grid.count(door) < self.freedom.most_doorways * self.freedom.widest_door.max(2)
    }

    /// Takes away each added wall that the target does not need.
    pub(super) fn without_idle_walls(&mut self, mut now: Scored) -> Result<Scored, Cancelled> {
        let Walls::AddedTo(original, kept) = &self.freedom.walls else { return Ok(now) };
        'walls: loop {
            let symmetry = self.freedom.symmetry;
            for edits in (WallEdits { grid: &now.draft.grid, original, kept, symmetry }).reversals()
            {
                let draft = Draft { grid: now.draft.grid.with_edits(&edits), ..now.draft.clone() };
                if self.is_tidy(&draft, edits.iter().map(|&(at, _)| at))
                    && let Some(next) =
                        self.score(draft, u64::MAX, FULL_LOOKS)?.filter(|it| it.is_met)
                {
                    now = next;
                    continue 'walls;
                }
            }
            return Ok(now);
        }
    }
}

/// The keys that each of the walks holds whenever it is in the area.
fn keys_held_at(walks: &[Trail], area: &Area) -> KeySet {
    let visits = walks.iter().flat_map(Trail::walkers).filter(|walker| area.contains(walker.at));
    visits.fold(KeySet::ALL, |held, walker| held.intersection(walker.keys))
}
