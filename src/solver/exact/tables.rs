//! The 5,040 codes of four distinct digits, laid out for vector instructions.
//!
//! Codes come in 210 families, one for each set of digits, of 24 orders each. How many digits a
//! guess shares with a secret depends on their families alone; only the bulls depend on the order.

use std::sync::LazyLock;

use itertools::Itertools;

pub const FAMILIES: usize = 210;
pub const ORDERS: usize = 24;
pub const CODES: usize = FAMILIES * ORDERS;
/// Bytes in a vector. Orders and families are padded to whole vectors.
pub const LANES: usize = 32;
pub const BLOCKS: usize = FAMILIES.div_ceil(LANES);

/// A code as `family * ORDERS + order`.
pub type Index = u16;
pub type Digits = [u8; 4];

/// Where a secret has the digits of some family. It fixes the score of each of that family's
/// orders.
#[derive(Clone)]
#[repr(align(64))]
pub struct Overlap {
    /// For 1, 2 and 3 bulls, a 1 for each order that scores so.
    pub has_bulls: [[u8; LANES]; 3],
    /// For each order, its score as a number below [`REPLIES`].
    pub reply: [u8; ORDERS],
    pub shared: u8,
}

/// For 1 to 4 digits, a 1 for each family of a block that shares so many with a secret.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Sharing(pub [[u8; LANES]; 4]);

pub const REPLIES: usize = 15;
pub const WIN: usize = 14;

pub struct Tables {
    pub digits: Vec<Digits>,
    /// For each family, a bit for each of its digits.
    pub masks: Vec<u16>,
    /// By the code read as a number.
    index: Vec<Index>,
    /// For each block of families, and the family of a secret.
    pub sharing: Vec<[Sharing; FAMILIES]>,
    /// For each family and secret, an index into `overlaps`.
    overlap_of: Vec<[u8; CODES]>,
    overlaps: Box<[Overlap; 256]>,
    /// Random, so that a set of codes can be known by the XOR of its members' keys.
    pub keys: Vec<u64>,
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

impl Tables {
    fn new() -> Self {
        use rand::{RngExt, SeedableRng};

        let families: Vec<_> = arrangements(10).filter(|digits| digits.is_sorted()).collect();
        let orders: Vec<_> = arrangements(4).collect();
        let ordered = |family: &Digits| {
            orders.iter().map(|order| order.map(|i| family[usize::from(i)])).collect::<Vec<_>>()
        };
        let digits: Vec<Digits> = families.iter().flat_map(ordered).collect();
        let mut index = vec![0; 10_000];
        for (code, &digits) in digits.iter().enumerate() {
            index[in_base(10, digits)] = code as Index;
        }

        // A pattern has, for each place of a secret, that digit's rank in the family or else 4.
        let mut overlaps = Vec::new();
        let mut ids = [None; 625];
        let mut overlap_of = vec![[0; CODES]; FAMILIES];
        let mut sharing = vec![[Sharing::default(); FAMILIES]; BLOCKS];
        for (family, members) in families.iter().enumerate() {
            let ranks: [u8; 10] = std::array::from_fn(|digit| {
                members.iter().take_while(|&&member| usize::from(member) != digit).count() as u8
            });
            for (secret, digits) in digits.iter().enumerate() {
                let pattern = digits.map(|digit| ranks[usize::from(digit)]);
                let id = *ids[in_base(5, pattern)].get_or_insert_with(|| {
                    overlaps.push(Overlap::new(pattern, &orders));
                    overlaps.len() as u8 - 1
                });
                overlap_of[family][secret] = id;
                if let Some(row) = overlaps[usize::from(id)].shared.checked_sub(1) {
                    sharing[family / LANES][secret / ORDERS].0[usize::from(row)][family % LANES] =
                        1;
                }
            }
        }
        // A full table lets a byte index it unchecked.
        let overlaps = Box::new(std::array::from_fn(|id| overlaps[id % overlaps.len()].clone()));
        let keys = rand::rngs::StdRng::seed_from_u64(1).random_iter().take(CODES).collect();
        let masks = families.into_iter().map(mask).collect();
        Self { digits, masks, index, sharing, overlap_of, overlaps, keys }
    }

    pub fn index(&self, digits: Digits) -> Index {
        self.index[in_base(10, digits)]
    }

    /// How each of `secrets` overlaps one family.
    #[inline(always)]
    pub fn overlaps<'a>(
        &'a self,
        family: usize,
        secrets: &'a [Index],
    ) -> impl Iterator<Item = &'a Overlap> {
        let ids = &self.overlap_of[family];
        secrets.iter().map(move |&secret| &self.overlaps[usize::from(ids[usize::from(secret)])])
    }
}

impl Overlap {
    fn new(pattern: Digits, orders: &[Digits]) -> Self {
        let shared = pattern.iter().filter(|&&rank| rank < 4).count() as u8;
        let mut overlap = Self { has_bulls: Default::default(), reply: Default::default(), shared };
        for (lane, order) in orders.iter().enumerate() {
            let bulls = (0..4).filter(|&place| order[place] == pattern[place]).count();
            overlap.reply[lane] = shared * (shared + 1) / 2 + bulls as u8;
            // Four shared digits cannot give three bulls, so that row counts the win.
            if bulls > 0 {
                overlap.has_bulls[bulls.min(3) - 1][lane] = 1;
            }
        }
        overlap
    }
}

/// Every four distinct values below `base`, in ascending order.
pub fn arrangements(base: u8) -> impl Iterator<Item = Digits> {
    (0..base).permutations(4).map(|digits| std::array::from_fn(|place| digits[place]))
}

pub fn mask(digits: Digits) -> u16 {
    digits.into_iter().fold(0, |mask, digit| mask | 1 << digit)
}

fn in_base(base: usize, digits: Digits) -> usize {
    digits.into_iter().fold(0, |number, digit| number * base + usize::from(digit))
}
