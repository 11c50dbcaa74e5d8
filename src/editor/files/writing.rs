//! Writing one file, and the checks that come first. All of it runs in the background.

use std::path::PathBuf;

use super::contents::{AnyError, Contents, WriteRequest};
use super::question::{Caveat, Question};
use crate::control::{Cancelled, Control};
use crate::editor::document::{EditedPack, Entry};
use crate::format::{FileStyle, Format, WriteError, fingerprint};
use crate::maze::{Level, has_comments};
use crate::solve::Solver;
use crate::storage::{self, Edit, NotWritten, Origin};
use crate::words::visible_path;

pub enum Written {
    /// Holds the file as it now is.
    Done(WriteRequest, Origin),
    NotYet(Question),
}

#[derive(Debug, thiserror::Error)]
enum Unwritable {
    #[error("{}", tr!("cli-unwritable", path = visible_path(.0), why = .1))]
    PastLimit(PathBuf, WriteError),
    #[error("{}", tr!("files-open-pack", path = visible_path(.0)))]
    OpenPack(PathBuf),
}

/// `origin` is the document's.
pub fn write(
    write: WriteRequest,
    pack: &EditedPack,
    origin: Option<&Origin>,
    solver: &mut Solver,
    control: &Control,
) -> Result<Written, Cancelled> {
    let (path, is_save) = (write.path.clone(), write.contents.is_save());
    let elsewhere =
        |write, why: AnyError| Ok(Written::NotYet(Question::WriteElsewhere(write, why)));
    if !is_save && origin.is_some_and(|origin| origin.is_at(&path)) {
        return elsewhere(write, Unwritable::OpenPack(path).into());
    }
    let origin = origin.filter(|_| is_save);
    let style = storage::style_for(&path, origin, write.contents.dialect());
    let caveats = caveats(&write, style, pack, solver);
    if !caveats.is_empty() {
        return Ok(Written::NotYet(Question::LoseDetails(write, caveats)));
    }
    let bytes = match &write.contents {
        Contents::Other(export) => export.bytes(&path, solver, control),
        Contents::Document { .. } | Contents::Levels(..) => style
            .text(&pack.cover, pack.levels())
            .map(String::into_bytes)
            .map_err(|why| Unwritable::PastLimit(path.clone(), why).into()),
    };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(_) if !is_save && control.check().is_err() => return Err(Cancelled),
        Err(why) => return elsewhere(write, why),
    };
    let edit = origin.map(|origin| Edit { origin, style });
    // A write that has begun is finished, even if the editor is closing.
    match storage::write(&path, &bytes, edit, write.consent, &Control::default()) {
        Ok(()) => {
            let fingerprint = fingerprint(&bytes);
            Ok(Written::Done(
                write,
                Origin { path, fingerprint, has_skipped_text: false, style, is_from_backup: false },
            ))
        }
        Err(NotWritten::WouldLose(refusal)) => {
            Ok(Written::NotYet(Question::Overwrite(write, refusal)))
        }
        Err(NotWritten::Failed(why)) => elsewhere(write, why.into()),
    }
}

/// What judge text would lose or lack, unless the user has accepted that.
fn caveats(
    write: &WriteRequest,
    style: FileStyle,
    pack: &EditedPack,
    solver: &mut Solver,
) -> Vec<Caveat> {
    let is_judge_text =
        style.format == Format::Judge && !matches!(write.contents, Contents::Other(_));
    if !is_judge_text || write.accepts_caveats {
        return Vec::new();
    }
    let entries = &pack.entries;
    let counted = |caveat: fn(usize, usize) -> Caveat, applies: fn(&Level) -> bool| {
        let number = entries.iter().filter(|entry| applies(entry.level())).count();
        (number > 0).then(|| caveat(number, entries.len()))
    };
    let dialect = write.contents.dialect();
    if !dialect.rules().has_deadline {
        let changes = |entry: &&Entry| {
            solver.answer(entry.level()) != solver.answer(&dialect.as_written(entry.level()))
        };
        let changed = Some(entries.iter().filter(changes).count()).filter(|&changed| changed > 0);
        let goals = counted(Caveat::Goals, |level| !level.goal().is_empty());
        return changed
            .map(|changed| Caveat::Deadlines(changed, entries.len()))
            .into_iter()
            .chain(goals)
            .collect();
    }
    let caveats = [
        counted(Caveat::Names, |level| !level.name.is_numbered())
            .filter(|_| write.contents.is_save()),
        counted(Caveat::Hints, |level| level.hint().is_some()).filter(|_| write.contents.is_save()),
        (write.contents.is_save() && pack.cover.has_title_or_author()).then_some(Caveat::Cover),
        (write.contents.is_save() && has_comments(&pack.cover, pack.levels()))
            .then_some(Caveat::Comments),
        counted(Caveat::Goals, |level| !level.goal().is_empty()),
        counted(Caveat::Incomplete, |level| !level.grid.is_complete()),
        counted(Caveat::NotJudgeLegal, |level| !level.is_judge_legal()),
    ];
    caveats.into_iter().flatten().collect()
}
