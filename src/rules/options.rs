//! Rules as people ask for them, before they are checked.

use super::{Kind, Vocabulary};

/// What a player asked for, unchecked. The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub kind: Kind,
    pub length: Option<i64>,
    pub attempts: Option<i64>,
    pub repeats: Option<bool>,
    pub leading_zero: bool,
    pub hard: bool,
    /// Whether the secret dodges each guess for as long as it can.
    pub adversary: bool,
    /// `None` is Moo's own vocabulary for the kind.
    pub vocabulary: Option<Vocabulary>,
}

/// The options that someone named. The server's defaults, and then Moo's, fill in the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleOverrides {
    pub kind: Option<Kind>,
    pub length: Option<i64>,
    pub attempts: Option<i64>,
    pub repeats: Option<bool>,
    pub leading_zero: Option<bool>,
    pub hard: Option<bool>,
    pub adversary: bool,
}

impl RuleOverrides {
    /// Fills in from a server's defaults, which are for one kind of game. A player who picks the
    /// other kind gets only `hard` from them.
    pub fn or(self, usual: Self) -> Self {
        let is_alike = self.kind.is_none_or(|kind| kind == usual.kind.unwrap_or_default());
        let alike = if is_alike { usual } else { Self::default() };
        Self {
            kind: self.kind.or(usual.kind),
            length: self.length.or(alike.length),
            // A limit that suits the usual game may be impossible against the adversary.
            attempts: self.attempts.or(alike.attempts.filter(|_| !self.adversary)),
            repeats: self.repeats.or(alike.repeats),
            leading_zero: self.leading_zero.or(alike.leading_zero),
            hard: self.hard.or(usual.hard),
            adversary: self.adversary,
        }
    }

    pub fn options(self) -> Options {
        Options {
            kind: self.kind.unwrap_or_default(),
            length: self.length,
            attempts: self.attempts,
            repeats: self.repeats,
            leading_zero: self.leading_zero.unwrap_or(false),
            hard: self.hard.unwrap_or(false),
            adversary: self.adversary,
            vocabulary: None,
        }
    }
}

impl From<Options> for RuleOverrides {
    fn from(options: Options) -> Self {
        let Options { kind, length, attempts, repeats, leading_zero, hard, adversary, .. } =
            options;
        let (kind, leading_zero, hard) = (Some(kind), Some(leading_zero), Some(hard));
        Self { kind, length, attempts, repeats, leading_zero, hard, adversary }
    }
}

/// The kind and length of a secret, as far as they were named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SecretShape {
    pub kind: Option<Kind>,
    pub length: Option<i64>,
}

impl From<SecretShape> for RuleOverrides {
    fn from(SecretShape { kind, length }: SecretShape) -> Self {
        Self { kind, length, ..Self::default() }
    }
}
