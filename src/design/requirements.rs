//! What the user asks of a level. Every command that designs levels takes this one type.

use crate::goal::Slack;
use crate::maze::{Deadline, Goal};
use crate::measure::Grade;

/// What it leaves out is taken from the level's goal, or else from the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Requirements {
    pub goal: Goal,
    /// The number of keys in the order, including those that are already placed.
    pub keys: Option<usize>,
    /// The number of decoys, including those that are already placed.
    pub decoys: Option<usize>,
    /// Make the best route as long as possible, instead of the goal's minutes.
    pub is_longest: bool,
    /// Let the slack follow from the minutes, instead of the goal's slack.
    pub has_fair_slack: bool,
    pub difficulty: Option<Grade>,
}

impl From<Goal> for Requirements {
    fn from(goal: Goal) -> Self {
        Self { goal, ..Self::default() }
    }
}

impl Requirements {
    /// With the parts of a level's own goal that these do not replace.
    #[must_use]
    pub fn over(&self, own: &Goal) -> Self {
        let mut own = own.clone();
        own.order.take_if(|order| self.keys.is_some_and(|keys| keys != order.len()));
        own.minutes.take_if(|_| self.is_longest);
        Self { goal: self.goal.over(&own), ..self.clone() }
    }

    /// The slack of a level that takes these minutes.
    pub fn slack_for(&self, minutes: u32) -> Option<u32> {
        if self.has_fair_slack { Some(Slack::fair(minutes).0) } else { self.goal.slack }
    }

    pub fn deadline_for(&self, minutes: u32) -> Deadline {
        Goal { slack: self.slack_for(minutes), ..Goal::NONE }.deadline_for(minutes)
    }

    /// Whether the level is meant to be played, so that a better puzzle is worth a longer search.
    pub fn are_for_players(&self) -> bool {
        self.has_fair_slack || self.difficulty.is_some()
    }

    /// Whether they ask for more than a number of keys and a fixed slack.
    pub fn ask_for_a_puzzle(&self) -> bool {
        let Self { goal, decoys, is_longest, .. } = self;
        !Goal { slack: None, ..goal.clone() }.is_empty()
            || decoys.is_some_and(|decoys| decoys > 0)
            || *is_longest
            || self.are_for_players()
    }
}
