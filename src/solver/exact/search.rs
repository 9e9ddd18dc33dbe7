//! Branch and bound over guesses, for the least total of guesses over a set of secrets.

use super::bounds::{Families, by_family, by_order, by_size};
use super::split::Split;
use super::symmetry::Symmetry;
use super::tables::{FAMILIES, Index, LANES, ORDERS, REPLIES, TABLES, Tables};

/// A sum of guesses over secrets. The greatest that a search meets is under 30,000.
pub type Total = u16;
pub const NO_LIMIT: Total = Total::MAX;

const SMALL: usize = 20;
/// A megabyte. A larger table saves less work than its cache misses cost.
const MEMO_SLOTS: usize = 1 << 16;

/// A guess, and a lower bound on the total that it leads to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub bound: Total,
    pub guess: Index,
}

/// The secrets that are left, and the symmetry that the guesses so far have left.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub secrets: &'a [Index],
    pub symmetry: &'a Symmetry,
}

/// What is known of one set. A look-up mistakes another set for it about once in 2^48.
#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    bound: Total,
    is_exact: bool,
}

pub struct Search {
    tables: &'static Tables,
    leading_zero: bool,
    memo: Vec<Known>,
    /// Secrets looked at, each against one family: a measure of time that is the same everywhere.
    work: u64,
    budget: u64,
}

impl Search {
    pub fn new(leading_zero: bool, budget: u64) -> Self {
        let memo = vec![Known::default(); MEMO_SLOTS];
        Self { tables: &TABLES, leading_zero, memo, work: 0, budget }
    }

    /// If so, no result can be trusted.
    pub fn is_spent(&self) -> bool {
        self.work > self.budget
    }

    fn slot(&mut self, key: u64) -> &mut Known {
        &mut self.memo[key as usize % MEMO_SLOTS]
    }

    fn families(&mut self, secrets: &[Index]) -> Families {
        self.work += 8 * secrets.len() as u64;
        by_family(self.tables, secrets)
    }

    fn orders(&mut self, family: usize, secrets: &[Index]) -> [Total; LANES] {
        self.work += secrets.len() as u64;
        by_order(self.tables, family, secrets)
    }

    /// One guess of each kind that might give a total under `limit`, best first, from the next
    /// `most` families.
    fn choices(
        &mut self,
        node: Node<'_>,
        families: &mut Families,
        most: usize,
        limit: Total,
    ) -> Option<Vec<Choice>> {
        let mut choices = Vec::new();
        let mut taken = 0;
        let mask = |secret: Index| self.tables.masks[usize::from(secret) / ORDERS];
        let present = node.secrets.iter().fold(0, |all, &secret| all | mask(secret));
        while taken < most
            && let Some(family) = families.take_under(limit)
        {
            taken += 1;
            for (guess, bound) in
                (family * ORDERS..).zip(self.orders(family, node.secrets)).take(ORDERS)
            {
                let digits = self.tables.digits[guess];
                if bound < limit
                    && (self.leading_zero || digits[0] != 0)
                    && node.symmetry.is_lowest(digits, present)
                {
                    choices.push(Choice { bound, guess: guess as Index });
                }
            }
        }
        choices.sort_unstable();
        (taken > 0).then_some(choices)
    }

    pub fn all_choices(&mut self, node: Node<'_>) -> Vec<Choice> {
        let mut families = self.families(node.secrets);
        self.choices(node, &mut families, FAMILIES, NO_LIMIT).unwrap_or_default()
    }

    /// The least bound of any guess, or `limit` if that is lower.
    fn look_ahead(&mut self, secrets: &[Index], floor: Total, limit: Total) -> Total {
        let mut families = self.families(secrets);
        let mut least = limit;
        while least > floor
            && let Some(family) = families.take_under(least)
        {
            least = self.orders(family, secrets)[..ORDERS]
                .iter()
                .fold(least, |least, &bound| least.min(bound));
        }
        least
    }

    /// The least total and a guess that gives it, if that is under `limit`. No total is under
    /// `floor`.
    pub fn solve(&mut self, node: Node<'_>, floor: Total, mut limit: Total) -> Option<Choice> {
        let mut families = self.families(node.secrets);
        let mut best = None;
        // In a small set, the first family nearly always reaches the floor.
        let at_once = if node.secrets.len() <= SMALL { 1 } else { FAMILIES };
        while floor < limit
            && let Some(choices) = self.choices(node, &mut families, at_once, limit)
        {
            for Choice { bound, guess } in choices {
                if bound.max(floor) >= limit || self.is_spent() {
                    break;
                }
                let total = self.try_guess(node, guess, limit);
                if total < limit {
                    limit = total;
                    best = Some(Choice { bound: total, guess });
                }
            }
        }
        best
    }

    /// The total that `guess` leads to if it is under `limit`; otherwise `limit` or more.
    pub fn try_guess(&mut self, node: Node<'_>, guess: Index, limit: Total) -> Total {
        self.work += node.secrets.len() as u64;
        let split = Split::new(self.tables, node.secrets, guess);
        let mut total = node.secrets.len() as Total;
        let mut open = Vec::with_capacity(REPLIES);
        for (part, key) in split.parts() {
            if part.len() == node.secrets.len() {
                return NO_LIMIT;
            }
            let fresh = Known { key, bound: by_size(part.len()), is_exact: part.len() <= 2 };
            let seen = (!fresh.is_exact).then(|| *self.slot(key)).filter(|known| known.key == key);
            let known = seen.unwrap_or(fresh);
            total += known.bound;
            if !known.is_exact {
                open.push((part, known, seen.is_none()));
            }
        }

        // Most guesses fail here, by a cheap look at their largest parts.
        open.sort_unstable_by_key(|(part, ..)| std::cmp::Reverse(part.len()));
        for (part, known, _) in open.iter_mut().filter(|(.., is_new)| *is_new) {
            if total < limit {
                total -= known.bound;
                known.bound = self.look_ahead(part, known.bound, limit - total);
                total += known.bound;
                *self.slot(known.key) = *known;
            }
        }
        if total >= limit {
            return total;
        }

        let symmetry = &node.symmetry.after(self.tables.digits[usize::from(guess)]);
        for (secrets, known, _) in open {
            let room = limit - (total - known.bound);
            let found = self.solve(Node { secrets, symmetry }, known.bound, room);
            let bound = found.map_or(room, |choice| choice.bound);
            *self.slot(known.key) = Known { bound, is_exact: found.is_some(), ..known };
            total += bound - known.bound;
            if total >= limit {
                break;
            }
        }
        total
    }
}
