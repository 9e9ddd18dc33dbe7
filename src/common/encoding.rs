//! Text files, as any editor may have saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text with plain line ends, and the encoding that it was read in. What is neither UTF-8 nor
/// UTF-16 is taken for Windows-1252.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    // In UTF-16 a line end or a comma has a zero byte, whatever the alphabet.
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let are_strays = 2 * even.max(odd) < bytes.iter().filter(|&&byte| byte == b'\n').count();
    let guess = match (even + odd > 0 && !are_strays, odd > even) {
        (true, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark, if there is one, overrides the guess.
    let (text, encoding, _) = guess.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), encoding)
}
