//! One frame: collect results and input, draw the parts, then run the actions that they queued.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, Ui, ViewportCommand};

use super::dialogs::Dialogs;
use super::input::keyboard::Keyboard;
use super::input::pacing::Pacing;
use super::input::picker::Picker;
use super::layout::Layout;
use super::placement::{saved_place, window_place};
use super::widgets::look::{self, Look};
use super::widgets::sprites::Sprites;
use super::widgets::{EditorLink, fonts};
use crate::editor::feedback::WindowRequest;
use crate::editor::files::FileCommand;
use crate::editor::settings::{Theme, WindowPlace};
use crate::editor::{Action, Editor, Start};
use crate::translation::Locale;

/// The most that the animation advances in one frame, so that it does not jump after a stall.
const MOST_SECONDS_PER_FRAME: f32 = 0.1;

pub struct App {
    editor: Editor,
    sprites: Sprites,
    keyboard: Keyboard,
    layout: Layout,
    dialogs: Dialogs,
    picker: Picker,
    title: String,
    /// The language that the fonts were chosen for.
    fonts_for: Option<Locale>,
    place: Option<WindowPlace>,
    is_closing: bool,
    is_terminated: Arc<AtomicBool>,
    /// Whether the last frame ended with a menu open.
    was_in_menu: bool,
}

impl App {
    pub fn new(ctx: &Context, start: Start) -> Self {
        look::install(ctx);
        ctx.add_plugin(Pacing::default());
        let waker = ctx.clone();
        let mut app = Self {
            editor: Editor::new(start, Arc::new(move || waker.request_repaint())),
            sprites: Sprites::default(),
            keyboard: Keyboard::default(),
            layout: Layout::default(),
            dialogs: Dialogs::default(),
            picker: Picker::default(),
            title: String::new(),
            fonts_for: None,
            place: None,
            is_closing: false,
            is_terminated: Arc::default(),
            was_in_menu: false,
        };
        app.apply_settings(ctx);
        app
    }

    /// On Ctrl+C, `kill` or a logout, closes the editor and leaves unsaved work in the recovery
    /// file. A second signal exits at once.
    pub(super) fn close_when_terminated(&self, ctx: &Context) {
        let is_terminated = Arc::clone(&self.is_terminated);
        let ctx = ctx.clone();
        // If the handler cannot be set, the recovery file misses only the very latest edits.
        let _ = crate::interrupt::on_interrupt(move || {
            if is_terminated.swap(true, Ordering::Relaxed) {
                std::process::exit(2);
            }
            ctx.request_repaint();
        });
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// For tests and benchmarks, to send actions with no input.
    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }

    /// Runs even while the window is minimised, when nothing is drawn.
    pub fn take_in(&mut self, ctx: &Context, window: Option<&eframe::Frame>) {
        self.editor.poll();
        self.picker.answers(ctx).into_iter().for_each(|answer| self.editor.act(answer));
        if self.is_closing {
            return;
        }
        if self.is_terminated.load(Ordering::Relaxed) {
            self.editor.act(Action::Terminate);
        } else if ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.editor.act(FileCommand::Quit);
            // Raise the window, so that the user sees any question about saving.
            if self.editor.document().is_unsaved() {
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                ctx.send_viewport_cmd(ViewportCommand::Focus);
            }
        }
        self.fulfil_requests(ctx, window);
    }

    pub fn draw(&mut self, ui: &mut Ui, window: Option<&eframe::Frame>) {
        let ctx = ui.ctx().clone();
        let mut actions = self.read_desktop(&ctx, window);
        // The animation waits while a dialog is open, so that the user does not miss it.
        if self.editor.playback().is_playing()
            && self.editor.duration() > 0
            && self.editor.feedback().dialog().is_none()
        {
            actions
                .push(Action::Tick(ui.input(|input| input.stable_dt).min(MOST_SECONDS_PER_FRAME)));
        }
        let is_keyboard_taken = self.was_in_menu || self.editor.feedback().dialog().is_some();
        self.sprites.judge = self.editor.judge();
        let link = &mut EditorLink {
            editor: &self.editor,
            actions: &mut actions,
            sprites: &mut self.sprites,
            look: Look::for_judge(ui, self.editor.judge()),
        };
        self.keyboard.read(ui, link, is_keyboard_taken, self.layout.is_list_active());
        self.layout.show(ui, link, self.keyboard.is_space_held());
        self.dialogs.show(ui, link);
        self.sprites.end_frame();
        self.was_in_menu = ctx.any_popup_open();

        if !actions.is_empty() {
            ctx.request_repaint();
        }
        actions.into_iter().for_each(|action| self.editor.act(action));
        self.fulfil_requests(&ctx, window);
        self.apply_settings(&ctx);
        let document = self.editor.document();
        let title = format!(
            "{}{} - keymaze",
            if document.is_unsaved() { "*" } else { "" },
            document.title()
        );
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// The actions for dropped files and for a moved or resized window.
    fn read_desktop(&mut self, ctx: &Context, window: Option<&eframe::Frame>) -> Vec<Action> {
        let dropped: Vec<_> = ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        let mut actions = match &dropped[..] {
            [] => Vec::new(),
            [path] => vec![Action::Open(path.clone())],
            _ => vec![Action::Import(dropped)],
        };
        let place = window_place(ctx);
        if std::mem::replace(&mut self.place, place) != place {
            let window = window.and_then(eframe::Frame::winit_window);
            let place =
                place.map(|place| window.map_or(place, |window| saved_place(place, window)));
            actions.extend(place.map(Action::PlaceWindow));
        }
        actions
    }

    fn apply_settings(&mut self, ctx: &Context) {
        let locale = Locale::current();
        if self.fonts_for.replace(locale) != Some(locale) {
            ctx.set_fonts(fonts::definitions(locale));
        }
        let settings = self.editor.settings();
        ctx.set_theme(match settings.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        ctx.set_zoom_factor(f32::from(settings.scale_percent) / 100.0);
    }

    fn fulfil_requests(&mut self, ctx: &Context, window: Option<&eframe::Frame>) {
        for dialog in self.editor.take_file_dialogs() {
            self.picker.open(dialog, window);
            ctx.request_repaint();
        }
        for request in self.editor.take_requests() {
            match request {
                WindowRequest::Copy(text) => ctx.copy_text(text),
                WindowRequest::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                WindowRequest::Open(path) => {
                    if open::that_detached(path).is_err() {
                        self.editor.act(Action::OpeningFailed);
                    }
                }
                WindowRequest::Zoom(factor) => self.layout.canvas.zoom(factor),
                WindowRequest::Close => {
                    self.is_closing = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, window: &mut eframe::Frame) {
        self.take_in(ctx, Some(window));
    }

    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        self.draw(ui, Some(window));
    }
}
