//! Holds a reply to Discord's limits.

use std::sync::OnceLock;

use serde_json::json;

use crate::common::RequestId;
use crate::demo::limits::{check_callback, check_message};
use crate::discord::render::{ApplicationIds, FormStyle, message, modal};
use crate::protocol::{Reply, Response};

pub fn assert_fits(reply: &Reply) {
    let mut screens = Vec::from_iter(reply.follow_up.iter().map(|follow_up| &follow_up.0));
    match &reply.response {
        Response::Post(screen, _) | Response::Refuse(screen) | Response::Edit(screen) => {
            screens.push(screen)
        }
        Response::Choices(names) => {
            let choices = Vec::from_iter(names.iter().map(|name| json!({ "name": name })));
            check_callback(&json!({ "type": 8, "data": { "choices": choices } })).unwrap();
        }
        Response::Form(form) => {
            check_callback(&modal(form, RequestId(i64::MAX), FormStyle::Label)).unwrap()
        }
    }
    let ids = ApplicationIds { application: u64::MAX.into(), moo_command: OnceLock::new() };
    ids.moo_command.get_or_init(|| u64::MAX.into());
    for screen in screens {
        let message = json!(message(screen, &ids));
        check_message(&message).unwrap();
        assert!(!message["embeds"][0]["title"].as_str().unwrap_or_default().contains('\\'));
        assert_eq!(message["allowed_mentions"]["parse"], json!([]));
        assert_eq!(
            message["allowed_mentions"]["users"].as_array().unwrap().len(),
            screen.pings.len()
        );
    }
}
