//! Reads and writes `.env`, as any editor may have saved it.

use std::collections::HashMap;
use std::fs;
use std::io::{ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use itertools::Itertools;

use super::ConfigError;
use crate::common::files::sync_folder_of;
use crate::common::text::decode;

const MAX_BYTES: u64 = 1 << 20;

/// A missing file is an empty one.
pub fn read(path: &Path) -> Result<HashMap<String, String>, ConfigError> {
    parse(&read_text(path)?)
}

/// Replaces the file in one step with one that only its owner can read.
pub fn set(path: &Path, name: &str, value: &str) -> Result<(), ConfigError> {
    let text = read_text(path)?;
    let sets_it = |line: &&str| matches!(parse_line(line), Ok(Some((found, _))) if found == name);
    let kept: String =
        text.lines().filter(|line| !sets_it(line)).flat_map(|line| [line, "\n"]).collect();
    let write = || {
        let mut file =
            tempfile::NamedTempFile::new_in(std::path::absolute(path)?.with_file_name(""))?;
        writeln!(file, "{kept}{name}={value}")?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        sync_folder_of(path)
    };
    write().map_err(|error| ConfigError::File(error.to_string()))
}

/// Whether every user of this machine may read the file.
pub fn is_public(path: &Path) -> bool {
    #[cfg(unix)]
    return fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o004 != 0);
    #[cfg(not(unix))]
    false
}

pub fn make_private(path: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(path, fs::Permissions::from_mode(0o600))?;
    Ok(())
}

fn read_text(path: &Path) -> Result<String, ConfigError> {
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES) {
        return Err(ConfigError::File("it is over 1 MiB".to_owned()));
    }
    match fs::read(path) {
        Ok(bytes) => Ok(decode(&bytes, None).0),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(ConfigError::File(error.to_string())),
    }
}

fn parse(text: &str) -> Result<HashMap<String, String>, ConfigError> {
    // Line by line, because dotenvy's own errors quote the line, token and all.
    let parse = |(line, n)| parse_line(line).map_err(|fault| ConfigError::Line(n, fault));
    text.lines().zip(1..).map(parse).flatten_ok().collect()
}

fn parse_line(line: &str) -> Result<Option<(String, String)>, &'static str> {
    let line = line.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    });
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    if line.contains('\0') {
        return Err("is in another encoding than the lines before it, so save the file as UTF-8");
    }
    let (name, value) = line.split_once('=').ok_or("has no =")?;
    let value = value.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    // dotenvy reads values as a shell does, which would refuse `Bot abc` and `C:\moo\moo.db`.
    let value = match value.trim().chars().next() {
        Some('\'') => value.trim().to_owned(),
        Some('"') => value.trim().replace('\\', r"\\").replace('$', r"\$"),
        _ => {
            let comment = [" #", "\t#"].iter().filter_map(|mark| value.find(mark)).min();
            format!("'{}'", value[..comment.unwrap_or(value.len())].trim().replace('\'', r"'\''"))
        }
    };
    let setting = dotenvy::from_read_iter(format!("{}={value}", name.trim()).as_bytes()).next();
    setting.transpose().map_err(|_| "has a name that is not plain, or an unmatched quote")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_as_editors_save_them_read_alike() {
        let clean = "# café\nA=one\nB=two\n";
        let utf16 =
            |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let files: [Vec<u8>; 6] = [
            marked.clone().into(),
            clean.replace('\n', "\r").into(),
            utf16(u16::to_le_bytes, &marked),
            utf16(u16::to_be_bytes, &marked),
            encoding_rs::WINDOWS_1252.encode(clean).0.into(),
            "\n  export A = \"one\" # first\n\tB=\u{a0}“two”  ".into(),
        ];
        let expected = HashMap::from([("A".into(), "one".into()), ("B".into(), "two".into())]);
        for file in files {
            assert_eq!(parse(&decode(&file, None).0).as_ref(), Ok(&expected), "{file:?}");
        }
    }

    #[test]
    fn values_are_taken_literally() {
        for (line, value) in [
            ("A=Bot a.b.c  # mine", "Bot a.b.c"),
            (r"A=sqlite://C:\new\moo.db", r"sqlite://C:\new\moo.db"),
            (r#"A="C:\new $HOME""#, r"C:\new $HOME"),
            ("A=o'clock#1", "o'clock#1"),
            ("A=", ""),
        ] {
            assert_eq!(parse(line).unwrap()["A"], value);
        }
    }

    #[test]
    fn a_bad_line_is_named_by_its_number_alone() {
        for line in ["a.secret.token", "A=\"a.secret.token", "A B=a.secret.token"] {
            let message = parse(&format!("\n{line}")).unwrap_err().to_string();
            assert!(message.starts_with("line 2 ") && !message.contains("secret"), "{message}");
        }
    }

    #[test]
    fn saving_keeps_the_other_lines() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".env");
        fs::write(&path, "# mine\r\nA=\r\nB=two").unwrap();
        set(&path, "A", "one").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\nB=two\nA=one\n");
    }
}
