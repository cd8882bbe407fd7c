//! Seeded property tests that throw arbitrary text at every parser. `PROPTEST_CASES` makes the run longer.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::exercise::claim::{self, Topic};
use crate::exercise::{Condition, fact, guess};
use crate::games::Range;
use crate::games::{Game, Method, showcases};
use crate::publish::handout::roster;
use crate::{Course, Tutor};

const NUMBERS: &str = "0 1 2 3 4 5 7 12 30 100 1,000 -1 1-3 0-1 1-2 2-0 9-2 18446744073709551615 18446744073709551614 18446744073709551616 one two";
const MOVES: &str = "take from a b i both each leave leaving to all of the heap pin pins split into and end cut add say none empty nothing - , ; é \
    double divide by x half stair down off left game in + after";
const CHAT: &str = "i think maybe not no but so then because if it is its sorry mean wait try show what the a b first second you win \
    lose take from to make leave middle last 3rd xor = ^ ( ) , . ... ? idk yes w l safe hundred twenty heaps of pins both";
const GAMES: &str = "misere nim take up to exactly squares race by wythoff hackenbush kayles dawson octal 0.07 4.0 0.8 0. .. – , ( ) é";
const RULES: &str = "or or or , up to half last except primes powers of multiples other divisors any from heaps both until times twice \
    split unequal divide by double add take all same as rounded up less than between and + nim slide moore ... loses";
const CONDITIONS: &str = "multiple of mod % = != n k + - * ( ) not and or except also remainder divided even odd losing winning value nim-sum every some heap heaps equal moves more less than at least most is are has to wins exactly when this squares primes cubes power fibonacci difference after ^ ... ,";
const FACTS: &str = "winning move moves from value values of groups binary losing positions in rule outcome nim-sum heaps stalks trees pictures edges coins on after +";

static SHOWCASES: LazyLock<Vec<(Game, &str)>> = LazyLock::new(|| {
    let showcases = showcases();
    showcases
        .flat_map(|shown| {
            shown
                .starts
                .iter()
                .map(|start| (shown.game.parse().unwrap(), *start))
        })
        .collect()
});

/// Words that the parser knows in any order, or else any text at all.
fn text(vocabulary: &'static str) -> impl Strategy<Value = String> {
    let words = |all: &'static str| prop::sample::select(all.split(' ').collect::<Vec<_>>());
    let word = (
        prop_oneof![3 => words(vocabulary), 2 => words(NUMBERS)],
        prop_oneof![9 => Just(" "), 1 => Just("")],
    );
    prop_oneof![9 => prop::collection::vec(word, 0..7).prop_map(|words| words.iter().flat_map(|(word, gap)| [*word, gap]).collect()), 1 => any::<String>()]
}

fn showcase() -> impl Strategy<Value = (Game, &'static str)> {
    prop::sample::select(SHOWCASES.clone())
}

