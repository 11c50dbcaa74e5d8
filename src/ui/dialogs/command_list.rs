//! The searchable list of all commands.

use egui::{Align2, Key, Modifiers, Response, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::frame::DialogUi;
use crate::editor::help::{CommandList, HelpCommand};
use crate::editor::{Action, CommandMatch, search};
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{EditorLink, for_platform, label_of, shortcut_text};

const ROW_HEIGHT: f32 = 26.0;
const ROWS_SHOWN: f32 = 10.0;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, list: &mut CommandList) {
    let editor = dialog_ui.link.editor;
    let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let [is_up, is_down, is_enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
    let before = list.search.clone();
    let field =
        egui::TextEdit::singleline(&mut list.search).hint_text(tr!("dialog-command-placeholder"));
    let field = field.char_limit(80).desired_width(f32::INFINITY).margin(vec2(8.0, 6.0));
    ui.add(field).accessible_name(tr!("dialog-find-a-command")).request_focus();

    let mut found = search(&list.search);
    found.retain(|found| found.spec.command != HelpCommand::Commands.into());
    found.sort_by_key(|found| !editor.can(found.spec.command));
    let has_moved = is_up || is_down || list.search != before || dialog_ui.is_new;
    if list.search != before {
        list.chosen = 0;
    }
    list.chosen = (list.chosen + usize::from(is_down)).saturating_sub(usize::from(is_up));
    list.chosen = list.chosen.min(found.len().saturating_sub(1));

    let mut run = found.get(list.chosen).filter(|_| is_enter);
    let height = ROW_HEIGHT * ROWS_SHOWN;
    let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.auto_shrink(false).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, found) in found.iter().enumerate() {
            let response = row(ui, dialog_ui.link, found, index == list.chosen);
            if index == list.chosen && has_moved {
                response.scroll_to_me(None);
            }
            if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                list.chosen = index;
            }
            run = run.or(response.clicked().then_some(found));
        }
    });
    ui.separator();
    let tip = match found.get(list.chosen) {
        None => tr!("dialog-no-command"),
        Some(found) if !editor.can(found.spec.command) => tr!("dialog-command-unavailable"),
        Some(found) => found.spec.tip,
    };
    ui.scope(|ui| {
        ui.set_min_height(34.0);
        ui.label(RichText::new(for_platform(ui, tip)).weak());
    });
    if let Some(command) =
        run.map(|found| found.spec.command).filter(|&command| editor.can(command))
    {
        dialog_ui.link.actions.extend([Action::Dismiss, command.into()]);
    }
    dialog_ui.buttons(ui, [], tr!("common-close"));
}

fn row(
    ui: &mut Ui,
    link: &EditorLink<'_>,
    &CommandMatch { spec, group }: &CommandMatch,
    is_chosen: bool,
) -> Response {
    let (editor, look) = (link.editor, link.look);
    let is_enabled = editor.can(spec.command);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    let name = format!("{group}: {}", spec.label);
    response.widget_info(|| WidgetInfo::selected(Role::Button, is_enabled, is_chosen, &name));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let painter = ui.painter();
    if is_chosen {
        painter.rect_filled(rect, 6.0, ui.visuals().selection.bg_fill);
    }
    if editor.is_on(spec.command) == Some(true) {
        icons::paint(painter, Icon::Tick, rect.left_center() + vec2(11.0, 0.0), 12.0, look.accent);
    }
    let ink = if is_enabled { look.ink() } else { look.faint() };
    let write = |at, anchor, text: &str, font, ink| painter.text(at, anchor, text, font, ink);
    let label = write(
        rect.left_center() + vec2(23.0, 0.0),
        Align2::LEFT_CENTER,
        label_of(ui, spec),
        BODY,
        ink,
    );
    write(label.right_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, group, SMALL, look.faint());
    let shortcut = shortcut_text(ui, spec, &editor.settings().shortcuts);
    write(
        rect.right_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        &shortcut,
        BODY,
        look.faint(),
    );
    response
}
