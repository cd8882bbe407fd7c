//! YAML's own errors, in a teacher's words.

use super::yaml::Fault;
use crate::doc::words::{quote, suggest};

const AS_A_BLOCK: &str = "Put `|` after the key's colon and the text on the lines below, indented.";

/// The value on a line, after any dash and key.
pub(super) fn value_of(line: &str) -> &str {
    let line = line.trim().trim_start_matches("- ").trim_start();
    match line.split_once(": ") {
        Some((key, value)) if key.chars().all(char::is_alphanumeric) => value.trim_start(),
        _ => line,
    }
}

/// YAML wants a plain space after a dash or a key, and a no-break space looks just like one.
fn has_glued_key(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches("- ");
    line.starts_with("-\u{a0}")
        || line.trim_start_matches(|c: char| c.is_ascii_lowercase()).starts_with(":\u{a0}")
}

/// The first line of the last `|` block before `fault`, if it is not indented under its key.
fn unindented_block(lines: &[&str], fault: usize) -> Option<usize> {
    let column = |line: &str| line.find(|c: char| c != ' ' && c != '-');
    let key = lines.get(..fault)?.iter().rposition(|line| line.trim_end().ends_with(": |"))?;
    let text = lines.get(key + 1).filter(|line| !line.trim_start().starts_with('-'))?;
    (column(text)? <= column(lines[key])?).then_some(key + 2)
}

fn without_quotations(message: &str) -> String {
    let (mut kept, mut closer, mut letters) = (String::new(), None, message.chars());
    while let Some(letter) = letters.next() {
        match (closer, letter) {
            (None, '"' | '`') => closer = Some(letter),
            (None, _) => kept.push(letter),
            (Some('"'), '\\') => drop(letters.next()),
            (Some(_), _) => closer = closer.filter(|&closer| closer != letter),
        }
    }
    kept
}

/// The line to show and what to say about it.
pub(super) fn explain(fault: &Fault, text: &str) -> (Option<usize>, String) {
    let message = fault.message.as_str();
    let lines: Vec<&str> = text.lines().collect();
    let line = fault.line.map(|line| line.min(lines.len()).max(1));
    let source = |line: Option<usize>| line.and_then(|line| lines.get(line - 1)).copied().unwrap_or_default();
    let value = value_of(source(line));
    let named: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let name = named.first().copied().unwrap_or_default();
    // The author's own words are quoted in the message, and must not be taken for the parser's.
    let unquoted = without_quotations(message);
    let has = |words: &str| unquoted.contains(words);
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).collect::<String>();
    let odd_indent = |odd: char| {
        [line, line.map(|line| line + 1)].into_iter().find(|&line| indent(source(line)).contains(odd))
    };
    let advice = if has("past the limit") {
        let start = message.find("aliases").or(message.find("brackets")).unwrap_or(0);
        format!(
            "{}. Write the lesson out plainly.",
            crate::doc::words::capital(message[start..].split(" at line").next().unwrap_or(message))
        )
    } else if has("repetition limit") || has("recursion limit") {
        "Aliases or nesting go past the limit that a lesson file may have. Write the lesson out plainly."
            .to_owned()
    } else if let Some(line) = odd_indent('\t') {
        return (line, "This line is indented with a tab, which YAML does not allow. Use spaces.".to_owned());
    } else if let Some(line) = odd_indent('\u{a0}') {
        return (line, "This line is indented with no-break spaces, as pasted text often is. Retype them as plain spaces.".to_owned());
    } else if let Some(line) =
        [line, line.map(|line| line.max(2) - 1)].into_iter().find(|&line| has_glued_key(source(line)))
    {
        return (line, "A no-break space follows the colon or dash here, as it often does in pasted text. Retype it as a plain space.".to_owned());
    } else if let Some(line) = line.and_then(|line| unindented_block(&lines, line)) {
        return (Some(line), "The text after `|` must be indented further than its key.".to_owned());
    } else if has("invalid type: sequence") && (has(".from") || has(".over")) {
        "This needs a range, like `5-20` or `3 heaps of 1-9`, and not a list.".to_owned()
    } else if has("unknown field") {
        format!("There is no key {} here. {}", quote(name), suggest(name, named.get(1..).unwrap_or_default()))
    } else if has("duplicate field") || has("duplicate entry") {
        let repeats =
            |(_, line): &(usize, &&str)| line.trim_start_matches([' ', '-']).starts_with(&format!("{name}:"));
        let second = lines.iter().enumerate().skip(line.unwrap_or(1) - 1).filter(repeats).nth(1);
        let advice = format!("The key `{name}` appears twice. Remove one, or start a new step with a dash.");
        return (second.map(|(index, _)| index + 1).or(line), advice);
    } else if has("missing field") || has("EOF while parsing") {
        format!(
            "A lesson needs a `title` and its `steps`, and {}.",
            if name.is_empty() { "this file is empty".to_owned() } else { format!("`{name}` is missing") }
        )
    } else if has("more than one document") {
        let mark = lines.iter().enumerate().skip(1).rfind(|(_, line)| line.starts_with("---"));
        return (
            mark.map(|(index, _)| index + 1),
            "This `---` starts a second document. Keep one lesson in each file.".to_owned(),
        );
    } else if has("control characters") {
        let control = lines.iter().position(|line| line.contains(|c: char| c.is_control() && c != '\t'));
        return (
            control.map(|index| index + 1),
            "This line holds an invisible control character. Retype it.".to_owned(),
        );
    } else if has("mapping values are not allowed") && (value.contains(": ") || value.ends_with(':'))
        || has("invalid type: map, expected text")
    {
        format!(
            "A colon in plain text makes YAML see a key. Put the text in straight quotes, \"like this\". Or: {AS_A_BLOCK}"
        )
    } else if let Some(first) =
        value.chars().next().filter(|first| "*`@%[{\"'>!&".contains(*first) && !has("expected a step"))
    {
        format!("YAML gives a special meaning to text that starts with {first}. {AS_A_BLOCK}")
    } else if has("expected a step") {
        "A step starts with a dash and a verb, like `- say: Hello`. The verbs are say, show, claim, ask and play.".to_owned()
    } else if has("expected a lesson") || has("expected a course") {
        "This is not a list of keys. A lesson starts like `title: My lesson`, with a space after the colon."
            .to_owned()
    } else if has("expected a sequence") {
        "This needs a list, with each item on its own line after a dash.".to_owned()
    } else if has("invalid type") {
        format!(
            "This needs {}. {AS_A_BLOCK}",
            message
                .rsplit("expected ")
                .next()
                .and_then(|rest| rest.split(" at line").next())
                .unwrap_or("text")
        )
    } else {
        format!(
            "YAML could not follow the layout here ({message}). Check that the keys of a step line up, each with a colon and a space, and that quotes are closed."
        )
    };
    (line, advice)
}
