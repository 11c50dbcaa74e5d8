//! The open level's name, size and deadline, and whether the judge would take it.

use egui::{Id, Response, RichText, TextEdit, Ui};

use crate::maze::{Level, MAX_SIDE};
use crate::old_editor::{Action, Field};
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink};

pub fn name_id() -> Id {
    Id::unique("Name")
}

#[derive(Default)]
pub struct Properties {
    /// The field that has the keyboard, and what has been typed into it.
    typing: Option<(Id, String)>,
    /// The objections to a revision, which take a pass over its cells to find.
    objections: (u64, Vec<crate::maze::Objection>),
}

impl Properties {
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        let entry = link.editor.document.shown();
        let level = entry.level();
        ui.horizontal(|ui| {
            ui.weak("Name");
            let (response, name) = self.field(ui, link, "Name", level.name(), f32::INFINITY);
            if response.changed() {
                link.actions.push(Action::Type(
                    entry.id,
                    Field::Name,
                    Level { name: name.into(), ..level.clone() },
                ));
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (axis, label) in ["Rows", "Columns"].into_iter().enumerate() {
                let mut size = [level.rows(), level.columns()];
                ui.weak(label);
                let (response, text) = self.field(ui, link, label, &size[axis].to_string(), 34.0);
                // Only once typing is over, or "20" would crop the level to 2 on the way.
                if response.lost_focus()
                    && !ui.input(|input| input.key_pressed(egui::Key::Escape))
                    && let Ok(side @ 1..) = text.trim().parse::<usize>()
                {
                    size[axis] = side.min(MAX_SIDE);
                    link.actions.push(Action::Resize(entry.id, size, Default::default()));
                }
            }
            ui.weak("t");
            let (response, text) =
                self.field(ui, link, "Deadline t", &level.deadline.to_string(), f32::INFINITY);
            match text.trim().parse() {
                Ok(deadline @ 1..) if response.changed() => link.actions.push(Action::Type(
                    entry.id,
                    Field::Deadline,
                    Level { deadline: crate::maze::Deadline::new(deadline), ..level.clone() },
                )),
                Ok(0) | Err(_) => {
                    response.show_tooltip_text("t is a whole number from 1 to 4,294,967,295")
                }
                Ok(_) => {}
            }
        });
        if self.objections.0 != entry.revision {
            self.objections = (entry.revision, level.judge_objections());
        }
        let (icon, tone, text) = match &self.objections.1[..] {
            [] => (Icon::Tick, link.look.good, "Judge-legal".into()),
            objections => (
                Icon::Cross,
                link.look.caution,
                format!("Not judge-legal: {}", crate::words::joined(objections, "; ")),
            ),
        };
        ui.horizontal_top(|ui| {
            ui.set_min_height(30.0);
            widgets::icon(ui, icon, 14.0, tone);
            ui.add(egui::Label::new(RichText::new(text).size(12.5).color(tone)).wrap());
        });
    }

    /// Shows `value`, or what is being typed in its place. All of it is selected on entry.
    fn field(
        &mut self,
        ui: &mut Ui,
        link: &mut EditorLink<'_>,
        name: &str,
        value: &str,
        width: f32,
    ) -> (Response, String) {
        let id = Id::unique(name);
        let typed = self.typing.take_if(|(typing_in, _)| *typing_in == id);
        let is_entering = typed.is_none();
        let mut text = typed.map_or(value.into(), |(_, text)| text);
        let mut output = TextEdit::singleline(&mut text)
            .id(id)
            .desired_width(width)
            .margin(egui::vec2(5.0, 3.0))
            .show(ui);
        let response = output.response.response.accessible_name(name);
        if response.has_focus() {
            if is_entering {
                output
                    .state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
                output.state.store(ui.ctx(), id);
            }
            self.typing = Some((id, text.clone()));
        } else if response.lost_focus() {
            link.actions.push(Action::StopTyping);
        }
        (response, text)
    }
}
