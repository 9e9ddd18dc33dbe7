//! Fetches the file of an upload.

use reqwest::Url;

use super::interaction::Attachment;
use super::{Handler, Rest};
use crate::common::bail_if;
use crate::guild::word_lists::{FileError, MAX_BYTES};
use crate::protocol::{Action, AdminAction, Request, Role};

const HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

impl Handler {
    /// Nothing is fetched for someone whom the service will refuse.
    pub(super) async fn with_file(&self, request: &Request, file: &Attachment) -> Request {
        let mut request = request.clone();
        if let (Action::Admin(AdminAction::Upload(upload)), Role::Admin) =
            (&mut request.action, request.role)
        {
            upload.content = self.messenger.rest.download(file).await;
        }
        request
    }
}

impl Rest {
    async fn download(&self, file: &Attachment) -> Result<Vec<u8>, FileError> {
        bail_if!(file.size > MAX_BYTES, FileError::TooLarge);
        let url =
            Url::parse(&file.url).ok().filter(|url| is_discords(url, self.api_url.as_deref()));
        self.fetch(url.ok_or(FileError::NotFetched)?).await
    }

    /// It follows no redirect, gives up after ten seconds, and does not send the bot's token.
    pub(super) async fn fetch(&self, url: Url) -> Result<Vec<u8>, FileError> {
        let mut response = self.client.get(url).send().await.or(Err(FileError::NotFetched))?;
        bail_if!(!response.status().is_success(), FileError::NotFetched);
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|_| FileError::NotFetched)? {
            bytes.extend(chunk);
            bail_if!(bytes.len() > MAX_BYTES, FileError::TooLarge);
        }
        Ok(bytes)
    }
}

fn is_discords(url: &Url, api_url: Option<&str>) -> bool {
    let is_cdn = url.scheme() == "https"
        && url.port().is_none()
        && url.host_str().is_some_and(|host| HOSTS.contains(&host));
    let api = api_url.and_then(|api| Url::parse(api).ok());
    is_cdn || api.is_some_and(|api| api.origin() == url.origin())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_addresses_pass() {
        for (url, passes) in [
            ("https://cdn.discordapp.com/attachments/1/2/a.txt?ex=3", true),
            ("http://127.0.0.1:3000/files/a.txt", true),
            ("http://127.0.0.1:3001/files/a.txt", false),
            ("http://cdn.discordapp.com/a.txt", false),
            ("https://cdn.discordapp.com.example.org/a.txt", false),
            ("https://cdn.discordapp.com@example.org/a.txt", false),
        ] {
            assert_eq!(
                is_discords(&Url::parse(url).unwrap(), Some("http://127.0.0.1:3000")),
                passes,
                "{url}"
            );
        }
    }
}
