//! Levels so easy that any search solves them. They show whether a program can read and print.

use std::cmp::Reverse;

use strum::VariantArray;

use super::program::TestingError;
use super::tester::Tester;
use super::traps::sketched;
use crate::format::Dialect;
use crate::maze::{Level, Tile};

/// Square levels, each with a different answer.
pub const EASY: [&str; 3] = ["@. .^", "@.. ... ..^", "@^ .."];

pub fn levels(sketches: &[&str]) -> Vec<Level> {
    sketches.iter().map(|sketch| Level::from_grid("", 20, sketched(sketch))).collect()
}

/// A program is right on the easy levels only in the text of this judge, which was not chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("contest-other-dialect", judge = .0.rules().title, dialect = .0))]
pub struct OtherDialect(pub Dialect);

pub fn other_dialect(tester: Tester<'_>) -> Result<Option<OtherDialect>, TestingError> {
    let others = Dialect::VARIANTS.iter().copied().filter(|&other| other != tester.dialect);
    let first = first_that_fits(tester, [tester.dialect].into_iter().chain(others))?;
    Ok(first.filter(|&dialect| dialect != tester.dialect).map(OtherDialect))
}

/// The judge that a program is written for. One that is wrong on the easy levels of every judge is
/// told by the symbols in its source. Failing that too, the judge is the tester's.
pub fn find_judge(tester: Tester<'_>) -> Result<Dialect, TestingError> {
    let source = tester.program.source_text();
    let signs = |dialect: Dialect| {
        let symbols = [Tile::Wall, Tile::Start, Tile::Exit].map(|tile| dialect.shown(tile));
        let is_quoted = |symbol: &&char| {
            ["'", "\""].iter().any(|quote| source.contains(&format!("{quote}{symbol}{quote}")))
        };
        symbols.iter().filter(is_quoted).count()
    };
    let mut likeliest = Dialect::VARIANTS.to_vec();
    likeliest.sort_by_key(|&dialect| (Reverse(signs(dialect)), dialect != tester.dialect));
    Ok(first_that_fits(tester, likeliest.iter().copied())?.unwrap_or(likeliest[0]))
}

fn first_that_fits(
    tester: Tester<'_>,
    dialects: impl Iterator<Item = Dialect>,
) -> Result<Option<Dialect>, TestingError> {
    for dialect in dialects {
        let tester = Tester { dialect, ..tester };
        // A timeout is not confirmed, since programs often hang on another judge's text.
        let is_right = |level| {
            let run = |text: String| tester.once(text.as_bytes(), level, tester.timeout_per_level);
            tester.text(level).and_then(run).is_ok_and(|test_run| test_run.is_right())
        };
        if levels(&EASY).chunks(1).all(is_right) {
            return Ok(Some(dialect));
        }
        tester.control.check()?;
    }
    Ok(None)
}
