//! Plain text about the rules, which Discord and the terminal share.

use super::text::{SHORT_NAME, escape, isolate, join, name, pad, small_print, widest};
use crate::common::{Player, Wording, say};
use crate::guild::word_lists::MAX_MEANING_CHARS;
use crate::modes::{EndView, Format, IDLE_LIMIT, Outcome};
use crate::rules::{
    Clue, CodeError, GuessError, Kind, Language, MAX_ATTEMPTS, MAX_TYPED_CHARS, Rules, RulesError,
    Score, Spelling, TypingError, Vocabulary, Word,
};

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
    say!(wording, "symbols", kind = <&str>::from(kind), count)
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
    say!(wording, "rule-language", language = <&str>::from(language))
}

fn bulls_and_cows(wording: Wording, score: Score) -> (String, String) {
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
    let mut parts = vec![
        length(wording, rules),
        say!(wording, if rules.repeats() { "rule-repeats" } else { "rule-no-repeats" }),
    ];
    if let Some(language) = rules.vocabulary().language() {
        parts.insert(0, language_name(wording, language));
    }
    if rules.kind() == Kind::Numbers {
        let key = if rules.leading_zero() { "rule-leading-zero" } else { "rule-no-leading-zero" };
        parts.push(say!(wording, key));
    }
    parts.extend(rules.hard().then(|| say!(wording, "rule-hard")));
    parts.extend(rules.adversary().then(|| say!(wording, "rule-adversary")));
    parts.join(" · ")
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
        format!(
            "{number:<number_width$}  {}  {}  {}",
            pad(&isolate(&guess.to_string()), guess_width),
            pad(bulls, bulls_width),
            pad(cows, cows_width)
        )
    };
    clues.iter().zip(&scores).map(row).collect()
}

pub fn secret_line(wording: Wording, secret: &Word) -> String {
    let letters =
        secret.hidden_letters().map(|letters| format!(" ({letters})")).unwrap_or_default();
    say!(wording, "board-secret", secret = format!("**{secret}**{letters}"))
}

pub fn meaning_line(wording: Wording, meaning: &str) -> String {
    format!("📖 {}", say!(wording, "board-meaning", meaning = escape(meaning, MAX_MEANING_CHARS)))
}

/// The secret of a finished game and its meaning, once they may be shown.
pub fn reveal(wording: Wording, end: &EndView) -> Vec<String> {
    let meaning = end.meaning.as_deref().map(|meaning| small_print(meaning_line(wording, meaning)));
    end.secret.iter().map(|secret| secret_line(wording, secret)).chain(meaning).collect()
}

pub fn legend(wording: Wording, kind: Kind) -> [String; 2] {
    ["legend-bull", "legend-cow"].map(|key| say!(wording, key, kind = <&str>::from(kind)))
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
            say!(wording, "refuse-length", kind = <&str>::from(kind), least, most)
        }
        RulesError::AdversaryOnList => say!(wording, "refuse-adversary-on-list"),
        RulesError::LanguageOfNumbers => say!(wording, "refuse-language-of-numbers"),
        RulesError::Attempts => say!(wording, "refuse-attempts", most = MAX_ATTEMPTS),
        RulesError::LeadingZeroInWords => say!(wording, "refuse-leading-zero-in-words"),
    }
}

/// Repeats at most one character of what was typed, which is too little to be markup or a slur.
pub fn explain_code(wording: Wording, rules: Rules, error: CodeError) -> String {
    let kind = <&str>::from(rules.kind());
    match error {
        CodeError::Typing(TypingError::TooLong) => {
            say!(wording, "refuse-too-long", most = MAX_TYPED_CHARS)
        }
        CodeError::Typing(TypingError::Unreadable(symbol)) => {
            let symbol = match symbol.escape_debug().len() {
                ..=2 => format!("“{symbol}”"),
                _ => format!("U+{:04X}", u32::from(symbol)),
            };
            let kind = if !matches!(
                rules.vocabulary(),
                Vocabulary::Digits | Vocabulary::Dictionary(Language::English)
            ) {
                "any"
            } else {
                kind
            };
            say!(wording, "refuse-unreadable", kind, symbol)
        }
        CodeError::WrongSymbol(symbol)
            if let Some(language) =
                rules.vocabulary().language().filter(|_| symbol.is_alphabetic()) =>
        {
            say!(
                wording,
                "refuse-foreign-letter",
                language = <&str>::from(language),
                symbol = symbol.to_string()
            )
        }
        CodeError::WrongSymbol(symbol) => {
            say!(wording, "refuse-wrong-symbol", kind, symbol = symbol.to_string())
        }
        CodeError::WrongLength(got) => {
            let wanted = length(wording, rules);
            join(
                " ",
                [
                    Some(say!(wording, "refuse-wrong-length", wanted, got)),
                    jamo_examples(wording, rules),
                ],
            )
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
        GuessError::AlreadyPlayed(clue) => say!(
            wording,
            "refuse-already-played",
            guess = clue.guess.to_string(),
            number = clue.number,
            score = score(wording, clue.score),
        ),
        GuessError::OnlyDuds(guess) => say!(wording, "refuse-only-duds", guess = guess.to_string()),
        GuessError::Contradicts { guess, clue } => say!(
            wording,
            "refuse-contradicts",
            guess = guess.to_string(),
            number = clue.number,
            earlier = clue.guess.to_string(),
            score = score(wording, clue.score),
            instead = score(wording, guess.score(&clue.guess)),
        ),
    }
}

pub fn format_name(wording: Wording, format: Format) -> String {
    say!(wording, "contest-name", format = <&str>::from(format))
}

pub fn ended_by(wording: Wording, admin: Option<&Player>) -> Option<String> {
    Some(small_print(say!(wording, "called-off-by", name = name(wording, admin?, SHORT_NAME))))
}

/// A word of a list, with its meaning if it has one.
pub fn entry_line(word: &Word, meaning: Option<&str>) -> String {
    let meaning = meaning.map(|text| format!(" · {}", escape(text, MAX_MEANING_CHARS)));
    format!("**{}**{}", isolate(word.as_str()), meaning.unwrap_or_default())
}
