//! A library to preload into the bot. In place of each sync it runs the shell script in `ON_SYNC`,
//! with the synced file as `$0`.

use std::process::{Command, id};

#[unsafe(no_mangle)]
pub extern "C" fn fsync(descriptor: i32) -> i32 {
    let script = std::env::var("ON_SYNC").unwrap_or_default();
    let file = format!("/proc/{}/fd/{descriptor}", id());
    let status = Command::new("/bin/sh").args(["-c", &script, &file]).status();
    if status.is_ok_and(|status| status.success()) { 0 } else { -1 }
}

#[unsafe(no_mangle)]
pub extern "C" fn fdatasync(descriptor: i32) -> i32 {
    fsync(descriptor)
}
