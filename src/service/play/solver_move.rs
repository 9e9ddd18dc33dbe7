//! A move of Moo's own, which a guess must wait for.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::protocol::Refusal;
use crate::rules::{Clues, Code};
use crate::service::Call;
use crate::solver::{Strength, adversary};

#[derive(Clone, PartialEq, Eq)]
pub enum Question {
    /// Moo's next guess in a duel.
    Guess { clues: Clues, strength: Strength, blocked: Vec<Code> },
    /// The secret that the adversary takes against this guess.
    Dodge { clues: Clues, guess: Code, blocked: Vec<Code> },
}

pub struct SolverMove {
    question: Question,
    answer: Option<Code>,
}

impl Question {
    pub async fn ask(self, call: Call<'_>) -> Result<SolverMove, Refusal> {
        let mut rng = StdRng::from_rng(&mut *call.service.rng());
        let think = move || {
            let answer = match &self {
                Self::Guess { clues, strength, blocked } => {
                    strength.guess(clues, blocked, &mut rng)
                }
                Self::Dodge { clues, guess, blocked } => {
                    adversary::dodge(clues, *guess, blocked, &mut rng)
                }
            };
            SolverMove { question: self, answer }
        };
        call.solve(think).await
    }

    /// The outer `None` means that the solver must be asked: it has not been, or the game has moved
    /// on since.
    pub fn answer_in(&self, ready: Option<SolverMove>) -> Option<Option<Code>> {
        ready.filter(|ready| ready.question == *self).map(|ready| ready.answer)
    }
}
