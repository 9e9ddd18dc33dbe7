//! The screens around the daily puzzles.

mod card;
mod friends;
mod offers;
mod screens;
mod standings;

pub use card::{card, own_day};
pub use friends::{FRIENDS_PER_PAGE, FriendsGame, finish_first, friends, friends_button};
pub use offers::{offer_post, offer_reminder, reminder};
pub use screens::*;
pub use standings::standings;
