//! Text files as people really save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::doc::words::quote;
use crate::error::{Result, refuse};

const REMEDY: &str = "Save it again as UTF-8.";

pub(crate) struct Decoded {
    /// Every line ends in a line feed.
    pub text: String,
    /// A warning, where the encoding is a guess that may have changed some letters.
    pub doubt: Option<String>,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded> {
    let (encoding, is_sure) = match bytes {
        _ if Encoding::for_bom(bytes).is_some() => (UTF_8, true),
        // Format 1 allows UTF-16 without a byte-order mark.
        [0, ..] => (UTF_16BE, true),
        [_, 0, ..] => (UTF_16LE, true),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, true),
        _ => old_encoding(bytes),
    };
    let (text, _, has_errors) = encoding.decode(bytes);
    if has_errors || text.contains('\0') {
        refuse!("This is not a text file. {REMEDY}");
    }
    let is_western = |letter: char| matches!(letter, 'À'..='ÿ' | '–'..='…');
    if encoding.is_single_byte()
        && bytes
            .utf8_chunks()
            .any(|chunk| chunk.valid().contains(is_western))
    {
        refuse!(
            "This file mixes UTF-8 with another encoding, so some letters would be misread. {REMEDY}"
        );
    }
    let sample = || {
        text.split([' ', ',', ';', '\t', '\r', '\n'])
            .find(|word| !word.is_ascii())
    };
    let doubt = (!is_sure).then(sample).flatten().map(|word| {
        format!("This file is in an old encoding, which was taken to be {}. If {} is not right, save it again as UTF-8.", encoding.name(), quote(word))
    });
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    Ok(Decoded { text, doubt })
}

/// The detector does not know Mac Roman, whose accents are where Windows-1252 has rare letters and an opening quote.
fn looks_like_mac(pair: &[u8]) -> bool {
    pair[0].is_ascii_alphabetic() && matches!(pair[1], 0x86..=0x91 | 0x98..=0x9b | 0x9f)
}

/// The likeliest encoding, and whether it is plainly Windows-1252.
fn old_encoding(bytes: &[u8]) -> (&'static Encoding, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // Format 1 allows Windows-1252, and on a few accents alone the detector turns "Hélène" and "£5" into Czech or Polish.
    let western: Vec<char> = WINDOWS_1252.decode(bytes).0.chars().collect();
    let is_usual = |(at, other): (usize, char)| {
        let is_in_word = western[at.saturating_sub(1)..]
            .iter()
            .take(3)
            .any(char::is_ascii_lowercase);
        other == western[at]
            || "àèêëîïùûñÀÈÊ²".contains(western[at])
            || !(is_in_word || western[at].is_alphabetic())
    };
    let could_be_western =
        detector.guess(Some(b"uk"), Utf8Detection::Deny) == WINDOWS_1252 && guess.is_single_byte();
    let is_western = could_be_western && guess.decode(bytes).0.chars().enumerate().all(is_usual);
    (
        if is_western { WINDOWS_1252 } else { guess },
        guess == WINDOWS_1252 && !bytes.windows(2).any(looks_like_mac),
    )
}
