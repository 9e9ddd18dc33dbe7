//! Hints and reviews in the terminal.

use std::collections::BTreeSet;
use std::io;

use super::LATEST;
use super::console::Console;
use crate::common::say;
use crate::rules::{Clues, Puzzle};
use crate::solver::{self, Candidates, Position};
use crate::view;
use crate::view::coach::reasons::Narrator;

/// The hints of one game, so that none repeats another.
#[derive(Default)]
pub struct Coach {
    told: BTreeSet<String>,
    /// The rounds that had been played at the latest hint, and what it told.
    latest: Option<(usize, Vec<String>)>,
}

impl Coach {
    pub fn print_hint(
        &mut self,
        console: &mut Console,
        clues: &Clues,
        candidates: Candidates,
    ) -> io::Result<()> {
        let wording = console.wording;
        let rounds = clues.list().len();
        let earlier = self.latest.take_if(|(then, _)| *then != rounds);
        self.told.extend(earlier.into_iter().flat_map(|(_, keys)| keys));
        let hint =
            solver::hint(&Position::new(clues, candidates), &self.told, self.latest.is_some());
        self.latest = Some((rounds, hint.keys()));
        let mut lines =
            view::coach::text::hint_lines(Narrator::plain(wording, clues.rules()), &hint);
        lines.extend(hint.advice.is_none().then(|| say!(wording, "terminal-hint-more")));
        console.print(lines.join("\n"))
    }
}

pub fn print_review(
    console: &mut Console,
    puzzle: &Puzzle,
    candidates: Candidates,
) -> io::Result<()> {
    let wording = console.wording;
    let opening = Position::new(&puzzle.clues().first(0), candidates);
    let review = solver::review(puzzle, opening);
    let narrator = Narrator::plain(wording, puzzle.rules());
    console.print("")?;
    for (row, verdict) in
        view::phrases::rows(wording, puzzle.clues().list()).iter().zip(&review.verdicts)
    {
        let (figures, remarks) = view::coach::text::verdict_lines(narrator, verdict);
        console.print_styled(LATEST, format!("  {}", row.trim_end()))?;
        console.print(format!("     {figures}\n     {}", remarks.join("\n     ")))?;
    }
    let mut lines = Vec::from_iter(view::coach::text::praise(wording, &review));
    lines.extend(view::coach::text::lesson(narrator, &review));
    lines.push(view::coach::text::coachs_game(narrator, &review));
    console.print(format!("\n{}\n", lines.join("\n")))
}
