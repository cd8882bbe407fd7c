//! Text files as people really save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::solver::{Result, refuse};

/// Reads UTF-8, UTF-16 or Windows-1252, and makes every line end in a line feed.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    const REMEDY: &str = "Save it again as UTF-8.";
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (encoding, mark) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None if bytes.contains(&0) => (if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE }, 0),
        None if std::str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        None if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => {
            refuse!("This file mixes UTF-8 with another encoding, so some letters would be misread. {REMEDY}")
        }
        // Western text has few accents in a row. Long runs of them are another script in its own code page.
        None if bytes.split(u8::is_ascii).any(|run| run.len() > 3) => {
            refuse!(
                "This file is in an old encoding that is not Western European, so its letters would be misread. {REMEDY}"
            )
        }
        None => (WINDOWS_1252, 0),
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let is_guess = mark == 0 && encoding != UTF_8 && encoding != WINDOWS_1252;
    match text.filter(|text| !text.contains('\0') && (!is_guess || zeros(0) + zeros(1) > bytes.len() / 20)) {
        Some(text) => Ok(text
            .trim_start_matches('\u{feff}')
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")),
        None => refuse!("This is not a text file in UTF-8, UTF-16 or Windows-1252. {REMEDY}"),
    }
}
