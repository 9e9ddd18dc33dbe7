//! Files that outlast a power cut.

use std::fs::File;
use std::io;
use std::path::Path;

/// A file that was made or renamed keeps its name only once its folder is synced.
pub fn sync_folder_of(file: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and needs no such sync.
    if cfg!(unix) {
        File::open(std::path::absolute(file)?.with_file_name(""))?.sync_all()?;
    }
    Ok(())
}
