//! Get better: each technique and habit on one screen, with a small position to try.

use strum::VariantArray;

use super::reasons::Narrator;
use super::text::{lesson_name, mistake};
use crate::common::{Wording, say};
use crate::protocol::{Action, Button, MenuChoice, Screen, Style};
use crate::rules::{Code, Puzzle, Rules, Spelling};
use crate::solver::reasons::next_fact;
use crate::solver::{Lesson, Mistake, Recall};
use crate::view::parts::buttons::primary;
use crate::view::parts::rows::number_rows;
use crate::view::parts::text::{bold, paragraphs};

/// The coach itself scores its guesses and explains its answer.
struct Exercise {
    secret: &'static str,
    guesses: &'static [&'static str],
    question: &'static str,
    choices: &'static [&'static str],
    answer: usize,
}

fn exercise(lesson: Lesson) -> Exercise {
    let (secret, guesses, question, choices, answer): (_, &[_], _, &[_], _) = match lesson {
        Lesson::CrossingOut => ("5678", &["1234", "1256"], "lesson-ask-in", &["2", "5", "7"], 1),
        Lesson::Counting => ("2165", &["1234", "5678"], "lesson-ask-out", &["1", "5", "9"], 2),
        Lesson::Comparing => ("5167", &["1234", "1235"], "lesson-ask-in", &["3", "4", "5"], 2),
        Lesson::Placing => ("5678", &["1234", "5123"], "lesson-ask-first", &["5", "6", "7"], 0),
        Lesson::Supposing => {
            ("5398", &["1234", "1256", "3567"], "lesson-ask-out", &["1", "3", "5"], 0)
        }
        Lesson::DropDuds => ("6789", &["1234"], "lesson-ask-guess", &["1256", "5678"], 1),
        Lesson::FitClues => ("2187", &["1234", "5678"], "lesson-ask-guess", &["2165", "2341"], 0),
        Lesson::TestOpen => ("5167", &["1234"], "lesson-ask-guess", &["2341", "2567"], 1),
    };
    Exercise { secret, guesses, question, choices, answer }
}

pub fn lesson_button(wording: Wording, lesson: Lesson) -> Button {
    Button::new(format!("🎓 {}", lesson_name(wording, lesson)), Action::OpenLesson(Some(lesson)))
}

pub fn lessons(wording: Wording) -> Screen {
    frame(wording, None, say!(wording, "lessons-intro"))
}

pub fn lesson(wording: Wording, lesson: Lesson, choice: Option<u8>) -> Screen {
    let Exercise { secret, guesses, question, choices, answer } = exercise(lesson);
    let code = |text| Code::new(text).expect("these are codes");
    let rules = Rules::classic();
    let mut puzzle = Puzzle::new(rules, code(secret));
    guesses.iter().for_each(|guess| _ = puzzle.replay(code(guess)));
    let clues = puzzle.clues();
    let narrator = Narrator::new(wording, rules);

    let mut position = number_rows(wording, clues.list());
    position.push(bold(say!(wording, question)));
    let verdict = choice.map(|choice| {
        let key = if usize::from(choice) == answer { "lesson-right" } else { "lesson-wrong" };
        let why = if lesson < Lesson::DropDuds {
            next_fact(clues, &Recall::default(), 3)
                .map(|chain| narrator.explain(&chain).concat().join("\n"))
        } else {
            let weak = code(choices[1 - answer]);
            Mistake::find(clues, &weak, &code(choices[answer]))
                .map(|found| mistake(narrator, &weak.to_word(rules), &found))
        };
        vec![say!(wording, key, answer = choices[answer]), why.unwrap_or_default()]
    });
    let teaching = vec![say!(wording, "lesson-text", lesson)];
    let screen =
        frame(wording, Some(lesson), paragraphs([teaching, position, verdict.unwrap_or_default()]));
    if choice.is_some() {
        let next = Lesson::VARIANTS.iter().find(|&&other| other > lesson);
        return screen.with_buttons(
            next.map(|&next| primary(wording, "button-next", Action::Lesson(next, None))),
        );
    }
    let button = |(label, index): (&&str, u8)| {
        Style::Primary.button((*label).to_owned(), Action::Lesson(lesson, Some(index)))
    };
    screen.with_buttons(choices.iter().zip(0..).map(button))
}

fn frame(wording: Wording, current: Option<Lesson>, body: String) -> Screen {
    let title = current
        .map_or_else(|| say!(wording, "lessons-title"), |lesson| lesson_name(wording, lesson));
    let open = |lesson| Action::Lesson(lesson, None);
    let choices = Lesson::VARIANTS
        .iter()
        .map(|&lesson| MenuChoice::new(lesson_name(wording, lesson), open(lesson)));
    let screen = Screen::info(format!("🎓 {title}"), body);
    screen.with_menu(say!(wording, "lessons-pick"), choices, current.map(open))
}
