//! What can be wrong with a file as a whole.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    TooLargeUnpacked,
    NotFetched,
    NotText,
    TooManyWords,
    /// Holds how many columns there are.
    NoSuchColumn(usize),
}

/// What Moo chose in reading a file, and an admin should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    Encoding(&'static str),
    /// It read only this one of several.
    Sheet(String),
}
