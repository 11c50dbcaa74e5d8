//! The steps that move the start, the exit, a key or a door.

use super::Search;
use super::draft::Draft;
use super::freedom::Walls;
use super::rooms::Spot;
use super::target::Scored;
use crate::control::Cancelled;
use crate::maze::{Area, Direction, Tile, Trail};

/// The chance in percent that a thing goes to where it gives the best length, and not to a random
/// place. That costs many solves, so it is rare once the length is right.
const AIM_CHANCE: usize = 20;
const AIM_CHANCE_AT_RIGHT_LENGTH: usize = 3;
/// The chance in percent that a door's new place is looked for on the best route. Off the route a
/// door is of no use, unless it is a decoy's. With a drawn route, that goes for keys too.
const DOOR_ON_ROUTE_CHANCE: usize = 60;

impl Search<'_> {
    pub(super) fn with_thing_moved(&mut self, now: &Scored) -> Result<Option<Draft>, Cancelled> {
        let index = self.random.below(now.draft.things.len());
        let thing = &now.draft.things[index];
        let (length, tile) = (self.target.length, thing.tile);
        let is_visited =
            !thing.is_door() && tile.letter().is_none_or(|key| self.target.needed().contains(key));
        let is_right = length.off(now.best.minutes() as u32) == 0;
        let aim_chance = if is_right { AIM_CHANCE_AT_RIGHT_LENGTH } else { AIM_CHANCE };
        let lifted = now.draft.clone().without(index);
        let drawn = self.target.drawn.as_ref().filter(|_| is_visited || thing.is_door());
        let drawn = drawn.and_then(|drawn| Trail::replay(&now.draft.grid, &drawn.moves));
        let place = match self.random.below(20) {
            7.. if drawn.is_some() && self.random.percent(DOOR_ON_ROUTE_CHANCE) => {
                self.any_place(&lifted.grid, tile, drawn.as_ref())
            }
            _ if is_visited && self.random.percent(aim_chance) => {
                self.best_place(&lifted.grid, tile, |minutes| length.off(minutes))?
            }
            0 | 1 => return Ok(self.with_places_swapped(&now.draft, index)),
            2 => return Ok(self.with_letters_swapped(&now.draft, tile)),
            3..7 if thing.is_door() && self.freedom.most_doorways > 1 => {
                return Ok(self.with_doorways_changed(now, index));
            }
            3..6 if !thing.is_door() => self.next_cell(&now.draft, index),
            _ => {
                let is_on_route = thing.is_door() && self.random.percent(DOOR_ON_ROUTE_CHANCE);
                self.any_place(&lifted.grid, tile, is_on_route.then_some(&now.best))
            }
        };
        Ok(place.map(|place| lifted.with(tile, place)))
    }

    /// Takes one of a letter's doorways away, or shuts the best route with one more.
    fn with_doorways_changed(&mut self, now: &Scored, index: usize) -> Option<Draft> {
        let (draft, door) = (&now.draft, now.draft.things[index].tile);
        let doorways = draft.things.iter().filter(|thing| thing.tile == door).count();
        if doorways > 1 && (doorways >= self.freedom.most_doorways || self.random.percent(50)) {
            return Some(draft.clone().without(index));
        }
        let place = self.any_place(&draft.grid, door, Some(&now.best))?;
        Some(draft.clone().with(door, place))
            .filter(|_| door.letter().is_some_and(|key| self.target.needed().contains(key)))
    }

    /// Two doors change places, or two other things.
    fn with_places_swapped(&mut self, draft: &Draft, index: usize) -> Option<Draft> {
        let other = self.random.below(draft.things.len());
        let [one, two] = [index, other].map(|index| &draft.things[index]);
        let swap = |nth, tile| {
            if nth == index {
                two.tile
            } else if nth == other {
                one.tile
            } else {
                tile
            }
        };
        (one.tile != two.tile && one.is_door() == two.is_door())
            .then(|| draft.clone().with_tiles_changed(swap))
    }

    /// Two letters change places on their keys and doors, which changes the order and the decoys.
    fn with_letters_swapped(&mut self, draft: &Draft, tile: Tile) -> Option<Draft> {
        let one = tile.letter()?;
        let other = draft.things[self.random.below(draft.things.len())].tile.letter()?;
        let swapped = |letter| {
            if letter == one {
                other
            } else if letter == other {
                one
            } else {
                letter
            }
        };
        let can_move = |tile| draft.things.iter().any(|thing| thing.tile == tile);
        let is_alike =
            [Tile::Key, Tile::Door].iter().all(|kind| can_move(kind(one)) == can_move(kind(other)));
        let swap = |_, tile| match tile {
            Tile::Key(letter) => Tile::Key(swapped(letter)),
            Tile::Door(letter) => Tile::Door(swapped(letter)),
            _ => tile,
        };
        (one != other && is_alike).then(|| draft.clone().with_tiles_changed(swap))
    }

    /// One step changes the length by very little. If the walls can do that instead, a key or an exit
    /// does not leave its nook for a passage.
    fn next_cell(&mut self, draft: &Draft, index: usize) -> Option<Area> {
        let (grid, thing) = (&draft.grid, &draft.things[index]);
        let to = grid.neighbour(thing.at(), self.random.pick(&Direction::ALL))?;
        let may_enter_passage =
            thing.tile == Tile::Start || matches!(self.freedom.walls, Walls::Fixed);
        let is_allowed = self.freedom.is_free_floor(grid, to)
            && (may_enter_passage || self.freedom.rooms.spot(grid, to) != Spot::Passage);
        is_allowed.then(|| Area::spanning(to, to))
    }
}
