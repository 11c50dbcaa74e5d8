//! An input that a program gets wrong, and what is known about the failure.

use std::fmt;

use super::hint::{Hint, Mistake};
use crate::contest::program::{Language, SanitiserReport};
use crate::contest::right_line::RightLine;
use crate::contest::tester::TestRun;
use crate::contest::tracing::{TracedSearch, Untraced, WHERE_TO_PRINT};
use crate::control::to_the_end;
use crate::explain;
use crate::format::Dialect;
use crate::maze::{Level, Tile, Trail, moves_text};
use crate::solve::{Solver, Verdict, judge_answer};
use crate::translation::Phrase;
use crate::words::{joined, series, visible_lines};

/// A larger drawing would push the rest off the screen.
const MOST_CELLS_DRAWN: usize = 400;

/// All that it says uses the symbols of the program's judge.
#[derive(Clone, Debug)]
pub struct CounterExample {
    pub test_run: TestRun,
    /// The text that the program was given.
    pub input: String,
    pub dialect: Dialect,
    pub language: Option<Language>,
    pub hint: Option<Hint>,
    /// Whether the program behaves differently from run to run on this input.
    pub is_erratic: bool,
    pub sanitiser: Option<SanitiserReport>,
    /// Its own search, if it prints its states and the input is one level.
    pub traced: Option<Result<TracedSearch, Untraced>>,
}

impl CounterExample {
    pub const ERRATIC: Phrase = phrase!("hint-erratic");

    /// The code that goes with the hint.
    pub fn right_line(&self) -> Option<String> {
        Some(self.hint.as_ref()?.right_line(self.dialect)?.text(self.language?, self.dialect))
    }

    /// The line that makes the program print its states, if it has none and that could help.
    pub fn line_to_add(&self) -> Option<String> {
        let is_about_search =
            !matches!(self.hint, Some(Hint::OtherDialect(_))) && self.test_run.levels.len() == 1;
        let language = self.language.unwrap_or(Language::Cpp);
        (is_about_search
            && !matches!(self.traced, Some(Ok(_) | Err(Untraced::NoStatesOnThisLevel))))
        .then(|| RightLine::PrintState.text(language, self.dialect))
    }

    /// The levels to add to a pack, with names such as "Expected 16, got -1".
    pub fn named_levels(&self) -> Vec<Level> {
        let named = |(index, level): (usize, &Level)| {
            let briefly = |answer: &str| match self.dialect.parse_answer(answer) {
                Some(minutes) => judge_answer(minutes).to_string(),
                None => format!("{answer:.20}"),
            };
            let printed = self
                .test_run
                .printed
                .get(index)
                .map_or(tr!("common-nothing").into(), |it| briefly(it));
            let name =
                tr!("hint-level-name", expected = briefly(&self.test_run.expected[index]), printed)
                    .into();
            Level { name, ..level.clone() }
        };
        self.test_run.levels.iter().enumerate().map(named).collect()
    }

    /// The program's mistake and its answer, if the mistake is known and its search can be shown.
    pub fn mistake_to_show(&self) -> Option<(Mistake, Option<u32>)> {
        let (Some(Hint::AnswersLike(mistake)), [_]) = (&self.hint, &self.test_run.levels[..])
        else {
            return None;
        };
        let minutes = self.test_run.printed.first()?.split(' ').find_map(|word| word.parse().ok());
        mistake.can_be_traced().then_some((*mistake, minutes))
    }

    /// Draws the failing level, with its best route or the reason that it has none. It has icons.
    fn drawing(&self) -> Vec<String> {
        let level = &self.test_run.levels[self.test_run.failing_level()];
        if level.grid.cell_count() > MOST_CELLS_DRAWN {
            return Vec::new();
        }
        let solver = &mut Solver::default();
        let solution = to_the_end(|control| solver.solve(level, control));
        let best = solution.trail(&level.grid);
        let mut lines = vec![format!("{}:", level.shown_name())];
        lines.extend(drawn(level, best.as_ref()));
        if let Some(best) = &best {
            let legs = best.legs().into_iter().map(|leg| {
                let moves = moves_text(&best.moves()[*leg.minutes.start()..*leg.minutes.end()]);
                tr!("hint-leg", moves, end = leg.key.map_or(Tile::Exit, Tile::Key).icon())
            });
            lines.push(tr!("hint-best-route", minutes = best.minutes(), legs = series(legs)));
        }
        if !matches!(solution.verdict(), Verdict::Escaped | Verdict::TooSlow)
            && level.grid.is_complete()
        {
            let findings =
                to_the_end(|control| explain::explain(solver, level, &solution, control));
            lines.extend(findings.iter().map(|finding| format!("{finding:#}")));
        }
        if solution.verdict() == Verdict::TooSlow {
            lines.push(tr!("hint-too-late", deadline = level.deadline));
        }
        lines
    }
}

fn drawn(level: &Level, route: Option<&Trail>) -> Vec<String> {
    let grid = &level.grid;
    let mut symbols = Vec::from_iter(grid.positions().map(|at| grid.tile(at).icon()));
    for walker in route.map_or(&[][..], Trail::walkers) {
        if grid.tile(walker.at) == Tile::Floor {
            symbols[grid.index(walker.at)] = '+';
        }
    }
    symbols.chunks(level.columns()).map(|row| format!("  {}", joined(row, " "))).collect()
}

fn indented(code: &str) -> String {
    joined(code.lines().map(|line| format!("    {line}")), "\n")
}

/// The report for a terminal.
impl fmt::Display for CounterExample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.test_run)?;
        let errors = &self.test_run.run.errors;
        if self.test_run.crash_message().is_none() && !errors.trim().is_empty() {
            writeln!(out, "{}", tr!("hint-standard-error", errors = visible_lines(errors)))?;
        }
        if let Some(report) = &self.sanitiser {
            writeln!(out, "{report}")?;
        }
        let mut lines = vec![String::new()];
        lines.extend(self.drawing());
        lines.push(String::new());
        lines.extend(self.is_erratic.then(|| Self::ERRATIC.to_string()));
        lines.extend(self.hint.as_ref().map(|hint| tr!("hint-hint", hint)));
        lines.extend(self.right_line().map(|code| tr!("hint-right-code", code = indented(&code))));
        if let Some(Hint::OtherDialect(other)) = self.hint {
            lines.push(tr!("hint-use-dialect", other));
        }
        lines.extend(self.traced.as_ref().map(|traced| match traced {
            Ok(search) => search.sentences(),
            Err(why) => tr!("hint-untraced", why),
        }));
        if let Some(code) = self.line_to_add().filter(|_| self.hint.is_none()) {
            lines.push(tr!(
                "hint-offer-to-trace",
                where_to_print = WHERE_TO_PRINT,
                code = indented(&code)
            ));
        }
        lines.dedup();
        write!(out, "{}", self.dialect.spelled(&lines.join("\n")))
    }
}
