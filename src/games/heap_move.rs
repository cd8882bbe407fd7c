//! Reads a move on heaps as people type it: first as words, then against the position.

use super::MoveError::{self, Ambiguous, Illegal, Unreadable};
use super::Played;
use super::notation::{self, tidy, tokens};
use crate::doc::words::{count, label, list, read_label, read_number, read_ordinal};
use crate::solver::Position;

type Read<T> = Result<T, MoveError>;

const FILLER: &[&str] = &[
    "ll", "will", "would", "take", "remove", "pick", "up", "away", "stone", "stones", "match", "matches",
    "flag", "flags", "counter", "counters", "coin", "coins", "please", "go", "them", "move", "out", ":", "!",
];
const HEAP: &[&str] = &["heap", "pile", "row"];

/// What a typed move asks for, before the game says whether it is allowed.
pub(super) enum Attempt {
    Take { heap: usize, amount: u64 },
    Leave(Vec<u64>),
}

/// The words of a move that carry meaning.
pub(super) fn words(text: &str) -> Read<Vec<String>> {
    notation::refuse_thousands(text).map_err(|error| Ambiguous(error.0))?;
    let mut words = tokens(&tidy(text));
    // "I" may open a sentence, and is also the ninth heap.
    let opens_sentence = matches!(words.as_slice(), [i, verb, ..] if i == "i" && verb.chars().all(char::is_alphabetic) && read_number(verb).is_none());
    words.drain(..usize::from(opens_sentence));
    words.retain(|word| !FILLER.contains(&word.as_str()));
    for word in words.iter().filter(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        notation::read_count(word)?;
    }
    Ok(words)
}

/// Reads a move with `read`, and holds it to any "leaving …" that follows it.
pub(super) fn with_leaving(text: &str, read: impl Fn(&[&str]) -> Played) -> Played {
    let words = words(text)?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let Some(at) = words.iter().position(|&word| word == "leaving").filter(|&at| at > 0) else {
        return read(&words);
    };
    let played = read(&words[..at])?;
    let agrees = match &words[at + 1..] {
        ["nothing"] => played.total() == 0,
        said => Position::Heaps(numbers(said)?).sorted() == played.sorted(),
    };
    if agrees {
        Ok(played)
    } else {
        Err(Ambiguous(format!("That move would leave {played}. Which did you mean?")))
    }
}

pub(super) fn gives_amount(position: &Position, text: &str) -> bool {
    let words = words(text).unwrap_or_default();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_take =
        !position.heaps().is_empty() && matches!(attempt(position.heaps(), &words), Ok(Attempt::Take { .. }));
    is_take && !words.contains(&"all")
}

pub(super) fn numbers(words: &[&str]) -> Read<Vec<u64>> {
    let numbers = words.iter().filter(|&&word| word != "and").map(|word| read_number(word));
    numbers.collect::<Option<Vec<u64>>>().filter(|numbers| !numbers.is_empty()).ok_or(Unreadable)
}

pub(super) fn attempt(heaps: &[u64], words: &[&str]) -> Read<Attempt> {
    let take = |amount: &str, source: &[&str]| {
        let amount = if amount == "all" { None } else { Some(read_number(amount).ok_or(Unreadable)?) };
        let heap = heap(heaps, source)?;
        Ok(Attempt::Take { heap, amount: amount.unwrap_or(heaps[heap]) })
    };
    match words {
        ["-", amount, ..] | [_, "-", amount]
            if read_number(amount).is_some() && read_number(words[0]).is_none() =>
        {
            Err(Illegal("You cannot take a negative number.".to_owned()))
        }
        ["leave" | "leaving", "nothing"] => Ok(Attempt::Leave(vec![0; heaps.len()])),
        ["leave" | "leaving", left, "in" | "on", source @ ..] => {
            let mut after = heaps.to_vec();
            after[heap(heaps, source)?] = read_number(left).ok_or(Unreadable)?;
            Ok(Attempt::Leave(after))
        }
        ["leave" | "leaving" | "to", left @ ..] => numbers(left).map(Attempt::Leave),
        [amount] | [amount @ "all", "of"] => take(amount, &[]),
        ["all", amount] if heaps.len() == 1 => take(amount, &[]),
        [amount, "from" | "off" | "of" | "in", source @ ..]
            if *amount == "all" || read_number(amount).is_some() =>
        {
            take(amount, source)
        }
        _ if numbers(words).is_ok_and(|numbers| numbers.len() == heaps.len()) => {
            numbers(words).map(Attempt::Leave)
        }
        _ if numbers(words).is_ok() => Err(Unreadable),
        [amount, source @ ..] if read_number(amount).is_some() => take(amount, source),
        ["from", source @ .., amount] | [source @ .., amount] => take(amount, source),
        [] => Err(Unreadable),
    }
}

