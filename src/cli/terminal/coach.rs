//! Hints and reviews in the terminal.

use std::io;

use super::LATEST;
use super::console::Console;
use crate::common::say;
use crate::rules::Puzzle;
use crate::solver::{self, Candidates, Depth, Position, Recall, Tip};
use crate::view::coach::reasons::Narrator;
use crate::view::coach::text::{hint_lines, review_lines, verdict_line};
use crate::view::phrases::rows;

/// The hints of one game, so that none repeats another.
#[derive(Default)]
pub struct Coach {
    recall: Recall,
    /// The guesses that had been played at the latest hint.
    latest: Option<usize>,
}

impl Coach {
    pub fn print_hint(
        &mut self,
        console: &mut Console,
        puzzle: &Puzzle,
        candidates: Candidates,
    ) -> io::Result<()> {
        let wording = console.wording;
        let rules = puzzle.rules();
        let guesses = puzzle.clues().list().len();
        let wants_guess = self.latest.replace(guesses) == Some(guesses) || guesses == 0;
        let secret = (!rules.adversary()).then(|| puzzle.secret());
        let position = Position::new(puzzle.clues(), candidates);
        let Some(hint) = solver::hint(position, secret.as_ref(), &self.recall, wants_guess) else {
            return Ok(());
        };
        self.recall.told.extend(hint.keys.clone());
        let mut lines = hint_lines(Narrator::new(wording, rules), &hint);
        lines.extend(
            (!matches!(hint.tip, Tip::Guess { .. })).then(|| say!(wording, "terminal-hint-more")),
        );
        console.print(without_markdown(&lines))
    }
}

pub fn print_review(
    console: &mut Console,
    puzzle: &Puzzle,
    candidates: Candidates,
) -> io::Result<()> {
    let wording = console.wording;
    let review =
        solver::review(puzzle, Position::new(&puzzle.clues().first(0), candidates), Depth::Full);
    console.print("")?;
    for (row, verdict) in rows(wording, puzzle.clues().list()).iter().zip(&review.verdicts) {
        console.print_styled(LATEST, format!("  {}", row.trim_end()))?;
        console.print(format!("     {}", verdict_line(wording, verdict)))?;
    }
    let narrator = Narrator::new(wording, puzzle.rules());
    console.print(format!("\n{}\n", without_markdown(&review_lines(narrator, &review))))
}

fn without_markdown(lines: &[String]) -> String {
    lines.join("\n").replace(['*', '`'], "")
}
