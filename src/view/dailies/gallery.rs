//! The card's picture of yesterday, as a PNG. A phone shows it at about half its size.

use crate::protocol::Gallery;
use crate::view::parts::canvas::{BACKGROUND, BULL, COW, Canvas, FADED, INK, Rgb};

const WIDTH: f32 = 640.0;
const MARGIN: f32 = 20.0;
const DISCS: [Rgb; 4] =
    [[0x5b, 0x6c, 0xd9], [0xb0, 0x58, 0x9c], [0x2f, 0x9c, 0xa6], [0xd0, 0x72, 0x50]];

/// `avatars` has a PNG for each portrait that has one.
pub fn draw(gallery: &Gallery, avatars: &[Option<Vec<u8>>]) -> Vec<u8> {
    let count = gallery.portraits.len() as f32;
    let column = (WIDTH - 2.0 * MARGIN) / count.max(4.0);
    let radius = (0.4 * column).min(42.0);
    let rows = gallery.portraits.iter().map(|one| one.scores.len()).max().unwrap_or(0) as f32;
    let cell = (0.86 * column / f32::from(gallery.length)).min(22.0).min(280.0 / rows);
    let grid_top = MARGIN + 2.0 * radius + 50.0;
    let height = grid_top + rows * cell + MARGIN;
    let mut canvas = Canvas::new((WIDTH, height), dejavu::sans::bold(), 30.0);
    canvas.square((0.0, 0.0), WIDTH, 0.0, BACKGROUND);

    for (index, (portrait, avatar)) in gallery.portraits.iter().zip(avatars).enumerate() {
        let middle = WIDTH / 2.0 + column * (index as f32 + 0.5 - count / 2.0);
        let centre = (middle, MARGIN + radius);
        if avatar.as_ref().and_then(|png| canvas.round_picture(centre, radius, png)).is_none() {
            canvas.dot(centre, radius, DISCS[index % DISCS.len()]);
        }
        canvas.text(&portrait.caption, (middle, grid_top - 14.0), 0.5, INK);
        let left = middle - cell * f32::from(gallery.length) / 2.0;
        for (row, score) in portrait.scores.iter().enumerate() {
            let y = grid_top + cell * (row as f32 + 0.5);
            if score.hits() == 0 {
                canvas.dot((left + cell / 2.0, y), 0.12 * cell, FADED);
            }
            for peg in 0..score.hits() {
                let (x, half) = (left + cell * (f32::from(peg) + 0.5), 0.42 * cell);
                match peg < score.bulls {
                    true => canvas.square((x - half, y - half), 2.0 * half, 0.12 * cell, BULL),
                    false => canvas.dot((x, y), half, COW),
                }
            }
        }
    }
    canvas.png()
}
