//! Looks up what to say. Each file in `locales/` is a language.

use std::collections::HashMap;
use std::iter::repeat;
use std::sync::{LazyLock, OnceLock};

use derive_where::derive_where;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| FILES.files().filter_map(Language::new).collect());

/// Every file has each message in the same section.
static SECTION_OF: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let keys = |text: &'static str| text.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let sections = Wording::english().0.sections.iter().enumerate();
    sections.flat_map(|(index, (text, _))| keys(text).zip(repeat(index))).collect()
});

#[derive_where(PartialEq, Eq)]
struct Language {
    tag: &'static str,
    /// Parsed, a file takes ten times its size, and most languages are needed only for the commands.
    /// So a section is parsed when it is first used.
    #[derive_where(skip)]
    sections: Vec<(&'static str, OnceLock<FluentBundle<FluentResource>>)>,
}

impl Language {
    fn new(file: &'static File<'static>) -> Option<Self> {
        let tag = file.path().to_str()?.strip_suffix(".ftl")?;
        let sections = file.contents_utf8()?.split("\n##").map(|text| (text, OnceLock::new()));
        Some(Self { tag, sections: sections.collect() })
    }

    fn bundle_for(&self, key: &str) -> &FluentBundle<FluentResource> {
        let (text, bundle) = &self.sections[SECTION_OF.get(key).copied().unwrap_or_default()];
        bundle.get_or_init(|| {
            let resource = FluentResource::try_new(format!("#{text}")).expect("the file parses");
            let tag = self.tag.parse().expect("the file is named by a language tag");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // Isolation marks would split codes and markdown. Names get theirs from `view::text`.
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).expect("the file names each message once");
            bundle
        })
    }
}

/// The messages of one language.
#[derive(Clone, Copy, derive_more::Debug, SmartDefault, PartialEq, Eq, Serialize, Deserialize)]
#[debug("{}", self.tag())]
#[serde(into = "String", try_from = "String")]
pub struct Wording(#[default(Wording::english().0)] &'static Language);

impl Wording {
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    pub fn english() -> Self {
        Self::find("en").expect("locales/en.ftl exists")
    }

    /// The most specific language that covers a locale, as `es` covers `es-419`.
    pub fn find(locale: &str) -> Option<Self> {
        let covers = |wording: &Self| {
            locale
                .strip_prefix(wording.tag())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        Self::all().filter(covers).max_by_key(|wording| wording.tag().len())
    }

    pub fn for_locale(locale: &str) -> Self {
        Self::find(locale).unwrap_or_else(Self::english)
    }

    pub fn of_system() -> Self {
        // macOS names the script too, as in zh-Hant-TW.
        let locale = sys_locale::get_locale().unwrap_or_default();
        Self::for_locale(&locale.split('-').filter(|part| part.len() != 4).join("-"))
    }

    /// The name of every message.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        SECTION_OF.keys().copied()
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// Prefer [`say!`]. A missing message or variable fails tests, and shows its name to players.
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let bundle = self.0.bundle_for(key);
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?} {key}: {errors:?}");
        text.unwrap_or(key.into()).into_owned()
    }
}

impl From<Wording> for String {
    fn from(wording: Wording) -> Self {
        wording.tag().to_owned()
    }
}

impl TryFrom<String> for Wording {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        Self::find(&tag).ok_or(tag)
    }
}

/// `say!(wording, "bulls", count = 2)` is "2 bulls". `count` alone stands for `count = count`.
/// An icon may come first, as in `say!("🔥", wording, "card-streak", days)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($icon:literal, $($rest:tt)*) => { format!("{} {}", $icon, say!($($rest)*)) };
    ($wording:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $wording.format($key, &fluent_bundle::FluentArgs::from_iter::<
            [(&str, fluent_bundle::FluentValue<'_>); _]
        >([$((stringify!($name), say!(@value $name $($value)?).into())),*]))
    };
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::*;

    fn sources(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    /// Each message's variables, and the commands and options that it quotes.
    fn outline(wording: Wording) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        let source = FILES.get_file(format!("{}.ftl", wording.tag())).unwrap().contents_utf8();
        for line in
            source.unwrap().lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
            }
            let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '_';
            // One language needs a plural or a gender where another does not.
            let is_grammar = |rest: &&str| {
                ["count ->", "row_count ->", "shared_count ->", "kind ->"]
                    .iter()
                    .any(|choice| rest.starts_with(choice))
            };
            let variables = line
                .split('$')
                .skip(1)
                .filter(|rest| !is_grammar(rest))
                .map(|rest| rest.split(is_end).next().unwrap());
            let quoted = line.split('`').skip(1).step_by(2).filter(|code| !code.contains('$'));
            messages.entry(key).or_default().extend(variables.chain(quoted));
        }
        messages.remove("");
        messages
    }

    #[test]
    fn a_message_quotes_only_others_of_its_section() {
        for (text, _) in Wording::all().flat_map(|wording| &wording.0.sections) {
            let quoted = text.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0));
            for key in quoted.filter(|key| SECTION_OF.contains_key(key)) {
                assert!(text.contains(&format!("\n{key} =")), "{key}");
            }
        }
    }

    #[test]
    fn every_message_is_used() {
        use strum::VariantNames;
        let derived = [
            crate::protocol::Refusal::VARIANTS,
            crate::modes::MoveError::VARIANTS,
            crate::modes::ContestError::VARIANTS,
            crate::guild::word_lists::Skip::VARIANTS,
        ];
        let code =
            sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) + &format!("{derived:?}");
        let keys = outline(Wording::english()).into_keys();
        let unused: Vec<_> = keys.filter(|key| !code.contains(&format!("\"{key}\""))).collect();
        assert_eq!(unused, [""; 0]);
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = outline(Wording::english());
        for wording in Wording::all() {
            let theirs = outline(wording);
            for key in english.keys().chain(theirs.keys()) {
                assert_eq!(theirs.get(key), english.get(key), "{key} in {wording:?}");
                assert!(wording.0.bundle_for(key).has_message(key), "{key} in {wording:?}");
            }
        }
    }
}
