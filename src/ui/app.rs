//! One frame: lay out the parts, then carry out what they queued.

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui, ViewportCommand};

use super::input::{keyboard, picker};
use super::panels::{
    advice, level_list, menus, properties, status, text_panel, timeline, toolbar, verdict,
};
use super::widgets::look::{self, Look, colour};
use super::widgets::{EditorLink, sprites};
use super::{canvas, dialogs};
use crate::old_editor::{Action, Editor, Folders, Next, Request, Theme};

pub struct App {
    pub editor: Editor,
    sprites: sprites::Sprites,
    parts: Parts,
    dialogs: dialogs::Dialogs,
    picker: picker::Picker,
    title: String,
    is_closing: bool,
    /// Whether the last frame ended with the keyboard in a text field or a menu.
    was_keyboard_taken: bool,
}

#[derive(Default)]
struct Parts {
    keyboard: keyboard::Keyboard,
    toolbar: toolbar::Toolbar,
    level_list: level_list::LevelList,
    properties: properties::Properties,
    text_panel: text_panel::TextPanel,
    canvas: canvas::Canvas,
}

impl App {
    pub fn new(ctx: &Context, folders: Option<Folders>) -> Self {
        look::install(ctx);
        let waker = ctx.clone();
        let app = Self {
            editor: Editor::new(folders, Arc::new(move || waker.request_repaint())),
            sprites: sprites::Sprites::default(),
            parts: Parts::default(),
            dialogs: dialogs::Dialogs::default(),
            picker: picker::Picker::default(),
            title: String::new(),
            is_closing: false,
            was_keyboard_taken: false,
        };
        app.apply_settings(ctx);
        app
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.editor.poll();
        let duration = self.editor.analysis.duration();
        if duration > 0 {
            self.editor.playback.advance(ui.input(|input| input.stable_dt).min(0.1), duration);
        }
        let mut actions = Vec::from_iter(self.picker.answer());
        self.read_desktop(&ctx, &mut actions);
        let has_dialog = !self.editor.dialogs.is_empty();
        let mut link = EditorLink {
            editor: &self.editor,
            actions: &mut actions,
            sprites: &mut self.sprites,
            look: Look::of(ui),
        };
        self.parts.keyboard.read(ui, &mut link, !has_dialog && !self.was_keyboard_taken);
        self.parts.show(ui, &mut link, has_dialog);
        self.editor.visible = self.parts.canvas.visible.clone();
        self.dialogs.show(ui, self.editor.dialogs.front_mut(), &mut self.sprites, &mut actions);
        self.sprites.end_frame();
        self.was_keyboard_taken = ctx.text_edit_focused() || ctx.any_popup_open();

        if !actions.is_empty() || (self.editor.playback.is_playing && duration > 0) {
            ctx.request_repaint();
        }
        actions.into_iter().for_each(|action| self.editor.act(action));
        std::mem::take(&mut self.editor.requests)
            .into_iter()
            .for_each(|request| self.fulfil(&ctx, request));
        self.apply_settings(&ctx);
        let mark = if self.editor.document.is_unsaved() { "*" } else { "" };
        let title = format!("{mark}{} - keymaze", self.editor.document.title());
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// The close button, dropped files, and the window's place.
    fn read_desktop(&mut self, ctx: &Context, actions: &mut Vec<Action>) {
        let (window, dropped) = ctx.input(|input| {
            (
                input.viewport().clone(),
                input
                    .raw
                    .dropped_files
                    .iter()
                    .map(|file| file.path().to_owned())
                    .collect::<Vec<_>>(),
            )
        });
        if window.close_requested() && !self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            actions.push(Action::Leave(Next::Quit));
        }
        match &dropped[..] {
            [] => {}
            [path] => actions.push(Action::Leave(Next::Open(path.clone()))),
            _ => actions.push(Action::Import(dropped)),
        }
        let settings = &mut self.editor.settings;
        settings.is_maximized = window.maximized == Some(true);
        if !settings.is_maximized && window.minimized != Some(true) {
            let size = ctx.content_rect().size() * ctx.zoom_factor();
            settings.window_size = (size.x.round() as u16, size.y.round() as u16);
            settings.window_position = window
                .outer_rect
                .map(|rect| rect.min * ctx.zoom_factor())
                .map(|at| (at.x as i32, at.y as i32));
        }
    }

    fn apply_settings(&self, ctx: &Context) {
        let settings = &self.editor.settings;
        ctx.set_theme(match settings.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        ctx.set_zoom_factor(f32::from(settings.scale_percent) / 100.0);
    }

    fn fulfil(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Copy(text) => ctx.copy_text(text),
            Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::Pick(purpose, suggestion) => self.picker.open(ctx, &purpose, &suggestion),
            Request::Zoom(factor) => self.parts.canvas.zoom(factor),
            Request::FocusName => {
                ctx.memory_mut(|memory| memory.request_focus(properties::name_id()))
            }
            Request::Close => {
                self.is_closing = true;
                self.editor.save_settings();
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

impl Parts {
    fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>, has_dialog: bool) {
        let (settings, width) = (&link.editor.settings, ui.available_width());
        // Read before the menus are drawn: a click that closes one must not paint.
        let takes_input = !has_dialog && !ui.ctx().any_popup_open();
        let frame = |x, y| Frame::NONE.fill(link.look.panel).inner_margin(Margin::symmetric(x, y));
        let [bar, side, list] = [frame(8, 3), frame(10, 10), frame(6, 6)];
        let (is_roomy, staleness) = (width >= 1100.0, verdict::staleness(ui, link.editor));
        Panel::top("menus").frame(bar).show(ui, |ui| menus::show(ui, link));
        Panel::top("toolbar").frame(bar).show(ui, |ui| self.toolbar.show(ui, link));
        Panel::bottom("status").frame(bar).exact_size(30.0).show(ui, |ui| status::show(ui, link));
        let right = Panel::right("verdict").frame(side).resizable(false).exact_size(if is_roomy {
            310.0
        } else {
            256.0
        });
        let highlight = right.show(ui, |ui| {
            verdict::show(ui, link, staleness);
            ui.add_space(3.0);
            self.properties.show(ui, link);
            advice::show(ui, link)
        });
        // In a narrow window the maze comes first: the text takes the list's place.
        if settings.shows_levels && width >= 700.0 && (is_roomy || !settings.shows_text) {
            let left = Panel::left("levels").frame(list).resizable(false).exact_size(if is_roomy {
                214.0
            } else {
                172.0
            });
            left.show(ui, |ui| self.level_list.show(ui, link));
        }
        if settings.shows_text {
            Panel::left("text")
                .frame(list)
                .default_size(196.0)
                .size_range(140.0..=width / 3.0)
                .show(ui, |ui| self.text_panel.show(ui, link));
        }
        Panel::bottom("timeline").frame(bar).show(ui, |ui| timeline::show(ui, link));
        CentralPanel::no_frame().frame(Frame::NONE.fill(colour(link.look.art.paper))).show(
            ui,
            |ui| {
                let input = canvas::Input {
                    is_allowed: takes_input,
                    is_space_held: self.keyboard.is_space_held(),
                };
                self.canvas.show(ui, link, input, highlight.inner, staleness);
            },
        );
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
