//! Fills a level with a puzzle of about the wanted length, for the search to improve.
//!
//! Things that are scattered at random give a route whose length depends only on the level's size, and
//! doors that it never meets. So the route is built up instead: first an exit, and then for each
//! letter a door that shuts the route and a key that lengthens it by its share.

use super::Search;
use super::draft::Draft;
use super::freedom::Freedom;
use super::places::CELLS_TRIED;
use crate::control::Cancelled;
use crate::maze::{Grid, KeptCells, Letter, Tile};

/// The way from the start to the exit has this many shares of the length, and each key has one.
const EXIT_SHARES: usize = 2;
/// A door may leave no good place for its key, so this many are tried.
const DOORS_TRIED: usize = 3;
/// The tries at stopping every route, for each number of doorways.
const CUTS_TRIED: usize = 8;

impl Search<'_> {
    /// Adds the `wanted` tiles. `None` if there is no room.
    pub(super) fn first_draft(
        &mut self,
        level: Draft,
        wanted: &[Tile],
    ) -> Result<Option<Draft>, Cancelled> {
        let original = level.grid.clone();
        // A door that is already there is taken out until its key has a place.
        let awaits_key = |letter: &Letter| wanted.contains(&Tile::Key(*letter));
        let open = |grid: Grid, letter| grid.with_all_replaced(Tile::Door(letter), Tile::Floor);
        let grid = Letter::all().filter(awaits_key).fold(level.grid, open);
        let kept = KeptCells::from_fn(&grid, |at| {
            self.freedom.kept.contains(at) || original.tile(at).is_thing()
        });
        let freedom = &Freedom { kept, ..self.freedom.clone() };
        let Self { target, random, solver, control, work_used, .. } = self;
        let search =
            &mut Search { target, freedom, random, solver, control, work_used: *work_used };
        search.filled(Draft { grid, ..level }, &original, wanted)
    }

    fn filled(
        &mut self,
        level: Draft,
        original: &Grid,
        wanted: &[Tile],
    ) -> Result<Option<Draft>, Cancelled> {
        let mut draft = Some(level);
        if wanted.contains(&Tile::Start) {
            draft = draft.and_then(|draft| self.scattered(&draft, Tile::Start));
        }
        if let Some(level) = draft.as_ref().filter(|_| wanted.contains(&Tile::Exit)) {
            draft = self
                .aimed(level, Tile::Exit, EXIT_SHARES)?
                .or_else(|| self.scattered(level, Tile::Exit));
        }
        // Each new key tends to be picked up before those that are there, so the last comes first.
        let mut needed = Vec::from_iter(self.target.needed().iter());
        self.random.shuffle(&mut needed);
        if let Some(order) = self.target.order() {
            needed = order.iter().rev().copied().collect();
        }
        let needed = needed.into_iter().zip((EXIT_SHARES + 1..).map(Some));
        let others = Letter::all().filter(|&letter| !self.target.needed().contains(letter));
        for (letter, shares) in Vec::from_iter(needed.chain(others.map(|letter| (letter, None)))) {
            let Some(mut level) = draft.filter(|_| (self.work_used)().is_some()) else {
                return Ok(None);
            };
            original.find(Tile::Door(letter)).for_each(|at| level.grid.set(at, Tile::Door(letter)));
            let pair = [Tile::Key(letter), Tile::Door(letter)];
            let aimed = match (shares, pair.map(|tile| wanted.contains(&tile))) {
                (Some(shares), [true, true]) => self.locked(&level, letter, shares)?,
                (Some(shares), [true, false]) => self.aimed(&level, pair[0], shares)?,
                _ => None,
            };
            let mut missing = pair.into_iter().filter(|tile| wanted.contains(tile));
            draft = aimed
                .or_else(|| missing.try_fold(level, |level, tile| self.scattered(&level, tile)));
        }
        let mut copies = (0..wanted.len()).filter(|&nth| wanted[..nth].contains(&wanted[nth]));
        Ok(draft.and_then(|draft| {
            copies.try_fold(draft, |draft, nth| self.scattered(&draft, wanted[nth]))
        }))
    }

    /// How far a number of minutes is from so many shares of the wanted length.
    fn off(&self, shares: usize) -> impl Fn(u32) -> u64 + use<> {
        let wanted = self.target.length.share(shares, EXIT_SHARES + self.target.needed().len());
        move |minutes| wanted.off(minutes)
    }

    /// With a door on the route, and its key.
    fn locked(
        &mut self,
        draft: &Draft,
        letter: Letter,
        shares: usize,
    ) -> Result<Option<Draft>, Cancelled> {
        let mut best: Option<(u64, Draft)> = None;
        for _ in 0..DOORS_TRIED {
            let shut = self.shut(draft, Tile::Door(letter))?;
            if shut.things.len() == draft.things.len() {
                break;
            }
            let Some(locked) = self.aimed(&shut, Tile::Key(letter), shares)? else { continue };
            let minutes = self.minutes(&locked.grid)?;
            let off = minutes.map_or(u64::MAX, self.off(shares));
            if best.as_ref().is_none_or(|(least, _)| off < *least) {
                best = Some((off, locked));
            }
            if off == 0 {
                break;
            }
        }
        Ok(best.map(|(_, draft)| draft))
    }

    /// With doors that stop every route, if such are found, and otherwise with one on the best route.
    /// The door's key must not be on the map yet.
    fn shut(&mut self, draft: &Draft, door: Tile) -> Result<Draft, Cancelled> {
        let Some(best) = self.best_route(&draft.grid)? else {
            return Ok(draft.clone());
        };
        let mut with_one = draft.clone();
        // The first tries use one doorway, and later ones more.
        for tried in 0..CUTS_TRIED * self.freedom.most_doorways {
            let (mut shut, mut route) = (draft.clone(), best.clone());
            for nth in 0..=tried / CUTS_TRIED {
                let Some(doorway) = self.any_place(&shut.grid, door, Some(&route)) else { break };
                shut = shut.with(door, doorway);
                if nth == 0 {
                    with_one = shut.clone();
                }
                match self.best_route(&shut.grid)? {
                    Some(other) => route = other,
                    None => return Ok(shut),
                }
            }
        }
        Ok(with_one)
    }

    /// With the tile where the route gets these shares of its length, unless that cuts off floor.
    fn aimed(
        &mut self,
        draft: &Draft,
        tile: Tile,
        shares: usize,
    ) -> Result<Option<Draft>, Cancelled> {
        let place = self.best_place(&draft.grid, tile, self.off(shares))?;
        Ok(place
            .map(|place| draft.clone().with(tile, place))
            .filter(|draft| self.target.is_whole(draft)))
    }

    /// With the tile in a random place that suits it.
    fn scattered(&mut self, draft: &Draft, tile: Tile) -> Option<Draft> {
        (0..10 * CELLS_TRIED).find_map(|_| {
            let place = self.any_place(&draft.grid, tile, None)?;
            Some(draft.clone().with(tile, place)).filter(|draft| self.target.is_whole(draft))
        })
    }
}
