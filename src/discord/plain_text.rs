//! Keeps the token from crossing the internet unencrypted.

use std::net::IpAddr;

use reqwest::Url;

use super::RestError;
use super::rest_error::Result;

/// Passes an address that has TLS, or whose host is on this machine or a private network.
pub async fn require_safe_for_token(url: &str) -> Result<()> {
    let url = Url::parse(url).map_err(|_| RestError::Unreadable)?;
    if matches!(url.scheme(), "https" | "wss") {
        return Ok(());
    }
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let found = tokio::net::lookup_host((host, 0)).await;
    let mut found = found.map_err(|error| RestError::NotConnected(error.to_string()))?;
    if found.all(|address| is_private(address.ip())) { Ok(()) } else { Err(RestError::PlainText) }
}

fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        // The last range is 100.64.0.0/10, which VPNs such as Tailscale use.
        IpAddr::V4(ip) => {
            ip.is_loopback() || ip.is_private() || matches!(ip.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// None of these is connected to.
    #[tokio::test]
    async fn plain_text_is_for_private_networks_alone() {
        for (url, is_safe) in [
            ("https://192.0.2.1", true),
            ("http://localhost:3000", true),
            ("http://[::1]:3000", true),
            ("http://172.17.0.2", true),
            ("ws://100.64.0.1", true),
            ("http://[fd00::1]", true),
            ("http://192.0.2.1", false),
            ("http://127.0.0.1@192.0.2.1", false),
            ("ws://[2001:db8::1]", false),
            ("http://[::ffff:192.0.2.1]", false),
        ] {
            assert_eq!(require_safe_for_token(url).await.is_ok(), is_safe, "{url}");
        }
    }
}
