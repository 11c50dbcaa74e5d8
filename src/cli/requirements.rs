//! The flags that say what a level should be like. `generate`, `complete` and `tune` share them.

use super::choice::one_of;
use crate::design::Requirements;
use crate::maze::{Goal, KeyOrder};
use crate::measure::Grade;

const MOST_SLACK: u32 = 1_000_000_000;

/// What all three commands take.
#[derive(clap::Args)]
pub struct GoalFlags {
    /// How many minutes the best route must take, or `longest` for as many as keymaze can find
    #[arg(long, value_name = "M", value_parser = minutes, group = "aim")]
    minutes: Option<NumberOrWord>,
    /// The only order of keys that is in time, such as dacb
    #[arg(long, value_name = "LETTERS", group = "aim")]
    order: Option<KeyOrder>,
    /// Make a player who always goes to the nearest key take at least 25% longer
    #[arg(long, group = "aim")]
    tricky: bool,
    /// How many minutes a player may waste, or `fair` for a tenth of the minutes and at least 2; t becomes the minutes + 1 + N [default: the goal's, or 0]
    #[arg(long, value_name = "N", value_parser = slack)]
    slack: Option<NumberOrWord>,
}

/// What the commands that place keys take.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("aim").multiple(true))]
pub struct PuzzleFlags {
    /// How hard the puzzle is for a model of a player
    #[arg(long, value_name = "WORD", value_parser = one_of::<Grade>())]
    difficulty: Option<Grade>,
    /// The number of keys needed to escape, from 0 to 10
    #[arg(long, value_name = "K")]
    keys: Option<usize>,
    /// The number of further keys whose doors look like short cuts, but which no best route uses
    #[arg(long, value_name = "N")]
    decoys: Option<usize>,
    #[command(flatten)]
    goal: GoalFlags,
}

/// The value of a flag that takes a number, or else one word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberOrWord {
    Number(u32),
    Word,
}

impl NumberOrWord {
    fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub fn exact_minutes(text: &str) -> Result<NumberOrWord, &'static str> {
    let minutes = text.parse().ok().filter(|&minutes| minutes > 0);
    minutes.map(NumberOrWord::Number).ok_or(tr!("cli-not-minutes"))
}

fn minutes(text: &str) -> Result<NumberOrWord, &'static str> {
    match text {
        "longest" => Ok(NumberOrWord::Word),
        _ => exact_minutes(text).or(Err(tr!("cli-not-minutes-or-longest"))),
    }
}

fn slack(text: &str) -> Result<NumberOrWord, &'static str> {
    match text.parse() {
        Ok(slack @ ..=MOST_SLACK) => Ok(NumberOrWord::Number(slack)),
        _ if text == "fair" => Ok(NumberOrWord::Word),
        _ => Err(tr!("cli-not-slack")),
    }
}

impl GoalFlags {
    pub fn requirements(&self) -> Requirements {
        let Self { minutes, order, tricky, slack } = *self;
        Requirements {
            is_longest: minutes == Some(NumberOrWord::Word),
            has_fair_slack: slack == Some(NumberOrWord::Word),
            ..Requirements::from(Goal {
                minutes: minutes.and_then(NumberOrWord::number),
                order,
                is_tricky: tricky,
                slack: slack.and_then(NumberOrWord::number),
                ..Goal::NONE
            })
        }
    }
}

impl PuzzleFlags {
    pub fn requirements(&self) -> Requirements {
        let Self { difficulty, keys, decoys, ref goal } = *self;
        Requirements { difficulty, keys, decoys, ..goal.requirements() }
    }
}
