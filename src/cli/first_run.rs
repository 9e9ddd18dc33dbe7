//! Gets a token from a host who has none set.

use std::io::ErrorKind;
use std::sync::Arc;

use anstream::println;

use super::Failure;
use super::config::{Config, read_token};
use crate::common::Redacted;
use crate::discord::{Application, Rest};

const WELCOME: &str = "\
Welcome to Moo! To play on Discord it needs a bot token:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.

No token yet? Press Enter to try Moo in your browser.
";

const WITHOUT_TOKEN: &str =
    "You can come back to that with `moo demo`, or play right here with `moo play`.";

pub enum Answer {
    Token(Redacted<String>),
    Demo,
    Neither,
}

pub async fn ask_for_token(config: &Config, api_url: &Option<String>) -> Result<Answer, Failure> {
    println!("{WELCOME}");
    loop {
        let pasted = match rpassword::prompt_password("Token (not shown): ") {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Answer::Neither),
            pasted => pasted?,
        };
        if pasted.trim().is_empty() {
            println!("{WITHOUT_TOKEN}");
            return Ok(Answer::Demo);
        }
        match verify(&pasted, api_url).await {
            Ok((token, application)) => {
                config.save_token(&token)?;
                let (name, path) = (application.name, config.path().display());
                println!("That is {name}'s token. It is saved in {path}, for you alone.");
                return Ok(Answer::Token(token));
            }
            Err(failure) => println!("{failure}\n"),
        }
    }
}

async fn verify(
    pasted: &str,
    api_url: &Option<String>,
) -> Result<(Redacted<String>, Application), Failure> {
    let token = read_token(pasted)?;
    let application =
        Application::fetch(&Rest::new(&token, api_url.clone(), Arc::default()).await?).await?;
    Ok((token, application))
}
