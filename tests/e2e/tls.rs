//! Both ways to Discord speak TLS. A handshake that gets as far as the issuer proves it.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::bot::{Bot, MOO, assert_outcome, outcome};

async fn self_signed_server() -> SocketAddr {
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(own.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "ring has no post-quantum algorithms, and this needs none")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(ring)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.into()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            acceptor.accept(stream).await.ok();
        }
    });
    address
}

#[tokio::test]
async fn rest_speaks_https() {
    let (bot, url) = (Bot::stopped().await, format!("https://{}", self_signed_server().await));
    assert_outcome(
        outcome(bot.command(MOO).env("DISCORD_API_URL", url)).await,
        69,
        "UnknownIssuer",
    );
}

#[tokio::test]
async fn the_gateway_speaks_wss_and_a_bad_certificate_is_named() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().gateway_url = format!("wss://{}/", self_signed_server().await);
    assert_outcome(bot.run(&["doctor"]).await, 1, "UnknownIssuer");
    bot.spawn(&mut bot.command(MOO));
    bot.until_logged("UnknownIssuer").await;
    assert!(bot.log().contains("clock"));
}
