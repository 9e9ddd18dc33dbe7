//! The secrets left after each guess, as a PNG.
//!
//! It has its own background, so it reads alike in both themes, and large type, since a phone
//! shows it at about half its size. The lines differ in dash as well as in colour.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::common::{Wording, say};
use crate::view::parts::text::thousands;

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 420.0;
const LEFT: f32 = 96.0;
const RIGHT: f32 = WIDTH - 32.0;
const TOP: f32 = 80.0;
const BOTTOM: f32 = HEIGHT - 84.0;
const TYPE_SIZE: f32 = 24.0;
const MAX_TICKS: usize = 10;

type Rgb = [u8; 3];
const BACKGROUND: Rgb = [0x1e, 0x1f, 0x22];
const GRID: Rgb = [0x44, 0x47, 0x4d];
const INK: Rgb = [0xe3, 0xe5, 0xe8];
const PLAYER: Rgb = [0x8e, 0xa1, 0xff];
const COACH: Rgb = [0xf5, 0xb7, 0x31];

/// Each line starts with the count before any guess. The scale is logarithmic.
pub fn draw(wording: Wording, player: &[usize], coach: &[usize]) -> Vec<u8> {
    let mut canvas = Canvas::new();
    // A font with Chinese, Japanese and Korean would be larger than the rest of Moo.
    let is_drawable =
        say!(wording, "chart-title").chars().all(|c| canvas.font.charmap().map(c).is_some());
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
    canvas.pixels.encode_png().expect("a PNG can be written to memory")
}

struct Canvas {
    pixels: Pixmap,
    font: FontRef<'static>,
}

impl Canvas {
    fn new() -> Self {
        let mut pixels = Pixmap::new(WIDTH as u32, HEIGHT as u32).expect("the size is not zero");
        pixels.fill(colour(BACKGROUND));
        Self {
            pixels,
            font: FontRef::new(dejavu::sans::regular()).expect("the embedded font parses"),
        }
    }

    fn line(&mut self, points: &[(f32, f32)], rgb: Rgb, width: f32, is_dashed: bool) {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let dash = StrokeDash::new(vec![11.0, 8.0], 0.0).filter(|_| is_dashed);
        if let Some(path) = path.finish() {
            let stroke = Stroke { width, dash, ..Stroke::default() };
            self.pixels.stroke_path(&path, &paint(rgb), &stroke, Transform::identity(), None);
        }
    }

    fn dot(&mut self, (x, y): (f32, f32), radius: f32, rgb: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), rgb, Transform::identity());
    }

    /// `anchor` is how much of the text lies left of `x`. Returns its width.
    fn text(&mut self, text: &str, (x, y): (f32, f32), anchor: f32, rgb: Rgb) -> f32 {
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
        let size = Size::new(TYPE_SIZE);
        let style = LocationRef::default();
        let outlines = self.font.outline_glyphs();
        let metrics = self.font.glyph_metrics(size, style);
        for glyph in text.chars().filter_map(|c| self.font.charmap().map(c)) {
            outlines.get(glyph).and_then(|outline| outline.draw((size, style), &mut pen).ok());
            pen.x += metrics.advance_width(glyph).unwrap_or(0.0);
        }
        // A font's y runs upward.
        let transform = Transform::from_row(1.0, 0.0, 0.0, -1.0, x - pen.x * anchor, y);
        self.fill(pen.path.finish(), rgb, transform);
        pen.x
    }

    fn fill(&mut self, path: Option<Path>, rgb: Rgb, transform: Transform) {
        if let Some(path) = path {
            self.pixels.fill_path(&path, &paint(rgb), FillRule::Winding, transform, None);
        }
    }
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

/// Collects the outlines of glyphs, side by side.
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
