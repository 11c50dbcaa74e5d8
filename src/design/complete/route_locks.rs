//! The first keys and doors for a drawn route: a key in each detour, and its door further along.

use super::Sketch;
use super::lines::Lines;
use crate::design::Line;
use crate::design::search::{Attempt, Draft, Freedom};
use crate::design::spec::Roles;
use crate::maze::{Area, Grid, KeySet, Letter, Position, Tile};
use crate::random::Random;

/// In this many attempts a rival that does not tempt gets a key that makes it do so. The later ones are
/// for a level that has no letter or room to spare.
const ATTEMPTS_WITH_BAIT: usize = 8;

impl Sketch {
    /// Places a key in each detour of the lines, and a door for each key. `None` if there is no room.
    pub(super) fn with_locks(
        &self,
        lines: &Lines,
        grid: Grid,
        more_keys: usize,
        freedom: &Freedom,
        attempt: &mut Attempt<'_>,
    ) -> Option<(Draft, Roles)> {
        let Attempt { number, random, .. } = attempt;
        let on_route = lines.route.first_minutes(&grid);
        let is_on_route = |at| on_route[grid.index(at)].is_some();
        let mut places = self.key_places(
            lines,
            &grid,
            more_keys,
            *number < ATTEMPTS_WITH_BAIT,
            freedom,
            random,
        )?;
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
        wants_bait: bool,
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
        if wants_bait {
            keys.extend(bait(lines, grid, &keys, |at| {
                freedom.is_free_floor(grid, at) && !is_on_route(at)
            }));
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

/// A place on the rival for a key that is as near as the route's next one, from where the two part.
/// `None` if the rival already has such a key.
fn bait(
    lines: &Lines,
    grid: &Grid,
    keys: &[Position],
    suits: impl Fn(Position) -> bool,
) -> Option<Position> {
    let (route, rival) = (&lines.route, lines.rival.as_ref()?);
    let shared =
        route.cells.iter().zip(&rival.cells).take_while(|(one, other)| one == other).count();
    let next_key = |line: &Line| {
        let mut minutes = line.first_visits(grid, |at| keys.contains(&at)).into_iter();
        minutes.find(|&minute| minute >= shared).unwrap_or(line.minutes())
    };
    let soon = Some(next_key(route)).filter(|&soon| soon < next_key(rival))?;
    let latest = rival.first_visits(grid, suits).into_iter().rfind(|&minute| minute <= soon)?;
    Some(rival.cells[latest])
}
