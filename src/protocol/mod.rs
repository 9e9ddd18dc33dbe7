//! What passes between the Discord adapter and the service: a [`Request`] goes in, and a [`Reply`]
//! comes out.

mod address;
mod admin;
mod control;
mod gateway;
mod outgoing_call;
mod player_settings;
mod refusal;
mod reply;
mod request;
mod screen;

pub use address::{BoardAddress, BoardToken, LiveBoard};
pub use admin::{
    AdminAction, AdminControl, Change, CupCommand, LoggedChange, NewCup, PostOptions, Setting,
};
pub use control::{
    ContestStep, Control, CupStep, HelpPage, KeypadStep, NotesPage, NotesStep, NotesTool,
    PrivacyControl, StatsPage,
};
pub use gateway::Gateway;
pub use outgoing_call::{Call, CallError, CallResult};
pub use player_settings::{PlayerSetting, PlayerSettings, Reminder, Switch};
pub use refusal::{GameOver, Refusal};
pub use reply::{Audience, BoardChange, DrawnBoard, Placement, Reply, Response};
pub use request::{Action, Completion, NewGame, Opponent, Request, Role, Source, Target};
pub use screen::{Button, Embed, File, Form, Menu, MenuChoice, Screen, Style, Tone};
