//! The secrets left after each guess, as a PNG.
//!
//! It has its own background, so it reads alike in both themes, and large type, since a phone
//! shows it at about half its size. The lines differ in dash as well as in colour.

use crate::common::{Wording, say};
use crate::view::parts::canvas::{BACKGROUND, Canvas, INK, Rgb};
use crate::view::parts::text::thousands;

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 420.0;
const LEFT: f32 = 96.0;
const RIGHT: f32 = WIDTH - 32.0;
const TOP: f32 = 80.0;
const BOTTOM: f32 = HEIGHT - 84.0;
const TYPE_SIZE: f32 = 24.0;
const MAX_TICKS: usize = 10;

const GRID: Rgb = [0x44, 0x47, 0x4d];
const PLAYER: Rgb = [0x8e, 0xa1, 0xff];
const COACH: Rgb = [0xf5, 0xb7, 0x31];

/// Each line starts with the count before any guess. The scale is logarithmic.
pub fn draw(wording: Wording, player: &[usize], coach: &[usize]) -> Vec<u8> {
    let mut canvas = Canvas::new((WIDTH, HEIGHT), dejavu::sans::regular(), TYPE_SIZE);
    canvas.square((0.0, 0.0), WIDTH, 0.0, BACKGROUND);
    // A font with Chinese, Japanese and Korean would be larger than the rest of Moo.
    let is_drawable = say!(wording, "chart-title").chars().all(|c| canvas.can_draw(c));
    let wording = if is_drawable { wording } else { Wording::english() };
    let guesses = player.len().max(coach.len()).max(2) - 1;
    let decades = (coach[0].max(2) as f32).log10();
    let x = |number: usize| LEFT + (RIGHT - LEFT) * number as f32 / guesses as f32;
    let y = |left: usize| BOTTOM - (BOTTOM - TOP) * (left as f32).log10() / decades;

    for left in (0..=coach[0].ilog10()).map(|power| 10usize.pow(power)) {
        canvas.line(&[(LEFT, y(left)), (RIGHT, y(left))], GRID, 2.0, false);
        let label = match left {
            1_000_000.. => format!("{}M", left / 1_000_000),
            10_000.. => format!("{}k", left / 1000),
            _ => thousands(wording, left),
        };
        canvas.text(&label, (LEFT - 14.0, y(left) + 8.0), 1.0, INK);
    }
    for number in (0..=guesses).step_by(guesses.div_ceil(MAX_TICKS)) {
        canvas.text(&number.to_string(), (x(number), BOTTOM + 36.0), 0.5, INK);
    }
    canvas.text(&say!(wording, "chart-guesses"), ((LEFT + RIGHT) / 2.0, HEIGHT - 16.0), 0.5, INK);
    canvas.text(&say!(wording, "chart-title"), (20.0, 42.0), 0.0, INK);

    let mut edge = RIGHT;
    for (key, counts, colour, is_dashed) in
        [("chart-coach", coach, COACH, true), ("chart-player", player, PLAYER, false)]
    {
        let points: Vec<_> =
            counts.iter().enumerate().map(|(number, &left)| (x(number), y(left))).collect();
        canvas.line(&points, colour, 5.0, is_dashed);
        if guesses <= 3 * MAX_TICKS {
            points
                .iter()
                .for_each(|&point| canvas.dot(point, if is_dashed { 9.0 } else { 6.5 }, colour));
        }
        edge -= canvas.text(&say!(wording, key), (edge, 42.0), 1.0, colour) + 10.0;
        canvas.line(&[(edge - 42.0, 34.0), (edge, 34.0)], colour, 5.0, is_dashed);
        edge -= 66.0;
    }
    canvas.png()
}
