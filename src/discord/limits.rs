//! For tests: checks a response against Discord's limits, which serenity mostly does not.

use serde_json::{Value, json};
use serenity::all::CommandId;

use super::render::{ApplicationIds, FormStyle, message, modal};
use crate::common::RequestId;
use crate::protocol::{Reply, Response};

pub fn assert_fits(reply: &Reply) {
    let within = |text: &Value, limit: usize| {
        let length = text.as_str().unwrap_or_default().chars().count();
        assert!(length <= limit, "{text} is over {limit} characters");
        length
    };
    let mut screens = match reply.response.clone() {
        Response::Post(screen, _) | Response::Refuse(screen) | Response::Edit(screen) => {
            vec![screen]
        }
        Response::Choices(names) => {
            assert!(names.len() <= 25 && names.iter().all(|name| within(&json!(name), 100) > 0));
            vec![]
        }
        Response::Form(form) => {
            let modal = &modal(&form, RequestId(i64::MAX), FormStyle::Label)["data"];
            let parts = modal["components"].as_array().unwrap();
            let input = &parts[parts.len() - 1]["component"];
            within(&parts[0]["content"], 4000);
            within(&input["value"], 100);
            within(&modal["title"], 45);
            within(&modal["custom_id"], 100);
            within(&parts[parts.len() - 1]["label"], 45);
            within(&input["placeholder"], 100);
            vec![]
        }
    };
    screens.extend(reply.follow_up.iter().map(|follow_up| follow_up.0.clone()));
    let ids = ApplicationIds {
        application: u64::MAX.into(),
        moo_command: CommandId::new(u64::MAX).into(),
    };
    for screen in screens {
        let message = json!(message(&screen, &ids));
        let embed = &message["embeds"][0];
        let in_embed = within(&embed["title"], 256)
            + within(&embed["description"], 4096)
            + within(&embed["footer"]["text"], 2048);
        assert!(!embed["title"].as_str().unwrap_or_default().contains('\\'));
        assert!(in_embed <= 6000 && in_embed + within(&message["content"], 2000) > 0);
        within(&message["attachments"][0]["description"], 1024);
        assert_eq!(message["allowed_mentions"]["parse"], json!([]));
        assert_eq!(
            message["allowed_mentions"]["users"].as_array().unwrap().len(),
            screen.pings.len()
        );

        let rows = message["components"].as_array().unwrap();
        let mut ids = std::collections::HashSet::new();
        assert!(rows.len() <= 5);
        for buttons in rows.iter().map(|row| row["components"].as_array().unwrap()) {
            assert!((1..=5).contains(&buttons.len()));
            for button in buttons {
                if let Some(choices) = button["options"].as_array() {
                    assert!((1..=25).contains(&choices.len()));
                    for choice in choices {
                        assert!(within(&choice["label"], 100) > 0);
                        within(&choice["description"], 100);
                    }
                }
                within(&button["label"], 80);
                within(&button["custom_id"], 100);
                assert!(ids.insert(&button["custom_id"]), "{button} is there twice");
            }
        }
    }
}
