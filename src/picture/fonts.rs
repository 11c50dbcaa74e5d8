//! Finds the system's font for a language. The window and pictures use it for what Inter lacks.

use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{
    Attributes, Blob, Collection, CollectionOptions, FallbackKey, FontWeight, Language,
    QueryStatus, Script, SourceCache,
};
use skrifa::{FontRef, MetadataProvider};

use crate::translation::{Locale, PerLocale};

pub const REGULAR: f32 = 400.0;
pub const SEMIBOLD: f32 = 600.0;

#[derive(Clone)]
pub struct Font {
    pub file: Blob<u8>,
    /// Which of the file's fonts it is.
    pub index: u32,
}

impl Font {
    pub fn inter() -> Self {
        Self {
            file: Blob::new(std::sync::Arc::new(damascene_fonts_inter::INTER_VARIABLE)),
            index: 0,
        }
    }

    pub(super) fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(self.file.data(), self.index).ok()
    }

    /// A font of bitmaps does not count, because it has no outlines.
    pub(super) fn has(&self, symbol: char) -> bool {
        let outline =
            |font: FontRef<'_>| font.outline_glyphs().get(font.charmap().map(symbol)?).map(drop);
        self.tables().and_then(outline).is_some()
    }

    /// The language's font, which is Inter if that can write it.
    pub fn for_language(locale: Locale, weight: f32) -> Option<Self> {
        let can_write = |font: &Self| locale.own_name().chars().all(|symbol| font.has(symbol));
        Some(Self::inter()).filter(can_write).or_else(|| of_system(locale, weight, can_write))
    }

    /// A font for a character of a level's name, which may be in any language.
    pub(super) fn for_symbol(symbol: char, weight: f32) -> Option<Self> {
        let has_symbol = |font: &Self| font.has(symbol);
        let locales = [Locale::ENGLISH, Locale::current()].into_iter().chain(Locale::all());
        let usual =
            locales.filter_map(|locale| Self::for_language(locale, weight)).find(has_symbol);
        usual.or_else(|| of_system(Locale::current(), weight, has_symbol))
    }
}

/// The first font that suits: one of the language's usual fonts, then the system's choice for its script,
/// and then any other.
fn of_system(locale: Locale, weight: f32, suits: impl Fn(&Font) -> bool) -> Option<Font> {
    static SYSTEM: LazyLock<Mutex<(Collection, SourceCache)>> = LazyLock::new(|| {
        Mutex::new((Collection::new(CollectionOptions::default()), SourceCache::default()))
    });
    let (collection, files) = &mut *SYSTEM.lock().unwrap_or_else(PoisonError::into_inner);
    let script = Script::parse(locale.script()).ok()?;
    let key = FallbackKey::new(script, Language::parse(locale.code()).ok().as_ref());
    let usual =
        Vec::from_iter(locale.usual_fonts().iter().filter_map(|name| collection.family_id(name)));
    let for_script = Vec::from_iter(collection.fallback_families(key));
    let mut names = Vec::from_iter(collection.family_names().map(String::from));
    names.sort();
    let others = Vec::from_iter(names.iter().filter_map(|name| collection.family_id(name)));

    let mut query = collection.query(files);
    query.set_families([usual, for_script, others].concat());
    query.set_attributes(Attributes { weight: FontWeight::new(weight), ..Attributes::default() });
    let mut found = None;
    query.matches_with(|font| {
        found = Some(Font { file: font.blob.clone(), index: font.index }).filter(&suits);
        if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match cfg!(windows) {
    true => tr!("picture-no-font-on-windows", language = .0.english_name()),
    false => tr!("picture-no-font", language = .0.english_name()),
})]
pub struct NoFont(pub Locale);

/// The language, if there is a font that can write it.
pub fn drawable(locale: Locale) -> Result<Locale, NoFont> {
    static HAS_FONT: PerLocale<bool> = PerLocale::new();
    let has_font = HAS_FONT.get_or_init(locale, || Font::for_language(locale, REGULAR).is_some());
    if *has_font { Ok(locale) } else { Err(NoFont(locale)) }
}
