//! The levels of a pack that grows in size, keys, decoys and difficulty.

use super::GenerateOptions;
use crate::design::search::Attempts;
use crate::design::{DesignError, Requirements, Style};
use crate::goal::DifficultyRange;
use crate::maze::Level;
use crate::measure::Difficulty;

/// In thousandths of a bit: what each letter adds to the last level's difficulty, and its limit.
const RISE_PER_LETTER: u32 = 1300;
const MOST_RISE: u32 = 9000;
/// How far the first attempts may be from an even rise, in percent of a step. With 40, two levels
/// differ by at most 1.8 steps, and ten levels rise by at least 8.2. That is less than a quarter.
const TOLERANCE: u32 = 40;
/// The tolerance doubles after each of this many attempts.
const ATTEMPTS_PER_TOLERANCE: usize = 2;

impl GenerateOptions {
    /// The next level, which is more difficult than all the `earlier` ones.
    pub(super) fn grown_level(
        &self,
        earlier: &[Difficulty],
        attempts: Attempts<'_>,
    ) -> Result<Option<Level>, DesignError> {
        let (place, steps) = (earlier.len(), self.count - 1);
        let letters = self.keys() + self.requirements.decoys.unwrap_or(0);
        let rise = (RISE_PER_LETTER * letters as u32).min(MOST_RISE);
        let least = earlier.last().map_or(0, |last| last.score + 1);
        let even = earlier.first().map_or(0, |first| {
            first.score + (u64::from(rise) * place as u64 / steps as u64) as u32
        });
        let aim = |number: usize| {
            let doublings = (number / ATTEMPTS_PER_TOLERANCE).min(16);
            let tolerance = (rise * TOLERANCE / 100 / steps.max(1) as u32).max(50) << doublings;
            let scores = even.saturating_sub(tolerance).max(least)..=even.max(least) + tolerance;
            (steps > 0).then(|| DifficultyRange::new(scores))
        };
        let options = self.shrunk(place, steps);
        Ok(options.level(&options.check()?, &aim, attempts)?)
    }

    /// The size, keys and decoys after some of the steps. After all of them, they are as asked.
    fn shrunk(&self, step: usize, steps: usize) -> Self {
        if step == steps {
            return self.clone();
        }
        let between = |least: usize, most: usize, rounding: usize| {
            least.min(most) + (most.saturating_sub(least) * step + rounding) / steps
        };
        let is_maze = self.style == Style::Maze;
        let side = |most: usize| {
            let side = between(if is_maze { 7 } else { 9 }, most, steps / 2);
            // A maze with an even side has one thick wall.
            if is_maze && side < most { side | 1 } else { side }
        };
        let requirements = Requirements {
            // One key leaves hardly any choice of difficulty, so the second level has two.
            keys: Some(between(1, self.keys(), steps - 1)),
            decoys: self.requirements.decoys.map(|decoys| between(0, decoys, steps / 2)),
            ..self.requirements.clone()
        };
        Self { rows: side(self.rows), columns: side(self.columns), requirements, ..self.clone() }
    }
}
