//! Hints for mistakes in reading and printing. They use levels so easy that any search solves them.

use super::cause::Hint;
use crate::contest::easy::{EASY, levels};
use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::{TestRun, Tester};

use crate::format::Framing;

/// Levels whose exit can be reached a second time, with a key.
const EXIT_TWICE: [&str; 2] = ["a.@^ **** **** ****", "a@^ *** ***"];

const WALLED_OFF: [&str; 2] = ["@* *^", "@.* .** **^"];

/// The mistake is reported only if `failure` shows it too, and not some other mistake.
pub fn hint(tester: Tester<'_>, failure: &TestRun) -> Result<Option<Hint>, TestingError> {
    let TestRun { levels, expected, printed, .. } = failure;
    Ok(mistake_on_easy_levels(tester)?.filter(|hint| match hint {
        Hint::OneLevelOnly | Hint::NoLineEnds => levels.len() > printed.len(),
        Hint::AnswersAgain | Hint::ReadsPastEnd => printed.len() > expected.len(),
        Hint::NeverStopsReading => failure.run.ending.was_stopped(),
        Hint::WrongFailure(right) => expected.iter().any(|answer| answer == right),
        _ => true,
    }))
}

fn mistake_on_easy_levels(tester: Tester<'_>) -> Result<Option<Hint>, TestingError> {
    let easy = levels(&EASY);
    let alone = tester.on_each(&easy)?;
    let together = tester
        .takes_several_levels()
        .then(|| tester.within(tester.timeout_per_level, &easy))
        .transpose()?;
    let all = || alone.iter().chain(&together);
    let has_more = |test_run: &TestRun| {
        test_run.printed.len() > test_run.expected.len()
            && test_run.printed.starts_with(&test_run.expected)
    };
    let is_finished = all().all(|test_run| test_run.run.ending == Ending::Finished);
    if alone.iter().all(TestRun::is_right) {
        return Ok(match &together {
            Some(test_run) if is_finished && test_run.printed == test_run.expected[..1] => {
                Some(Hint::OneLevelOnly)
            }
            Some(test_run) if is_finished && test_run.printed == [test_run.expected.concat()] => {
                Some(Hint::NoLineEnds)
            }
            _ if tester.on_each(&levels(&EXIT_TWICE))?.iter().all(has_more) => {
                Some(Hint::AnswersAgain)
            }
            _ => {
                let test_runs = tester.on_each(&levels(&WALLED_OFF))?;
                let is_alike = |test_run: &TestRun| {
                    test_run.run.ending == Ending::Finished
                        && !test_run.is_right()
                        && test_run.printed == test_runs[0].printed
                };
                test_runs
                    .iter()
                    .all(is_alike)
                    .then_some(Hint::WrongFailure(tester.dialect.rules().failure))
            }
        });
    }
    let is_fixed_by = |change: &dyn Fn(&TestRun, String) -> String| {
        for test_run in all() {
            let text = change(test_run, tester.text(&test_run.levels)?);
            if !tester
                .on_bytes(text.as_bytes(), &test_run.levels, tester.timeout_per_level)?
                .is_right()
            {
                return Ok(false);
            }
        }
        Ok::<_, TestingError>(true)
    };
    let has_answers_among_words = |test_run: &TestRun| {
        let mut rest = test_run.run.output.as_str();
        let are_there = test_run
            .expected
            .iter()
            .all(|answer| rest.split_once(answer).map(|(_, after)| rest = after).is_some());
        are_there
            && test_run
                .expected
                .iter()
                .fold(test_run.run.output.clone(), |text, answer| text.replace(answer, ""))
                .contains(char::is_alphabetic)
    };
    // A second answer is the minutes of a longer route, or says that there is none.
    let has_answer_among_numbers = |test_run: &TestRun| {
        let minutes = |piece: &String| tester.dialect.parse_answer(piece);
        let right = minutes(&test_run.expected[0]);
        let is_no_answer = |piece| minutes(piece) != Some(None) && minutes(piece) < right;
        test_run.printed.contains(&test_run.expected[0])
            && test_run.printed.iter().any(is_no_answer)
    };
    let is_wrong_on_each = !alone.iter().any(TestRun::is_right);
    let reads = || {
        let text = tester.text(&easy[..1])?;
        tester.program.reads(text.as_bytes(), tester.timeout_per_level, tester.control)
    };
    // A program that crashes or hangs may never have come to its first read.
    Ok(if is_wrong_on_each && is_finished && !reads()? {
        Some(Hint::IgnoresInput)
    } else if is_wrong_on_each
        && is_fixed_by(&|test_run, text| format!("{}\n{text}", test_run.levels.len()))?
    {
        Some(Hint::ExpectsCount)
    } else if tester.dialect.rules().framing == Framing::UntilEnd
        && is_fixed_by(&|_, text| text + "\n0 0 0\n")?
    {
        Some(Hint::ExpectsTerminator)
    } else if all().all(|test_run| {
        matches!(test_run.run.ending, Ending::EndlessOutput | Ending::TimedOut)
            && has_more(test_run)
    }) {
        Some(Hint::NeverStopsReading)
    } else if !is_finished {
        None
    } else if all().all(has_answers_among_words) || alone.iter().all(has_answer_among_numbers) {
        Some(Hint::ExtraText)
    } else if !alone.iter().all(has_more) {
        None
    } else {
        match &together {
            Some(test_run)
                if has_more(test_run) && test_run.printed.len() == test_run.expected.len() + 1 =>
            {
                Some(Hint::ReadsPastEnd)
            }
            Some(test_run)
                if test_run
                    .printed
                    .iter()
                    .eq(alone.iter().flat_map(|test_run| &test_run.printed)) =>
            {
                Some(Hint::AnswersAgain)
            }
            _ => None,
        }
    })
}
