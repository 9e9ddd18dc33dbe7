//! The id of a button or a form is its action, as JSON. One that this release cannot read gets a
//! private answer, and changes nothing.

use crate::common::RequestId;
use crate::protocol::Action;

const MAX_CHARS: usize = 100;
/// Follows each id on a card that only a press can bring up to date.
pub const CARD_MARK: &str = "~card";

pub fn print(action: &Action) -> String {
    serde_json::to_string(action).expect("an action that serde skips is on no button")
}

/// Phones cache a form by its id, and could show an earlier one. So each opening adds its own mark.
pub fn print_form(action: &Action, opened_by: RequestId) -> String {
    let id = print(action);
    let mark = format!("{:x}", opened_by.0);
    let room = MAX_CHARS.saturating_sub(id.chars().count());
    format!("{id}{}", &mark[mark.len().saturating_sub(room)..])
}

/// Reads the action, and leaves any mark after it.
pub fn parse(id: &str) -> Option<Action> {
    serde_json::Deserializer::from_str(id).into_iter().next()?.ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Day;
    use crate::testing::every_button;

    #[test]
    fn the_longest_id_of_every_button_fits_and_is_read_back() {
        for action in every_button(i64::MAX, Day(99_999)) {
            let [id, form] = [print(&action), print_form(&action, RequestId(i64::MAX))];
            assert!(id.chars().count() < MAX_CHARS && form.chars().count() <= MAX_CHARS, "{id}");
            assert_ne!(form, print_form(&action, RequestId(i64::MAX - 1)));
            assert_eq!([parse(&id), parse(&form)], [Some(action.clone()), Some(action)]);
        }
    }

    #[test]
    fn other_ids_are_unknown() {
        for id in [
            "",
            "guess:7",
            "privacy:delete",
            r#""Unknown""#,
            r#"{"Page":[7,-1]}"#,
            r#"{"Scored":"40123"}"#,
            r#"{"Scored":"4é"}"#,
        ] {
            assert_eq!(parse(id), None, "{id}");
        }
    }
}
