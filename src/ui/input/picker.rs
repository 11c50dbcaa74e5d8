//! The desktop's file dialog, awaited off the window's thread.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::old_editor::{Action, Purpose};

/// Nobody cancels a dialog this quickly: it never appeared.
const INSTANT: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Picker {
    /// Only the latest dialog is listened to.
    answer: Option<Receiver<Action>>,
}

impl Picker {
    pub fn open(&mut self, ctx: &egui::Context, purpose: &Purpose, suggestion: &Path) {
        let folder = if suggestion.is_dir() { Some(suggestion) } else { suggestion.parent() };
        let dialog = AsyncFileDialog::new()
            .set_title(purpose.title())
            .set_directory(folder.unwrap_or(suggestion));
        let named = |dialog: AsyncFileDialog| {
            dialog.set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy())
        };
        let levels = |dialog: AsyncFileDialog| {
            dialog.add_filter("All files", &["*"]).add_filter("Levels", &["ron", "txt", "in"])
        };
        // Each future is made here, because macOS wants a dialog begun on the main thread.
        match purpose {
            Purpose::Open => self.await_files(ctx, levels(dialog).pick_file()),
            Purpose::Import => {
                let files = levels(dialog).pick_files();
                self.await_files(ctx, async { files.await.unwrap_or_default() });
            }
            Purpose::Program => self.await_files(ctx, dialog.pick_file()),
            Purpose::TestsFolder => self.await_files(ctx, dialog.pick_folder()),
            Purpose::Save(_) => self.await_files(
                ctx,
                named(dialog)
                    .add_filter("keymaze pack", &["ron"])
                    .add_filter("Judge text", &["txt", "in"])
                    .save_file(),
            ),
            Purpose::Export(_) | Purpose::Picture { .. } => {
                self.await_files(ctx, named(dialog).save_file())
            }
        }
    }

    fn await_files<F: IntoIterator<Item = FileHandle>>(
        &mut self,
        ctx: &egui::Context,
        files: impl Future<Output = F> + Send + 'static,
    ) {
        let ((sender, receiver), ctx, started) = (mpsc::channel(), ctx.clone(), Instant::now());
        self.answer = Some(receiver);
        std::thread::spawn(move || {
            let paths: Vec<PathBuf> =
                pollster::block_on(files).into_iter().map(PathBuf::from).collect();
            if sender
                .send(Action::Picked { paths, was_instant: started.elapsed() < INSTANT })
                .is_ok()
            {
                ctx.request_repaint();
            }
        });
    }

    pub fn answer(&self) -> Option<Action> {
        self.answer.as_ref()?.try_recv().ok()
    }
}
