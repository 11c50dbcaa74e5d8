//! The mark in each page and picture that keymaze makes.
//!
//! It holds a hash of the rest of the file. So it shows that keymaze made the file and that nobody
//! has changed it since, and such a file can be replaced without losing anyone's work.

use super::fingerprint;

/// A kind of file that keymaze can make from levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Page,
    Svg,
    Png,
    Gif,
}

impl std::fmt::Display for Product {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Self::Page => tr!("storage-a-page"),
            Self::Svg => tr!("storage-an-svg"),
            Self::Png => tr!("storage-a-png"),
            Self::Gif => tr!("storage-a-gif"),
        })
    }
}

impl Product {
    /// The kind of file that begins like this, whoever made it.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let openings: [(&[u8], _); 5] = [
            (b"<!doctype html", Self::Page),
            (b"<html", Self::Page),
            (b"<svg", Self::Svg),
            (b"\x89PNG", Self::Png),
            (b"GIF8", Self::Gif),
        ];
        let opens_with = |opening: &[u8]| {
            bytes.get(..opening.len()).is_some_and(|first| first.eq_ignore_ascii_case(opening))
        };
        openings.into_iter().find(|(opening, _)| opens_with(opening)).map(|(_, product)| product)
    }

    /// Adds the mark to a whole file of this kind.
    pub fn signed(self, mut bytes: Vec<u8>) -> Vec<u8> {
        let (mark, end) = (self.mark(fingerprint(&bytes)), bytes.len() - self.trailer_length());
        bytes.splice(end..end, mark);
        bytes
    }

    /// Whether the file has the mark, and is exactly as it was when it got it.
    pub fn is_signed(self, bytes: &[u8]) -> bool {
        let end = bytes.len().saturating_sub(self.trailer_length());
        end.checked_sub(self.mark(0).len()).is_some_and(|start| {
            self.mark(fingerprint(&[&bytes[..start], &bytes[end..]].concat())) == bytes[start..end]
        })
    }

    /// How many bytes must stay at the very end: PNG's `IEND` chunk, or GIF's trailer.
    fn trailer_length(self) -> usize {
        match self {
            Self::Page | Self::Svg => 0,
            Self::Png => 12,
            Self::Gif => 1,
        }
    }

    /// The mark, as a comment in this kind of file.
    fn mark(self, hash: u64) -> Vec<u8> {
        let text = format!("Made by keymaze, hash {hash:016x}");
        match self {
            Self::Page | Self::Svg => format!("<!-- {text} -->\n").into(),
            Self::Gif => [&[0x21, 0xFE, text.len() as u8], text.as_bytes(), &[0]].concat(),
            Self::Png => {
                let chunk = format!("tEXtComment\0{text}");
                let mut check = flate2::Crc::new();
                check.update(chunk.as_bytes());
                let length = (chunk.len() - "tEXt".len()) as u32;
                [&length.to_be_bytes(), chunk.as_bytes(), &check.sum().to_be_bytes()].concat()
            }
        }
    }
}
