//! Reading with a bound, so that no line or file can fill the memory.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use crate::games::notation::LONGEST_LINE;

/// A line without its ending, or `None` at the end of input. An over-long line is cut just past the limit.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    const MOST_BYTES: u64 = 4 * LONGEST_LINE as u64 + 4;
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == MOST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(
        String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\r', '\n'])
            .to_owned(),
    ))
}

/// A file's bytes, up to one past `limit` so that the caller can tell that it is too long.
pub(super) fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
