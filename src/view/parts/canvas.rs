//! Draws lines, shapes and text into a PNG.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{
    FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap, Rect, SpreadMode,
    Stroke, StrokeDash, Transform,
};

pub type Rgb = [u8; 3];

pub const BACKGROUND: Rgb = [0x1e, 0x1f, 0x22];
pub const INK: Rgb = [0xe3, 0xe5, 0xe8];
pub const FADED: Rgb = [0x86, 0x8b, 0x96];
pub const BULL: Rgb = [0x5c, 0xd6, 0x7f];
pub const COW: Rgb = [0xff, 0xb9, 0x2e];

pub struct Canvas {
    pixels: Pixmap,
    font: FontRef<'static>,
    type_size: f32,
}

impl Canvas {
    /// It begins transparent.
    pub fn new((width, height): (f32, f32), font: &'static [u8], type_size: f32) -> Self {
        let pixels = Pixmap::new(width as u32, height as u32).expect("the size is not zero");
        Self { pixels, font: FontRef::new(font).expect("the embedded font parses"), type_size }
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixels.encode_png().expect("a PNG can be written to memory")
    }

    pub fn can_draw(&self, letter: char) -> bool {
        self.font.charmap().map(letter).is_some()
    }

    /// `corner` is the radius of its corners.
    pub fn square(&mut self, (x, y): (f32, f32), side: f32, corner: f32, rgb: Rgb) {
        let inner = side - 2.0 * corner;
        let core =
            Rect::from_xywh(x + corner, y + corner, inner, inner).map(PathBuilder::from_rect);
        let rim = Stroke { width: 2.0 * corner, line_join: LineJoin::Round, ..Stroke::default() };
        let rim = core.as_ref().and_then(|core| core.stroke(&rim, 1.0));
        self.fill(rim, rgb, Transform::identity());
        self.fill(core, rgb, Transform::identity());
    }

    pub fn line(&mut self, points: &[(f32, f32)], rgb: Rgb, width: f32, is_dashed: bool) {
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

    pub fn dot(&mut self, (x, y): (f32, f32), radius: f32, rgb: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), rgb, Transform::identity());
    }

    /// Cuts a PNG to a circle. Returns `None` if it cannot be read.
    pub fn round_picture(&mut self, (x, y): (f32, f32), radius: f32, png: &[u8]) -> Option<()> {
        let picture = Pixmap::decode_png(png).ok()?;
        let scale = 2.0 * radius / picture.width().min(picture.height()) as f32;
        let place = Transform::from_row(scale, 0.0, 0.0, scale, x - radius, y - radius);
        let shader =
            Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bicubic, 1.0, place);
        let (circle, paint) =
            (PathBuilder::from_circle(x, y, radius)?, Paint { shader, ..Paint::default() });
        self.pixels.fill_path(&circle, &paint, FillRule::Winding, Transform::identity(), None);
        Some(())
    }

    /// `anchor` is how much of the text lies left of `x`. Returns its width.
    pub fn text(&mut self, text: &str, (x, y): (f32, f32), anchor: f32, rgb: Rgb) -> f32 {
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
        let size = Size::new(self.type_size);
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

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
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
