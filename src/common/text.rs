//! Text as people save it and type it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use itertools::Itertools;

/// The text with plain line ends, and the encoding that it was read in. `country` is the top-level
/// domain that the file is likely from, which helps with a short one.
pub fn decode(bytes: &[u8], country: Option<&str>) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(country.map(str::as_bytes), Utf8Detection::Allow);
    // A byte-order mark, if there is one, overrides the guess.
    let (text, encoding, _) = guess.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), encoding)
}

/// With single spaces between its words, and no control characters.
pub fn on_one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).join(" ")
}
