//! The desktop's file dialogs. The window asks each frame whether one has closed, and never waits.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::editor::Action;
use crate::editor::files::{Browse, FileDialog, FileType, PathUse, Picked};

/// A dialog that closes faster than this is assumed never to have appeared.
const INSTANT: Duration = Duration::from_millis(700);

type Answer = Pin<Box<dyn Future<Output = Vec<PathBuf>>>>;

#[derive(Default)]
pub struct Picker {
    open: Vec<Open>,
}

struct Open {
    path_use: PathUse,
    since: Instant,
    /// A dialog that appears takes the keyboard from the window. rfd does not say if one failed.
    has_taken_focus: bool,
    answer: Answer,
}

struct Repaint(egui::Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl Picker {
    pub fn open(
        &mut self,
        FileDialog { path_use, folder, name }: FileDialog,
        parent: Option<&eframe::Frame>,
    ) {
        let mut dialog =
            AsyncFileDialog::new().set_title(path_use.wording().verb).set_directory(folder);
        if let Some(parent) = parent {
            dialog = dialog.set_parent(parent);
        }
        let answer = match &path_use {
            PathUse::Open(_) => paths(for_levels(dialog).pick_file()),
            PathUse::Import => several_paths(for_levels(dialog)),
            PathUse::Form(_, Browse::Files) => several_paths(dialog),
            PathUse::Program => paths(dialog.pick_file()),
            PathUse::Form(_, Browse::Folder) => paths(dialog.pick_folder()),
            // One filter only, since rfd does not say which of several was chosen.
            PathUse::Write(contents) => {
                let FileType { name: kind, extensions, .. } = contents.file_type();
                paths(dialog.set_file_name(name).add_filter(kind, &extensions).save_file())
            }
        };
        self.open.push(Open { path_use, since: Instant::now(), has_taken_focus: false, answer });
    }

    pub fn answers(&mut self, ctx: &egui::Context) -> Vec<Action> {
        let mut answers = Vec::new();
        self.open.retain_mut(|Open { path_use, since, has_taken_focus, answer }| {
            *has_taken_focus |= ctx.input(|input| input.viewport().focused) != Some(true);
            let waker = Waker::from(Arc::new(Repaint(ctx.clone())));
            let Poll::Ready(paths) = answer.as_mut().poll(&mut Context::from_waker(&waker)) else {
                return true;
            };
            let was_unseen = since.elapsed() < INSTANT || !*has_taken_focus;
            answers.push(Action::Picked(Picked { path_use: path_use.clone(), paths, was_unseen }));
            false
        });
        answers
    }
}

/// Adds filters for level files, which may have any name. macOS gets none, because it would merge
/// them and treat `*` as an extension.
fn for_levels(dialog: AsyncFileDialog) -> AsyncFileDialog {
    if cfg!(target_os = "macos") {
        return dialog;
    }
    dialog
        .add_filter(tr!("files-type-all"), &["*"])
        .add_filter(tr!("files-type-levels"), &["ron", "txt", "in"])
}

fn several_paths(dialog: AsyncFileDialog) -> Answer {
    let files = dialog.pick_files();
    paths(async { files.await.unwrap_or_default() })
}

fn paths<F: IntoIterator<Item = FileHandle>>(files: impl Future<Output = F> + 'static) -> Answer {
    Box::pin(async { files.await.into_iter().map(PathBuf::from).collect() })
}
