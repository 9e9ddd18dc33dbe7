//! The search of a whole game, on every core.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use parking_lot::Mutex;

use super::bounds::by_size;
use super::search::{Choice, NO_LIMIT, Node, Search, Total};
use super::split::Split;
use super::symmetry::Symmetry;
use super::tables::{Index, TABLES};
use super::{code, index};
use crate::rules::{Code, Rules};
use crate::solver::Strategy;

/// Finds an optimal strategy from nothing; the same one however many cores there are.
/// `advance` is called with shares of the work, which add up to at most one.
pub fn search_whole_game(rules: Rules, advance: &(dyn Fn(f64) + Sync)) -> Strategy {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut workers: Vec<_> =
        (0..cores).map(|_| Search::new(rules.leading_zero(), u64::MAX)).collect();
    let secrets: Vec<_> = rules.secrets().map(|code| index(&code)).collect();
    let root = Node { secrets: &secrets, symmetry: &Symmetry::new(rules.leading_zero()) };

    let openings = workers[0].all_choices(root);
    let mut limit = NO_LIMIT;
    let mut best = None;
    for opening in &openings {
        let advance = |share| advance(share / openings.len() as f64);
        if let Some((total, seconds)) =
            try_opening(&mut workers, root, opening.guess, limit, &advance)
        {
            limit = total;
            best = Some((opening.guess, seconds));
        }
    }
    let (opening, seconds) = best.expect("some opening wins in the end");
    let mut grower =
        Grower { search: &mut workers[0], seconds, path: Vec::new(), games: Vec::new() };
    grower.grow(root, opening);
    Strategy::new(grower.games)
}

/// The best second guess for each reply to the first, by the key of that reply's secrets.
type SecondGuesses = Vec<(u64, Index)>;

fn try_opening(
    workers: &mut [Search],
    root: Node<'_>,
    opening: Index,
    limit: Total,
    advance: &(dyn Fn(f64) + Sync),
) -> Option<(Total, SecondGuesses)> {
    let split = Split::new(&TABLES, root.secrets, opening);
    let symmetry = &after(root, opening);
    // The costliest part comes last, when the limit on it is tightest.
    let mut parts: Vec<_> = split.parts().collect();
    parts.sort_by_key(|(part, _)| part.len());
    let effort = |part: &[Index]| (part.len() as f64).powi(3);
    let whole_effort: f64 = parts.iter().map(|(part, _)| effort(part)).sum();

    let mut total = root.secrets.len() as Total
        + parts.iter().map(|(part, _)| by_size(part.len())).sum::<Total>();
    let mut seconds = Vec::new();
    for (secrets, key) in parts {
        total -= by_size(secrets.len());
        let advance = |share| advance(share * effort(secrets) / whole_effort);
        let room = limit.saturating_sub(total);
        let second = solve_together(workers, Node { secrets, symmetry }, room, &advance)?;
        total += second.bound;
        seconds.push((key, second.guess));
    }
    Some((total, seconds))
}

fn solve_together(
    workers: &mut [Search],
    node: Node<'_>,
    limit: Total,
    advance: &(dyn Fn(f64) + Sync),
) -> Option<Choice> {
    let choices = workers[0].all_choices(node);
    // Of two equal totals the earlier choice wins, whichever finishes first.
    let next = AtomicUsize::new(0);
    let best = Mutex::new((limit, None));

    let work = |search: &mut Search| {
        while let position = next.fetch_add(1, Relaxed)
            && let Some(choice) = choices.get(position)
        {
            let (to_beat, holder) = *best.lock();
            let limit = to_beat + Total::from(holder > Some(position));
            let total = (choice.bound < limit).then(|| search.try_guess(node, choice.guess, limit));
            if let Some(total) = total.filter(|&total| total < limit) {
                let mut best = best.lock();
                *best = (*best).min((total, Some(position)));
            }
            advance(1.0 / choices.len() as f64);
        }
    };
    thread::scope(|scope| {
        for search in workers {
            scope.spawn(|| work(search));
        }
    });
    let (bound, position) = *best.lock();
    position.map(|position| Choice { bound, guess: choices[position].guess })
}

fn after(node: Node<'_>, guess: Index) -> Symmetry {
    node.symmetry.after(TABLES.digits[usize::from(guess)])
}

/// Walks the best line of play, and writes down each game.
struct Grower<'a> {
    search: &'a mut Search,
    seconds: SecondGuesses,
    path: Vec<Code>,
    games: Vec<Vec<Code>>,
}

impl Grower<'_> {
    fn grow(&mut self, node: Node<'_>, guess: Index) {
        self.path.push(code(guess));
        if node.secrets.contains(&guess) {
            self.games.push(self.path.clone());
        }
        let symmetry = &after(node, guess);
        for (secrets, key) in Split::new(&TABLES, node.secrets, guess).parts() {
            let node = Node { secrets, symmetry };
            let next = match self.seconds.iter().find(|second| second.0 == key) {
                Some(&(_, second)) => second,
                None => self.search.solve(node, 0, NO_LIMIT).expect("any set can be solved").guess,
            };
            self.grow(node, next);
        }
        self.path.pop();
    }
}
