//! The fields in which the user says what a level should be like, and the form that sets a goal with them.

use crate::design::{DesignError, Requirements};
use crate::editor::document::LevelId;
use crate::editor::feedback::Dialog;
use crate::goal::Slack;
use crate::maze::{BadLetters, Goal, KeyOrder, keys_text};
use crate::words::half_width;

/// The text for an empty key order. An empty field means that any order is allowed.
const NO_KEYS: &str = "-";

/// Every design form holds these, and shows those that suit it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RequirementFields {
    pub minutes: String,
    pub order: String,
    pub decoy_letters: String,
    pub slack: String,
    /// All that is not typed. The four texts replace those parts of its goal.
    pub rest: Requirements,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoalForm {
    pub level: LevelId,
    pub fields: RequirementFields,
}

impl Dialog for GoalForm {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormError {
    #[error("{}", tr!("design-form-minutes"))]
    Minutes,
    #[error("{}", tr!("design-form-slack"))]
    Slack,
    #[error(transparent)]
    Letters(#[from] BadLetters),
    #[error("{}", tr!("design-form-decoy-in-order"))]
    DecoyInOrder,
    #[error(transparent)]
    Design(#[from] DesignError),
}

/// The editor gives a level a fair slack, unless its goal shows that the designer chose another.
pub(super) fn wants_fair_slack(goal: &Goal) -> bool {
    match goal.slack {
        Some(slack) => goal.minutes.map(Slack::fair) == Some(Slack(slack)),
        None => goal.order.is_none(),
    }
}

impl From<Requirements> for RequirementFields {
    fn from(rest: Requirements) -> Self {
        let number = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
        let text =
            |order: KeyOrder| if order.is_empty() { NO_KEYS.into() } else { order.to_string() };
        Self {
            minutes: number(rest.goal.minutes),
            order: rest.goal.order.map(text).unwrap_or_default(),
            decoy_letters: keys_text(rest.goal.decoys.iter()),
            slack: number(rest.goal.slack),
            rest,
        }
    }
}

impl RequirementFields {
    /// An order decides the number of keys.
    pub fn read(&self) -> Result<Requirements, FormError> {
        let plain = |text: &str| String::from_iter(text.trim().chars().map(half_width));
        let number = |text: &str, is_used: bool, least: u32, error| match &*plain(text) {
            text if text.is_empty() || !is_used => Ok(None),
            text => text.parse().ok().filter(|&number| number >= least).map(Some).ok_or(error),
        };
        let mut all = self.rest.clone();
        all.goal.minutes = number(&self.minutes, !all.is_longest, 1, FormError::Minutes)?;
        all.goal.slack = number(&self.slack, !all.has_fair_slack, 0, FormError::Slack)?;
        all.goal.decoys = plain(&self.decoy_letters).parse::<KeyOrder>()?.keys();
        all.goal.order = match &*plain(&self.order) {
            "" => None,
            NO_KEYS => Some("".parse()?),
            letters => Some(letters.parse()?),
        };
        all.keys = all.goal.order.map(|order| order.len()).or(all.keys);
        Ok(all)
    }
}

impl GoalForm {
    pub fn of(level: LevelId, goal: &Goal) -> Self {
        Self { level, fields: Requirements::from(goal.clone()).into() }
    }

    pub fn goal(&self) -> Result<Goal, FormError> {
        let goal = self.fields.read()?.goal;
        if goal.conflict().is_some() { Err(FormError::DecoyInOrder) } else { Ok(goal) }
    }
}
