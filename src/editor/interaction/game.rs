//! Play mode: the user's own walk.

use std::ops::Range;

use crate::editor::document::{Entry, Revision};
use crate::format::NO_DEADLINE;
use crate::maze::{
    Blocked, Deadline, Direction, Grid, Level, Position, Tile, Trail, Walker, way_to,
};
use crate::solve::Escape;
use crate::words::visible;

pub struct Game {
    trail: Trail,
    /// The minutes that each click walked, which are taken back together.
    clicked_walks: Vec<Range<usize>>,
    refusal: Option<Refusal>,
    wants_hint: bool,
    /// Whether the player has asked for the best route after a loss.
    gives_up: bool,
    /// The revision of the open level.
    revision: Revision,
    /// The level that is played in its place, if the designer is trying one that was suggested.
    pub(super) candidate: Option<Entry>,
}

/// Why the last step, or a pasted one, was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("play-refused-step", direction = .0.word(), why = .1))]
    Step(Direction, Blocked),
    #[error("{}", tr!("play-refused-cell", why = .0))]
    Cell(Blocked),
    #[error("{}", tr!("play-refused-no-way", at = .0))]
    NoWay(Position),
    #[error("{}", tr!("play-refused-pasted", number, symbol = direction.to_char(), why))]
    Pasted { number: usize, direction: Direction, why: Blocked },
    #[error("{}", tr!("play-refused-no-move", number, symbol = visible(&symbol.to_string())))]
    NoMove { number: usize, symbol: char },
}

/// The time spent so far, and whether escape is still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameStatus {
    pub spent: u32,
    pub deadline: Deadline,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The player has reached an exit. `best` is the best route's minutes, once known.
    Out {
        best: Option<u32>,
    },
    /// The solver has not answered yet.
    Unknown,
    InTime,
    TooLate {
        soonest: u32,
    },
    NoWayOut,
    /// Coaching is off, so the player sees only the time that is left.
    NotCoached,
    TimeUp,
}

impl Game {
    pub(super) fn new(entry: &Entry, candidate: Option<Entry>) -> Option<Self> {
        let grid = &candidate.as_ref().unwrap_or(entry).level().grid;
        let trail = Trail::new(Walker::at_start(grid)?);
        Some(Self {
            trail,
            clicked_walks: Vec::new(),
            refusal: None,
            wants_hint: false,
            gives_up: false,
            revision: entry.revision(),
            candidate,
        })
    }

