//! The window's typeface, and the one scale of sizes that all of its text is set in.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use crate::picture::fonts::{Font, REGULAR, SEMIBOLD};
use crate::translation::Locale;

pub const SMALL: FontId = FontId::proportional(11.5);
pub const BODY: FontId = FontId::proportional(13.0);
pub const CODE: FontId = FontId::monospace(13.0);
const TITLE_SIZE: f32 = 16.0;
const HEADLINE_SIZE: f32 = 24.0;

pub fn semibold(font: FontId) -> FontId {
    FontId::new(font.size, FontFamily::Name("Semibold".into()))
}

pub fn title() -> FontId {
    semibold(FontId::proportional(TITLE_SIZE))
}

/// For a projector.
pub fn headline() -> FontId {
    semibold(FontId::proportional(HEADLINE_SIZE))
}

/// Inter, and behind it the system's font for the language.
pub fn definitions(locale: Locale) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, weight) in [(BODY.family, REGULAR), (title().family, SEMIBOLD)] {
        let mut add = |name: &str, Font { file, index }| {
            let name = format!("{name} {weight}");
            let tweak = FontTweak {
                coords: VariationCoords::new([(b"wght", weight)]),
                ..FontTweak::default()
            };
            fonts.font_data.insert(
                name.clone(),
                Arc::new(FontData::from_blob(file.into_raw_parts().0, index).tweak(tweak)),
            );
            name
        };
        let inter = add("Inter", Font::inter());
        let own = Font::for_language(locale, weight)
            .filter(|_| locale != Locale::ENGLISH)
            .map(|font| add(locale.code(), font));
        if weight == REGULAR {
            fonts.families.entry(CODE.family).or_default().extend(own.clone());
        }
        fonts
            .families
            .insert(family, [inter].into_iter().chain(own).chain(fallbacks.clone()).collect());
    }
    fonts
}