fn step() -> impl Strategy<Value = String> {
    let kinds: Vec<_> = crate::exercise::kinds::KINDS
        .iter()
        .map(|kind| format!("ask: {}", kind.name))
        .collect();
    let figures: Vec<_> = crate::exercise::show::FIGURES
        .iter()
        .map(|figure| format!("show: {}", figure.0))
        .collect();
    let position = prop::collection::vec(
        prop::sample::select(NUMBERS.split(' ').collect::<Vec<_>>()),
        1..4,
    )
    .prop_map(|numbers| numbers.join(" "));
    let verb = prop_oneof![4 => prop::sample::select(kinds), 2 => prop::sample::select(figures), 1 => Just("play: 7, first: choose".to_owned())];
    (
        verb,
        prop::sample::select(vec!["at", "at", "from", "over", "id"]),
        position,
    )
        .prop_map(|(verb, key, position)| format!("{{{verb}, {key}: \"{position}\"}}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_that_reads_has_a_canonical_name_and_solves_its_start(name in prop_oneof![text(GAMES), text(GAMES).prop_map(|rest| format!("take {rest}")), (text(","), text(",")).prop_map(|(target, steps)| format!("race to {target} by {steps}"))]) {
        if let Ok(game) = name.parse::<Game>() {
            prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
            prop_assert!(game.solve(&game.default_start().to_string()).is_ok());
            prop_assert!(!game.puzzle(Some(20)).unwrap().explained().is_empty());
        }
    }

    #[test]
    fn rules_of_ones_own_read_back_and_are_solved_or_refused(verb in "(misere )?(take|add|split|times)", rest in text(RULES), position in text("+ after")) {
        if let Ok(game) = format!("{verb} {rest}").parse::<Game>() {
            prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
            for start in [game.start(""), game.position(&position)].iter().flatten() {
                prop_assert!(game.winning_moves(start).take(3).all(|next| game.loses(&next)));
                prop_assert!(!game.solution(start, Method::BEST).is_empty());
            }
        }
    }

    #[test]
    fn every_winning_move_leaves_a_loss((game, _) in showcase(), position in text(", empty + after")) {
        if let Ok(analysis) = game.solve(&position) {
            for winning in analysis.winning_moves.iter().take(3) {
                prop_assert_eq!(game.solve(&winning.position).unwrap().outcome, crate::Outcome::Lose);
            }
            prop_assert!(!game.solution(&game.position(&position).unwrap(), Method::Search).is_empty());
        }
    }

    #[test]
    fn a_move_that_reads_is_legal((game, start) in showcase(), typed in text(MOVES)) {
        let start = game.position(start).unwrap();
        if let Ok(next) = game.after(&start, &typed) {
            prop_assert!(game.moves(&start).any(|legal| legal == next));
        }
    }

    #[test]
    fn a_counterexample_is_one((game, _) in showcase(), typed in text(CONDITIONS)) {
        if let Ok(rule) = guess::read(&typed, &game, None) && let Ok(guess::Finding::Counterexample(position)) = guess::test(&game, &rule, None) {
            prop_assert_ne!(rule.holds(&game, &position), game.loses(&position));
        }
    }

    #[test]
    fn refusals_are_safe_to_print((game, start) in showcase(), claim in text(CONDITIONS), span in text(FACTS)) {
        let (at, over) = (game.position(start).unwrap(), Range::read("0-9", &game).ok());
        let topic = Topic { game: &game, at: Some(&at), over: over.as_ref() };
        let refusals = [claim::check(&claim, topic).err(), Condition::read(&claim).err(), fact::fill(&span, topic).err(), Range::read(&span, &game).err()];
        prop_assert!(refusals.iter().flatten().all(|refusal| !refusal.0.is_empty() && !refusal.0.contains(char::is_control)));
    }

    #[test]
    fn a_lesson_that_loads_can_be_taken((game, _) in showcase(), step in step(), lines in prop::collection::vec(text(MOVES), 3)) {
        if let Ok(course) = Course::from_yaml(&format!("{{title: T, game: \"{game}\", steps: [{step}]}}")) {
            let (mut tutor, _) = Tutor::start(course, 0);
            for line in lines.iter().map(String::as_str).chain(["hint", "hint", "hint", "why", "answer", "skip"]) {
                let reply = tutor.respond(line).to_text(40);
                prop_assert!(!reply.contains('\u{1b}'), "an escape code got through");
            }
            prop_assert!(tutor.is_finished());
        }
    }

    #[test]
    fn every_question_replies_to_any_chatter((game, start) in showcase(), kind in prop::sample::select(crate::exercise::kinds::KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>()), lines in prop::collection::vec(text(CHAT), 12)) {
        let keys = [format!("at: \"{start}\""), "over: 1-9".into(), "at: 13".into(), "statement: even piles lose".into(), "prompt: P, options: [Take 2, Not the last one, x], answer: a".into()];
        let lesson = |keys: &String| Course::from_yaml(&format!("{{title: T, game: \"{game}\", steps: [{{ask: {kind}, {keys}}}]}}")).ok();
        if let Some(course) = keys.iter().find_map(lesson) {
            let (mut tutor, _) = Tutor::start(course, 0);
            for line in &lines {
                let was_finished = tutor.is_finished();
                prop_assert_eq!(tutor.respond(line).to_text(40).is_empty(), was_finished);
            }
        }
    }

    #[test]
    fn prose_stays_text(prose in prop::collection::vec(prop::sample::select(vec!["> ", "- ", "1. ", "\n", "\n\n", "*", "**", "`", "```", "<script>", "&#27;", "[a](", "![a](", "javascript:x)", "|a|b|", "|-|-|", "# ", "é", "  "]), 0..30)) {
        if let Ok(course) = Course::from_yaml(&serde_json::json!({ "title": "T", "steps": [{ "say": prose.concat() }] }).to_string()) {
            let crate::lesson::Step::Say(doc) = &course.lessons[0].steps[0] else { unreachable!() };
            let (html, text) = (crate::render::html::render(doc), crate::render::Terminal::plain(20).render(doc));
            prop_assert!(!html.contains("<script") && !html.contains("href='javascript") && !text.contains('\u{1b}'), "{}", html);
        }
    }

    #[test]
    fn a_damaged_lesson_is_refused_with_its_file(cut in 0..1400_usize, length in 0..12_usize, patch in "[-:#*&!|>\"'\\[\\]{} \t\né0-9a-z]{0,4}") {
        let lesson = include_str!("../templates/starter/01-one-or-two.yaml");
        if let Err(refusal) = Course::from_yaml(&format!("{}{patch}{}", &lesson[..cut], &lesson[cut + length..])) {
            prop_assert!(refusal.0.starts_with("lesson.yaml:"), "{}", refusal.0);
        }
    }

    #[test]
    fn a_class_list_gives_names_or_a_reason(bytes in prop_oneof![any::<Vec<u8>>(), text("name first last level Ada Bo hard class , ; \t \n \n \" é sep=").prop_map(String::into_bytes)], column in prop::option::of(text("name ,"))) {
        match roster::read(&bytes, column.as_deref(), "--name-column") {
            Ok(roster) => prop_assert!(roster.pupils.iter().all(|(name, _)| !name.is_empty() && !name.contains(char::is_control))),
            Err(refusal) => prop_assert!(!refusal.0.is_empty()),
        }
    }
}