    pub fn is_of_candidate(&self) -> bool {
        self.candidate.is_some()
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Whether it is won or lost. With no minute left for the step onto an exit, it is lost.
    pub fn is_over(&self, level: &Level) -> bool {
        self.is_out(level) || !level.deadline.allows(self.trail.minutes() as u32 + 1)
    }

    pub fn is_won(&self, level: &Level) -> bool {
        self.is_out(level) && level.deadline.allows(self.trail.minutes() as u32)
    }

    /// A player who has lost may want to try again, so the best route stays hidden until asked for.
    pub fn shows_best_route(&self, level: &Level) -> bool {
        self.is_won(level) || (self.gives_up && self.is_over(level))
    }

    /// How many steps the last key press or click took.
    pub fn last_stride(&self) -> usize {
        self.clicked_walks
            .last()
            .filter(|walk| walk.end == self.trail.minutes())
            .map_or(1, Range::len)
    }

    fn is_out(&self, level: &Level) -> bool {
        level.grid.tile(self.trail.end().at).ends_walk()
    }

    pub(super) fn is_on(&self, entry: &Entry) -> bool {
        self.revision == entry.revision()
    }

    pub(super) fn walk(&mut self, grid: &Grid, direction: Direction) {
        let blocked = self.trail.push(grid, direction).err();
        self.wants_hint &= blocked.is_some();
        self.refusal = blocked.map(|why| Refusal::Step(direction, why));
    }

    pub(super) fn walk_to(&mut self, level: &Level, at: Position) {
        if self.is_over(level) {
            return;
        }
        let (grid, before) = (&level.grid, self.trail.minutes());
        let Some(way) = way_to(grid, self.trail.end(), at) else {
            self.refusal = Some(match grid.tile(at) {
                tile if tile.admits(self.trail.end().keys) => Refusal::NoWay(at),
                Tile::Door(letter) => Refusal::Cell(Blocked::Door(letter, at)),
                _ => Refusal::Cell(Blocked::Wall(at)),
            });
            return;
        };
        for direction in way {
            if !self.is_over(level) {
                self.walk(grid, direction);
            }
        }
        self.clicked_walks
            .extend(Some(before..self.trail.minutes()).filter(|walk| !walk.is_empty()));
    }

    pub(super) fn give_up(&mut self) {
        self.gives_up = true;
    }

    pub(super) fn take_back(&mut self) {
        (0..self.last_stride()).for_each(|_| self.trail.pop());
        self.clicked_walks.retain(|walk| walk.end <= self.trail.minutes());
        self.gives_up = false;
        self.refusal = None;
        self.wants_hint = false;
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.wants_hint = true;
    }

    /// Restarts and plays `moves`, stopping at the first one that is not allowed.
    pub(super) fn replay(&mut self, grid: &Grid, moves: &str) {
        self.trail = Trail::new(self.trail.at(0));
        self.clicked_walks.clear();
        self.wants_hint = false;
        let symbols =
            moves.chars().filter(|&symbol| !symbol.is_whitespace() && !",\"".contains(symbol));
        self.refusal =
            (1..).zip(symbols).find_map(|(number, symbol)| match Direction::from_char(symbol) {
                Some(direction) => Some(Refusal::Pasted {
                    number,
                    direction,
                    why: self.trail.push(grid, direction).err()?,
                }),
                None => Some(Refusal::NoMove { number, symbol }),
            });
    }

    /// The next step of the best route from here, if the player has asked for a hint.
    pub fn hint(&self, onward: Option<&Escape>) -> Option<Direction> {
        onward.filter(|_| self.wants_hint)?.moves.first().copied()
    }

    /// `best` and `onward` are `None` until they are known.
    pub fn game_status(
        &self,
        level: &Level,
        best: Option<u32>,
        onward: Option<Option<&Escape>>,
        coaches: bool,
    ) -> GameStatus {
        let spent = self.trail.minutes() as u32;
        let deadline = level.deadline;
        let outlook = match onward.map(|onward| onward.map(|rest| spent + rest.minutes)) {
            _ if self.is_out(level) => Outlook::Out { best },
            _ if self.is_over(level) => Outlook::TimeUp,
            _ if !coaches => Outlook::NotCoached,
            None => Outlook::Unknown,
            Some(None) => Outlook::NoWayOut,
            Some(Some(soonest)) if deadline.allows(soonest) => Outlook::InTime,
            Some(Some(soonest)) => Outlook::TooLate { soonest },
        };
        GameStatus { spent, deadline, outlook }
    }
}

impl GameStatus {
    pub fn is_lost(&self) -> bool {
        match self.outlook {
            Outlook::Out { .. } => !self.deadline.allows(self.spent),
            Outlook::Unknown | Outlook::InTime | Outlook::NotCoached => false,
            Outlook::TooLate { .. } | Outlook::NoWayOut | Outlook::TimeUp => true,
        }
    }

    pub fn headline(&self) -> String {
        let Self { spent, deadline, outlook } = *self;
        match outlook {
            Outlook::Out { .. } if self.is_lost() => tr!("play-out-late", spent),
            Outlook::Out { .. } => tr!("play-escaped", spent),
            Outlook::TimeUp => tr!("play-time-up").into(),
            Outlook::Unknown | Outlook::InTime | Outlook::NotCoached
                if deadline.get() >= NO_DEADLINE =>
            {
                tr!("panel-minute", minute = spent)
            }
            Outlook::Unknown | Outlook::InTime | Outlook::NotCoached => {
                tr!("play-clock", spent, deadline)
            }
            Outlook::TooLate { .. } => tr!("play-too-late").into(),
            Outlook::NoWayOut => tr!("play-no-way-out").into(),
        }
    }

    pub fn detail(&self) -> String {
        match self.outlook {
            Outlook::Out { best: None } => String::new(),
            Outlook::Out { best: Some(best) } if best == self.spent => tr!("play-best").into(),
            Outlook::Out { best: Some(best) } => {
                tr!("play-slower-than-best", more = self.spent - best, best)
            }
            Outlook::NotCoached if self.deadline.get() >= NO_DEADLINE => {
                tr!("explain-huge-deadline").into()
            }
            Outlook::NotCoached => {
                tr!("play-minutes-left", minutes = self.deadline.most_minutes() - self.spent)
            }
            Outlook::TimeUp => tr!("play-time-up-detail", deadline = self.deadline),
            Outlook::Unknown => tr!("play-checking").into(),
            Outlook::InTime => tr!("play-in-time").into(),
            Outlook::TooLate { soonest } => {
                tr!("play-too-late-detail", soonest, deadline = self.deadline)
            }
            Outlook::NoWayOut => tr!("play-no-way-out-detail").into(),
        }
    }
}
