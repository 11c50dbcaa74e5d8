//! Key presses to commands, through the table of shortcuts.

use egui::{Event, Key, Modifiers, Ui};

use crate::old_editor::{Action, Command, Scope, specs};
use crate::ui::widgets::EditorLink;

/// A key press as the table would write it.
fn chord(key: Key, physical: Option<Key>, modifiers: Modifiers) -> String {
    let is_digit = |key: &Key| key.name().starts_with(|symbol: char| symbol.is_ascii_digit());
    // Some layouts have symbols on the digit keys, and digits only with Shift.
    let key = physical.filter(is_digit).unwrap_or(key);
    let name = match key {
        Key::Escape => "Esc",
        Key::Equals if modifiers.command => "=",
        Key::Minus if modifiers.command => "-",
        Key::Period if !modifiers.command => ".",
        _ => key.name(),
    };
    let held = [
        (modifiers.command, "Ctrl+"),
        (modifiers.alt, "Alt+"),
        (modifiers.shift && !is_digit(&key), "Shift+"),
    ];
    held.into_iter()
        .filter_map(|(is_held, prefix)| is_held.then_some(prefix))
        .chain([name])
        .collect()
}

#[derive(Default)]
pub struct Keyboard {
    /// While Space is down: whether it still counts as a tap, and not as a way to pan.
    space: Option<bool>,
    /// Whether the focus was last moved on purpose, and not left behind by a click.
    is_tabbing: bool,
}

impl Keyboard {
    pub fn is_space_held(&self) -> bool {
        self.space.is_some()
    }

    /// `is_free` is false while a dialog, a menu or a text field has the keyboard.
    pub fn read(&mut self, ui: &Ui, link: &mut EditorLink<'_>, is_free: bool) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Key { key: Key::Tab, .. } | Event::AccessKitActionRequest(_) => {
                    self.is_tabbing = true
                }
                Event::PointerButton { .. } => self.is_tabbing = false,
                _ => {}
            }
        }
        if !is_free {
            return self.space = None;
        }
        let mode = link.editor.mode();
        let find = |chord: &str| {
            specs()
                .find(|spec| {
                    spec.works_in(mode) && spec.shortcuts.iter().any(|shortcut| shortcut == chord)
                })
                .map(|spec| spec.command)
        };
        // A control reached with Tab keeps the keys that work it; otherwise they are the maze's.
        let canvas = crate::ui::widgets::maze_id();
        let is_on_control =
            self.is_tabbing && ui.memory(|memory| memory.focused()).is_some_and(|id| id != canvas);
        if !self.is_tabbing
            && !ui.ctx().text_edit_focused()
            && !ui.memory(|memory| memory.has_focus(canvas))
        {
            ui.memory_mut(|memory| memory.request_focus(canvas));
        }
        let (events, mut held) = ui.input(|input| (input.events.clone(), input.modifiers));
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            // Letters go by key and Shift, so Caps Lock cannot turn a key into a door.
            let as_symbol = |text: &str| {
                Some(text)
                    .filter(|text| [".", "*", "@", "^", "+", "=", "-"].contains(text))
                    .and_then(find)
            };
            let command = match event {
                Event::ModifiersChanged(modifiers) => {
                    held = modifiers;
                    None
                }
                Event::Copy if held.shift => Some(Command::CopyJudgeText(Scope::Level)),
                Event::Copy => Some(Command::Copy),
                Event::Cut => Some(Command::Cut),
                Event::Paste(text) => {
                    link.actions.push(Action::Paste(text));
                    None
                }
                Event::Text(text) => as_symbol(&text),
                Event::PointerButton { pressed: true, .. } => {
                    self.space = self.space.map(|_| false);
                    None
                }
                Event::WindowFocused(false) => self.space.take().and(None),
                Event::Key { key: Key::Space, pressed: false, .. } => {
                    self.space.take().filter(|&is_tap| is_tap).and_then(|_| find("Space"))
                }
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let typed = match events.peek() {
                        Some(Event::Text(text)) => as_symbol(text),
                        _ => None,
                    };
                    let is_navigation = matches!(
                        key,
                        Key::Space
                            | Key::Enter
                            | Key::ArrowUp
                            | Key::ArrowDown
                            | Key::ArrowLeft
                            | Key::ArrowRight
                    );
                    let on_digit_row = find(&chord(key, physical_key, modifiers))
                        .filter(|command| matches!(command, Command::Tool(_)));
                    // The French 6 types `-`, and should still choose its tool.
                    if let Some(tool) = on_digit_row
                        .filter(|_| matches!(typed, Some(Command::Slower | Command::Faster)))
                    {
                        events.next();
                        Some(tool)
                    } else if typed.is_some()
                        || (is_on_control && is_navigation && !modifiers.command)
                    {
                        None
                    } else if key == Key::Space {
                        self.space.get_or_insert(true);
                        None
                    } else {
                        find(&chord(key, physical_key, modifiers))
                    }
                }
                _ => None,
            };
            command.into_iter().for_each(|command| link.run(command));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_in_the_table_can_be_typed() {
        let mut typable: Vec<String> = ".*@^+=-".chars().map(String::from).collect();
        for held in 0..8 {
            let modifiers = Modifiers {
                command: held & 1 != 0,
                alt: held & 2 != 0,
                shift: held & 4 != 0,
                ..Modifiers::NONE
            };
            typable.extend(Key::ALL.iter().map(|&key| chord(key, None, modifiers)));
        }
        specs()
            .flat_map(|spec| &spec.shortcuts)
            .for_each(|shortcut| assert!(typable.contains(shortcut), "{shortcut}"));
    }
}
