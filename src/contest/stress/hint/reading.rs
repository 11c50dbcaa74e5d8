//! Mistakes in reading and printing, which show on levels too easy to get wrong in any other way.

use super::cause::Hint;
use crate::contest::program::{Ending, Stopped};
use crate::contest::tester::{Tester, Trial};
use crate::contest::traps::sketched;
use crate::format::Framing;
use crate::maze::Level;

/// Square, and with different answers.
const EASY: [&str; 3] = ["@. .^", "@.. ... ..^", "@^ .."];
/// Each exit can be reached a second time, with a key.
const EXIT_TWICE: [&str; 2] = ["a.@^ **** **** ****", "a@^ *** ***"];

const WALLED_OFF: [&str; 2] = ["@* *^", "@.* .** **^"];

fn levels(sketches: &[&str]) -> Vec<Level> {
    sketches.iter().map(|sketch| Level::from_grid("", 20, sketched(sketch))).collect()
}

pub fn hint(tester: Tester<'_>) -> Result<Option<Hint>, Stopped> {
    let easy = levels(&EASY);
    let alone = tester.on_each(&easy)?;
    let together = tester
        .takes_several_levels()
        .then(|| tester.within(tester.timeout_a_level, &easy))
        .transpose()?;
    let all = || alone.iter().chain(&together);
    let has_more = |trial: &Trial| {
        trial.printed.len() > trial.expected.len() && trial.printed.starts_with(&trial.expected)
    };
    let is_finished = all().all(|trial| trial.run.ending == Ending::Finished);
    if alone.iter().all(Trial::is_right) {
        return Ok(match &together {
            Some(trial) if is_finished && trial.printed == trial.expected[..1] => {
                Some(Hint::OneLevelOnly)
            }
            Some(trial) if is_finished && trial.printed == [trial.expected.concat()] => {
                Some(Hint::NoLineEnds)
            }
            _ if tester.on_each(&levels(&EXIT_TWICE))?.iter().all(has_more) => {
                Some(Hint::AnswersAgain)
            }
            _ => {
                let trials = tester.on_each(&levels(&WALLED_OFF))?;
                let is_alike = |trial: &Trial| {
                    trial.run.ending == Ending::Finished
                        && !trial.is_right()
                        && trial.printed == trials[0].printed
                };
                trials
                    .iter()
                    .all(is_alike)
                    .then_some(Hint::WrongFailure(tester.dialect.rules().failure))
            }
        });
    }
    let is_mended_by = |change: &dyn Fn(&Trial, String) -> String| {
        for trial in all() {
            let text = change(trial, tester.text(&trial.levels)?);
            if !tester.on_bytes(text.as_bytes(), &trial.levels, tester.timeout_a_level)?.is_right()
            {
                return Ok(false);
            }
        }
        Ok::<_, Stopped>(true)
    };
    let has_answers_among_words = |trial: &Trial| {
        let mut rest = trial.run.output.as_str();
        let are_there = trial
            .expected
            .iter()
            .all(|answer| rest.split_once(answer).map(|(_, after)| rest = after).is_some());
        are_there
            && trial
                .expected
                .iter()
                .fold(trial.run.output.clone(), |text, answer| text.replace(answer, ""))
                .contains(char::is_alphabetic)
    };
    let is_wrong_on_each = !alone.iter().any(Trial::is_right);
    Ok(if is_wrong_on_each && !all().any(|trial| trial.run.has_read) {
        Some(Hint::IgnoresInput)
    } else if is_wrong_on_each
        && is_mended_by(&|trial, text| format!("{}\n{text}", trial.levels.len()))?
    {
        Some(Hint::ExpectsCount)
    } else if tester.dialect.rules().framing == Framing::UntilEnd
        && is_mended_by(&|_, text| text + "\n0 0 0\n")?
    {
        Some(Hint::ExpectsTerminator)
    } else if all().all(|trial| {
        matches!(trial.run.ending, Ending::EndlessOutput | Ending::TimedOut) && has_more(trial)
    }) {
        Some(Hint::NeverStopsReading)
    } else if !is_finished {
        None
    } else if all().all(has_answers_among_words) {
        Some(Hint::ExtraText)
    } else if !alone.iter().all(has_more) {
        None
    } else {
        match &together {
            Some(trial) if has_more(trial) && trial.printed.len() == trial.expected.len() + 1 => {
                Some(Hint::ReadsPastEnd)
            }
            Some(trial)
                if trial.printed.iter().eq(alone.iter().flat_map(|trial| &trial.printed)) =>
            {
                Some(Hint::AnswersAgain)
            }
            _ => None,
        }
    })
}
