//! Finishing a level round a drawn route. The keys go where the line turns back, each gets a door
//! further along it, and the shared search then blocks every quicker way.

use super::attempt::WORK_PER_CELL;
use super::{CompleteOptions, Sketch};
use crate::control::Cancelled;
use crate::design::search::{Attempt, Draft, Effort, Freedom, Walls};
use crate::design::spec::Roles;
use crate::design::walls::{Region, WallPlan};
use crate::design::{Design, Invalid, Line, PuzzleSpec, Requirements, Unmet, Walk};
use crate::format::Dialect;
use crate::goal::{DrawnRoute, Length};
use crate::maze::{Area, Goal, Grid, KeptCells, KeySet, Letter, Level, Position, Tile};
use crate::random::Random;

/// After this many attempts within the drawn walls, every other attempt builds new ones round the line.
const ATTEMPTS_WITHIN_WALLS: usize = 6;
/// The first draft is nearly right, so annealing gets the usual steps divided by this.
const SHARE_OF_STEPS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    pub route: Line,
    pub rival: Option<Line>,
    /// Whether the number of keys was asked for. Otherwise each attempt chooses it.
    pub has_fixed_keys: bool,
}

impl Lines {
    pub fn new(
        level: &Level,
        drawn: &DrawnRoute,
        options: &CompleteOptions,
    ) -> Result<Self, Invalid> {
        let (grid, asked) = (&level.grid, &options.requirements);
        let start = grid.start().ok_or(Invalid::NoStart)?;
        let line = |walk, moves| {
            Line::from_moves(grid, start, moves).map_err(|nth| Invalid::BlockedMove(walk, nth))
        };
        let route = line(Walk::Route, &drawn.moves)?;
        let rival = drawn.rival.as_ref().map(|moves| line(Walk::Rival, moves)).transpose()?;
        let minutes = route.minutes();
        if minutes == 0 {
            return Err(Invalid::NoMoves);
        } else if !options.redraw.is_empty() {
            return Err(Invalid::RouteInRedraw);
        } else if asked.is_longest || asked.goal.minutes.is_some_and(|it| it as usize != minutes) {
            return Err(Invalid::MinutesDisagree(minutes));
        } else if rival.as_ref().is_some_and(|rival| rival.cells.last() != route.cells.last()) {
            return Err(Invalid::RivalEndsElsewhere);
        }
        Ok(Self {
            route,
            rival,
            has_fixed_keys: asked.keys.is_some() || asked.goal.order.is_some(),
        })
    }

    /// The line replaces the minutes and the order of the level's own goal.
    pub fn spec(
        &self,
        level: &Level,
        mut asked: Requirements,
        dialect: Dialect,
    ) -> Result<PuzzleSpec, Invalid> {
        let goal = Goal { minutes: None, order: None, ..level.goal().clone() };
        asked.keys = asked.keys.or((!self.has_fixed_keys).then_some(0));
        PuzzleSpec::new(&level.clone().with_goal(goal), &asked, None, 0, dialect)
    }

    pub fn each(&self) -> impl Iterator<Item = (Walk, &Line)> {
        [(Walk::Route, &self.route)]
            .into_iter()
            .chain(self.rival.iter().map(|it| (Walk::Rival, it)))
    }

    /// Says why the lines cannot be what they are meant to be, if that is clear without a search.
    pub fn check(&self, spec: &PuzzleSpec) -> Result<(), Unmet> {
        let (grid, minutes) = (&spec.level.grid, self.route.minutes());
        let end = self.route.cells[minutes];
        if let Some(flaw) = self.route.flaw(grid, true) {
            return Err(Unmet::FlawedRoute(flaw));
        } else if grid.tile(end) != Tile::Exit
            && (grid.tile(end) != Tile::Floor
                || spec.requirements.goal.kept_cells(grid).contains(end))
        {
            return Err(Unmet::NoPlaceForExit(end));
        }
        let Some(rival) = &self.rival else { return Ok(()) };
        // The rival may fetch a key for nothing, since that is how he is misled.
        if let Some(flaw) = rival.flaw(grid, false).or(rival.early_end(grid)) {
            return Err(Unmet::FlawedRival(flaw));
        } else if spec.requirements.deadline_for(minutes as u32).allows(rival.minutes() as u32) {
            return Err(Unmet::RivalInTime(rival.minutes()));
        }
        Ok(())
    }

