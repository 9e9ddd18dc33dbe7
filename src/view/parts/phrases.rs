//! Plain text about the rules, which Discord and the terminal share.

use itertools::{Itertools, chain};

use super::text::{SHORT_NAME, escape, isolate, join, name, pad, small_print, widest};
use crate::common::{Player, RequestId, Wording, say};
use crate::guild::word_lists::MAX_MEANING_CHARS;
use crate::modes::{DailyKind, EndView, Feat, Format, IDLE_LIMIT, Outcome, Ownership};
use crate::rules::Vocabulary::{Dictionary, Digits};
use crate::rules::{
    Clue, Code, CodeError, GuessError, Kind, Language, MAX_ATTEMPTS, MAX_TYPED_CHARS, Rules,
    RulesError, Score, Spelling, TypingError, Vocabulary, Word,
};
use crate::solver::{Lesson, Level, Strength};

pub const IDLE_DAYS: u64 = IDLE_LIMIT.as_secs() / (24 * 60 * 60);

/// By their number of jamo, from three.
const JAMO_EXAMPLES: [[&str; 3]; 5] = [
    ["산", "물", "개"],
    ["나무", "머리", "책"],
    ["사람", "학교", "노래"],
    ["한국", "선물", "바나나"],
    ["선생", "학생", "강아지"],
];

pub fn kind_name(wording: Wording, kind: Kind) -> String {
    match kind {
        Kind::Numbers => say!(wording, "kind-numbers"),
        Kind::Words => say!(wording, "kind-words"),
    }
}

/// "4 digits".
pub fn symbols(wording: Wording, kind: Kind, count: usize) -> String {
    say!(wording, "symbols", kind, count)
}

/// "4 digits", for a secret under these rules.
pub fn length(wording: Wording, rules: Rules) -> String {
    match rules.vocabulary().language() {
        Some(Language::Korean) => say!(wording, "symbols-jamo", count = rules.length()),
        _ => symbols(wording, rules.kind(), rules.length().into()),
    }
}

/// No one counts jamo by habit, so some words show what a length is like.
pub fn jamo_examples(wording: Wording, rules: Rules) -> Option<String> {
    let words = JAMO_EXAMPLES.get(usize::from(rules.length()).checked_sub(3)?)?.join(", ");
    (rules.vocabulary() == Vocabulary::Dictionary(Language::Korean))
        .then(|| say!(wording, "jamo-examples", words))
}

pub fn language_name(wording: Wording, language: Language) -> String {
    say!(wording, "rule-language", language)
}

pub fn bulls_and_cows(wording: Wording, score: Score) -> (String, String) {
    (say!(wording, "bulls", count = score.bulls), say!(wording, "cows", count = score.cows))
}

pub fn score(wording: Wording, score: Score) -> String {
    let (bulls, cows) = bulls_and_cows(wording, score);
    say!(wording, "score", bulls, cows)
}

/// "2B 1C".
pub fn short_score(wording: Wording, score: Score) -> String {
    say!(wording, "score-short", bulls = score.bulls, cows = score.cows)
}

pub fn rules_line(wording: Wording, rules: Rules) -> String {
    let language = rules.vocabulary().language().map(|language| language_name(wording, language));
    let zero = if rules.leading_zero() { "rule-leading-zero" } else { "rule-no-leading-zero" };
    let keys = chain![
        [if rules.repeats() { "rule-repeats" } else { "rule-no-repeats" }],
        (rules.kind() == Kind::Numbers).then_some(zero),
        rules.hard().then_some("rule-hard"),
        rules.adversary().then_some("rule-adversary"),
    ];
    chain![language, [length(wording, rules)], keys.map(|key| say!(wording, key))].join(" · ")
}

/// One line per clue, all equally wide in a fixed-width font: `3  1648  1 bull  2 cows`.
pub fn rows<S: Spelling>(wording: Wording, clues: &[Clue<S>]) -> Vec<String> {
    let scores: Vec<_> = clues.iter().map(|clue| bulls_and_cows(wording, clue.score)).collect();
    // Measured with a plural too, so that the columns stay put from one guess to the next.
    let plural = bulls_and_cows(wording, Score::NOTHING);
    let bulls_width = widest(scores.iter().chain([&plural]).map(|(bulls, _)| bulls));
    let cows_width = widest(scores.iter().chain([&plural]).map(|(_, cows)| cows));
    let guesses: Vec<_> = clues.iter().map(|clue| clue.guess.to_string()).collect();
    let guess_width = widest(&guesses);
    let number_width = clues.last().map_or(0, |clue| clue.number.to_string().len());
    let row = |(Clue { number, guess, .. }, (bulls, cows)): (&Clue<S>, &(String, String))| {
        let guess = pad(&isolate(&guess.to_string()), guess_width);
        let (bulls, cows) = (pad(bulls, bulls_width), pad(cows, cows_width));
        format!("{number:<number_width$}  {guess}  {bulls}  {cows}")
    };
    clues.iter().zip(&scores).map(row).collect()
}

pub fn secret_line(wording: Wording, secret: &Word) -> String {
    let letters =
        secret.hidden_letters().map(|letters| format!(" ({letters})")).unwrap_or_default();
    say!(wording, "board-secret", secret = format!("**{secret}**{letters}"))
}

pub fn meaning_line(wording: Wording, meaning: &str) -> String {
    say!("📖", wording, "board-meaning", meaning = escape(meaning, MAX_MEANING_CHARS))
}

