//! Tamil, sentences for a screen reader, and people's names.

use std::collections::BTreeSet;

use crate::common::{Folder, OTHER_GAMES, VARIANTS};

const ALL_OF_PLAY: &str = "roll;moves;hint;move 9;end;go;undo;rules;track;board;help;log;review;practice;learn;roll;back;games;menu;back";

#[test]
fn tamil_leaves_no_english_sentence_and_stays_out_of_the_grid() {
    let english: BTreeSet<&str> =
        "the and you your is of to with piece pieces turn throw safe waiting".split(' ').collect();
    for rules in
        VARIANTS.into_iter().chain(OTHER_GAMES).filter(|rules| *rules != "ur" && *rules != "chowka-gatti")
    {
        let flags = format!("--rules {rules} --lang ta --seed 1 --opponent easy");
        let run = Folder::new().play(&flags, ALL_OF_PLAY);
        for line in run.out.lines().filter(|line| !line.contains("> ")) {
            let said: String = line.split('`').step_by(2).collect();
            assert!(!said.split([' ', ',', '.', ':']).any(|word| english.contains(word)), "{rules}: {line}");
            let before_a_wall = line.rsplit_once('│').map_or("", |(before, _)| before);
            assert!(!before_a_wall.contains(|c| ('\u{b80}'..='\u{bff}').contains(&c)), "{line}");
        }
    }
}

#[test]
fn tamil_words_are_commands_in_any_language() {
    let folder = Folder::new();
    for flags in ["--lang ta", ""] {
        let position =
            folder.position_after(&format!("{flags} --throws 1,2,3"), "உருட்டு;நகர்த்து 1 2;திருப்பு;முடி");
        assert_eq!(position, "1/0:1");
    }
    folder.play("--throws 2", "lang tamil;roll;2").says("காய் இறங்க 1 விழ வேண்டும்");
    folder.run("--lang fr").fails(2, "use en or ta");
}

#[test]
fn json_is_the_same_in_every_language_and_view() {
    let folder = Folder::new();
    for command in ["rules pachisi", "hint --position 4/14 --hand 4,2"] {
        assert_eq!(folder.json(&format!("{command} --lang ta --screen-reader")), folder.json(command));
    }
}

#[test]
fn a_screen_reader_is_given_sentences_and_no_drawing() {
    let flags = "--screen-reader --rules bell --position 0,5,9=9/0,3,25,25 --throws 2 --seed 1";
    let run = Folder::new().play(flags, &format!("roll;e3 2;end;{ALL_OF_PLAY}"));
    run.says("Your side: 1 pair of twins on c5, step 9, safe; 1 piece on e3, step 5, safe; 1 waiting.");
    run.says("move e3 2 e3 to e5");
    assert_eq!(run.out.chars().find(|c| ('\u{2190}'..='\u{27ff}').contains(c)), None);
}

#[test]
fn mistaken_flags_and_the_reports_of_subcommands_are_in_tamil() {
    let folder = Folder::new();
    for arguments in [
        "--players you",
        "--names a,b",
        "--first 3",
        "--rules ur --players you,easy,easy",
        "rules ur --rules bell",
        "new rules mine",
        "new rules mine",
        "cache",
        "solve --estimate",
    ] {
        let run = folder.run(&format!("{arguments} --lang ta"));
        let said = format!("{}{}", run.out, run.err);
        let english =
            said.split_whitespace().find(|word| ["the", "is", "a", "or", "it", "in"].contains(word));
        assert!(english.is_none() && said.contains('்'), "{arguments}: {said}");
    }
}

#[test]
fn an_idle_setting_is_named_by_its_flag_in_each_language() {
    for language in ["en", "ta"] {
        let run = Folder::new().run(&format!("rules --set moves.gatti=true --lang {language}"));
        run.complains("--set moves.gatti=true");
        assert_eq!(run.err.is_ascii(), language == "en", "{}", run.err);
    }
}

#[test]
fn a_name_is_only_text() {
    let (folder, name) = (Folder::new(), "\x1b[2J{$you}\"\u{202e}../x");
    let run =
        folder.play(&format!("--players you,you --names 'Asha,{name}'"), "roll;end;roll;save game.toml");
    run.says("Asha> roll").says("\u{fffd}[2J{$you}\"\u{fffd}../x throws");
    let replayed = folder.run("replay game.toml");
    assert!(!replayed.says("Asha and \u{fffd}[2J").out.contains('\x1b') && !run.out.contains('\x1b'));
    folder.play("--players you,you --names 'A`b`,C→D' --screen-reader", "").says("are A'b' and C->D.");
    folder.run("--names Asha,Ravi").fails(2, "than people have seats (1)");
    folder.run("--players you,you --names Asha,ASHA").fails(2, "two people are called");
}

#[test]
fn a_throws_name_comes_before_a_later_command() {
    let folder = Folder::with(&[("rules.toml", "dice.names = { 2 = 'menu', 3 = 'log' }")]);
    assert_eq!(folder.position_after("--position 1/0", "roll 2;menu"), "3/0:1");
}
