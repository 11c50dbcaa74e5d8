//! Every tint that is drawn over the floor. One test checks that none makes it look like a wall.

use egui::Color32;

use crate::explain::Effect;
use crate::ui::widgets::look::{Look, colour};

#[derive(Clone, Copy, Debug)]
pub enum Tint {
    Effect(Effect),

    OutOfReach,
    /// A cell that a search has reached, and one that it has only just reached.
    Visited,
    Frontier,
    /// Under an outline or a selection of this colour.
    Marked(Color32),
}

impl Tint {
    pub fn colour(self, look: &Look) -> Color32 {
        // In the dark theme a tint lightens the floor towards the wall's colour, so it is weaker.
        let full = if look.art.is_dark { 0.25 } else { 0.32 };
        let (tone, strength) = match self {
            Self::Effect(Effect::Shorter) => (look.good, 1.0),
            Self::Effect(Effect::Longer) => (look.changed, 1.0),
            Self::Effect(Effect::TooSlow) => (look.caution, 1.0),
            Self::Effect(Effect::NoEscape) => (look.bad, 1.0),
            Self::Effect(Effect::NoChange) => return Color32::TRANSPARENT,

            Self::OutOfReach => return colour(look.art.paper.faded(0.7)),
            Self::Visited => (look.good, 0.75),
            Self::Frontier => (look.good, 1.0),
            Self::Marked(tone) => (tone, 0.6),
        };
        tone.gamma_multiply(full * strength)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::widgets::look::{DARK, LIGHT};

    /// The contrast ratio, as WCAG defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let light = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (light(a) / light(b)).max(light(b) / light(a))
    }

    #[test]
    fn no_tint_makes_floor_look_like_wall_or_hides_text() {
        use Effect::{Longer, NoChange, NoEscape, Shorter, TooSlow};
        for look in [&LIGHT, &DARK] {
            let (floor, wall) = (colour(look.art.floor), colour(look.art.wall));
            let mut tints = vec![Tint::OutOfReach, Tint::Visited, Tint::Frontier];
            tints.extend([Shorter, Longer, TooSlow, NoEscape, NoChange].map(Tint::Effect));

            tints.extend([look.accent, look.good, look.bad, look.caution].map(Tint::Marked));
            for tint in tints {
                let ratio = contrast(floor.blend(tint.colour(look)), wall);
                assert!(ratio >= 2.4, "{tint:?}: {ratio}");
                assert!(contrast(floor.blend(tint.colour(look)), look.ink()) >= 4.5, "{tint:?}");
            }
            assert!(contrast(floor, wall) >= 4.5);
        }
    }
}