/// The secret of a finished game and its meaning, once they may be shown.
pub fn reveal(wording: Wording, end: &EndView) -> Vec<String> {
    let meaning = end.meaning.as_deref().map(|meaning| small_print(meaning_line(wording, meaning)));
    end.secret.iter().map(|secret| secret_line(wording, secret)).chain(meaning).collect()
}

pub fn verdict(wording: Wording, outcome: Outcome, guesses: usize) -> String {
    match outcome {
        Outcome::Won => say!(wording, "board-won", guesses),
        Outcome::Lost => say!(wording, "board-lost"),
        Outcome::GivenUp => say!(wording, "board-given-up"),
        Outcome::Abandoned => say!(wording, "board-abandoned", days = IDLE_DAYS),
        Outcome::OutOfTime => say!(wording, "board-out-of-time"),
        Outcome::CalledOff => say!(wording, "board-called-off"),
    }
}

pub fn explain_rules(wording: Wording, error: RulesError) -> String {
    match error {
        RulesError::Length(kind) => {
            let (least, most) = kind.lengths().into_inner();
            say!(wording, "refuse-length", kind, least, most)
        }
        RulesError::AdversaryOnList => say!(wording, "refuse-adversary-on-list"),
        RulesError::LanguageOfNumbers => say!(wording, "refuse-language-of-numbers"),
        RulesError::Attempts => say!(wording, "refuse-attempts", most = MAX_ATTEMPTS),
        RulesError::LeadingZeroInWords => say!(wording, "refuse-leading-zero-in-words"),
    }
}

/// Repeats at most one character of what was typed, which is too little to be markup or a slur.
pub fn explain_code(wording: Wording, rules: Rules, error: CodeError) -> String {
    let kind = rules.kind();
    match error {
        CodeError::Typing(TypingError::TooLong) => {
            say!(wording, "refuse-too-long", most = MAX_TYPED_CHARS)
        }
        CodeError::Typing(TypingError::Unreadable(symbol)) => {
            let symbol = match symbol.escape_debug().len() {
                ..=2 => format!("“{symbol}”"),
                _ => format!("U+{:04X}", u32::from(symbol)),
            };
            let takes_any = ![Digits, Dictionary(Language::English)].contains(&rules.vocabulary());
            let kind = if takes_any { "any" } else { kind.into() };
            say!(wording, "refuse-unreadable", kind, symbol)
        }
        CodeError::WrongSymbol(symbol)
            if let Some(language) =
                rules.vocabulary().language().filter(|_| symbol.is_alphabetic()) =>
        {
            say!(wording, "refuse-foreign-letter", language, symbol = symbol.to_string())
        }
        CodeError::WrongSymbol(symbol) => {
            say!(wording, "refuse-wrong-symbol", kind, symbol = symbol.to_string())
        }
        CodeError::WrongLength(got) => {
            let cause = say!(wording, "refuse-wrong-length", wanted = length(wording, rules), got);
            join(" ", [Some(cause), jamo_examples(wording, rules)])
        }
        CodeError::Repeated(symbol) => {
            say!(wording, "refuse-repeated", symbol = symbol.to_string())
        }
        CodeError::LeadingZero => say!(wording, "refuse-leading-zero"),
        CodeError::UnknownWord => {
            let words = language_name(wording, rules.vocabulary().language().unwrap_or_default());
            say!(wording, "refuse-unknown-word", words)
        }
    }
}

pub fn explain_guess<S: Spelling>(wording: Wording, rules: Rules, error: GuessError<S>) -> String {
    match error {
        GuessError::Code(error) => explain_code(wording, rules, error),
        GuessError::AlreadyPlayed(clue) => {
            let (guess, score) = (clue.guess.to_string(), score(wording, clue.score));
            say!(wording, "refuse-already-played", guess, number = clue.number, score)
        }
        GuessError::OnlyDuds(guess) => say!(wording, "refuse-only-duds", guess = guess.to_string()),
        GuessError::Contradicts { guess, clue } => {
            let [score, instead] =
                [clue.score, guess.score(&clue.guess)].map(|s| score(wording, s));
            let [guess, earlier] = [guess, clue.guess].map(|guess| guess.to_string());
            say!(
                wording,
                "refuse-contradicts",
                guess,
                number = clue.number,
                earlier,
                score,
                instead
            )
        }
    }
}

pub fn format_name(wording: Wording, format: Format) -> String {
    say!(wording, "contest-name", format)
}

pub fn ended_by(wording: Wording, admin: Option<&Player>) -> Option<String> {
    Some(small_print(say!(wording, "called-off-by", name = name(wording, admin?, SHORT_NAME))))
}

/// A word of a list, with its meaning if it has one.
pub fn entry_line(word: &Word, meaning: Option<&str>) -> String {
    let meaning = meaning.map(|text| format!(" · {}", escape(text, MAX_MEANING_CHARS)));
    format!("**{}**{}", isolate(word.as_str()), meaning.unwrap_or_default())
}

/// Lets these be the variables of a message, as they are written or stored.
macro_rules! sayable {
    ($($type:ty),*) => {$(
        impl From<$type> for fluent_bundle::FluentValue<'_> {
            fn from(value: $type) -> Self {
                value.to_string().into()
            }
        }
    )*};
}
sayable!(Code, DailyKind, Feat, Format, Kind, Language, Lesson, Level, Ownership, Strength);
sayable!(RequestId, Word, &Word);
