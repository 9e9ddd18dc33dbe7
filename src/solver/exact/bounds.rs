//! Lower bounds on the total guesses that a set of secrets needs, for many guesses at once.
//!
//! The loops are plain, and are compiled once for each kind of vector unit.

use std::ops::AddAssign;

use multiversion::multiversion;

use super::tables::{BLOCKS, FAMILIES, Index, LANES, ORDERS, Tables};

/// The most secrets that one, two and three guesses can find, with 13 replies short of a win.
const REACH: [u16; 3] = [1, 14, 183];
/// As many as a byte can count.
const BATCH: usize = 255;

/// The least total for `secrets` that a guess splits `ways` ways at best.
#[inline(always)]
fn least_total(secrets: u16, ways: u16) -> u16 {
    REACH.iter().fold(secrets, |total, reach| total + secrets.saturating_sub(reach * ways))
}

#[inline(always)]
fn add<T: AddAssign + From<u8>, const ROWS: usize>(
    sums: &mut [[T; LANES]; ROWS],
    more: &[[u8; LANES]; ROWS],
) {
    for (sum, &more) in sums.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
        *sum += more.into();
    }
}

pub fn by_size(secrets: usize) -> u16 {
    least_total(secrets as u16, 1)
}

/// For each family, a bound that holds for all of its orders: the secrets that share so many
/// digits with it are at best spread evenly over the numbers of bulls.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn by_family(tables: &Tables, secrets: &[Index]) -> Families {
    let size = secrets.len() as u16;
    let mut bounds = [[size; LANES]; BLOCKS];
    for (bounds, block) in bounds.iter_mut().zip(&tables.sharing) {
        let mut sharing = [[0u16; LANES]; 4];
        for batch in secrets.chunks(BATCH) {
            let mut counts = [[0u8; LANES]; 4];
            for &secret in batch {
                add(&mut counts, &block[usize::from(secret) / ORDERS].0);
            }
            add(&mut sharing, &counts);
        }
        let [one, two, three, four] = &sharing;
        for (lane, bound) in bounds.iter_mut().enumerate() {
            *bound += least_total(size - one[lane] - two[lane] - three[lane] - four[lane], 1)
                + least_total(one[lane], 2)
                + least_total(two[lane], 3)
                + least_total(three[lane], 4)
                + least_total(four[lane].saturating_sub(1), 3);
        }
    }
    bounds.as_flattened_mut()[FAMILIES..].fill(u16::MAX);
    Families(bounds)
}

pub struct Families([[u16; LANES]; BLOCKS]);

impl Families {
    /// Removes the family with the least bound, if that is under `limit`.
    pub fn take_under(&mut self, limit: u16) -> Option<usize> {
        take_least(&mut self.0, limit)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn take_least(bounds: &mut [[u16; LANES]; BLOCKS], limit: u16) -> Option<usize> {
    let bounds = bounds.as_flattened_mut();
    let least = bounds.iter().fold(limit, |least, &bound| least.min(bound));
    if least == limit {
        return None;
    }
    // Unlike a search that stops early, this too runs a vector at a time.
    let positions =
        bounds.iter().zip(0u16..).map(|(&bound, at)| if bound == least { at } else { u16::MAX });
    let family = usize::from(positions.fold(u16::MAX, u16::min));
    bounds[family] = u16::MAX;
    Some(family)
}

/// For each order of one family, a bound from the sizes of the parts that it leaves.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn by_order(tables: &Tables, family: usize, secrets: &[Index]) -> [u16; LANES] {
    let mut sharing = [0u16; 8];
    let mut parts = [[[0u16; LANES]; 3]; 5];
    for batch in secrets.chunks(BATCH) {
        let mut counts = [[[0u8; LANES]; 3]; 5];
        for overlap in tables.overlaps(family, batch) {
            let shared = usize::from(overlap.shared);
            sharing[shared] += 1;
            add(&mut counts[shared], &overlap.has_bulls);
        }
        for (parts, counts) in parts.iter_mut().zip(&counts).skip(1) {
            add(parts, counts);
        }
    }
    let mut bounds = [secrets.len() as u16 + least_total(sharing[0], 1); LANES];
    for shared in 1..=4 {
        let [one, two, three] = &parts[shared];
        for (lane, bound) in bounds.iter_mut().enumerate() {
            let none = sharing[shared] - one[lane] - two[lane] - three[lane];
            let three = if shared == 4 { 0 } else { three[lane] };
            *bound += least_total(none, 1)
                + least_total(one[lane], 1)
                + least_total(two[lane], 1)
                + least_total(three, 1);
        }
    }
    bounds
}
