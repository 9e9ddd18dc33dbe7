//! A move of Moo's own, which a guess must wait for.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::protocol::{Refusal, Request};
use crate::rules::{Clues, Code};
use crate::service::Service;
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
    pub async fn ask(self, service: &Service, request: &Request) -> Result<SolverMove, Refusal> {
        let mut rng = StdRng::from_rng(&mut *service.rng());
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
        service.solve(request, think).await
    }

    /// The outer `None` means that the solver must be asked: it has not been, or the game has moved
    /// on since.
    pub fn answer_in(&self, ready: Option<SolverMove>) -> Option<Option<Code>> {
        ready.filter(|ready| ready.question == *self).map(|ready| ready.answer)
    }
}
