//! The dialog in which shortcuts are changed.

use egui::{Button, Event, Key, RichText, Ui};

use super::fields::row;
use super::frame::DialogUi;
use crate::editor::help::ShortcutsForm;
use crate::editor::interaction::EditCommand;
use crate::editor::menu::{CommandSpec, Item};
use crate::editor::{Command, clashes, menus, specs};
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{chord, is_digit, label_of, section, shortcut_text, switch};
use crate::words::list;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut ShortcutsForm) {
    let height = (dialog_ui.screen_height - 240.0).min(460.0);
    listen(ui, form);
    ui.heading(tr!("dialog-shortcuts-title"));
    row(ui, tr!("dialog-search"), |ui| {
        dialog_ui.text_field(ui, tr!("dialog-search"), &mut form.search, f32::INFINITY)
    });
    let clashes_with = |form: &ShortcutsForm, spec| {
        Vec::from_iter(clashes(spec, &form.changed_shortcuts).map(|other| &*other.label))
    };
    let clashing = specs()
        .filter(|spec| {
            form.changed_shortcuts.contains_key(&spec.id) && !clashes_with(form, spec).is_empty()
        })
        .count();
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let search = form.search.to_lowercase();
            for (title, items) in menus() {
                let all = items.iter().flat_map(Item::specs).filter(|spec| !is_fixed(spec.command));
                let mut listed = Vec::from_iter(all.map(|spec| (spec, clashes_with(form, spec))));
                listed.retain(|(spec, others)| {
                    !others.is_empty() || spec.label.to_lowercase().contains(&search)
                });
                if !listed.is_empty() {
                    section(ui, title);
                }
                listed.into_iter().for_each(|(spec, others)| line(ui, form, spec, &others));
            }
        });
    ui.horizontal(|ui| {
        if ui
            .add_enabled(!form.changed_shortcuts.is_empty(), Button::new(tr!("dialog-reset-all")))
            .clicked()
        {
            form.changed_shortcuts.clear();
        }
        if clashing > 0 {
            ui.colored_label(Look::of(ui).bad, tr!("dialog-shortcuts-clash"));
        }
    });
    dialog_ui.submit(ui, tr!("files-save"), clashing == 0);
}

/// Whether the shortcut cannot be changed: the system sets the clipboard keys, and Esc must cancel.
fn is_fixed(command: Command) -> bool {
    use EditCommand::{Copy, CopyLevel, Cut, Escape, Paste};
    matches!(command, Command::Edit(Cut | Copy | CopyLevel | Paste | Escape))
}

/// If a command is waiting for a new shortcut, gives it the next key press and consumes that event.
fn listen(ui: &Ui, form: &mut ShortcutsForm) {
    ui.input_mut(|input| {
        let was_listening = form.listening.is_some();
        input.events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } if !is_modifier(key) => {
                let key = physical_key.filter(is_digit).unwrap_or(key);
                if let Some(id) =
                    form.listening.take().filter(|_| !matches!(key, Key::Escape | Key::Tab))
                {
                    form.changed_shortcuts.insert(id, vec![chord(key, modifiers)]);
                }
                !was_listening
            }
            Event::Text(_) => !was_listening,
            _ => true,
        });
    });
}

fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}

fn line(ui: &mut Ui, form: &mut ShortcutsForm, spec: &CommandSpec<Command>, others: &[&str]) {
    let is_listening = form.listening.as_ref() == Some(&spec.id);
    let text = if is_listening {
        tr!("dialog-press-a-key").into()
    } else {
        shortcut_text(ui, spec, &form.changed_shortcuts)
    };
    egui::Sides::new().show(
        ui,
        |ui| ui.label(label_of(ui, spec)),
        |ui| {
            let clear = ui.add_enabled(
                !spec.shortcuts(&form.changed_shortcuts).is_empty(),
                Button::new(tr!("dialog-clear")),
            );
            if clear.accessible_name(tr!("dialog-clear-shortcut", command = spec.label)).clicked() {
                form.changed_shortcuts.insert(spec.id.clone(), Vec::new());
            }
            let button = ui.add_sized([140.0, 23.0], switch(ui, &text, is_listening));
            if button.accessible_name(tr!("dialog-shortcut-for", command = spec.label)).clicked() {
                form.listening = Some(spec.id.clone());
            }
        },
    );
    if !others.is_empty() {
        ui.label(
            RichText::new(tr!("dialog-clashes-with", commands = list(others)))
                .small()
                .color(Look::of(ui).bad),
        );
    }
}
