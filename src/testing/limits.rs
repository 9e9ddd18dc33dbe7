//! Holds a reply to Discord's limits, both before and after the tiles are uploaded.

use std::sync::{LazyLock, OnceLock};

use serde_json::json;

use crate::common::RequestId;
use crate::demo::limits::{check_callback, check_message};
use crate::discord::emojis::Emojis;
use crate::discord::render::{ApplicationIds, FormStyle, message, modal};
use crate::protocol::drawing::{MAX_STYLED_PIECES, styled_pieces};
use crate::protocol::{Reply, Response};

pub static IDS: LazyLock<[ApplicationIds; 2]> = LazyLock::new(|| {
    [Emojis::default(), Emojis::all()].map(|emojis| {
        let ids =
            ApplicationIds { application: u64::MAX.into(), moo_command: OnceLock::new(), emojis };
        ids.moo_command.get_or_init(|| u64::MAX.into());
        ids
    })
});

pub fn assert_fits(reply: &Reply) {
    IDS.iter().for_each(|ids| assert_fits_with(reply, ids));
}

fn assert_is_shown_whole(text: &serde_json::Value) {
    let text = text.as_str().unwrap_or_default();
    assert!(styled_pieces(text) <= MAX_STYLED_PIECES, "too many styled pieces in:\n{text}");
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

fn assert_fits_with(reply: &Reply, ids: &ApplicationIds) {
    let mut screens = Vec::from_iter(reply.follow_up.iter().map(|follow_up| &follow_up.0));
    screens.extend(reply.aside.as_deref());
    match &reply.response {
        Response::Post(screen, _) | Response::Refuse(screen) | Response::Edit(screen) => {
            screens.push(screen)
        }
        Response::Choices(names) => {
            let choices = Vec::from_iter(names.iter().map(|name| json!({ "name": name })));
            check_callback(&json!({ "type": 8, "data": { "choices": choices } })).unwrap();
        }
        Response::Form(form) => {
            let form = modal(form, RequestId(i64::MAX), FormStyle::Label, ids);
            assert_is_shown_whole(&form["data"]["components"][0]["content"]);
            check_callback(&form).unwrap();
        }
    }
    for screen in screens {
        let message = json!(message(screen, ids));
        assert_is_shown_whole(&message["content"]);
        assert_is_shown_whole(&message["embeds"][0]["description"]);
        check_message(&message).unwrap();
        assert!(!message["embeds"][0]["title"].as_str().unwrap_or_default().contains('\\'));
        assert_eq!(message["allowed_mentions"]["parse"], json!([]));
        assert_eq!(
            message["allowed_mentions"]["users"].as_array().unwrap().len(),
            screen.pings.len()
        );
    }
}
