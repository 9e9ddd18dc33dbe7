//! Provably best play for four distinct digits: the fewest guesses on average.

mod bounds;
mod search;
mod split;
mod symmetry;
mod tables;
mod whole;

pub use whole::search_whole_game;

use crate::rules::{Clues, Code, Kind, Rules};
use search::{NO_LIMIT, Node, Search};
use symmetry::Symmetry;
use tables::{Digits, Index, TABLES};

/// Hard mode is another game, in which some of the best guesses are forbidden.
pub fn applies_to(rules: Rules) -> bool {
    rules.kind() == Kind::Numbers && rules.length() == 4 && !rules.repeats() && !rules.hard()
}

/// `fitting` is all that `clues` admit. `None` if the proof takes more than `budget`.
pub fn best_guess(clues: &Clues, fitting: &[Code], budget: u64) -> Option<Code> {
    let leading_zero = clues.rules().leading_zero();
    let guesses = clues.list().iter().map(|clue| digits(&clue.guess));
    let symmetry = guesses.fold(Symmetry::new(leading_zero), |left, guess| left.after(guess));
    let secrets: Vec<_> = fitting.iter().map(index).collect();
    let mut search = Search::new(leading_zero, budget);
    let best = search.solve(Node { secrets: &secrets, symmetry: &symmetry }, 0, NO_LIMIT);
    best.filter(|_| !search.is_spent()).map(|choice| code(choice.guess))
}

fn digits(code: &Code) -> Digits {
    std::array::from_fn(|place| code.symbols()[place] - b'0')
}

fn index(code: &Code) -> Index {
    TABLES.index(digits(code))
}

fn code(index: Index) -> Code {
    Code::new(TABLES.digits[usize::from(index)].map(|digit| b'0' + digit))
        .expect("digits make a code")
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::{Options, Puzzle};

    /// Tries every guess, with no bound, symmetry or table.
    fn brute_force(
        guesses: &[Code],
        secrets: &[Code],
        memo: &mut HashMap<Vec<Code>, usize>,
    ) -> usize {
        if secrets.len() <= 2 {
            return 2 * secrets.len() - 1;
        }
        if !memo.contains_key(secrets) {
            let least =
                guesses.iter().filter_map(|guess| total_after(guess, guesses, secrets, memo)).min();
            memo.insert(secrets.to_vec(), least.unwrap());
        }
        memo[secrets]
    }

    fn total_after(
        guess: &Code,
        guesses: &[Code],
        secrets: &[Code],
        memo: &mut HashMap<Vec<Code>, usize>,
    ) -> Option<usize> {
        let mut others: Vec<_> = secrets.iter().copied().filter(|secret| secret != guess).collect();
        others.sort_by_cached_key(|secret| (secret.score(guess).bulls, secret.score(guess).cows));
        let parts = others.chunk_by(|a, b| a.score(guess) == b.score(guess));
        let totals = parts
            .map(|part| (part.len() < secrets.len()).then(|| brute_force(guesses, part, memo)));
        totals.sum::<Option<usize>>().map(|total| total + secrets.len())
    }

    #[test]
    fn it_agrees_with_brute_force_on_endgames() {
        let mut rng = StdRng::seed_from_u64(1);
        for leading_zero in [false, true].repeat(4) {
            let rules =
                Rules::new(Options { leading_zero: Some(leading_zero), ..Options::default() })
                    .unwrap();
            let guesses: Vec<_> = rules.secrets().collect();
            let (clues, fitting) = loop {
                let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
                let clues = [(); 3].map(|()| puzzle.replay(rules.draw_secret(&[], &mut rng)));
                let fitting: Vec<_> = rules
                    .secrets()
                    .filter(|code| clues.iter().all(|clue| clue.admits(code)))
                    .collect();
                if (5..=7).contains(&fitting.len()) {
                    break (puzzle.clues().clone(), fitting);
                }
            };
            let (best, memo) =
                (best_guess(&clues, &fitting, u64::MAX).unwrap(), &mut HashMap::new());
            assert!(guesses.contains(&best));
            assert_eq!(
                total_after(&best, &guesses, &fitting, memo),
                Some(brute_force(&guesses, &fitting, memo))
            );
            assert_eq!(best_guess(&clues, &fitting, 1), None);
        }
    }

    /// An independent solver gives the same totals.
    #[test]
    fn it_finds_the_known_totals_of_the_smaller_first_replies() {
        let rules = Rules::new(Options { leading_zero: Some(true), ..Options::default() }).unwrap();
        let first = Code::new("0123").unwrap();
        for (bulls, cows, total) in
            [(2, 2, 15), (1, 3, 22), (0, 4, 23), (3, 0, 73), (2, 1, 240), (2, 0, 659)]
        {
            let score = crate::rules::Score { bulls, cows };
            let secrets: Vec<_> = rules
                .secrets()
                .filter(|code| code.score(&first) == score)
                .map(|code| index(&code))
                .collect();
            let node =
                Node { secrets: &secrets, symmetry: &Symmetry::new(true).after(digits(&first)) };
            assert_eq!(Search::new(true, u64::MAX).solve(node, 0, NO_LIMIT).unwrap().bound, total);
        }
    }
}
