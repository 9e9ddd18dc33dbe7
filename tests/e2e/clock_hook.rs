//! A library to preload into the bot. Its steady clock runs ahead by as many seconds as the file
//! `skipped` has bytes.

use std::ffi::{c_int, c_long, c_void};

const CLOCK_MONOTONIC: c_int = 1;
const RTLD_NEXT: *mut c_void = -1_isize as _;

unsafe extern "C" {
    fn dlsym(library: *mut c_void, name: *const std::ffi::c_char) -> *mut c_void;
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn clock_gettime(clock: c_int, seconds: *mut c_long) -> c_int {
    unsafe {
        let real: extern "C" fn(c_int, *mut c_long) -> c_int =
            std::mem::transmute(dlsym(RTLD_NEXT, c"clock_gettime".as_ptr()));
        let status = real(clock, seconds);
        if clock == CLOCK_MONOTONIC {
            *seconds += std::fs::metadata("skipped").map_or(0, |file| file.len() as c_long);
        }
        status
    }
}
