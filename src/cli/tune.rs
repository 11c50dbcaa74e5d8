//! `keymaze tune`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::area::{area, check_inside};
use super::destination::Destination;
use super::input::Input;
use super::output::tell;
use super::progress::with_progress;
use super::requirements::{GoalFlags, exact_minutes};
use super::{Outcome, Status};
use crate::control::Control;
use crate::design::tune::{self, TuneOptions};
use crate::format::{self, Dialect};
use crate::maze::{Area, Goal, without_icons};

const EXAMPLE: &str = "\
Example (make level 2 take exactly 80 minutes):
  keymaze tune input.txt --level 2 --minutes 80";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
#[command(group = clap::ArgGroup::new("aim").required(true).multiple(true))]
#[command(mut_arg("minutes", |minutes| minutes.value_parser(exact_minutes).help("How many minutes the best route must take")))]
pub struct Options {
    /// The file of levels (judge text or .ron); the result is printed, unless --output is given
    file: PathBuf,
    #[command(flatten)]
    goal: GoalFlags,
    /// The level to tune, counted from 1
    #[arg(long, value_name = "K", default_value = "1")]
    level: NonZeroUsize,
    /// Do not change this area: top row, left column, bottom row, right column, counted from 1
    #[arg(long, value_name = "T,L,B,R", value_parser = area)]
    keep: Vec<Area>,
    /// The random seed; the same seed gives the same edits
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let input = Input::read_to_edit(&options.file, dialect)?;
    let (level, index) = (input.level(options.level)?, options.level.get() - 1);
    let label = input.label(index);
    check_inside(&options.keep, "--keep", &level.grid, &label)?;
    if options.destination.is_judge_text(input.origin.as_ref(), dialect) {
        // Fail early if the judge refuses the level, since tuning changes no size or letter.
        format::write_in(dialect, [level])?;
    }
    let mut request = TuneOptions { seed: options.seed, ..options.goal.requirements().into() };
    request.requirements.goal.keep.clone_from(&options.keep);
    let outcome = with_progress(phrase!("cli-tuning"), &Control::default(), |control| {
        tune::tune(level, &request, control)
    });
    let tuning = match outcome {
        Ok(mut tunings) => tunings.remove(0),
        Err(why) => {
            tell(tr!("cli-cannot-tune", label, aim = request.aim(level), why));
            return Ok(Status::FoundSomething);
        }
    };
    // The areas of `--keep` are for this one run.
    let goal = Goal { keep: level.goal().keep.clone(), ..tuning.level.goal().clone() };
    options.destination.deliver_in_place_of(
        &input,
        index,
        &[tuning.level.with_goal(goal)],
        dialect,
    )?;
    tell(tr!("cli-edits", label, edits = tuning.repair.edits.len()));
    for loss in &tuning.losses {
        tell(tr!("cli-level-warning", label, warning = without_icons(&loss.loss())));
    }
    Ok(Status::Fine)
}
