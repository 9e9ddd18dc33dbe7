//! The picture of each tile. They read alike on a light and a dark background.

use super::parts::canvas::{BULL, COW, Canvas, FADED, Rgb};
use crate::protocol::drawing::{Shade, Tile};

/// Cut from Noto Sans CJK Bold, by `pyftsubset --font-number=0 --unicodes=3041-3096,30fc,3131-3163`.
const KANA_AND_JAMO: &[u8] = include_bytes!("../../fonts/kana-and-jamo.otf");
const SIDE: f32 = 128.0;
const MIDDLE: f32 = SIDE / 2.0;

const WHITE: Rgb = [0xff, 0xff, 0xff];
const BLACK: Rgb = [0x14, 0x16, 0x1a];
const SLATE: Rgb = [0x5b, 0x62, 0x70];
const BLUE: Rgb = [0x35, 0x6a, 0xe0];
const DEEP_GREEN: Rgb = [0x1f, 0x8a, 0x4c];

pub fn draw(tile: Tile) -> Vec<u8> {
    match tile {
        Tile::Symbol(symbol, shade) => draw_symbol(symbol, shade),
        Tile::Bulls(count) => {
            draw_badge(count, |canvas| canvas.square((16.0, 16.0), 96.0, 6.0, BULL))
        }
        Tile::Cows(count) => draw_badge(count, |canvas| canvas.dot((MIDDLE, MIDDLE), 52.0, COW)),
    }
}

fn draw_symbol(symbol: char, shade: Shade) -> Vec<u8> {
    let (font, size, baseline) = match symbol {
        '\u{3000}'.. => (KANA_AND_JAMO, 98.0, 101.0),
        _ if shade == Shade::Out => (dejavu::sans::regular(), 76.0, 92.0),
        _ => (dejavu::sans::bold(), 84.0, 95.0),
    };
    let mut canvas = Canvas::new((SIDE, SIDE), font, size);
    let mut face = |margin: f32, rgb| {
        canvas.square((margin, margin), SIDE - 2.0 * margin, 24.0 - margin, rgb);
    };
    match shade {
        Shade::Plain => face(4.0, SLATE),
        Shade::Out => {}
        Shade::Placed => face(4.0, DEEP_GREEN),
        // The rim tells it from a plain tile without colour.
        Shade::In => {
            _ = [(2.0, BLUE), (6.0, WHITE), (13.0, BLUE)].map(|(margin, rgb)| face(margin, rgb))
        }
    }
    let ink = if shade == Shade::Out { FADED } else { WHITE };
    canvas.text(&symbol.to_string(), (MIDDLE, baseline), 0.5, ink);
    canvas.png()
}

/// Smaller than a tile, and dark on bright, so that it is not taken for one more digit of the guess.
fn draw_badge(count: u8, shape: impl Fn(&mut Canvas)) -> Vec<u8> {
    let mut canvas = Canvas::new((SIDE, SIDE), dejavu::sans::bold(), 76.0);
    if count == 0 {
        canvas.dot((MIDDLE, MIDDLE), 11.0, FADED);
    } else {
        shape(&mut canvas);
        canvas.text(&count.to_string(), (MIDDLE, 92.0), 0.5, BLACK);
    }
    canvas.png()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::rules::Language;

    #[test]
    fn each_letter_of_each_dictionary_has_a_picture_of_its_own() {
        for language in Language::VARIANTS {
            let letters = language.alphabet().chars().chain([' ']);
            let pictures: HashSet<_> =
                letters.clone().map(|letter| draw(Tile::Symbol(letter, Shade::Out))).collect();
            assert_eq!(pictures.len(), letters.count(), "{language:?}");
        }
    }
}
