//! Lines in and out, from a terminal or a pipe. The end of input is an `UnexpectedEof` error.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstyle::Style;
use rustyline::DefaultEditor;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::MISTAKE;
use crate::common::{Wording, bail_if, say};
use crate::rules::read_letters;

/// Enough to tell that a line is past any limit, without holding all of it.
const MAX_LINE_BYTES: u64 = 4096;
const MIN_COLUMNS: usize = 20;

pub struct Console {
    pub wording: Wording,
    /// Drops the colours where `NO_COLOR` is set or the output is no terminal.
    output: anstream::Stdout,
    /// `None` unless a person is typing.
    editor: Option<DefaultEditor>,
    /// Whether what they type must not be shown.
    pub hides_input: bool,
}

impl Console {
    pub fn new(wording: Wording) -> Self {
        let editor = io::stdin().is_terminal().then(DefaultEditor::new).and_then(Result::ok);
        Self { wording, output: anstream::stdout(), editor, hides_input: false }
    }

    pub fn print(&mut self, line: impl Display) -> io::Result<()> {
        let width = if io::stdout().is_terminal() { textwrap::termwidth() } else { usize::MAX };
        writeln!(self.output, "{}", textwrap::fill(&line.to_string(), width.max(MIN_COLUMNS)))
    }

    pub fn print_styled(&mut self, style: Style, line: impl Display) -> io::Result<()> {
        self.print(format_args!("{style}{line}{style:#}"))
    }

    pub fn ask(&mut self, prompt: &str) -> io::Result<String> {
        if self.editor.is_some() && self.hides_input {
            return rpassword::prompt_password(format!("{prompt} "));
        } else if let Some(editor) = &mut self.editor {
            let line =
                editor.readline(&format!("{prompt} ")).map_err(|_| io::ErrorKind::UnexpectedEof)?;
            editor.add_history_entry(&line).ok();
            return Ok(line.trim().to_owned());
        }
        write!(self.output, "{prompt} ")?;
        self.output.flush()?;
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // No Enter was echoed to end the prompt's line.
        self.print("")?;
        bail_if!(line.is_empty(), io::ErrorKind::UnexpectedEof);
        Ok(String::from_utf8_lossy(&line).trim().to_owned())
    }

    /// Asks again after every mistake.
    pub fn ask_until<T>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<T> {
        loop {
            match read(&self.ask(prompt)?) {
                Ok(answer) => return Ok(answer),
                Err(mistake) => self.print_styled(MISTAKE, mistake)?,
            }
        }
    }
}

/// Names each choice in English too, since other scripts are slow to type.
pub fn choices<T: Copy>(wording: Wording, keys: &[(&str, T)]) -> Vec<(String, T)> {
    let named =
        |wording: Wording| keys.iter().map(move |&(key, value)| (say!(wording, key), value));
    named(wording).chain(named(Wording::english())).collect()
}

/// The first choice that begins with what was typed, so that Enter alone takes the first of all.
pub fn choose<T: Copy>(typed: &str, choices: &[(String, T)]) -> Option<T> {
    // SI is as good as SÍ.
    let plain = |text: &str| {
        Some(read_letters(text).ok()?.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>())
    };
    let typed = plain(typed)?;
    choices.iter().find_map(|(name, value)| plain(name)?.starts_with(&typed).then_some(*value))
}
