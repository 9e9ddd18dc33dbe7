//! What passes between the Discord adapter and the service: a [`Request`] goes in, and a [`Reply`]
//! comes out.

mod action;
mod address;
mod admin;
pub mod drawing;
mod gateway;
mod outgoing_call;
mod player_settings;
mod refusal;
mod reply;
mod request;
mod screen;

pub use action::{
    Action, ActionClass, Completion, ContestStep, HelpPage, KeypadStep, NewGame, NotesPage,
    NotesStep, NotesTool, Opponent, StatsPage, Target,
};
pub use address::{BoardAddress, BoardToken, LiveBoard};
pub use admin::{AdminAction, Change, CupCommand, LoggedChange, NewCup, PostChange, Setting};
pub use gateway::Gateway;
pub use outgoing_call::{CallError, CallResult, OutgoingCall};
pub use player_settings::{PlayerSetting, PlayerSettings, Reminder, Switch};
pub use refusal::{GameOver, Refusal};
pub use reply::{Audience, BoardChange, Reply, Response};
pub use request::{Request, Role, Source};
pub use screen::{
    Button, ChannelMenu, Embed, File, Form, Gallery, Menu, MenuChoice, Portrait, Screen, Style,
    Tone,
};
