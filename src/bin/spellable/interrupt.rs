//! What Ctrl-C and SIGTERM do: end a search and keep what it found, or clean up and exit.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use spellable::dictionary::abandon_saves_and_exit;

/// The exit status of an interrupted program, as shells report it.
pub const STATUS: u8 = 130;

/// How long an interrupted search has to print what it found.
const GRACE: Duration = Duration::from_secs(5);

static IS_WATCHED: AtomicBool = AtomicBool::new(false);
static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on, a signal removes any half-written file before the program exits.
pub fn clean_up_on_signal() {
    static INSTALLED: Once = Once::new();
    let handle = || {
        if HAS_COME.swap(true, Ordering::Relaxed) || !IS_WATCHED.load(Ordering::Relaxed) {
            abandon_saves_and_exit(STATUS.into());
        }
        // The search may be stuck on a full pipe.
        std::thread::spawn(|| {
            std::thread::sleep(GRACE);
            abandon_saves_and_exit(STATUS.into());
        });
    };
    // Without a handler, a signal still ends the program.
    INSTALLED.call_once(|| _ = ctrlc::set_handler(handle));
}

/// From now on, the first signal is left for the caller to notice with [`has_come`].
pub fn watch() {
    IS_WATCHED.store(true, Ordering::Relaxed);
    clean_up_on_signal();
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
