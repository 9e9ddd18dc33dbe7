use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{APPLICATION, Discord, next_id};

/// What a test has the current socket do.
pub enum Order {
    Dispatch(&'static str, Value),
    Send(Value),
    Close(Option<u16>),
    /// Ends the TCP connection with no word.
    Vanish,
}

pub async fn serve(listener: TcpListener, discord: Discord) {
    loop {
        let (stream, _) = listener.accept().await.unwrap();
        tokio::spawn(converse(stream, discord.clone()));
    }
}

async fn converse(stream: TcpStream, discord: Discord) -> Option<()> {
    let hanging = discord.state().hanging_handshakes;
    if hanging > 0 {
        discord.state().hanging_handshakes -= 1;
        std::future::pending::<()>().await;
    }
    stream.set_nodelay(true).ok()?;
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let silent = discord.state().silent_sockets;
    if silent > 0 {
        discord.state().silent_sockets -= 1;
        std::future::pending::<()>().await;
    }
    let (own, mut orders) = unbounded_channel();
    let hello = Order::Send(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }));
    own.send(discord.state().closes_sockets.map_or(hello, |code| Order::Close(Some(code)))).ok()?;
    let mut sequence = 0;
    loop {
        let order = tokio::select! {
            order = orders.recv() => order?,
            frame = socket.next() => {
                let Frame::Text(text) = frame?.ok()? else { continue };
                let frame: Value = serde_json::from_str(&text).unwrap();
                sequence = frame["d"]["seq"].as_u64().unwrap_or(sequence);
                let Some(order) = respond(&discord, &frame, &own) else { continue };
                order
            }
        };
        let frame = match order {
            Order::Dispatch(name, data) => {
                sequence += 1;
                Frame::Text(json!({ "op": 0, "s": sequence, "t": name, "d": data }).to_string())
            }
            Order::Send(frame) => Frame::Text(frame.to_string()),
            Order::Close(code) => {
                Frame::Close(code.map(|code| CloseFrame { code: code.into(), reason: "".into() }))
            }
            Order::Vanish => return None,
        };
        socket.send(frame).await.ok()?;
    }
}

fn respond(discord: &Discord, frame: &Value, socket: &UnboundedSender<Order>) -> Option<Order> {
    let mut state = discord.state();
    match frame["op"].as_u64()? {
        1 => Some(Order::Send(json!({ "op": 11, "d": null }))),
        2 => {
            assert_eq!(frame["d"]["intents"], 0);
            state.identifies += 1;
            if state.drops_identifies {
                socket.send(Order::Vanish).ok()?;
                return Some(Order::Send(json!({ "op": 9, "d": false })));
            }
            state.shards.push((frame["d"]["shard"].clone(), std::time::Instant::now()));
            state.socket = Some(socket.clone());
            let ready = json!({
                "v": 10,
                "user": { "id": APPLICATION, "username": "Moo" },
                "guilds": [],
                "session_id": next_id().to_string(),
                "resume_gateway_url": state.gateway_url,
                "application": { "id": APPLICATION, "flags": 0 },
            });
            Some(Order::Dispatch("READY", ready))
        }
        6 => {
            state.resumes += 1;
            state.socket = Some(socket.clone());
            (!state.ignores_resumes).then(|| Order::Dispatch("RESUMED", json!({})))
        }
        _ => None,
    }
}
