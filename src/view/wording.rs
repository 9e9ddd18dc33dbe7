//! Looks up what to say.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

const ENGLISH_SOURCE: &str = include_str!("../../locales/en.ftl");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(ENGLISH_SOURCE.to_owned()).expect("en.ftl parses");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Isolation marks would split codes and markdown. Names get theirs from `text::name`.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("en.ftl names each message once");
    bundle
});

/// The messages of one language.
#[derive(Clone, Copy)]
pub struct Wording(&'static FluentBundle<FluentResource>);

impl Wording {
    pub fn english() -> Self {
        Self(&ENGLISH)
    }

    /// Prefer [`say!`]. A missing message or variable fails tests, and shows its name to players.
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or(key.into()).into_owned()
    }
}

/// `say!(wording, "bulls", count = 2)` is "2 bulls".
macro_rules! say {
    ($wording:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $wording.format($key, &fluent_bundle::FluentArgs::from_iter::<
            [(&str, fluent_bundle::FluentValue<'_>); _]
        >([$((stringify!($name), $value.into())),*]))
    };
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn sources(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn every_message_is_used() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let messages = ENGLISH_SOURCE.lines().filter(|line| line.starts_with(char::is_lowercase));
        let keys = messages.map(|line| line.split(' ').next().unwrap());
        let unused: Vec<_> = keys.filter(|key| !code.contains(&format!("\"{key}\""))).collect();
        assert_eq!(unused, [""; 0]);
    }
}
