//! Which language the editor speaks.

use crate::editor::context::Context;
use crate::editor::document::Document;
use crate::editor::feedback::Feedback;
use crate::editor::menu::{Item, item};
use crate::editor::settings::Settings;
use crate::editor::view::ViewCommand;
use crate::picture::fonts::{NoFont, drawable};
use crate::translation::Locale;

/// What decides the language, apart from the settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages {
    /// The value of `--language`. It holds until the user chooses one in the menu, and is not remembered.
    pub for_this_run: Option<Locale>,
    pub of_system: Locale,
}

impl Languages {
    /// `None` if the editor follows the system.
    pub(super) fn choice(self, settings: &Settings) -> Option<Locale> {
        self.for_this_run.or_else(|| Locale::of_tag(settings.language.as_deref()?))
    }

    /// Makes the chosen language the current one. Background work takes it from this thread.
    pub(in crate::editor) fn apply(self, settings: &Settings, feedback: &mut Feedback) {
        let locale = drawable(self.choice(settings).unwrap_or(self.of_system));
        locale.unwrap_or_default().use_on_this_thread();
        match locale {
            Err(no_font) => feedback.warn(no_font),
            Ok(_) if feedback.warning().is_some_and(|it| it.get::<NoFont>().is_some()) => {
                feedback.clear_warning()
            }
            Ok(_) => {}
        }
    }

    pub(super) fn choose(
        &mut self,
        choice: Option<Locale>,
        settings: &mut Settings,
        context: &mut Context<'_>,
    ) {
        self.for_this_run = None;
        settings.language = choice.map(|locale| locale.code().into());
        self.apply(settings, context.feedback);
        context.feedback.clear_notice();
        // Once an example has been edited, its names are the user's own.
        if let Some(example) = context.document.example().filter(|_| !context.document.has_edits())
        {
            let mut translated = Document::of_example(example);
            translated.select(context.document.current());
            translated.set_judge(context.document.judge());
            context.replace_document(translated);
        }
    }
}

pub(super) fn menu<C: From<ViewCommand>>() -> Item<C> {
    let entry = |locale: Locale| {
        let label = match (locale.own_name(), locale.english_name()) {
            (own, english) if own == english => own.into(),
            (own, english) => format!("{own} ({english})"),
        };
        item(
            &format!("View.Language({})", locale.code()),
            ViewCommand::Language(Some(locale)),
            &label,
            "",
        )
    };
    let system =
        item("View.Language(System)", ViewCommand::Language(None), tr!("menu-system-language"), "");
    Item::Submenu(
        tr!("menu-group-language"),
        [system].into_iter().chain(Locale::all().map(entry)).collect(),
    )
}
