//! The artwork's colours, light and dark.

use crate::maze::{Letter, Tile};

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// Blends towards `other`: a `share` of 0 gives this colour, and 1 gives `other`.
    #[must_use]
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }
}

/// Writes `#rrggbb` as in CSS, leaving out the opacity.
impl std::fmt::Display for Colour {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    pub is_dark: bool,
    /// CERC names its keys by colour, and its first two are blue and yellow.
    pub is_blue_first: bool,
    pub paper: Colour,
    pub ink: Colour,
    pub faint_ink: Colour,
    pub floor: Colour,
    pub grout: Colour,
    pub wall: Colour,
    pub wall_face: Colour,
    pub start: Colour,
    pub exit: Colour,
    pub alarm: Colour,
    /// Of the leg that leads to the exit. It is quieter than any key's colour.
    pub last_leg: Colour,
}

impl Colours {
    pub const LIGHT: Self = Self {
        is_dark: false,
        is_blue_first: false,
        paper: Colour::hex(0xECE5D6),
        ink: Colour::hex(0x262B3D),
        faint_ink: Colour::hex(0x57544E),
        floor: Colour::hex(0xFFFCF4),
        grout: Colour::hex(0xEAE2D0),
        wall: Colour::hex(0x66739A),
        wall_face: Colour::hex(0x434D6E),
        start: Colour::hex(0x3D63DD),
        exit: Colour::hex(0x12875A),
        alarm: Colour::hex(0xCF2F3C),
        last_leg: Colour::hex(0x8A8FA0),
    };

    pub const DARK: Self = Self {
        is_dark: true,
        is_blue_first: false,
        paper: Colour::hex(0x10131D),
        ink: Colour::hex(0xE9ECF6),
        faint_ink: Colour::hex(0xAEB5CC),
        floor: Colour::hex(0x1D2233),
        grout: Colour::hex(0x282F45),
        wall: Colour::hex(0x7F8BB8),
        wall_face: Colour::hex(0x525E8A),
        start: Colour::hex(0x86A5FF),
        exit: Colour::hex(0x1FA870),
        alarm: Colour::hex(0xFF6673),
        last_leg: Colour::hex(0xB4BBCE),
    };

    /// For outlines and letters on a bright fill, in either theme.
    pub const OUTLINE: Colour = Colour::hex(0x1B1E2B);
    pub const WHITE: Colour = Colour::hex(0xFFFFFF);
    pub const SKIN: Colour = Colour::hex(0xFFD8B0);

    pub fn of(is_dark: bool) -> &'static Self {
        if is_dark { &Self::DARK } else { &Self::LIGHT }
    }

    /// The colour of a key and its door. All are bright enough for a dark letter to be readable.
    pub fn letter(&self, letter: Letter) -> Colour {
        const FILLS: [u32; Letter::COUNT] = [
            0xFFC93C, 0x62B0FF, 0xFF7A6E, 0x5BD68A, 0xC29BFF, 0xFF9F45, 0x4FDCD8, 0xFF97CE,
            0xC2E04E, 0xD2B08F,
        ];
        let index = letter.index();
        Colour::hex(FILLS[if self.is_blue_first && index < 2 { 1 - index } else { index }])
    }

    /// A leg of a route takes the colour of the key that it leads to.
    pub fn leg(&self, key: Option<Letter>) -> Colour {
        match key {
            Some(letter) if self.is_dark => self.letter(letter),
            Some(letter) => self.letter(letter).mixed(Self::OUTLINE, 0.22),
            None => self.last_leg,
        }
    }

    /// A plain colour, for a cell that is too small for its artwork.
    pub fn flat(&self, tile: Tile) -> Colour {
        match tile {
            Tile::Floor => self.floor,
            Tile::Wall => self.wall,
            Tile::Start => self.start,
            Tile::Exit => self.exit,
            Tile::Key(letter) => self.letter(letter),
            Tile::Door(letter) => self.letter(letter).mixed(Self::OUTLINE, 0.25),
        }
    }
}
