//! What all the clues together prove about the symbols that have been played.

use std::collections::BTreeSet;

use super::Position;
use super::reasons::Summary;
use crate::rules::{Code, Spelling};

/// It names no symbol that has not been played, and no place in which its symbol has not stood.
pub fn proven(position: &Position) -> Summary {
    let guesses = || position.clues().list().iter().map(|clue| &clue.guess);
    let for_all = |holds: &dyn Fn(&Code) -> bool| position.fitting().iter().all(holds);
    let played = BTreeSet::from_iter(
        guesses().flat_map(|guess| guess.symbols().iter().zip(guess.letters())),
    );
    let those = |is_in: bool| {
        let proven = played
            .iter()
            .filter(|(symbol, _)| for_all(&|secret| secret.symbols().contains(symbol) == is_in));
        proven.map(|&(_, letter)| letter.to_owned()).collect()
    };
    let placed = |place: usize| {
        let guess = guesses()
            .find(|guess| for_all(&|secret| secret.symbols()[place] == guess.symbols()[place]))?;
        guess.letters().nth(place).map(str::to_owned)
    };
    let places = (0..position.clues().rules().length().into()).map(placed).collect();
    Summary { places, present: those(true), absent: those(false) }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use strum::VariantArray;

    use super::*;
    use crate::common::Day;
    use crate::modes::daily::rules_of;
    use crate::modes::{DailyKind, Edition};
    use crate::rules::{Clues, Language, Rules};
    use crate::solver::Candidates;

    const GAMES: usize = 210;

    /// The player picks at random among the common words, or the numbers, that go against no colour.
    /// They never read a score.
    fn guesses_needed(opening: &Position, rules: Rules, rng: &mut StdRng) -> Option<usize> {
        let (mut position, mut open) = (opening.clone(), opening.fitting().to_vec());
        let secret = *open.choose(rng)?;
        for number in 1..=rules.attempts().into() {
            let guess = *open.choose(rng).expect("the colours are true of the secret");
            if guess == secret {
                return Some(number);
            }
            position.play(guess, secret.score(&guess));
            let Summary { places, present, absent } = proven(&position);
            open.retain(|word| {
                let has = |letter: &String| word.letters().any(|own| own == letter);
                let is_placed = |(own, placed): (&str, &Option<String>)| {
                    placed.as_ref().is_none_or(|placed| placed == own)
                };
                *word != guess
                    && word.letters().zip(&places).all(is_placed)
                    && present.iter().all(has)
                    && !absent.iter().any(has)
            });
        }
        None
    }

    #[test]
    fn a_player_who_obeys_only_the_colours_wins_nearly_every_daily() {
        let words =
            Language::VARIANTS.iter().map(|&language| Edition { kind: DailyKind::Words, language });
        for edition in
            words.chain([Edition { kind: DailyKind::Numbers, language: Language::English }])
        {
            let rng = &mut StdRng::seed_from_u64(1);
            let mut games = Vec::new();
            for rules in (0..7).map(|day| rules_of(edition, Day(day))) {
                let opening = Position::new(&Clues::new(rules), Candidates::Secrets);
                games.extend((0..GAMES / 7).map(|_| guesses_needed(&opening, rules, rng)));
            }
            games.sort_by_key(|guesses| guesses.unwrap_or(usize::MAX));
            let (won, median) = (games.iter().flatten().count(), games[GAMES / 2].unwrap());
            println!("{edition}: won {won} of {GAMES}, at a median of {median}");
            assert!(100 * won >= 95 * GAMES && median <= 7, "{edition}: {won}, {median}");
        }
    }

    #[test]
    fn it_names_only_what_has_been_played() {
        let code = |text| Code::new(text).unwrap();
        let mut clues = Clues::new(Rules::new(Default::default()).unwrap());
        // Together these prove that 9 and 0 are out, but neither has been played.
        for guess in ["1234", "5678", "1235"] {
            clues.push(code(guess), code("1256").score(&code(guess)));
        }
        let Summary { places, present, absent } =
            proven(&Position::new(&clues, Candidates::Secrets));
        assert_eq!((present.concat(), absent.concat()), ("15".to_owned(), "48".to_owned()));
        assert_eq!(places, [Some("1".to_owned()), None, None, None]);
    }
}
