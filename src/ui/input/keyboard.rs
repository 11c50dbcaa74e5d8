//! Turns key presses into commands, using the table of shortcuts.

use egui::{Event, Key, Modifiers, Ui};

use crate::editor::files::FileCommand;
use crate::editor::intent::{Intent, Mode, Reaction};
use crate::editor::interaction::{EditCommand, PaintCommand};
use crate::editor::levels::LevelCommand;
use crate::editor::menu::ChangedShortcuts;
use crate::editor::view::PlaybackCommand;
use crate::editor::{Action, Command, Editor, specs};
use crate::ui::widgets::{EditorLink, chord, is_digit, maze_id};

const SYMBOLS: [&str; 7] = [".", "*", "@", "^", "+", "=", "-"];
/// Twice the largest level with spaces between its cells. Much more text would stall the window.
const MOST_PASTED_BYTES: usize = 256 << 10;

/// What decides the meaning of a key.
#[derive(Clone, Copy)]
struct Keymap<'a> {
    mode: Mode,
    changed_shortcuts: &'a ChangedShortcuts,
}

impl<'a> Keymap<'a> {
    fn of(editor: &'a Editor) -> Self {
        Self { mode: editor.mode(), changed_shortcuts: &editor.settings().shortcuts }
    }
}

/// The command for a key press. On layouts where digits need Shift, such as French, a digit key
/// still counts as its digit. With Ctrl held, the key's symbol is tried first.
fn find_key(
    key: Key,
    physical: Option<Key>,
    modifiers: Modifiers,
    keymap: Keymap<'_>,
) -> Option<Command> {
    // With Num Lock off, the keypad's digits are these keys.
    let is_keypad = is_navigation(key)
        || matches!(key, Key::Home | Key::End | Key::PageUp | Key::PageDown | Key::Insert);
    let digit = physical.filter(|physical| is_digit(physical) && !is_keypad);
    let keys = if modifiers.command { [Some(key), digit] } else { [digit.or(Some(key)), None] };
    keys.into_iter().flatten().find_map(|key| find(&chord(key, modifiers), keymap))
}

/// The command for a shortcut. Play mode and Find My Bug give some keys other meanings.
fn find(chord: &str, keymap: Keymap<'_>) -> Option<Command> {
    let mode = if Mode::LASTING.contains(&keymap.mode) { keymap.mode } else { Mode::Idle };
    let bound = specs().filter(|spec| {
        spec.shortcuts(keymap.changed_shortcuts).iter().any(|shortcut| shortcut == chord)
    });
    let usable = bound.filter(|spec| spec.command.intent().reaction(mode) != Reaction::Refuse);
    // A shortcut that the user chose wins over the usual one of a command that came later.
    let chosen = usable.min_by_key(|spec| {
        (spec.command.intent().yields_keys(mode), !keymap.changed_shortcuts.contains_key(&spec.id))
    });
    chosen.map(|spec| spec.command)
}

/// The command for a typed symbol. Letters are matched by key and Shift instead, so that Caps Lock
/// cannot turn a key tile into a door.
fn find_symbol(text: &str, keymap: Keymap<'_>) -> Option<Command> {
    SYMBOLS.contains(&text).then(|| find(text, keymap)).flatten()
}

/// Whether a key is a shortcut even in a text field, where most keys type or move the caret.
fn leaves_field(key: Key, modifiers: Modifiers, command: Command) -> bool {
    let is_function_key = key.name().len() > 1 && key.name().starts_with('F');
    let edits_text = is_navigation(key)
        || matches!(command.intent(), Intent::Undo | Intent::Redo)
        || command == EditCommand::SelectAll.into();
    // AltGr arrives as Ctrl+Alt, and is used to type characters.
    let is_chord = modifiers.command && !modifiers.alt && !edits_text;
    is_chord || is_function_key || matches!(key, Key::Escape | Key::PageUp | Key::PageDown)
}

fn is_navigation(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
    matches!(key, Space | Enter | ArrowUp | ArrowDown | ArrowLeft | ArrowRight)
}

#[derive(Default)]
pub struct Keyboard {
    /// `Some` while Space is down: true for a tap, and false once a click has made it a pan.
    space: Option<bool>,
    /// Whether the focus was last moved by Tab or a screen reader, rather than by a click.
    is_tabbing: bool,
}

impl Keyboard {
    pub fn is_space_held(&self) -> bool {
        self.space.is_some()
    }

