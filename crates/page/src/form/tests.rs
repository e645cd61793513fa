use thayam_core::bundled;
use thayam_session::Language;

use super::{answer, form};
use crate::draft::Draft;
use crate::json::{Control, Question};
use crate::one_file;

const ENGLISH: Language = Language::ENGLISH;

fn extending(game: &str) -> Draft {
    Draft { rules: format!("# Grandmother's\nextends = {game:?}\n"), ..Draft::default() }
}

fn answered(draft: &Draft, key: &str, parts: &[&str]) -> Result<Draft, String> {
    let parts: Vec<String> = parts.iter().map(|&part| part.into()).collect();
    let rules = answer(ENGLISH, draft, key, Some(&parts)).map_err(|error| error.worded(ENGLISH))?.text;
    Ok(Draft { rules, ..draft.clone() })
}

fn question(draft: &Draft, key: &str) -> Question {
    form(ENGLISH, draft).unwrap().questions.into_iter().find(|question| question.key == key).unwrap()
}

#[test]
fn in_every_game_giving_the_answer_that_is_shown_changes_no_rule() {
    for game in bundled::RULES.names() {
        let draft = extending(game);
        let shown = form(ENGLISH, &draft).unwrap();
        assert!(shown.differences.is_empty() && shown.base == game, "{game}");
        let is_direct = |question: &&Question| {
            !matches!(question.control, Control::Track | Control::Editor)
                && !question.key.starts_with("dice.")
        };
        for Question { key, chosen, .. } in shown.questions.iter().filter(is_direct) {
            let again = answered(&draft, key, &chosen.iter().map(String::as_str).collect::<Vec<_>>());
            let again = again.unwrap_or_else(|why| panic!("{game} {key}: {why}"));
            assert_eq!(again.rules().unwrap().spec(), draft.rules().unwrap().spec(), "{game} {key}");
            assert!(again.rules.starts_with("# Grandmother's"));
        }
    }
}

#[test]
fn an_answer_that_is_taken_is_then_the_one_shown() {
    for draft in ["dayakattai", "chowka-bhara", "ur"].map(extending) {
        let questions = form(ENGLISH, &draft).unwrap().questions;
        for asked in questions.iter().filter(|question| matches!(question.control, Control::One)) {
            for option in asked.options.iter().take(2) {
                if let Ok(changed) = answered(&draft, &asked.key, &[&option.value]) {
                    assert_eq!(
                        question(&changed, &asked.key).chosen,
                        [option.value.as_str()],
                        "{}",
                        asked.key
                    );
                }
            }
        }
    }
}

#[test]
fn a_blank_of_another_value_keeps_its_place_in_every_list() {
    let sixteen = answered(&extending("dayakattai"), "dice.blank", &["16"]).unwrap();
    assert_eq!(question(&sixteen, "dice.again").chosen, ["1", "5", "6", "16"]);
    let apart = answered(&extending("dayakattai"), "dice.apart", &["true"]);
    assert_eq!(question(&apart.unwrap(), "dice.apart").answer, "Yes");
}

#[test]
fn an_answer_that_has_no_effect_names_the_question_that_prevents_it() {
    let entering = answered(&extending("chowka-bhara"), "moves.enter_with", &["4", "8"]).unwrap();
    assert!(
        question(&entering, "moves.enter_with").why_idle.unwrap().contains("Do pieces start on the board?")
    );
    let waiting = answered(&entering, "moves.start_on_board", &["false"]).unwrap();
    assert_eq!(question(&waiting, "moves.enter_with").why_idle, None);
}

#[test]
fn a_one_repeats_with_new_shells_only_if_it_did_before() {
    let six = answered(&extending("chowka-bhara"), "dice.cowries", &["6"]).unwrap();
    assert_eq!(question(&six, "dice.again").chosen, ["6", "12"]);
}

#[test]
fn a_track_is_put_into_words() {
    for (corner, way) in [("e1", " anticlockwise"), ("a1", " clockwise")] {
        let drawn = answered(&extending("default"), "board.track", &["5", "5", "c1", corner, "c3"]).unwrap();
        assert!(question(&drawn, "board.track").answer.contains(way), "{corner}");
    }
}

#[test]
fn every_word_has_an_answer_in_every_language() {
    for language in Language::all() {
        for question in form(language, &extending("ludo")).unwrap().questions {
            assert!(question.options.iter().all(|option| option.label != "?"), "{}", question.key);
        }
    }
}

#[test]
fn new_dice_take_their_own_throws_into_every_list() {
    let cowries = answered(&extending("dayakattai"), "dice.cowries", &["4"]).unwrap();
    assert_eq!(question(&cowries, "moves.enter_with").chosen, ["1"]);
    assert_eq!(question(&cowries, "dice.again").chosen, ["1", "4", "8"]);
    let cube = answered(&cowries, "dice.long", &["[[1, 2, 3, 4, 5, 6]]"]).unwrap();
    assert_eq!(question(&cube, "dice.cowries").answer, "None");
}

#[test]
fn a_track_is_drawn_by_its_corners_on_a_new_board() {
    let drawn =
        answered(&extending("default"), "board.track", &["4", "4", "b1", "d1", "d4", "a4", "b3"]).unwrap();
    assert_eq!(question(&drawn, "board.track").chosen.join(" "), "b1 c1 d1 d2 d3 d4 c4 b4 a4 b3");
    assert_eq!(question(&drawn, "board.safe").chosen, ["a3", "b1", "c4", "d2"]);
    assert!(answered(&drawn, "board.track", &["4", "4", "b1"]).unwrap_err().contains("only 1 square"));
}

#[test]
fn an_answer_that_cannot_go_with_another_names_that_question() {
    let why = answered(&extending("dayakattai"), "players.partners", &["true"]).unwrap_err();
    assert!(why.starts_with("Partners need four seats.") && why.contains("How many usually play?"), "{why}");
}

#[test]
fn hooks_and_house_rules_come_back_from_one_file_as_they_went_in() {
    let hooks = "// It's \"ours\": ''' \\ \"\"\"\nfn allow(move) { move.to != 30 }\n";
    for rules in ["extends = 'parchis'", "script = ['ladders', 'mine.rhai']\n[players]\npieces = 2"] {
        let draft = Draft { rules: rules.into(), hooks: hooks.into(), ..Draft::default() };
        let file = one_file::pack(&draft, "Ours");
        let back = one_file::unpack(&file);
        assert_eq!(back.hooks, hooks);
        for loaded in [one_file::load(&file), back.rules()] {
            assert_eq!(loaded.unwrap().spec().fingerprint(), draft.rules().unwrap().spec().fingerprint());
        }
        assert!(
            form(ENGLISH, &back)
                .unwrap()
                .differences
                .iter()
                .any(|difference| difference.now.contains("ours"))
        );
    }
}
