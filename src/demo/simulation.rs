//! The people of the demo's server, and the passing of its time. The simulated ones play through the
//! service, and see only their clues.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;

use super::imitation::next_id;
use super::{CHANNEL, Demo, SERVER};
use crate::common::{BoardId, Place, Player, PlayerId, Redacted, RequestId, Wording, Zone};
use crate::modes::DailyKind::{self, Logic, Numbers, Words};
use crate::protocol::{Action, AdminAction, PostChange, Reply, Request, Role, Setting, Target};
use crate::rules::Spelling;
use crate::solver::Strength::{self, Easy, Normal};
use crate::store::StoreError;

const HOUR: Duration = Duration::from_hours(1);
const DAYS_OF_HISTORY: u32 = 14;
/// A logic puzzle is slow to compose, so the history has only the latest.
const DAYS_OF_LOGIC: u32 = 2;

pub struct Person {
    pub id: PlayerId,
    pub name: &'static str,
    pub role: Role,
    /// `None` for those who do only what the visitor has them do.
    habit: Option<Habit>,
}

#[derive(derive_more::Constructor)]
struct Habit {
    puzzles: &'static [DailyKind],
    /// In UTC.
    hour: u8,
    /// The chance that they play on any one day.
    keenness: f64,
    skill: Strength,
}

const fn person(id: i64, name: &'static str, role: Role) -> Person {
    Person { id: PlayerId(id), name, role, habit: None }
}

const fn simulated(id: i64, name: &'static str, habit: Habit) -> Person {
    Person { habit: Some(habit), ..person(id, name, Role::Member) }
}

const ADMIN: Person = person(103, "Admin", Role::Admin);

pub const PEOPLE: [Person; 7] = [
    person(101, "Visitor", Role::Member),
    person(102, "Friend", Role::Member),
    ADMIN,
    simulated(104, "Daisy (sim)", Habit::new(&[Numbers, Words], 7, 1.0, Normal)),
    simulated(105, "Clover (sim)", Habit::new(&[Words], 9, 0.9, Normal)),
    simulated(106, "Maple (sim)", Habit::new(&[Numbers, Logic], 11, 0.9, Normal)),
    simulated(107, "Bessie (sim)", Habit::new(&[Numbers], 19, 0.6, Easy)),
];

impl Demo {
    /// It ends at noon today, with the daily post turned on.
    pub(super) async fn play_history(&self) -> Result<(), StoreError> {
        let noon = Zone::UTC.at_hour(Zone::UTC.day(self.service.now()), 12);
        self.set_clock(noon - 24 * HOUR * DAYS_OF_HISTORY);
        for days_left in (0..DAYS_OF_HISTORY).rev() {
            self.pass_day(days_left < DAYS_OF_LOGIC).await?;
        }
        self.administer(AdminAction::Set(Setting::Zone(Zone::UTC.into()))).await?;
        let morning = PostChange { channel: Some(CHANNEL), hour: Some(8), ..PostChange::default() };
        self.administer(AdminAction::Post(morning)).await
    }

    /// Goes hour by hour, so that each post and reminder comes at its time.
    pub(super) async fn pass_day(&self, has_logic: bool) -> Result<(), StoreError> {
        let _alone = self.passing_time.lock().await;
        let (start, mut rng) = (self.service.now(), rand::make_rng::<StdRng>());
        for time in (1..=24).map(|hours| start + HOUR * hours) {
            self.set_clock(time.max(self.service.now()));
            self.sweep().await?;
            for person in &PEOPLE {
                let is_due = |habit: &&Habit| {
                    habit.hour == Zone::UTC.hour(time) && rng.random_bool(habit.keenness)
                };
                let Some(habit) = person.habit.as_ref().filter(is_due) else { continue };
                for &kind in habit.puzzles.iter().filter(|&&kind| has_logic || kind != Logic) {
                    self.play_daily(person, kind, habit.skill, &mut rng).await?;
                }
            }
        }
        self.sweep().await
    }

    async fn play_daily(
        &self,
        person: &Person,
        kind: DailyKind,
        skill: Strength,
        rng: &mut StdRng,
    ) -> Result<(), StoreError> {
        let open = if kind == Logic { Action::BeginLogic } else { Action::Daily(kind) };
        let mut reply = self.act(person, open).await?;
        while let Some(board) = reply.board.filter(|board| !board.is_final)
            && let BoardId::Game(game) = board.drawn.id
            && let Some(clues) = self.service.clues(game).await?
            && let Some(guess) = skill.guess(&clues, &[], rng)
        {
            let thinking = rng.random_range(if kind == Logic { 40..280 } else { 10..60 });
            self.set_clock(self.service.now() + Duration::from_secs(thinking));
            let text = guess.to_word(clues.rules()).to_string();
            reply = self.act(person, Action::Guess { target: Target::Game(game), text }).await?;
        }
        Ok(())
    }

    pub(super) async fn administer(&self, action: AdminAction) -> Result<(), StoreError> {
        self.act(&ADMIN, action.into()).await.map(drop)
    }

    /// The reply is private, and goes to no one.
    async fn act(&self, person: &Person, action: Action) -> Result<Reply, StoreError> {
        drop(self.discord());
        let request = Request {
            id: RequestId(next_id().cast_signed()),
            player: Player { id: person.id, name: person.name.to_owned() },
            role: person.role,
            place: Place { server: Some(SERVER), channel: CHANNEL },
            avatar: None,
            username: None,
            parent_channel: None,
            can_reply_publicly: true,
            bot_is_present: true,
            wording: Wording::english(),
            server_wording: None,
            token: Redacted::new("simulated".to_owned()),
            source: None,
            post_obstacles: Vec::new(),
            action,
        };
        self.service.handle(&request).await
    }
}