    /// `is_taken` is true while a dialog or a menu has the keyboard.
    pub fn read(
        &mut self,
        ui: &Ui,
        link: &mut EditorLink<'_>,
        is_taken: bool,
        is_list_active: bool,
    ) {
        ui.input(|input| input.events.iter().for_each(|event| self.note_tabbing(event)));
        let is_typing = match link.editor.mode() {
            Mode::Debugging => ui.ctx().text_edit_focused(),
            mode => mode == Mode::Typing,
        };
        if !is_taken && !is_typing {
            return self.read_for_maze(ui, link, is_list_active);
        }
        self.space = None;
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let action = taken_from_text_box(
                    event,
                    (is_typing && !is_taken).then(|| Keymap::of(link.editor)),
                );
                action.map(|action| link.send(action)).is_none()
            });
        });
    }

    fn note_tabbing(&mut self, event: &Event) {
        match event {
            Event::Key { key: Key::Tab, .. } | Event::AccessKitActionRequest(_) => {
                self.is_tabbing = true
            }
            Event::PointerButton { .. } => self.is_tabbing = false,
            _ => {}
        }
    }

    fn read_for_maze(&mut self, ui: &Ui, link: &mut EditorLink<'_>, is_list_active: bool) {
        // A control reached with Tab keeps Space, Enter and the arrows. Other keys go to the maze.
        let is_elsewhere = ui.memory(|memory| memory.focused()).map(|id| id != maze_id());
        let is_on_control = self.is_tabbing && is_elsewhere == Some(true);
        if !self.is_tabbing && is_elsewhere != Some(false) && !link.editor.is_program_shown() {
            ui.memory_mut(|memory| memory.request_focus(maze_id()));
        }
        let keymap = Keymap::of(link.editor);
        let (events, mut held) = ui.input(|input| (input.events.clone(), input.modifiers));
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            match event {
                Event::ModifiersChanged(modifiers) => held = modifiers,
                Event::Copy if held.shift => link.send(EditCommand::CopyLevel),
                Event::Copy => link.send(EditCommand::Copy),
                Event::Cut => link.send(EditCommand::Cut),
                Event::Paste(text) => link.send(Action::Paste(text)),
                Event::Text(text) => {
                    link.actions.extend(find_symbol(&text, keymap).map(Action::from))
                }
                Event::PointerButton { pressed: true, .. } => {
                    self.space = self.space.map(|_| false)
                }
                Event::WindowFocused(false) => self.space = None,
                Event::Key { key: Key::Space, pressed: false, .. } => {
                    let tapped = self.space.take().filter(|&is_tap| is_tap);
                    link.actions
                        .extend(tapped.and_then(|_| find("Space", keymap)).map(Action::from));
                }
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let typed = match events.next_if(|next| matches!(next, Event::Text(_))) {
                        Some(Event::Text(text)) => find_symbol(&text, keymap),
                        _ => None,
                    };
                    let pressed = find_key(key, physical_key, modifiers, keymap);
                    let command = match (typed, pressed) {
                        // On a French keyboard the 6 key types `-`, but should still choose a tool.
                        (
                            Some(Command::Playback(
                                PlaybackCommand::Slower | PlaybackCommand::Faster,
                            )),
                            Some(Command::Paint(PaintCommand::Tool(_))),
                        ) => pressed,
                        (Some(_), _) => typed,
                        (_, Some(Command::Edit(EditCommand::Delete)))
                            if is_list_active && keymap.mode == Mode::Idle =>
                        {
                            Some(LevelCommand::Delete.into())
                        }
                        _ if is_on_control && is_navigation(key) && !modifiers.command => None,
                        _ if key == Key::Space => {
                            self.space.get_or_insert(true);
                            None
                        }
                        _ => pressed,
                    };
                    link.actions.extend(command.map(Action::from));
                }
                _ => {}
            }
        }
    }
}

/// The action for an event that no text box should see. With no `keymap` there are no shortcuts.
fn taken_from_text_box(event: &Event, keymap: Option<Keymap<'_>>) -> Option<Action> {
    match *event {
        Event::Paste(ref text) => (text.len() > MOST_PASTED_BYTES).then_some(Action::RefusePaste),
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            let command = find_key(key, physical_key, modifiers, keymap?)?;
            // A habit from a code editor, such as Ctrl+S, must not close Find My Bug.
            let would_close =
                command.intent().yields_keys(keymap?.mode) && command != FileCommand::Quit.into();
            (leaves_field(key, modifiers, command) && !would_close).then(|| command.into())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypads_arrows_move_and_the_french_minus_zooms() {
        use crate::editor::view::ViewCommand;
        use crate::maze::Direction;
        for (key, physical, modifiers, command) in [
            (
                Key::ArrowLeft,
                Key::Num4,
                Modifiers::NONE,
                Command::from(PaintCommand::MoveCursor(Direction::Left)),
            ),
            (Key::PageDown, Key::Num3, Modifiers::NONE, ViewCommand::NextLevel.into()),
            (Key::Minus, Key::Num6, Modifiers::COMMAND, ViewCommand::ZoomOut.into()),
            (Key::CloseBracket, Key::Num0, Modifiers::COMMAND, ViewCommand::Fit.into()),
        ] {
            let keymap = Keymap { mode: Mode::Idle, changed_shortcuts: &ChangedShortcuts::new() };
            assert_eq!(find_key(key, Some(physical), modifiers, keymap), Some(command));
        }
    }

    #[test]
    fn every_shortcut_in_the_table_can_be_typed() {
        let mut typable: Vec<String> = SYMBOLS.map(String::from).into();
        for held in 0..8 {
            let modifiers = Modifiers {
                command: held & 1 != 0,
                alt: held & 2 != 0,
                shift: held & 4 != 0,
                ..Modifiers::NONE
            };
            typable.extend(Key::ALL.iter().map(|&key| chord(key, modifiers)));
        }
        specs()
            .flat_map(|spec| &spec.usual_shortcuts)
            .for_each(|shortcut| assert!(typable.contains(shortcut), "{shortcut}"));
    }
}
