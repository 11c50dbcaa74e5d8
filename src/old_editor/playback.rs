//! The clock of the animation: of the route, or of the flood when there is none.

use super::Edge;

const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, 128.0];
const MINUTES_A_SECOND: f32 = 6.0;

#[derive(Clone, Debug)]
pub struct Playback {
    pub minute: f32,
    pub is_playing: bool,
    speed: usize,
}

impl Default for Playback {
    fn default() -> Self {
        Self { minute: 0.0, is_playing: false, speed: 2 }
    }
}

impl Playback {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Plays once through and stops, so that an editor left alone goes idle.
    pub fn advance(&mut self, seconds: f32, duration: usize) {
        if self.is_playing {
            self.minute =
                (self.minute + seconds * MINUTES_A_SECOND * self.speed()).min(duration as f32);
            self.is_playing = self.minute < duration as f32;
        }
    }

    pub(super) fn restart(&mut self, plays: bool) {
        (self.minute, self.is_playing) = (0.0, plays);
    }

    pub(super) fn toggle(&mut self, duration: usize) {
        if self.minute >= duration as f32 {
            self.minute = 0.0;
        }
        self.is_playing ^= true;
    }

    pub(super) fn seek(&mut self, minute: f32, duration: usize) {
        (self.minute, self.is_playing) = (minute.clamp(0.0, duration as f32), false);
    }

    pub(super) fn step(&mut self, edge: Edge, duration: usize) {
        self.seek(
            if edge == Edge::After { self.minute.floor() + 1.0 } else { self.minute.ceil() - 1.0 },
            duration,
        );
    }

    pub(super) fn change_speed(&mut self, edge: Edge) {
        self.speed = if edge == Edge::After {
            (self.speed + 1).min(SPEEDS.len() - 1)
        } else {
            self.speed.saturating_sub(1)
        };
    }
}
