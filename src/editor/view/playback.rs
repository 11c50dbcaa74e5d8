//! The clock and the commands for animating the route or the search.

use crate::editor::document::{Entry, LevelId, Revision};
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};

const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, 128.0];
const USUAL_SPEED: usize = 2;
const MINUTES_PER_SECOND: f32 = 6.0;
/// A search has more to see, so a short one plays more slowly.
const SECONDS_FOR_SEARCH: f32 = 10.0;
const SECONDS_AT_END: f32 = 0.8;

#[derive(Clone, Debug)]
pub struct Playback {
    minute: f32,
    is_playing: bool,
    speed: usize,
    /// While it plays unasked: the seconds for which it has stood at the end.
    rest: Option<f32>,
    /// The level and revision that are being animated.
    shown: Option<(LevelId, Revision)>,
    is_for_search: bool,
    /// Whether it is to jump to the search's key minute, as soon as that is known.
    awaits_search: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            minute: 0.0,
            is_playing: false,
            speed: USUAL_SPEED,
            rest: None,
            shown: None,
            is_for_search: false,
            awaits_search: false,
        }
    }
}

impl Playback {
    pub fn minute(&self) -> f32 {
        self.minute
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Opening a level may start its animation. An edit rewinds and pauses, to show the doors shut.
    pub(in crate::editor) fn follow(
        &mut self,
        shown: &Entry,
        is_in_play_mode: bool,
        plays_unasked: bool,
    ) {
        let before = self.shown.replace((shown.id(), shown.revision()));
        if std::mem::take(&mut self.is_for_search) || before != self.shown || is_in_play_mode {
            self.minute = 0.0;
            self.is_playing = plays_unasked && before.is_none_or(|(id, _)| id != shown.id());
            self.rest = self.is_playing.then_some(0.0);
        }
    }

    /// While a search is shown, an edit does not rewind it but shows its new outcome. `key_minute` is
    /// `None` until that is known.
    pub(in crate::editor) fn follow_search(&mut self, shown: &Entry, key_minute: Option<usize>) {
        let is_changed = self.shown.replace((shown.id(), shown.revision())) != self.shown;
        let is_opened = !std::mem::replace(&mut self.is_for_search, true);
        if is_changed || (is_opened && (!self.is_playing || self.rest.is_some())) {
            (self.is_playing, self.rest, self.awaits_search) = (false, None, true);
        }
        if let Some(minute) = key_minute.filter(|_| self.awaits_search) {
            (self.minute, self.awaits_search) = (minute as f32, false);
        }
    }

    pub(in crate::editor) fn show_start_of_search(&mut self) {
        *self =
            Self { speed: self.speed, shown: self.shown, is_for_search: true, ..Self::default() };
    }

    /// Plays once through and stops, so that an editor left alone goes idle. It also stops on its way at
    /// `stop`, from where it can be played on.
    pub(in crate::editor) fn advance(
        &mut self,
        seconds: f32,
        duration: usize,
        stop: Option<usize>,
    ) {
        let pace = match self.is_for_search {
            true => (duration as f32 / SECONDS_FOR_SEARCH).clamp(1.5, MINUTES_PER_SECOND),
            false => MINUTES_PER_SECOND,
        };
        let duration = stop.filter(|&stop| self.minute < stop as f32).unwrap_or(duration);
        if self.is_playing && duration > 0 {
            self.minute = (self.minute + seconds * pace * self.speed()).min(duration as f32);
            match &mut self.rest {
                _ if self.minute < duration as f32 => {}
                Some(rest) if *rest < SECONDS_AT_END => *rest += seconds,
                // Nobody asked to see the end, so the level goes back to how it was drawn.
                Some(_) => self.seek(0.0, duration),
                None => self.is_playing = false,
            }
        }
    }

    pub(in crate::editor) fn restart(&mut self) {
        self.awaits_search = false;
        self.rest = None;
        self.minute = 0.0;
        self.is_playing = true;
    }

    fn seek(&mut self, minute: f32, duration: usize) {
        self.minute = minute.clamp(0.0, duration as f32);
        self.is_playing = false;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    PlayPause,
    StepBack,
    StepForward,
    /// Jumps to this minute.
    Seek(usize),
    Faster,
    Slower,
}

impl PlaybackCommand {
    pub const REWIND: Self = Self::Seek(0);

    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Playback.PlayPause", Self::PlayPause, tr!("menu-play-or-pause"), "Space")
                .tip(tr!("menu-play-or-pause-tip")),
            item("Playback.StepBack", Self::StepBack, tr!("menu-step-back"), "Ctrl+Left")
                .tip(tr!("menu-step-back-tip")),
            item("Playback.StepForward", Self::StepForward, tr!("menu-step-forward"), "Ctrl+Right")
                .tip(tr!("menu-step-forward-tip")),
            item("Playback.Seek(0)", Self::REWIND, tr!("menu-rewind"), "Home")
                .tip(tr!("menu-rewind-tip")),
            item("Playback.End", Self::Seek(usize::MAX), tr!("menu-go-to-the-end"), "End")
                .tip(tr!("menu-go-to-the-end-tip")),
            item("Playback.Faster", Self::Faster, tr!("menu-faster"), "+ =")
                .tip(tr!("menu-faster-tip")),
            item("Playback.Slower", Self::Slower, tr!("menu-slower"), "-")
                .tip(tr!("menu-slower-tip")),
        ]
    }

    pub fn intent(self) -> Intent {
        Intent::Watch
    }

    pub fn is_available(self, duration: usize) -> bool {
        match self {
            Self::PlayPause | Self::StepBack | Self::StepForward | Self::Seek(_) => duration > 0,
            Self::Faster | Self::Slower => true,
        }
    }

    pub fn run(self, playback: &mut Playback, duration: usize) {
        match self {
            Self::PlayPause => {
                playback.rest = None;
                if playback.minute >= duration as f32 {
                    playback.minute = 0.0;
                }
                playback.is_playing ^= true;
            }
            Self::StepBack => playback.seek(playback.minute.ceil() - 1.0, duration),
            Self::StepForward => playback.seek(playback.minute.floor() + 1.0, duration),
            Self::Seek(minute) => playback.seek(minute as f32, duration),
            Self::Faster => playback.speed = (playback.speed + 1).min(SPEEDS.len() - 1),
            Self::Slower => playback.speed = playback.speed.saturating_sub(1),
        }
    }
}