    fn walked(&self, grid: &Grid) -> KeptCells {
        let firsts = Vec::from_iter(self.each().map(|(_, line)| line.first_minutes(grid)));
        KeptCells::from_fn(grid, |at| firsts.iter().any(|firsts| firsts[grid.index(at)].is_some()))
    }
}

impl Sketch {
    /// Refuses lines that meet an exit, or their own last cell, before their end.
    pub fn check_ends(&self) -> Result<(), Invalid> {
        let mut lines = self.lines.iter().flat_map(Lines::each);
        let early =
            lines.find_map(|(walk, line)| Some((walk, line.early_end(&self.spec.level.grid)?)));
        early.map_or(Ok(()), |(walk, flaw)| Err(Invalid::EarlyEnd(walk, flaw)))
    }

    pub(super) fn attempt_at_route(
        &self,
        lines: &Lines,
        nth: usize,
        attempt: &mut Attempt<'_>,
    ) -> Result<Option<Design>, Cancelled> {
        let (number, minutes) = (attempt.number, lines.route.minutes());
        // A decoy gives players a second way to think about, so every other suggestion tries for one.
        let asked = &self.spec.requirements;
        if asked.are_for_players()
            && asked.decoys.is_none()
            && self.spec.decoys == 0
            && nth % 2 == 1
            && number == 0
        {
            let mut with_decoy = self.clone();
            with_decoy.spec.decoys = 1;
            return with_decoy.attempt_at_route(lines, nth, attempt);
        }
        attempt
            .control
            .spend(WORK_PER_CELL * (self.spec.level.grid.cell_count() + 10 * minutes) as u64)?;
        let (grid, walls) = self.walls_for_route(lines, number, &mut attempt.random);
        let (region, has_new_walls) = (Region::of(&grid), matches!(walls, Walls::Gates(_)));
        let freedom = Freedom {
            symmetry: self.spec.requirements.goal.symmetry,
            widest_door: 1 + number / 2 % 3,
            most_ways_from_door: [if has_new_walls { 2 } else { 0 }, 2, 3, 4][(number / 2).min(3)],
            ..self.freedom(&grid, &region, walls)
        };
        // More keys than the line needs give the search more doors to block short cuts with.
        let more_keys = attempt.random.below(1 + (nth + number).min(4) / 2);
        let Some((draft, roles)) =
            self.with_locks(lines, grid, more_keys, &freedom, &mut attempt.random)
        else {
            return Ok(None);
        };
        let mut spec = self.spec.clone();
        (spec.keys, spec.requirements.goal.minutes) = (roles.needed.len(), Some(minutes as u32));
        let decoys = roles.decoys.iter().flat_map(|it| [Tile::Key(it), Tile::Door(it)]);
        let wanted = Vec::from_iter(decoys.filter(|&tile| !draft.grid.has(tile)));
        let mut target = spec.target(
            &self.spec.level.grid,
            &roles,
            draft.things.len() + wanted.len(),
            Length::AtLeast(1),
        );
        target.most_cells_lost = region.cells_lost;
        target.drawn = Some(DrawnRoute {
            moves: lines.route.moves(),
            rival: lines.rival.as_ref().map(Line::moves),
        });
        if let Walls::AddedTo(original, _) = &freedom.walls {
            target.layout.original = Some(original.clone());
            target.layout.counts_only_walls = true;
        }
        let mut effort = Effort::new(&draft.grid, spec.keys + spec.decoys, number);
        if wanted.is_empty() && spec.requirements.difficulty.is_none() {
            effort.steps /= SHARE_OF_STEPS;
        }
        let met = attempt.search(&target, &freedom).run(draft, &wanted, effort)?;
        met.map_or(Ok(None), |met| spec.verified(met, &roles, target.drawn.as_ref(), attempt))
    }

