//! Writing RON packs, always in the newest version, with each comment back at its line.

use super::{VERSION, goal};
use crate::maze::{Comment, Comments, Cover, Level, Line, Side};

/// The text before the first level, and the text after the last.
pub fn frame(cover: &Cover) -> (String, String) {
    let mut text = String::new();
    let mut lines = Lines::new(&mut text, &cover.comments, 0);
    lines.write(Line::Opening, &["("]);
    lines.write(Line::Version, &["version: ", &VERSION.to_string(), ","]);
    for (line, name, value) in
        [(Line::Title, "title: ", &cover.title), (Line::Author, "author: ", &cover.author)]
    {
        if !value.is_empty() {
            lines.write(line, &[name, &quoted(value), ","]);
        }
    }
    lines.write(Line::List, &["levels: ["]);
    let levels_begin = lines.text.len();
    lines.write(Line::ListEnd, &["],"]);
    lines.write(Line::Closing, &[")"]);
    lines.finish();
    let closing = text.split_off(levels_begin);
    (text, closing)
}

/// Appends one level. The caller checks the size limit after each, before memory fills up.
pub fn write_level(text: &mut String, level: &Level) {
    let mut lines = Lines::new(text, &level.comments, 2);
    lines.write(Line::Opening, &["("]);
    lines.write(Line::Name, &["name: ", &quoted(level.name()), ","]);
    lines.write(Line::Deadline, &["deadline: ", itoa::Buffer::new().format(level.deadline()), ","]);
    lines.write(Line::List, &["rows: ["]);
    for (index, row) in level.grid.row_texts().enumerate() {
        lines.write(Line::Row(index), &["\"", row, "\","]);
    }
    lines.write(Line::ListEnd, &["],"]);
    if let Some(goal) = &level.goal {
        lines.write(Line::Goal, &["goal: ", &goal::text(goal), ","]);
    }
    if let Some(hint) = level.hint() {
        lines.write(Line::Hint, &["hint: ", &quoted(hint), ","]);
    }
    lines.write(Line::Closing, &["),"]);
    lines.finish();
}

/// Writes the lines of a pack or of a level, and the comments among them.
struct Lines<'a> {
    text: &'a mut String,
    /// The comments that are still to be written.
    comments: &'a [Comment],
    /// The indent of the first line, in steps.
    indent: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a mut String, comments: &'a Comments, indent: usize) -> Self {
        Self { text, comments: comments.as_slice(), indent }
    }

    /// A comment whose own line is gone, such as a deleted row, goes above the next line.
    fn write(&mut self, line: Line, parts: &[&str]) {
        let is_due = |comment: &Comment| (comment.line, comment.side) <= (line, Side::AtEnd);
        let (due, later) = self.comments.split_at(self.comments.partition_point(is_due));
        self.comments = later;
        // Only one comment fits at the end, since `//` would swallow another.
        let at_end = due.last().filter(|last| (last.line, last.side) == (line, Side::AtEnd));
        let (indent, comment_indent) = match line {
            Line::Opening => (0, 0),
            Line::Closing => (0, 1),
            Line::ListEnd => (1, 2),
            Line::Row(_) => (2, 2),
            _ => (1, 1),
        };
        for comment in &due[..due.len() - usize::from(at_end.is_some())] {
            self.push(comment_indent, &[&comment.text], None);
        }
        self.push(indent, parts, at_end);
    }

    fn finish(mut self) {
        for comment in self.comments {
            self.push(0, &[&comment.text], None);
        }
    }

    fn push(&mut self, indent: usize, parts: &[&str], at_end: Option<&Comment>) {
        self.text.extend(std::iter::repeat_n("    ", self.indent + indent));
        self.text.extend(parts.iter().copied());
        if let Some(comment) = at_end {
            self.text.extend([" ", &comment.text]);
        }
        self.text.push('\n');
    }
}

/// Writes a pack with each level that has no comments on one line, and without its default name.
pub fn write_compact<'a>(
    text: &mut String,
    cover: &Cover,
    levels: impl IntoIterator<Item = &'a Level>,
) {
    let (opening, closing) = frame(cover);
    text.push_str(&opening);
    for (index, level) in levels.into_iter().enumerate() {
        if !level.comments.is_empty() {
            write_level(text, level);
            continue;
        }
        text.push('(');
        if !level.name.is_numbered_for(index) {
            text.extend(["name:", &quoted(level.name()), ","]);
        }
        text.extend(["deadline:", itoa::Buffer::new().format(level.deadline()), ",rows:["]);
        level.grid.row_texts().for_each(|row| text.extend(["\"", row, "\","]));
        text.push_str("],");
        if let Some(hint) = level.hint() {
            text.extend(["hint:", &quoted(hint), ","]);
        }
        if let Some(goal) = &level.goal {
            text.extend(["goal:", &goal::text(goal)]);
        }
        text.push_str("),\n");
    }
    text.push_str(&closing);
}

fn quoted(text: &str) -> String {
    ron::to_string(text).expect("RON holds any string")
}
