mod route;

use keymaze::control::Control;
use keymaze::picture::{Colours, PictureFormat, PictureOptions, Sprite, rasterise, render};
use keymaze::{Level, Tile, solve};

use crate::levels::level;

fn picture(level: &Level, kind: PictureFormat, with_route: bool) -> Vec<u8> {
    let route = solve(level).trail(level.grid()).filter(|_| with_route);
    render(level, route.as_ref(), kind, PictureOptions::default(), &Control::default()).unwrap()
}

fn decoded(bytes: &[u8]) -> tiny_skia::Pixmap {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut image = tiny_skia::Pixmap::new(reader.info().width, reader.info().height).unwrap();
    let mut data = image.data().to_vec();
    reader.next_frame(&mut data).unwrap();
    for (pixel, &[red, green, blue, alpha]) in image.pixels_mut().iter_mut().zip(data.as_chunks().0)
    {
        *pixel = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    image
}

#[test]
fn a_png_shows_the_route_only_when_asked() {
    let level = level(9, "@...^ *****");
    for (with_route, expected) in [(true, Colours::LIGHT.last_leg), (false, Colours::LIGHT.floor)] {
        let image = decoded(&picture(&level, PictureFormat::Png, with_route));
        assert_eq!((image.width(), image.height()), (7 * 48, 4 * 48));
        let pixel = image.pixel(3 * 48 + 24, 48 + 24).unwrap();
        assert_eq!([pixel.red(), pixel.green(), pixel.blue(), 255], expected.0);
    }
}

#[test]
fn a_gif_plays_the_route() {
    let frames = |rows| {
        let bytes = picture(&level(9, rows), PictureFormat::Gif, true);
        gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).count()
    };
    assert_eq!([frames("a@A^"), frames("@*^"), frames(".")], [17, 1, 1]);
}

#[test]
fn a_name_stays_text_in_svg() {
    let level = Level::new("</title><script>&\x01", 9, &["@^"]).unwrap();
    let svg = String::from_utf8(picture(&level, PictureFormat::Svg, true)).unwrap();
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;\\u{1}</title>"));
}

#[test]
fn every_sprite_in_svg_is_clipped_to_its_cell() {
    let svg = String::from_utf8(picture(&level(9, "@^ **"), PictureFormat::Svg, false)).unwrap();
    let sprites = svg.matches("id=\"s").count();
    assert!(sprites >= 4 && svg.matches("clip-path=\"url(#cell)\"").count() == sprites);
}

#[test]
fn keys_and_doors_differ_by_more_than_colour() {
    let dark_pixels = |tile| {
        let image = rasterise(&Sprite::alone(tile).shapes(&Colours::LIGHT), 32);
        image
            .pixels()
            .iter()
            .map(|pixel| {
                pixel.alpha() > 200 && pixel.red().max(pixel.green()).max(pixel.blue()) < 90
            })
            .collect::<Vec<_>>()
    };
    let inks: Vec<(Tile, Vec<bool>)> =
        Tile::all().skip(4).map(|tile| (tile, dark_pixels(tile))).collect();
    for (index, (a, ink_a)) in inks.iter().enumerate() {
        for (b, ink_b) in &inks[..index] {
            assert!(ink_a.iter().zip(ink_b).filter(|(x, y)| x != y).count() >= 8, "{a} and {b}");
        }
    }
}

#[test]
fn the_launchers_icon_is_the_windows() {
    let (path, icon) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/assets/keymaze.png"), keymaze::picture::icon(256));
    if std::env::var_os("KEYMAZE_WRITE_ICON").is_some() {
        std::fs::write(path, keymaze::picture::png(&icon).unwrap()).unwrap();
    }
    // Anti-aliasing differs a little between processors.
    let saved = decoded(&std::fs::read(path).unwrap());
    assert!(
        saved.width() == 256
            && saved.data().iter().zip(icon.data()).all(|(a, b)| a.abs_diff(*b) <= 24)
    );
}

#[test]
fn a_caption_is_drawn_inside_a_strip_of_its_own() {
    let png = |name: &str, has_caption| {
        let (level, finish) = (
            keymaze::Level::new(name, 17, &["@.^"]).unwrap(),
            PictureOptions { is_dark: false, has_caption },
        );
        decoded(&render(&level, None, PictureFormat::Png, finish, &Control::default()).unwrap())
    };
    let (plain, short, long) = (png("Ab", false), png("Ab", true), png(&"W迷".repeat(99), true));
    assert!(short.height() > plain.height() && short != png("Ac", true));
    assert!(
        (0..long.height())
            .all(|y| [0, long.width() - 1].iter().all(|&x| long.pixel(x, y) == long.pixel(0, 0)))
    );
}

#[test]
fn the_picture_of_a_huge_search_stays_small() {
    // One winding corridor, with each key at the far end from the last.
    let mut rows = Vec::from_iter((0..255).map(|row| match row % 4 {
        1 => "*".repeat(255) + ".",
        3 => ".".to_owned() + &"*".repeat(255),
        _ => ".".repeat(256),
    }));
    rows[0].replace_range(..12, "^JjIhGfEdCb@");
    rows[254].replace_range(..9, "iHgFeDcBa");
    let text = format!("255 256 9999999\n{}\n", rows.join("\n"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search.svg");
    crate::running::keymaze(&["render", "-", path.to_str().unwrap(), "--search"], &text);
    assert!((10_000..1_000_000).contains(&path.metadata().unwrap().len()));
}
