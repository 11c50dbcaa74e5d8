//! What a modelled search remembers about the cells that it has visited.

use super::mistake::Mistake;

pub struct Marks {
    mistake: Mistake,
    cells: usize,
    /// One for each cell, for each mark in turn. It grows as higher marks are set.
    is_set: Vec<bool>,
    /// For each cell, all the keys that were ever held there. Only `UnitesKeys` has them.
    united: Vec<u32>,
}

impl Marks {
    pub fn new(mistake: Mistake, cells: usize) -> Self {
        let united = vec![0; if mistake == Mistake::UnitesKeys { cells } else { 0 }];
        Self { mistake, cells, is_set: Vec::new(), united }
    }

    fn index(&self, cell: usize, keys: u32) -> usize {
        let mark = match self.mistake {
            Mistake::NoRevisits | Mistake::ClearsMarksAtKey | Mistake::UnitesKeys => 0,
            Mistake::CountsKeys => keys.count_ones(),
            _ => keys,
        };
        mark as usize * self.cells + cell
    }

    /// Whether the search would take this state for one that it has visited.
    pub fn has(&self, cell: usize, keys: u32) -> bool {
        self.is_set.get(self.index(cell, keys)) == Some(&true)
            && self.united.get(cell).is_none_or(|united| keys & !united == 0)
    }

    pub fn set(&mut self, cell: usize, keys: u32) {
        let index = self.index(cell, keys);
        if index >= self.is_set.len() {
            self.is_set.resize(index - cell + self.cells, false);
        }
        self.is_set[index] = true;
        if let Some(united) = self.united.get_mut(cell) {
            *united |= keys;
        }
    }

    pub fn clear(&mut self) {
        self.is_set.clear();
    }
}
