//! The window's typeface, and the one scale of sizes that all of its text is set in.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

pub const SMALL: FontId = FontId::proportional(11.5);
pub const BODY: FontId = FontId::proportional(13.0);
pub const CODE: FontId = FontId::monospace(13.0);
const TITLE_SIZE: f32 = 16.0;
const HEADLINE_SIZE: f32 = 24.0;
const SEMIBOLD: &str = "Inter Semibold";

pub fn semibold(font: FontId) -> FontId {
    FontId::new(font.size, FontFamily::Name(SEMIBOLD.into()))
}

pub fn title() -> FontId {
    semibold(FontId::proportional(TITLE_SIZE))
}

/// For a projector.
pub fn headline() -> FontId {
    semibold(FontId::proportional(HEADLINE_SIZE))
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let weights = [("Inter", 400.0, BODY.family), (SEMIBOLD, 600.0, title().family)];
    for (name, weight, family) in weights {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(font));
        fonts.families.insert(family, [&[name.into()], &fallbacks[..]].concat());
    }
    fonts
}
