//! Which key opens the way to which, ignoring time.

use super::access::Access;
use crate::maze::{Grid, KeySet, Tile};

/// A key, or the exit, that can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub tile: Tile,
    /// 0 if it can be reached with no key. Stage `n` is reached with the keys of earlier stages.
    pub stage: usize,
    /// The other letters without which it cannot be reached.
    pub needs: KeySet,
    /// The keys of the previous stage that each open the way, given all keys of earlier stages.
    pub opened_by: KeySet,
}

/// The locks, sorted by stage and then by letter, with the exit last in its stage.
pub fn locks(grid: &Grid) -> Vec<Lock> {
    let mut access = Access::new(grid);
    let keys = access.run_freely();
    let mut waiting: Vec<Tile> = keys.iter().map(Tile::Key).collect();
    waiting.extend(access.reaches_any(Tile::Exit).then_some(Tile::Exit));
    let mut locks = Vec::<Lock>::new();
    let mut held = KeySet::NONE;
    let mut newest = KeySet::NONE;
    for stage in 0..=keys.len() {
        access.run(held, KeySet::NONE);
        let first = locks.len();
        let found = waiting.extract_if(.., |tile| access.reaches_any(*tile));
        locks.extend(found.map(|tile| Lock {
            tile,
            stage,
            needs: KeySet::NONE,
            opened_by: KeySet::NONE,
        }));
        for key in newest.iter() {
            access.run(held.minus(newest).with(key), KeySet::NONE);
            for lock in locks[first..].iter_mut().filter(|lock| access.reaches_any(lock.tile)) {
                lock.opened_by = lock.opened_by.with(key);
            }
        }
        newest = locks[first..].iter().filter_map(|lock| lock.tile.letter()).collect();
        held = held.union(newest);
    }
    for key in keys.iter() {
        access.run(KeySet::NONE, KeySet::ALL.without(key));
        for lock in locks.iter_mut().filter(|lock| !access.reaches_any(lock.tile)) {
            lock.needs = lock.needs.with(key);
        }
    }
    locks
}

/// For each lock, the smallest sets of keys with which it can be reached, fewest keys first.
pub fn ways_to_locks(grid: &Grid, locks: &[Lock]) -> Vec<Vec<KeySet>> {
    let mut access = Access::new(grid);
    let mut sets = vec![KeySet::NONE];
    for key in access.run_freely().iter() {
        sets.extend(Vec::from_iter(sets.iter().map(|set| set.with(key))));
    }
    sets.sort_by_key(|set| set.len());
    let mut ways = vec![Vec::<KeySet>::new(); locks.len()];
    for set in sets {
        let mut has_flooded = false;
        for (lock, ways) in locks.iter().zip(&mut ways) {
            let has_subset = ways.iter().any(|way| way.minus(set).is_empty());
            if has_subset || !lock.needs.minus(set).is_empty() {
                continue;
            }
            if !std::mem::replace(&mut has_flooded, true) {
                access.run(KeySet::NONE, set);
            }
            ways.extend(access.reaches_any(lock.tile).then_some(set));
        }
    }
    ways
}

/// The smallest sets of keys with which an exit can be reached.
pub fn ways_to_exit(grid: &Grid) -> Vec<KeySet> {
    let mut access = Access::new(grid);
    let keys = access.run_freely();
    let mut gets_out_with = |keys| {
        access.run(KeySet::NONE, keys);
        access.reaches_any(Tile::Exit)
    };
    let needs = KeySet::from_iter(keys.iter().filter(|&key| !gets_out_with(keys.without(key))));
    if gets_out_with(needs) {
        return vec![needs];
    }
    let exit = Lock { tile: Tile::Exit, stage: 0, needs, opened_by: KeySet::NONE };
    ways_to_locks(grid, &[exit]).concat()
}

impl Lock {
    /// Its needs, without those that another of its needs already implies.
    pub fn direct_needs(&self, all: &[Self]) -> KeySet {
        let is_need = |lock: &&Self| lock.tile.letter().is_some_and(|key| self.needs.contains(key));
        all.iter().filter(is_need).fold(self.needs, |left, need| left.minus(need.needs))
    }
}
