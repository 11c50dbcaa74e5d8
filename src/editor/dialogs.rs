//! Every kind of dialog. The editor and the window each match on all of them, so a dialog that is not
//! both submitted and drawn does not compile.

use super::contest::{JudgeForm, TestsForm};
use super::design::{FinishForm, GenerateForm, GoalForm, TuneForm};
use super::export::{PageForm, PictureForm};
use super::feedback::{Dialog, Listed, Report};
use super::files::{ChosenProgram, OfferToOpen, PathForm, Picking, Question, TextImport};
use super::help::{CommandList, HelpSheet, ShortcutsForm};
use super::levels::{ResizeForm, SwapForm};
use crate::contest::judge::VerdictTable;

macro_rules! dialogs {
    ($($name:ident),* $(,)?) => {
        pub enum AnyDialog<'a> {
            $($name(&'a $name)),*
        }

        $(impl Listed for $name {})*

        impl<'a> AnyDialog<'a> {
            pub fn of(dialog: &'a dyn Dialog) -> Self {
                None$(.or_else(|| dialog.get().map(Self::$name)))*.expect("every dialog is listed")
            }
        }
    };
}

dialogs! {
    ChosenProgram,
    CommandList,
    FinishForm,
    GenerateForm,
    GoalForm,
    HelpSheet,
    JudgeForm,
    OfferToOpen,
    PageForm,
    PathForm,
    Picking,
    PictureForm,
    Question,
    Report,
    ResizeForm,
    ShortcutsForm,
    SwapForm,
    TestsForm,
    TextImport,
    TuneForm,
    VerdictTable,
}