    /// The level with its exit. A blank one gets new walls, and one with walls may gain a few.
    fn walls_for_route(&self, lines: &Lines, attempt: usize, random: &mut Random) -> (Grid, Walls) {
        let end = lines.route.cells[lines.route.minutes()];
        let grid = self.spec.level.grid.with_edits(&[(end, Tile::Exit)]);
        let (kept, walked) = (self.kept_cells(), lines.walked(&grid));
        if has_inner_walls(&grid) && (attempt < ATTEMPTS_WITHIN_WALLS || attempt.is_multiple_of(2))
        {
            let closed = KeptCells::from_fn(&grid, |at| kept.contains(at) || walked.contains(at));
            return (grid.clone(), Walls::AddedTo(grid, closed));
        }
        let plan = WallPlan { style: self.style(), symmetry: None, fineness: attempt / 4 % 2 };
        let (grid, mut gates) = plan.draw_around(&grid, &walked, &kept, random);
        gates.most_open += self.spec.decoys;
        (grid, Walls::Gates(gates))
    }

    /// Places a key in each detour of the lines, and a door for each key. `None` if there is no room.
    fn with_locks(
        &self,
        lines: &Lines,
        grid: Grid,
        more_keys: usize,
        freedom: &Freedom,
        random: &mut Random,
    ) -> Option<(Draft, Roles)> {
        let on_route = lines.route.first_minutes(&grid);
        let is_on_route = |at| on_route[grid.index(at)].is_some();
        let mut places = self.key_places(lines, &grid, more_keys, freedom, random)?;
        places.sort_by_key(|&at| on_route[grid.index(at)].unwrap_or(usize::MAX));
        // A door that was drawn on the line, and has no key before it, gets the first new key.
        let (mut held, mut keyless) = (KeySet::NONE, Vec::new());
        for tile in lines.route.cells.iter().map(|&at| grid.tile(at)) {
            keyless.extend(tile.letter().filter(|_| !tile.admits(held)));
            held = tile.letter().map_or(held, |letter| held.with(letter));
        }
        let mut new = self.spec.unused_letters(places.len().saturating_sub(keyless.len()));
        if self.spec.requirements.goal.order.is_none() {
            random.shuffle(&mut new);
        }
        let mut letters = keyless.into_iter().chain(new);
        let mut draft = Draft::new(grid.clone(), []);
        for &at in &places {
            draft = draft.with(Tile::Key(letters.next()?), Area::spanning(at, at));
        }
        let key_at = |&at: &Position| draft.grid.tile(at).keys_after(KeySet::NONE).iter();
        let needed = KeySet::from_iter(lines.route.cells.iter().flat_map(key_at));
        let spare =
            KeySet::from_iter(places.iter().filter(|&&at| !is_on_route(at)).flat_map(key_at));
        let decoys = KeySet::from_iter(
            self.spec
                .requirements
                .goal
                .decoys
                .iter()
                .chain(letters)
                .filter(|&it| !needed.union(spare).contains(it))
                .take(self.spec.decoys),
        );
        for letter in needed.union(spare).minus(grid.letters().1).iter() {
            let line = if needed.contains(letter) { &lines.route } else { lines.rival.as_ref()? };
            match door_place(lines, line, letter, &draft.grid, freedom, random) {
                Some(doorway) => draft = draft.with(Tile::Door(letter), doorway),
                None if needed.contains(letter) => return None,
                None => {}
            }
        }
        let is_right = decoys.len() == self.spec.decoys
            && (!lines.has_fixed_keys || needed.len() == self.spec.keys);
        is_right.then(|| (draft, Roles { needed: needed.iter().collect(), decoys }))
    }

