//! `keymaze judge`

use std::path::{Path, PathBuf};
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::add_to;
use super::input::{Input, read_bytes};
use super::interrupt::cancelled_by_interrupt;
use super::json::json_line;
use super::output::{print, tell};
use super::paths::name_of;
use super::program::ProgramFlags;
use super::progress::with_progress;
use super::seconds::{USUAL_TIMEOUT, seconds};
use super::{Failure, Outcome, Status, shell};
use crate::contest;
use crate::contest::judge::{ProgramResults, Test, VerdictTable, judge};
use crate::format::Dialect;
use crate::solve::Solver;
use crate::translation::Locale;
use crate::words::{joined, visible};

const MOST_ROWS: usize = 45;

const EXAMPLE: &str = "\
Example (compare two programs on the levels in input.txt):
  keymaze judge input.txt mine.cpp other.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Options {
    /// A file of levels (each level is a test), or a folder of `.in` files (subfolders are included)
    tests: PathBuf,
    /// The programs to test: source files (.c, .cpp, .cc, .cxx, .java, .js, .py, .rs) or executables
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// The time limit for each test
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    program_flags: ProgramFlags,
    /// Print one line of JSON for each program
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct ProgramJson {
    program: String,
    result: contest::TestResult,
    seconds: f64,
    megabytes: f64,
    first_failure: Option<String>,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let tests = if options.tests.is_dir() {
        tests_in(&options.tests, dialect)?
    } else {
        Test::each_of(
            &Input::read_tests(&options.tests, dialect)?.into_legal_levels(dialect),
            dialect,
        )?
    };
    if tests.is_empty() {
        return Err(Failure::NoTests(options.tests.clone()));
    }
    let table = with_progress(phrase!("cli-judging"), &cancelled_by_interrupt()?, |control| {
        judge(
            &options.programs,
            &options.program_flags.options(),
            &tests,
            dialect,
            options.timeout,
            control,
        )
    })?;
    let json = |column: &ProgramResults| {
        json_line(&ProgramJson {
            program: column.program.to_string_lossy().into(),
            result: column.result(),
            seconds: column.slowest().as_secs_f64(),
            megabytes: column.memory.megabytes(),
            first_failure: column
                .first_failure()
                .map(|(test, _)| Locale::ENGLISH.during(|| table.tests[test].to_string())),
        })
    };
    print(if options.json { table.programs.iter().map(json).collect() } else { drawn(&table) })?;
    for column in &table.programs {
        for note in column.remarks() {
            tell(tr!("cli-program-note", path = name_of(&column.program), note));
        }
        if let Some(warning) = column.past_judge_limit {
            tell(tr!("cli-program-warning", path = name_of(&column.program), warning));
        }
    }
    let passing =
        Vec::from_iter(table.programs.iter().filter(|column| column.first_failure().is_none()));
    if !options.json && options.tests.is_file() && add_to::check(&options.tests, dialect).is_ok() {
        for column in &passing {
            let command = stress_command(&column.program, options, dialect);
            tell(tr!("cli-passes", path = name_of(&column.program), command));
        }
    }
    Ok(if passing.len() == table.programs.len() { Status::Fine } else { Status::FoundSomething })
}

/// The `stress` command that tests a program with these options and adds its failure to the tests.
fn stress_command(program: &Path, options: &Options, dialect: Dialect) -> String {
    let mut command = String::from("keymaze stress");
    if dialect != Dialect::Hdu {
        command += &format!(" --dialect {dialect}");
    }
    if seconds(USUAL_TIMEOUT).ok() != Some(options.timeout) {
        command += &format!(" --timeout {}", options.timeout.as_secs_f64());
    }
    command += &options.program_flags.as_typed();
    format!(
        "{command} --add-to {} -- {}",
        shell::argument(&options.tests),
        shell::argument(program)
    )
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut inputs = Vec::new();
    for entry in entries.map_err(|error| Failure::Input(folder.to_owned(), error))? {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            inputs.extend(inputs_in(&entry.path())?);
        } else if entry.path().extension().is_some_and(|extension| extension == "in") {
            inputs.push(entry.path());
        }
    }
    Ok(inputs)
}

/// One test for each `.in` file, with its bytes unchanged. The solver gives the expected answers.
fn tests_in(folder: &Path, dialect: Dialect) -> Result<Vec<Test>, Failure> {
    let mut paths = inputs_in(folder)?;
    // Sort by the leading number, so that 2.in comes before 10.in.
    paths.sort_by_cached_key(|path| {
        let digits = String::from_iter(
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .chars()
                .take_while(char::is_ascii_digit),
        );
        (path.parent().map(Path::to_owned), digits.parse().unwrap_or(u64::MAX), path.clone())
    });
    let mut solver = Solver::default();
    let test = |path: &PathBuf| {
        let bytes = read_bytes(path)?;
        let levels = Input::parse(path, &bytes, dialect)?.levels;
        let right = joined(levels.iter().map(|level| dialect.answer(solver.answer(level))), " ");
        for answers in ["ans", "out"].map(|extension| path.with_extension(extension)) {
            if read_bytes(&answers).is_ok_and(|given| {
                !String::from_utf8_lossy(&given).split_whitespace().eq(right.split(' '))
            }) {
                tell(tr!("cli-wrong-answer-file", path = name_of(&answers)));
            }
        }
        let parts =
            path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        Ok(Test::new(joined(parts, "/"), bytes, levels))
    };
    paths.iter().map(test).collect()
}

fn drawn(table: &VerdictTable) -> String {
    let line = |title: String, cell: &dyn Fn(&ProgramResults) -> String| {
        Vec::from_iter([title].into_iter().chain(table.programs.iter().map(cell)))
    };
    let mut lines = vec![line(String::new(), &ProgramResults::name)];
    let rows = table.rows(MOST_ROWS).into_iter();
    lines.extend(rows.map(|test| {
        line(visible(&format!("{:.40}", table.tests[test])), &|column| column.cell(test))
    }));
    lines.push(line(tr!("contest-tests", tests = table.tests.len()), &|column| {
        tr!(
            "contest-result-and-time",
            result = column.result().heading(),
            seconds = format!("{:.2}", column.slowest().as_secs_f64())
        )
    }));
    lines.push(line(tr!("contest-row-memory").into(), &|column| column.memory.to_string()));
    let widths = Vec::from_iter(
        (0..lines[0].len())
            .map(|column| lines.iter().map(|line| line[column].width()).max().unwrap_or(0)),
    );
    let padded =
        |(text, width): (&String, &usize)| format!("{text}{}", " ".repeat(width - text.width()));
    lines
        .iter()
        .map(|line| format!("{}\n", joined(line.iter().zip(&widths).map(padded), "   ").trim_end()))
        .collect()
}
