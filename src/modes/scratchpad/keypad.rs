//! A guess that is being typed on buttons.
//!
//! Taps can arrive out of order, and Discord's ids tell the order in which they were made. So the
//! taps are kept, and the digits are worked out from them.

use crate::common::RequestId;
use crate::rules::Rules;

/// Beyond this many taps, the older half is taken as settled.
const MAX_TAPS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(char),
    Erase,
}

impl Key {
    pub fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '0'..='9' => Some(Self::Digit(symbol)),
            '<' => Some(Self::Erase),
            _ => None,
        }
    }

    pub fn to_char(self) -> char {
        match self {
            Self::Digit(digit) => digit,
            Self::Erase => '<',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub id: RequestId,
    pub key: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IgnoredDigit {
    Full(char),
    Repeated(char),
    LeadingZero,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keypad {
    /// In the order of their ids.
    pub taps: Vec<Tap>,
    /// The last Enter that played. An older tap belonged to that guess.
    pub entered_by: Option<RequestId>,
}

impl Keypad {
    /// Even an ignored tap is kept, since an earlier one that has yet to arrive may make it count.
    pub fn tap(&mut self, rules: Rules, tap: Tap) -> Result<(), IgnoredDigit> {
        if Some(tap.id) < self.entered_by {
            return Ok(());
        }
        let earlier = self.count_before(tap.id);
        let verdict = apply(rules, &mut surviving(rules, &self.taps[..earlier]), tap);
        self.taps.insert(earlier, tap);
        if self.taps.len() > MAX_TAPS {
            let settled = surviving(rules, &self.taps[..MAX_TAPS / 2]);
            self.taps.splice(..MAX_TAPS / 2, settled);
        }
        verdict
    }

    pub fn digits(&self, rules: Rules) -> String {
        spell(&surviving(rules, &self.taps))
    }

    /// Takes the guess that this Enter plays. Later taps stay, and begin the next one.
    pub fn enter(&mut self, rules: Rules, id: RequestId) -> String {
        let taps: Vec<_> = self.taps.drain(..self.count_before(id)).collect();
        self.entered_by = self.entered_by.max(Some(id));
        spell(&surviving(rules, &taps))
    }

    fn count_before(&self, id: RequestId) -> usize {
        self.taps.partition_point(|tap| tap.id < id)
    }
}

/// The taps whose digits are still there at the end.
fn surviving(rules: Rules, taps: &[Tap]) -> Vec<Tap> {
    let mut typed = Vec::new();
    for &tap in taps {
        apply(rules, &mut typed, tap).ok();
    }
    typed
}

fn apply(rules: Rules, typed: &mut Vec<Tap>, tap: Tap) -> Result<(), IgnoredDigit> {
    let Key::Digit(digit) = tap.key else {
        typed.pop();
        return Ok(());
    };
    if typed.len() == usize::from(rules.length()) {
        Err(IgnoredDigit::Full(digit))
    } else if !rules.repeats() && typed.iter().any(|earlier| earlier.key == tap.key) {
        Err(IgnoredDigit::Repeated(digit))
    } else if digit == '0' && typed.is_empty() && !rules.leading_zero() {
        Err(IgnoredDigit::LeadingZero)
    } else {
        typed.push(tap);
        Ok(())
    }
}

fn spell(typed: &[Tap]) -> String {
    typed.iter().map(|tap| tap.key.to_char()).collect()
}