/// The heap that `words` name: by label, by place, or by size.
pub(super) fn heap(heaps: &[u64], words: &[&str]) -> Read<usize> {
    let said_heap = words.first().is_some_and(|word| HEAP.contains(word))
        || words.get(1).is_some_and(|word| HEAP.contains(word));
    let said_size =
        words.contains(&"of") || words.contains(&"with") || (words.contains(&"the") && !said_heap);
    let mut names = words.iter().filter(|word| !HEAP.contains(word) && !["the", "of", "with"].contains(word));
    let name = match (names.next(), names.next()) {
        (None, _) if heaps.len() == 1 => return Ok(0),
        (None, _) => return Err(Ambiguous("From which heap? Add its letter, as in `from B`.".to_owned())),
        (Some(&name), None) => name,
        (Some(_), Some(_)) => return Err(Unreadable),
    };
    let missing = || {
        let there = if heaps.len() == 1 {
            "There is only one.".to_owned()
        } else {
            format!("They run from A to {}.", label(heaps.len() - 1))
        };
        Illegal(format!("There is no such heap. {there}"))
    };
    let Some(number) = read_number(name) else {
        let place = read_ordinal(name).map(|place| place as usize - 1);
        let place = place.or((name == "last").then(|| heaps.len() - 1));
        let labelled = read_label(name).filter(|&index| name.len() == 1 || index < heaps.len());
        let index = place.or(labelled).ok_or(Unreadable)?;
        return if index < heaps.len() { Ok(index) } else { Err(missing()) };
    };
    let by_place =
        usize::try_from(number).ok().and_then(|n| n.checked_sub(1)).filter(|&index| index < heaps.len());
    let by_size = heaps.iter().position(|&size| size == number);
    match (by_place, by_size) {
        (_, size) if said_size => size.ok_or_else(missing),
        (place, _) if said_heap => place.ok_or_else(missing),
        (Some(place), Some(size)) if heaps[place] != number => Err(Ambiguous(format!(
            "Do you mean heap number {number}, which is {}, or the heap of {number}, which is {}? Use the letter.",
            label(place),
            label(size)
        ))),
        (place, size) => place.or(size).ok_or_else(missing),
    }
}

/// The one heap that shrinks to leave `left`, and by how much. Order and empty heaps need not be kept.
fn shrunk(heaps: &[u64], left: &[u64]) -> Read<(usize, u64)> {
    let changed: Vec<usize> =
        (0..heaps.len()).filter(|&index| left.get(index) != Some(&heaps[index])).collect();
    if let (&[heap], true) = (changed.as_slice(), left.len() == heaps.len()) {
        let amount = heaps[heap].checked_sub(left[heap]);
        return amount
            .map(|amount| (heap, amount))
            .ok_or_else(|| Illegal("Stones cannot be added.".to_owned()));
    }
    let mut unmatched: Vec<u64> = left.iter().copied().filter(|&size| size > 0).collect();
    let mut is_gone = |heap: &usize| {
        let found = unmatched.iter().position(|&size| size == heaps[*heap]);
        found.map(|index| unmatched.swap_remove(index)).is_none() && heaps[*heap] > 0
    };
    let gone: Vec<usize> = (0..heaps.len()).filter(&mut is_gone).collect();
    match (gone.as_slice(), unmatched.as_slice()) {
        ([], []) => Ok((0, 0)),
        (&[heap], []) => Ok((heap, heaps[heap])),
        (&[heap], &[size]) if size < heaps[heap] => Ok((heap, heaps[heap] - size)),
        _ => Err(Illegal("One move cannot leave that. A move takes from one heap only.".to_owned())),
    }
}

/// Plays an attempt on one heap. `allowed` refuses an amount that the game does not permit.
pub(super) fn play(position: &Position, attempt: Attempt, allowed: impl Fn(u64) -> Read<()>) -> Played {
    let heaps = position.heaps();
    let (heap, amount) = match attempt {
        Attempt::Take { heap, amount } => (heap, amount),
        Attempt::Leave(left) => shrunk(heaps, &left)?,
    };
    if amount == 0 {
        return Err(Illegal("A move must take at least one stone.".to_owned()));
    }
    allowed(amount)?;
    let name = if heaps.len() == 1 { "The pile".to_owned() } else { format!("Heap {}", label(heap)) };
    match heaps[heap].checked_sub(amount) {
        Some(left) => Ok(position.replacing(heap, &[left])),
        None if heaps[heap] == 0 => {
            let others = (0..heaps.len()).filter(|&other| heaps[other] > 0).take(6).map(label);
            Err(Illegal(format!("{name} is empty, so you cannot take {amount}. Try {}.", list(others, "or"))))
        }
        None => Err(Illegal(format!(
            "{name} has only {}, so you cannot take {amount}.",
            count(heaps[heap], "stone")
        ))),
    }
}

pub(super) fn read(position: &Position, text: &str, allowed: impl Fn(u64) -> Read<()>) -> Played {
    with_leaving(text, |words| play(position, attempt(position.heaps(), words)?, &allowed))
}
