//! Buttons for commands, and other small controls.

use egui::{Color32, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use super::fonts;
use super::fonts::BODY;
use super::icons::{self, Icon};
use super::inputs::{leading_button, switch, tick_box};
use super::link::EditorLink;
use super::look::Look;
use crate::control::Progress;
use crate::editor::menu::{ChangedShortcuts, CommandSpec};
use crate::editor::view::ViewCommand;
use crate::editor::{Command, specs};

const TIP_WIDTH: f32 = 280.0;

/// The first shortcut, as this platform writes it.
pub fn shortcut_text(
    ui: &Ui,
    spec: &CommandSpec<Command>,
    changed_shortcuts: &ChangedShortcuts,
) -> String {
    spec.shortcuts(changed_shortcuts)
        .first()
        .map_or_else(String::new, |shortcut| for_platform(ui, shortcut))
}

pub fn for_platform(ui: &Ui, text: &str) -> String {
    if ui.ctx().os().is_mac() {
        text.replace("Ctrl", "Cmd").replace("Alt", "Option")
    } else {
        text.into()
    }
}

pub fn spec_of(command: Command) -> &'static CommandSpec<Command> {
    specs().find(|spec| spec.command == command).expect("every command is in a menu")
}

/// A language that no font can write is named in English alone.
pub fn label_of<'a>(ui: &Ui, spec: &'a CommandSpec<Command>) -> &'a str {
    match spec.command {
        Command::View(ViewCommand::Language(Some(locale)))
            if !ui.fonts_mut(|fonts| fonts.has_glyphs(&BODY, locale.own_name())) =>
        {
            locale.english_name()
        }
        _ => &spec.label,
    }
}

/// Adds a tooltip that says what a control does.
pub fn explained(response: Response, name: &str, shortcut: &str, tip: &str) -> Response {
    debug_assert!(!tip.is_empty(), "the button for {name} needs a tip");
    // The pointer may still rest on a control when a shortcut opens a dialog over it.
    if !response.ctx.memory(|memory| memory.allows_interaction(response.layer_id)) {
        return response;
    }
    let show = |ui: &mut Ui| {
        ui.set_max_width(TIP_WIDTH);
        ui.horizontal(|ui| {
            section(ui, name);
            ui.weak(for_platform(ui, shortcut));
        });
        ui.label(for_platform(ui, tip));
    };
    response.on_hover_ui(show).on_disabled_hover_ui(show)
}

fn with_tip(response: Response, link: &EditorLink<'_>, spec: &CommandSpec<Command>) -> Response {
    let shortcut = spec.shortcuts(&link.editor.settings().shortcuts).first();
    explained(response, &spec.label, shortcut.map_or("", String::as_str), spec.tip)
}

/// An empty button for `command`, which the caller paints on.
pub fn command_box(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    command: impl Into<Command>,
    size: Vec2,
) -> Response {
    let command = command.into();
    let spec = spec_of(command);
    let response =
        tool_box(ui, &spec.label, size, link.editor.can(command), link.editor.is_on(command));
    if response.clicked() {
        link.send(command);
    }
    with_tip(response, link, spec)
}

/// An empty button, which the caller paints on. `is_on` is given if it is a switch.
pub fn tool_box(
    ui: &mut Ui,
    name: &str,
    size: Vec2,
    is_enabled: bool,
    is_on: Option<bool>,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(size, if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::Button, is_enabled, is_on, name),
        None => WidgetInfo::labeled(Role::Button, is_enabled, name),
    });
    let look = Look::of(ui);
    if is_on == Some(true) {
        ui.painter().rect(
            rect,
            7.0,
            ui.visuals().selection.bg_fill,
            Stroke::new(2.0, look.accent),
            StrokeKind::Inside,
        );
    } else if is_enabled && (response.hovered() || response.has_focus()) {
        ui.painter().rect(
            rect,
            7.0,
            look.control,
            Stroke::new(1.0, look.accent),
            StrokeKind::Inside,
        );
    }
    response
}

pub fn icon_button(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    command: impl Into<Command>,
    icon: Icon,
    side: f32,
) -> Response {
    let command = command.into();
    let response = command_box(ui, link, command, Vec2::splat(side));
    let ink = link.look.ink().gamma_multiply(if link.editor.can(command) { 1.0 } else { 0.3 });
    icons::paint(ui.painter(), icon, response.rect.center(), (side * 0.56).round(), ink);
    response
}

pub fn text_button(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    command: impl Into<Command>,
    text: &str,
) {
    let command = command.into();
    let button = match link.editor.is_on(command) {
        Some(is_on) => switch(ui, text, is_on),
        None => egui::Button::new(text),
    };
    add_command(ui, link, command, button);
}

/// A button for what the user most likely wants next.
pub fn leading_command(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    command: impl Into<Command>,
    text: &str,
) {
    add_command(ui, link, command.into(), leading_button(ui, text));
}

fn add_command(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    command: Command,
    widget: impl egui::Widget,
) {
    if with_tip(ui.add_enabled(link.editor.can(command), widget), link, spec_of(command)).clicked()
    {
        link.send(command);
    }
}

/// The same as `leading_command`, but as wide as its panel.
pub fn main_button(ui: &mut Ui, link: &mut EditorLink<'_>, command: impl Into<Command>) {
    let spec = spec_of(command.into());
    ui.add_space(3.0);
    let layout = egui::Layout::centered_and_justified(egui::Direction::LeftToRight);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 26.0), layout, |ui| {
        leading_command(ui, link, spec.command, &spec.label)
    });
}

pub fn checkbox(ui: &mut Ui, link: &mut EditorLink<'_>, command: impl Into<Command>, text: &str) {
    let command = command.into();
    let mut is_ticked = link.editor.is_on(command) == Some(true);
    add_command(ui, link, command, tick_box(&mut is_ticked, text));
}

pub fn icon(ui: &mut Ui, icon: Icon, size: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    icons::paint(ui.painter(), icon, rect.center(), size, colour);
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.label(RichText::new(title).font(fonts::semibold(BODY)));
}

pub fn progress(ui: &mut Ui, name: &str, Progress { done, total }: Progress, width: f32) {
    let share = done as f32 / total.max(1) as f32;
    let bar = egui::ProgressBar::new(share)
        .desired_width(width)
        .desired_height(6.0)
        .fill(Look::of(ui).accent);
    ui.add(bar).accessible_name(name);
}
