//! Has glibc give back the memory that decoding pictures and sounds leaves behind.

use std::{ffi::c_int, time::Duration};

use bevy::{prelude::*, time::common_conditions::once_after_real_delay};

// SAFETY: these are glibc's signatures, and they take any numbers.
unsafe extern "C" {
    safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    safe fn malloc_trim(kept: usize) -> c_int;
}

const M_MMAP_THRESHOLD: c_int = -3;

/// By then all that the launch has loaded is in use or freed.
const LAUNCH_OVER: Duration = Duration::from_secs(3);

/// Comes before the engine's plugins.
pub(super) fn plugin(app: &mut App) {
    // Unless this is fixed, freeing one large picture makes glibc keep the memory of all later ones.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    let trim = || _ = malloc_trim(0);
    app.add_systems(Last, trim.run_if(once_after_real_delay(LAUNCH_OVER)));
}
