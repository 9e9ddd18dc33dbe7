//! Capitals that look the same in Latin, Cyrillic and Greek, which a second keyboard slips in.

use std::cmp::Reverse;

const LATIN: usize = 0;
/// Each row is one shape, in Latin, Cyrillic and Greek. A space stands for none.
#[rustfmt::skip]
const SHAPES: [[char; 3]; 17] = [
    ['A', 'А', 'Α'], ['B', 'В', 'Β'], ['C', 'С', ' '], ['E', 'Е', 'Ε'], ['H', 'Н', 'Η'],
    ['I', 'І', 'Ι'], ['J', 'Ј', ' '], ['K', 'К', 'Κ'], ['M', 'М', 'Μ'], ['N', ' ', 'Ν'],
    ['O', 'О', 'Ο'], ['P', 'Р', 'Ρ'], ['S', 'Ѕ', ' '], ['T', 'Т', 'Τ'], ['X', 'Х', 'Χ'],
    ['Y', 'У', 'Υ'], ['Z', ' ', 'Ζ'],
];

fn script(letter: char) -> Option<usize> {
    match letter {
        'A'..='Z' => Some(LATIN),
        'Ѐ'..='ӿ' => Some(1),
        'Α'..='Ω' => Some(2),
        _ => None,
    }
}

/// `None` if that script has no letter of this shape.
fn in_script(letter: char, wanted: usize) -> Option<char> {
    if script(letter).is_none_or(|own| own == wanted) {
        return Some(letter);
    }
    let shape = SHAPES.iter().find(|shape| shape.contains(&letter))?;
    Some(shape[wanted]).filter(|&twin| twin != ' ')
}

/// The Latin capital that a letter or a digit can pass for.
pub fn latin(symbol: char) -> char {
    match symbol {
        '0' => 'O',
        '1' => 'I',
        '3' => 'E',
        '4' => 'A',
        '5' => 'S',
        '7' => 'T',
        _ => in_script(symbol, LATIN).unwrap_or(symbol),
    }
}

/// Rewrites a word of mixed scripts in the one that it mostly uses, where that changes no shape.
pub fn mend(capitals: String) -> String {
    let count = |wanted| capitals.chars().filter(|&c| script(c) == Some(wanted)).count();
    let mut scripts: Vec<_> = (0..3).filter(|&script| count(script) > 0).collect();
    if scripts.len() < 2 {
        return capitals;
    }
    scripts.sort_by_key(|&script| Reverse(count(script)));
    let rewrite = |wanted| capitals.chars().map(|c| in_script(c, wanted)).collect();
    scripts.into_iter().find_map(rewrite).unwrap_or(capitals)
}
