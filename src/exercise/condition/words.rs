//! Brings the many wordings of a condition down to the few words of its grammar.

use crate::doc::words::{nearest, read_number};
use crate::games::notation::{refuse_thousands, tokens};
use crate::solver::{Result, refuse};

const MOST_WORDS: usize = 120;

const FILLER: &str = "the a an is are it its s that which of by has have with those they their pile piles number \
    numbers position positions stone stones size sizes total totals row rows picture in when leave leaves gives only \
    exactly than to there amount goes go going up count counting you can be ones";
const RESPELLINGS: &[(&str, &str)] = &[
    ("nim-sum", "nimsum"),
    ("nim sum", "nimsum"),
    ("and also", "also"),
    ("and so on", " etc"),
    ("...", " etc"),
    ("…", " etc"),
    ("but not", "except"),
    ("apart from", "except"),
    ("isn't", "not"),
    ("th one", "th"),
    ("divide it", "divisible"),
    ("divides by", "divisible"),
    ("be divided", "divisible"),
    ("aren't", "not"),
    ("no remainder", "remainder 0"),
    ("no winning", "0 winning"),
    ("(mod", " mod"),
    ("==", "="),
    ("≡", "="),
    ("≠", "!="),
    ("≥", ">="),
    ("≤", "<="),
    ("×", "*"),
    ("–", "-"),
    ("&&", " & "),
    ("||", " or "),
];

pub(super) fn read(text: &str, ignored: &[&str]) -> Result<Vec<String>> {
    refuse_thousands(text)?;
    let respelt = RESPELLINGS.iter().fold(text.to_lowercase(), |text, (from, to)| text.replace(from, to));
    let mut all: Vec<String> = Vec::new();
    for part in respelt.split(',').map(|part| with_multiples(tokens(part))) {
        // The comma in "7k, 7k + 2" joins as "and" does. Others part the numbers of a list.
        let starts_family = match part.as_slice() {
            [step, letter, ..] if plainest(letter) == "n" => read_number(step).is_some(),
            part => part.first().is_some_and(|word| word == "multiple"),
        };
        all.extend((starts_family && !all.is_empty()).then(|| "and".to_owned()));
        all.extend(part);
    }
    let kept = |word: &&str| FILLER.split(' ').all(|filler| filler != *word) && !ignored.contains(word);
    let words: Vec<String> =
        all.iter().map(String::as_str).filter(kept).map(|word| plainest(word).to_owned()).collect();
    if words.len() > MOST_WORDS {
        refuse!("That condition is longer than the limit of {MOST_WORDS} words.");
    }
    Ok(words)
}

/// Turns "4s", "fours" and "4 times table" into "multiple 4", and forgives the spelling of that word.
fn with_multiples(tokens: Vec<String>) -> Vec<String> {
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let (mut words, mut rest) = (Vec::new(), tokens.as_slice());
    while let Some(&word) = rest.first() {
        let singular = ["es", "s"]
            .iter()
            .filter_map(|ending| word.strip_suffix(ending))
            .find(|singular| read_number(singular) > Some(1));
        let (step, length) = match *rest {
            [step, "s", ..] if read_number(step).is_some() => (Some(step), 2),
            [step, "times", "table" | "tables", ..] => (Some(step), 3),
            _ => (singular, 1),
        };
        words.push(
            if step.is_some() || nearest(word, ["multiples"]).is_some() { "multiple" } else { word }
                .to_owned(),
        );
        words.extend(step.map(str::to_owned));
        rest = &rest[length..];
    }
    words
}

fn plainest(word: &str) -> &str {
    match word {
        "divisible" => "multiple",
        "modulo" | "%" | "divided" | "dividing" => "mod",
        "remainders" => "remainder",
        "x" | "k" | "m" => "n",
        "plus" => "+",
        "minus" => "-",
        "greater" | "bigger" | "above" | "over" => "more",
        "fewer" | "smaller" | "below" | "under" => "less",
        "equals" => "=",
        "heaps" => "heap",
        "moves" => "move",
        "wins" | "win" => "winning",
        "loses" | "lose" => "losing",
        "xor" => "nimsum",
        "worth" => "value",
        "all" | "any" | "each" | "always" => "every",
        "same" => "equal",
        "evens" => "even",
        "odds" => "odd",
        other => other,
    }
}
