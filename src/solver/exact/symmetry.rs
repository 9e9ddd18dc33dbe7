//! Which guesses are the same but for the names of digits and places.

use super::tables::{Digits, arrangements, mask};

const UNNAMED: u8 = u8::MAX;

/// A reordering of the places, with the renaming of digits that makes it keep every earlier guess.
#[derive(Clone, Copy)]
struct Relabelling {
    places: Digits,
    digits: [u8; 10],
}

#[derive(Clone)]
pub struct Symmetry {
    relabellings: Vec<Relabelling>,
    /// A bit for each digit that is in no guess yet.
    untried: u16,
    /// A bit for each digit that may trade names at all.
    movable: u16,
}

impl Symmetry {
    /// Without a leading zero, 0 and the first place are like no others.
    pub fn new(leading_zero: bool) -> Self {
        let mut digits = [UNNAMED; 10];
        digits[0] = if leading_zero { UNNAMED } else { 0 };
        let places = arrangements(4).filter(|places| leading_zero || places[0] == 0);
        let movable = 0x3ff - u16::from(!leading_zero);
        let relabellings = places.map(|places| Relabelling { places, digits }).collect();
        Self { relabellings, untried: movable, movable }
    }

    pub fn after(&self, guess: Digits) -> Self {
        let keep = |&(mut relabelling): &Relabelling| {
            for (place, &to) in guess.iter().enumerate() {
                let from = guess[usize::from(relabelling.places[place])];
                let name = &mut relabelling.digits[usize::from(from)];
                if *name == UNNAMED && self.untried >> to & 1 == 1 {
                    *name = to;
                }
                if *name != to {
                    return None;
                }
            }
            Some(relabelling)
        };
        let relabellings = self.relabellings.iter().filter_map(keep).collect();
        Self { relabellings, untried: self.untried & !mask(guess), movable: self.movable }
    }

    /// Whether no equivalent guess is lower. Digits that no secret has are all alike too.
    pub fn is_lowest(&self, guess: Digits, in_some_secret: u16) -> bool {
        let absent = self.movable & !in_some_secret;
        self.relabellings.iter().all(|relabelling| {
            let mut pools = [absent, self.untried & !absent];
            let image = relabelling.places.map(|place| {
                let digit = guess[usize::from(place)];
                match pools
                    .iter_mut()
                    .zip([absent, self.untried])
                    .find(|(_, class)| class >> digit & 1 == 1)
                {
                    Some((candidates, _)) => {
                        let lowest = candidates.trailing_zeros() as u8;
                        *candidates &= *candidates - 1;
                        lowest
                    }
                    None => relabelling.digits[usize::from(digit)],
                }
            });
            image >= guess
        })
    }
}
