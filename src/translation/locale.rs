//! The languages that keymaze speaks, and which of them is in use.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

/// A human language. The name `Language` is taken by programming languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Locale(usize);

struct Facts {
    code: &'static str,
    script: &'static str,
    own_name: &'static str,
    english_name: &'static str,
    fonts: &'static [&'static str],
    messages: &'static str,
}

macro_rules! languages {
    ($($code:literal $script:literal $own_name:literal $english_name:literal $fonts:tt,)*) => {
        [$(Facts {
            code: $code,
            script: $script,
            own_name: $own_name,
            english_name: $english_name,
            fonts: &$fonts,
            messages: include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl")),
        }),*]
    };
}

/// A line for each folder of `assets/languages/`: its name, its Unicode script, the language's name in
/// itself and in English, and its usual font on Windows, macOS and Linux.
static LANGUAGES: &[Facts] = &languages! {
    "en" "Latn" "English" "English" [],
    "zh" "Hani" "简体中文" "Chinese" ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"],
    "ko" "Hang" "한국어" "Korean" ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR"],
};

static CHOICE_OF_PROCESS: OnceLock<Option<Locale>> = OnceLock::new();

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "a false alarm on Windows with GNU")]
    static CHOICE_OF_THREAD: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = LANGUAGES.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// The language of a tag such as `ko` or `zh-Hans-CN`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::all().find(|locale| locale.code() == code)
    }

    /// The system's language, or English if keymaze does not speak that.
    pub fn of_system() -> Self {
        static SYSTEM: OnceLock<Locale> = OnceLock::new();
        *SYSTEM.get_or_init(|| {
            sys_locale::get_locale().and_then(|tag| Self::of_tag(&tag)).unwrap_or_default()
        })
    }

    /// The thread's language, or else the process's. A program that only uses the library gets English.
    pub fn current() -> Self {
        let of_process = || CHOICE_OF_PROCESS.get().map(|it| it.unwrap_or_else(Self::of_system));
        CHOICE_OF_THREAD.get().or_else(of_process).unwrap_or_default()
    }

    /// Only the first call counts. `None` means the system's language.
    pub fn use_in_process(choice: Option<Self>) {
        CHOICE_OF_PROCESS.get_or_init(|| choice);
    }

    pub fn use_on_this_thread(self) {
        CHOICE_OF_THREAD.set(Some(self));
    }

    /// Runs `work` with this as the current language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CHOICE_OF_THREAD.replace(Some(self));
        let result = work();
        CHOICE_OF_THREAD.set(before);
        result
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    pub fn script(self) -> &'static str {
        LANGUAGES[self.0].script
    }

    pub fn usual_fonts(self) -> &'static [&'static str] {
        LANGUAGES[self.0].fonts
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].own_name
    }

    pub fn english_name(self) -> &'static str {
        LANGUAGES[self.0].english_name
    }

    /// The Fluent text of all its messages.
    pub fn source(self) -> &'static str {
        LANGUAGES[self.0].messages
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: PerLocale<FluentBundle<FluentResource>> = PerLocale::new();
        BUNDLES.get_or_init(self, || {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.code().parse()));
            // The marks for right-to-left text would show in a terminal.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().into());
            bundle.add_resource_overriding(resource.expect("the build script has parsed it"));
            bundle
        })
    }
}

/// A value for each language, made when it is first needed.
#[derive(Clone, Debug)]
pub(crate) struct PerLocale<T>([OnceLock<T>; Locale::COUNT]);

impl<T> PerLocale<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; Locale::COUNT])
    }

    pub fn get_or_init(&self, locale: Locale, make: impl FnOnce() -> T) -> &T {
        self.0[locale.0].get_or_init(make)
    }
}
