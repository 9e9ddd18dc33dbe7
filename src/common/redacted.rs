//! Keeps tokens and secrets out of logs.

/// A value that has no `Display`, and whose `Debug` output says nothing.
#[derive(Clone, Copy, PartialEq, Eq, derive_more::Debug, derive_more::Constructor)]
#[debug("<redacted>")]
pub struct Redacted<T>(T);

impl<T> Redacted<T> {
    pub fn expose(&self) -> &T {
        &self.0
    }
}
