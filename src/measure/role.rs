//! What each key is for. Design notes, goals, the generator and `analyze` all use this.

use super::access::Access;
use super::probe::Probe;
use crate::control::Cancelled;
use crate::maze::{Deadline, Letter, Tile, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyRole {
    /// There is no route without the key.
    Needed,
    /// There is a route without the key, but none in time.
    ForTime,
    /// See [`why_not_decoy`].
    Decoy,
    /// There is an escape in time without the key, and it is no decoy.
    Spare,
}

#[derive(Clone, Debug)]
pub struct KeyUse {
    pub letter: Letter,
    pub role: KeyRole,
    /// The best route with all keys of this letter turned to floor.
    pub without: Option<Trail>,
}

/// The first condition of being a decoy that a letter fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotDecoy {
    Absent(Tile),
    OutOfReach(Tile),
    /// The best route is longer without the key.
    KeyHelps(Letter),
    /// Removing the doors does not shorten the best route.
    NoShortCut(Letter),
    /// The key can be left out, but one of the best routes passes its door all the same.
    OnBestRoute(Letter),
}

impl KeyRole {
    /// Whether every escape in time picks the key up.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Needed | Self::ForTime)
    }
}

impl KeyUse {
    /// One entry for each reachable key. `best` must be a best route, and in time.
    ///
    /// A caller that has no use for late routes saves work by giving `before`: only routes of fewer
    /// minutes are then looked for.
    pub fn of_each_key(
        probe: &mut Probe<'_>,
        best: &Trail,
        deadline: Deadline,
        before: Option<u32>,
    ) -> Result<Vec<Self>, Cancelled> {
        let minutes = best.minutes() as u32;
        let opened = best.doors_opened(probe.grid());
        let reachable = Access::new(probe.grid()).run_freely();
        let key_use = |letter| {
            let without = if opened.contains(letter) {
                probe.route_without(letter, before)?
            } else {
                Some(best.clone())
            };
            let role = match without.as_ref().map(|trail| trail.minutes() as u32) {
                None if !probe.has_route_without(letter) => KeyRole::Needed,
                None => KeyRole::ForTime,
                Some(slower) if !deadline.allows(slower) => KeyRole::ForTime,
                Some(slower) if slower > minutes => KeyRole::Spare,
                Some(_) if why_not_decoy(probe, letter, minutes)?.is_none() => KeyRole::Decoy,
                Some(_) => KeyRole::Spare,
            };
            Ok(Self { letter, role, without })
        };
        reachable.iter().map(key_use).collect()
    }
}

/// A key is a decoy if it and one of its doors can be reached, no best route passes any of its
/// doors, and those doors bar a short cut. `minutes` are the level's least.
pub fn why_not_decoy(
    probe: &mut Probe<'_>,
    letter: Letter,
    minutes: u32,
) -> Result<Option<NotDecoy>, Cancelled> {
    let grid = probe.grid();
    let mut access = Access::new(grid);
    access.run_freely();
    let lost =
        [Tile::Key(letter), Tile::Door(letter)].into_iter().find(|&tile| !access.reaches_any(tile));
    Ok(match lost {
        Some(tile) if grid.has(tile) => Some(NotDecoy::OutOfReach(tile)),
        Some(tile) => Some(NotDecoy::Absent(tile)),
        None if saves_time(probe, letter, minutes)? => Some(NotDecoy::KeyHelps(letter)),
        None if !bars_short_cut(probe, letter, minutes)? => Some(NotDecoy::NoShortCut(letter)),
        None if probe.minutes_through(letter, Some(minutes + 1))?.is_some() => {
            Some(NotDecoy::OnBestRoute(letter))
        }
        None => None,
    })
}

/// Whether no route takes the least `minutes` once this key is gone.
pub fn saves_time(probe: &mut Probe<'_>, key: Letter, minutes: u32) -> Result<bool, Cancelled> {
    Ok(probe.minutes_without(Tile::Key(key), minutes + 1)?.is_none())
}

/// Whether a route takes fewer than the least `minutes` once these doors are gone.
pub fn bars_short_cut(
    probe: &mut Probe<'_>,
    door: Letter,
    minutes: u32,
) -> Result<bool, Cancelled> {
    Ok(probe.minutes_without(Tile::Door(door), minutes)?.is_some())
}
