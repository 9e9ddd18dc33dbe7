//! Hints and reviews in the terminal.

use std::io;

use super::LATEST;
use super::console::Console;
use crate::common::say;
use crate::rules::{Clues, Puzzle};
use crate::solver::{self, Candidates};
use crate::view;

pub fn print_hint(
    console: &mut Console,
    clues: &Clues,
    candidates: Candidates,
    with_advice: bool,
) -> io::Result<()> {
    let hint = solver::hint(clues, candidates, with_advice);
    let mut lines = view::coach::text::hint_lines(console.wording, clues.rules().kind(), &hint);
    lines.extend((!with_advice).then(|| say!(console.wording, "terminal-hint-more")));
    console.print(lines.join("\n"))
}

pub fn print_review(
    console: &mut Console,
    puzzle: &Puzzle,
    candidates: Candidates,
) -> io::Result<()> {
    let (wording, review) = (console.wording, solver::review(puzzle, candidates));
    console.print("")?;
    for (row, verdict) in
        view::phrases::rows(wording, puzzle.clues().list()).iter().zip(&review.verdicts)
    {
        let (figures, remarks) = view::coach::text::verdict_lines(wording, verdict);
        console.print_styled(LATEST, format!("  {}", row.trim_end()))?;
        console.print(format!("     {figures}\n     {}", remarks.join(" · ")))?;
    }
    console.print(format!(
        "\n{}\n{}\n",
        view::coach::text::lesson(wording, review.lesson),
        view::coach::text::coachs_game(wording, &review)
    ))
}
