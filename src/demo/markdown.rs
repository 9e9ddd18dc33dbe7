//! Discord's markdown as HTML.

/// Takes the place of the `<` that opens a mention, a time or an emoji, which the page fills in. An
/// escaped one stays text.
const TAG: char = '\u{e000}';

pub fn to_html(markdown: &str) -> String {
    let mut text = markdown.replace(TAG, "\u{fffd}");
    for opening in ["<@", "<#", "<t:", "</", "<:"] {
        text = text.replace(opening, &opening.replace('<', &TAG.to_string()));
    }
    let mut options = comrak::Options::default();
    options.render.hardbreaks = true;
    options.render.escape = true;
    options.extension.cjk_friendly_emphasis = true;
    options.extension.greentext = true;
    options.extension.strikethrough = true;
    options.extension.subtext = true;
    options.extension.underline = true;
    // Each line is a block, and an empty one keeps its height, as in Discord.
    let html = |line: &str| match line.trim().is_empty() {
        true => "<br>".to_owned(),
        false => comrak::markdown_to_html(line.trim_start_matches(' '), &options),
    };
    text.lines().map(html).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_stays_text() {
        let html =
            to_html("**\\<\\@7\\>** <@7> \u{e000}\\@7\\> <img src=x> [a](javascript:b)\n-# small");
        assert_eq!(html.matches(TAG).count(), 1);
        assert!(
            html.contains("<strong>&lt;@7&gt;</strong>") && html.contains("<sub>small"),
            "{html}"
        );
        assert!(!html.contains("<img") && !html.contains("javascript"), "{html}");
    }
}
