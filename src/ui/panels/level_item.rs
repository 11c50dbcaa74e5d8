//! What a level has both in the list and in the overview: its verdict, and what the pointer does.

use egui::{Color32, Response, Ui};

use crate::editor::document::{Entry, ShortVerdict};
use crate::editor::export::ExportCommand;
use crate::editor::interaction::EditCommand;
use crate::editor::levels::LevelCommand;
use crate::editor::view::ViewCommand;
use crate::solve::Verdict;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{EditorLink, menu_entry};

/// A player is told only t.
pub fn verdict_text(entry: &Entry, is_playing: bool) -> String {
    let Some(ShortVerdict { verdict, minutes }) = entry.verdict() else {
        return tr!("panel-solving").into();
    };
    match verdict {
        Verdict::Escaped if is_playing => format!("t = {}", entry.level().deadline),
        Verdict::Escaped if entry.fails() => tr!("panel-misses-its-goal").into(),
        Verdict::Escaped => tr!("common-minutes", minutes = minutes.unwrap_or(0)),
        Verdict::TooSlow => tr!("panel-too-slow").into(),
        Verdict::LockedOut => tr!("explain-locked-out").into(),
        Verdict::WalledOff => tr!("explain-walled-off").into(),
        Verdict::Incomplete => tr!("panel-incomplete").into(),
    }
}

pub fn verdict_icon(entry: &Entry, look: &Look) -> (Icon, Color32) {
    entry.verdict().map_or((Icon::Waiting, look.faint()), |known| match known.verdict {
        Verdict::Escaped if entry.fails() => (Icon::Warning, look.caution),
        verdict => (Icon::Verdict(verdict), look.tone(verdict)),
    })
}

/// What the user did to a level in this frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    None,
    Select,
    DoubleClick,
    Rename,
}

/// Selects and reorders. `is_across` is true if the levels stand side by side.
pub fn react(
    ui: &Ui,
    link: &mut EditorLink<'_>,
    index: usize,
    response: &Response,
    is_across: bool,
) -> Touch {
    let is_selected = link.editor.document().is_selected(index);
    let (rect, look, painter) = (response.rect, link.look, ui.painter());
    let is_grabbed = response.drag_started() || response.secondary_clicked();
    if response.clicked() || (is_grabbed && !is_selected) {
        link.send(match ui.input(|input| input.modifiers) {
            held if held.shift => ViewCommand::SelectUpTo(index),
            held if held.command => ViewCommand::ToggleLevel(index),
            _ => ViewCommand::OpenLevel(index),
        });
    }
    let mut is_renamed = false;
    response.context_menu(|ui| is_renamed |= menu(ui, link));
    response.dnd_set_drag_payload(index);
    if let Some(from) = response.dnd_hover_payload::<usize>().filter(|from| **from != index) {
        let edge = match (is_across, *from < index) {
            (true, true) => rect.with_min_x(rect.right() - 4.0),
            (true, false) => rect.with_max_x(rect.left() + 4.0),
            (false, true) => rect.with_min_y(rect.bottom() - 3.0),
            (false, false) => rect.with_max_y(rect.top() + 3.0),
        };
        painter.rect_filled(edge, 2.0, look.accent);
    }
    if response.dnd_release_payload::<usize>().is_some() {
        link.send(LevelCommand::MoveTo(index));
    }
    match (is_renamed, response.clicked() || is_grabbed) {
        (true, _) => Touch::Rename,
        _ if response.double_clicked() => Touch::DoubleClick,
        (false, true) => Touch::Select,
        (false, false) => Touch::None,
    }
}

/// Returns whether Rename was chosen, which the caller carries out itself.
fn menu(ui: &mut Ui, link: &mut EditorLink<'_>) -> bool {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 1.0;
    let before = link.actions.len();
    menu_entry(ui, link, EditCommand::Rename);
    let is_renamed = link.actions.drain(before..).count() > 0;
    menu_entry(ui, link, LevelCommand::Duplicate);
    menu_entry(ui, link, LevelCommand::Delete);
    ui.separator();
    menu_entry(ui, link, LevelCommand::MoveUp);
    menu_entry(ui, link, LevelCommand::MoveDown);
    ui.separator();
    menu_entry(ui, link, EditCommand::CopyLevel);
    menu_entry(ui, link, ExportCommand::SelectedLevels(None));
    is_renamed
}