    /// The cells for new keys.
    fn key_places(
        &self,
        lines: &Lines,
        grid: &Grid,
        more_keys: usize,
        freedom: &Freedom,
        random: &mut Random,
    ) -> Option<Vec<Position>> {
        let on_route = lines.route.first_minutes(grid);
        let is_on_route = |at| on_route[grid.index(at)].is_some();
        let is_key = |&at: &Position| matches!(grid.tile(at), Tile::Key(_));
        let mut keys = Vec::from_iter(grid.positions().filter(is_key));
        // A key off the route misleads the rival without having to be needed.
        let rank = |at| {
            freedom
                .is_free_floor(grid, at)
                .then(|| 4 - grid.ways_from(at) + 100 * usize::from(!is_on_route(at)))
        };
        if !lines.each().all(|(_, line)| line.place_keys(grid, &mut keys, rank, random)) {
            return None;
        }
        let mut add_on =
            |keys: &mut Vec<Position>, line: &Line, suits: &dyn Fn(Position) -> bool| {
                let visits = line.first_visits(grid, |at| {
                    freedom.is_free_floor(grid, at) && !keys.contains(&at) && suits(at)
                });
                // The last stretch is left for the key's door.
                let visit = visits.get(random.below(visits.len() * 3 / 4));
                keys.extend(visit.map(|&minute| line.cells[minute]));
            };
        let met = |keys: &[Position], line: &Line| {
            Vec::from_iter(
                line.first_visits(grid, |at| keys.contains(&at))
                    .into_iter()
                    .map(|it| line.cells[it]),
            )
        };
        if let Some(rival) =
            lines.rival.as_ref().filter(|rival| met(&keys, rival) == met(&keys, &lines.route))
        {
            add_on(&mut keys, rival, &|at| !is_on_route(at));
        }
        let keyless =
            KeySet::from_iter(lines.route.cells.iter().filter_map(|&at| grid.tile(at).letter()))
                .len();
        let found = met(&keys, &lines.route).len();
        let wanted =
            if lines.has_fixed_keys { self.spec.keys } else { found.max(keyless) + more_keys };
        for _ in found..wanted {
            add_on(&mut keys, &lines.route, &|_| true);
        }
        keys.retain(|at| !is_key(at));
        Some(keys)
    }
}

/// A doorway that `line` reaches after the letter's key, and that neither line reaches before it.
/// One that comes before the next key is best, since that makes a chain.
fn door_place(
    lines: &Lines,
    line: &Line,
    letter: Letter,
    grid: &Grid,
    freedom: &Freedom,
    random: &mut Random,
) -> Option<Area> {
    let is_key = |at: &Position| grid.tile(*at) == Tile::Key(letter);
    let before_key = Vec::from_iter(
        lines.each().flat_map(|(_, line)| line.cells.iter().take_while(|at| !is_key(at))),
    );
    let picked_up = line.cells.iter().position(is_key)?;
    let later_keys = line.first_visits(grid, |at| matches!(grid.tile(at), Tile::Key(_)));
    let ranked = line
        .first_visits(grid, |_| true)
        .into_iter()
        .filter(|&minute| minute > picked_up)
        .filter_map(|minute| {
            let doorway = freedom.doorway(grid, line.cells[minute])?;
            let keys_between =
                later_keys.iter().filter(|key| (picked_up + 1..minute).contains(key)).count();
            let rank = 4 * keys_between + 4 * doorway.positions().count() + random.below(8);
            (!before_key.iter().any(|&&at| doorway.contains(at))).then_some((rank, doorway))
        });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, doorway)| doorway)
}

/// Whether a level has walls other than a border.
pub fn has_inner_walls(grid: &Grid) -> bool {
    grid.find(Tile::Wall).any(|at| !grid.area().is_on_edge(at))
}
