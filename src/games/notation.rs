//! The spelling that all games share: tidy text, words, numbers and lists of heaps.

use crate::doc::words::{self, quote};
use crate::solver::{Result, refuse};

pub(crate) const MOST_HEAPS: usize = 1000;
pub(crate) const LONGEST_LINE: usize = 100_000;

/// Lower case, single spaces, no brackets, and one spelling for each of `1-3`, `1..3`, `1 - 3` and `1–3`.
pub(crate) fn tidy(text: &str) -> String {
    let lower = text.to_lowercase().replace("..=", "-").replace("..", "-");
    let plain = lower.replace(['–', '—', '−'], "-").replace(['(', ')', '[', ']', '{', '}'], " ");
    let spaced = words::join(plain.split_whitespace(), " ");
    spaced.replace(" - ", "-").replace("- ", "-")
}

/// Runs of letters, runs of digits and single signs. Commas and full stops only separate.
pub(crate) fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars().flat_map(char::to_lowercase) {
        let continues = (c.is_alphabetic() && previous.is_alphabetic())
            || (c.is_ascii_digit() && previous.is_ascii_digit());
        match tokens.last_mut() {
            Some(token) if continues => token.push(c),
            _ if c.is_whitespace() || ",.`\"'‘’“”?".contains(c) => {}
            _ => tokens.push(c.to_string()),
        }
        previous = c;
    }
    tokens
}

pub(crate) fn read_count(word: &str) -> Result<u64> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match words::read_number(word) {
        Some(number) => Ok(number),
        None if is_digits(word) => refuse!("{} is past the limit of {} (2^64 - 1).", quote(word), u64::MAX),
        None if word.strip_prefix('-').is_some_and(is_digits) => {
            refuse!("{} is negative. Use whole numbers from 0 up.", quote(word))
        }
        None => refuse!("{} is not a whole number.", quote(word)),
    }
}

/// `7` or `3-9`, as its two ends.
pub(crate) fn read_span(word: &str) -> Result<(u64, u64)> {
    let (low, high) = word.split_once('-').filter(|(low, _)| !low.is_empty()).unwrap_or((word, word));
    let (low, high) = (read_count(low)?, read_count(high)?);
    if low > high {
        refuse!("The range {low}-{high} runs backwards. Write {high}-{low}.");
    }
    Ok((low, high))
}

pub(crate) fn items(tidy: &str) -> impl Iterator<Item = &str> {
    tidy.split([' ', ',']).filter(|item| !item.is_empty())
}

/// Refuses `1,000`, which could be one number or two.
pub(crate) fn refuse_thousands(text: &str) -> Result<()> {
    let digits = |c: &char| c.is_ascii_digit();
    for (before, after) in text.split(',').zip(text.split(',').skip(1)) {
        let after: String = after.chars().take_while(digits).collect();
        let before = &before[before.len() - before.chars().rev().take_while(digits).count()..];
        if after.len() == 3 && !before.is_empty() {
            refuse!(
                "{} could be one number or two. Leave out the comma for one, or put a space after it for two.",
                quote(&format!("{before},{after}"))
            );
        }
    }
    Ok(())
}

pub(crate) fn read_heaps(text: &str) -> Result<Vec<u64>> {
    refuse_thousands(text)?;
    let heaps: Vec<u64> = items(&tidy(text)).map(read_count).collect::<Result<_>>()?;
    match heaps.len() {
        0 => refuse!("The position is missing. Give the size of each heap, like `3 4 5`."),
        1..=MOST_HEAPS => Ok(heaps),
        many => refuse!("That is {many} heaps, and the limit is 1,000."),
    }
}
