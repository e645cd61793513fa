//! Whole games and refusals, through a pipe.

use std::io::Read;
use std::process::Stdio;

use crate::common::{Folder, VARIANTS};

#[test]
fn a_win() {
    let run = Folder::new()
        .play("--seed 1 --position 20/3 --throws 4,1,1,2", "roll;move vellai 1;move 1;roll;position");
    insta::assert_snapshot!(run.out);
}

#[test]
fn a_loss() {
    let run = Folder::new().play("--seed 1 --position 0/22 --throws 2,1,3", "roll;end;position");
    insta::assert_snapshot!(run.out);
}

#[test]
fn a_cut_and_a_block() {
    let run =
        Folder::new().play("--seed 1 --position 4/14 --throws 4,2,8,3", "roll;move 4;move 2;position;end");
    insta::assert_snapshot!(run.out);
}

#[test]
fn the_machine_cuts_and_is_blocked() {
    let run = Folder::new().play("--seed 1 --position 14/4:2 --opponent hunter --throws 4,2", "position");
    insta::assert_snapshot!(run.out);
}

#[test]
fn stacks_and_twins_of_four_seats_on_a_large_board() {
    let flags =
        "--rules dayakattai --set players.count=4 --set moves.twins=true --players you,you,you,you --seed 1";
    let position = "0,13=13,13,13,50/7,7,7,9,29=29/0,0,1,1,1,1/19,19,19,19,19,19";
    insta::assert_snapshot!(Folder::new().play(&format!("{flags} --position {position}"), "").out);
}

#[test]
fn every_refusal_gives_its_reason_and_changes_nothing() {
    let two = "--set players.pieces=2";
    let cases = [
        ("--position 4/14", "roll 4 2", "move 4", "a 4 is blocked: the machine's piece stands on e4"),
        ("", "roll 2", "move 2", "you need a 1 to enter"),
        ("--position 23/0", "roll 3", "move 3", "a 3 overshoots the centre by 1"),
        ("--position 25/0", "roll 2", "2", "you need a 1 to come home from the centre"),
        ("--position 3/0", "roll 2", "move 3", "you have no 3 in your hand, which holds 2"),
        ("--position 3/0", "roll 2;2", "move 2", "there are no throws left"),
        ("--position 3/0", "roll 2", "move c1 2", "you have no such piece on c1"),
        ("--position 3/0", "roll 2", "move z9 2", "`z9` is off the board"),
        ("--position 3/0", "roll 2", "move rondu", "did you mean `randu`?"),
        ("--position 20/0", "roll 4 2", "move 4 2", "nothing was moved: a 2 overshoots the centre by 1"),
        ("--position 3/0", "roll 2", "join", "these rules have no twins"),
        ("", "board", "move 1", "`roll` first"),
        ("", "board", "end", "`roll` first"),
        ("", "roll 2", "roll", "you have already thrown"),
        ("", "roll 2", "go", "too late to choose who starts"),
        ("", "board", "roll 4", "earns another throw"),
        ("", "board", "roll 2 1", "a 2 ends the throwing"),
        ("", "board", "roll 5", "the dice give 1, 2, 3, 4 or 8"),
        ("", "board", "undo", "there is nothing to undo"),
        ("", "board", "rool", "did you mean `roll`?"),
        ("--position 25/0", "roll 1 2;1", "roll", "the game is over"),
        ("--position 3/0 --set moves.compulsory=true", "roll 2", "end", "moving is compulsory"),
        ("--position 15/0 --set moves.until_cut=wait", "roll 2", "2", "shut until you have cut"),
        (&format!("{two} --position 3,7/0,0"), "roll 2", "move 2", "say which: `move e1 2` or `move e5 2`"),
        (
            &format!("{two} --position 2,4/0,0 --set moves.share_only_safe=true"),
            "roll 2",
            "d1 2",
            "only safe squares may be shared",
        ),
        (
            "--rules bell --position 3,25,25,25/0,0,0,0",
            "roll 1 2",
            "c3 1",
            "until all your pieces are in the centre",
        ),
        ("--rules bell --position 0,0,9=9/0,0,0,0", "roll 1 2", "c5 1", "a 1 is no use to them"),
        ("--rules bell --position 0,0,3,9/0,0,0,0", "roll 2", "join", "you need two single pieces on c5"),
    ];
    let folder = Folder::new();
    for (flags, before, refused, reason) in cases {
        let run = folder.play(flags, &format!("{before};position;{refused};position"));
        let answer = run.out.rsplit_once(&format!("> {refused}\n")).unwrap().1;
        assert!(crate::common::flowed(answer).contains(reason), "{refused}: {answer}");
        assert_eq!(run.positions()[0], run.positions()[1]);
    }
}

#[test]
fn a_seed_gives_these_throws_for_ever() {
    let folder = Folder::new();
    folder.play("--seed 2026 --players you,you", &format!("{}save game.toml", "roll;end;".repeat(40)));
    let turns = folder.json("replay game.toml")["turns"].clone();
    let throws: Vec<String> =
        turns.as_array().unwrap().iter().map(|turn| turn["throws"].to_string()).collect();
    insta::assert_snapshot!(throws.join(" "));
}

#[test]
fn no_opponent_hint_or_undo_changes_a_throw() {
    let folder = Folder::with(&[("dicey.rhai", "fn choose(turn) { random(); pick(turn.moves) }")]);
    let throws = |flags: &str, turn: &str| {
        folder.play(
            &format!("--seed 5 --set board.size=9 {flags}"),
            &format!("{}save! game.toml", turn.repeat(6)),
        );
        folder.json("replay game.toml")["turns"]
            .as_array()
            .unwrap()
            .iter()
            .map(|turn| turn["throws"].clone())
            .collect::<Vec<_>>()
    };
    let plain = throws("--opponent greedy", "roll;end;");
    assert_eq!(plain.len(), 12);
    assert_eq!(throws("--opponent dicey.rhai", "roll;hint;eval random();move 1;end;"), plain);
    assert_eq!(throws("--opponent random", "roll;undo;roll;end;undo;undo;roll;end;"), plain);
}

#[test]
fn undo_goes_back_across_the_machines_turn() {
    let run = Folder::new().play(
        "--position 3/3 --throws 2,3 --opponent greedy",
        "roll;2;end;position;undo;position;undo;position;2;end;position",
    );
    assert_eq!(run.positions(), ["5/6:1", "5/3:1", "3/3:1", "5/6:1"]);
}

#[test]
fn either_side_may_start() {
    for (flags, commands) in
        [("", "go;position"), ("--first 2", "position"), ("--position 0/0:2", "position")]
    {
        assert_eq!(
            Folder::new().play(&format!("--opponent greedy --throws 1,2 {flags}"), commands).positions(),
            ["0/3:1"]
        );
    }
}

#[test]
fn two_people_share_the_keyboard_and_their_own_shells() {
    let run = Folder::new().play("--players you,you", "roll 1 3;1 3;end;roll thayam,randu;1;end;position");
    run.says("North> roll");
    assert_eq!(run.positions(), ["4/1:1"]);
}

#[test]
fn commands_may_be_typed_untidily() {
    let run = Folder::new()
        .pipe("--throws 1,4,2,2", "\u{feff}ROLL\r\n\r\n  Move   Thayam,VELLAI \r\n\t2\r\nE\r\nPosition");
    assert_eq!(run.positions(), ["7/0:1"]);
}

#[test]
fn no_line_can_harm_the_game() {
    let mut input = b"roll\n\xff\xfe\x00\n\x1b[2J\x1b]0;x\x07\nmove 99999999999999999999\nmove -1\nnew x\ntrack 9\nsave\nload \x00\n".to_vec();
    input.extend(
        format!(
            "{}\nmove {}\neval (((\nmove twin\nmove home\nநகர்\nposition\n",
            "x".repeat(1 << 20),
            "1 ".repeat(4000)
        )
        .bytes(),
    );
    let run = Folder::new().pipe("--position 24/5 --throws 2", input);
    run.says("not UTF-8").says("limit of 16 KB");
    assert_eq!((run.code, run.positions()), (0, vec!["24/5:1"]));
    assert!(!run.out.contains(['\x1b', '\x07']));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut command = folder.command("--players random,random --rules dayakattai --seed 1");
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let mut errors = String::new();
    child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    assert_eq!((child.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
}

#[test]
fn every_variant_plays_to_its_end_within_eighty_columns() {
    let folder = Folder::new();
    let large = "default --set board.size=9 --set players.pieces=3";
    for rules in VARIANTS.into_iter().chain([large]) {
        let flags =
            format!("--rules {rules} --set players.count=4 --players random,greedy,greedy,random --seed 3");
        let run = folder.play(&flags, "board;track;rules;help;review");
        run.says("wins!");
        // A position is one word, however long.
        assert_eq!(run.out.lines().find(|line| line.chars().count() > 80 && !line.contains('/')), None);
    }
}

#[test]
fn the_greeting_names_the_rules_in_effect() {
    Folder::new().play("", "").says("Rules from the built-in default");
    Folder::with(&[("rules.toml", "name = 'பாட்டி'")]).play("", "").says("பாட்டி. Rules from ./rules.toml");
}

#[test]
fn bad_usage_exits_with_two() {
    let folder = Folder::new();
    folder.run("--first 3").fails(2, "seats run from 1 to 2");
    folder.run("--players you,you,you --set players.count=2").fails(2, "--set players.count=3");
    folder.run("--throws 1,7").fails(2, "`7` is not a throw");
    folder.run("moves --position 6/14 --hand 1").fails(2, "both stand on e4");
    folder.run("moves --position 27/0 --hand 1").fails(2, "not a step from 0 to 26");
    folder.run("moves --position 1,2/0 --hand 1").fails(2, "seat 1 has 2 pieces");
    folder.run("moves --position 1/0:3 --hand 1").fails(2, "not a seat");
    folder.run("--set board.sise=7").fails(2, "did you mean `size`?");
    folder.run("arena greedy you").fails(2, "only machines");
    folder.run("--opponent gredy").fails(1, "did you mean `greedy`?");
}

#[test]
fn settings_add_up_on_both_sides_of_the_command() {
    let rules = Folder::new().json("--set board.size=7 rules --set players.pieces=3");
    assert_eq!((&rules["size"], &rules["pieces"]), (&7.into(), &3.into()));
}

#[test]
fn the_binary_describes_itself() {
    let folder = Folder::new();
    folder.run("--version").says(env!("CARGO_PKG_VERSION"));
    folder.run("--help").says("Examples:");
    folder.run("completions bash").says("--against");
}

#[test]
fn a_suggestion_includes_the_moves_before_it() {
    let (folder, flags) = (Folder::new(), "--rules bell --throws 1,1,2");
    folder.play(flags, "roll;1 1").says("say which: `move home 1 home 1` or `move home 1 c1 1`");
    assert_eq!(folder.position_after(flags, "roll;move home 1 c1 1"), "0,0,0,2/0,0,0,0:1");
}

#[test]
fn auto_plays_on_to_the_next_choice_and_undo_comes_back_from_it() {
    let flags = "--rules bell --auto --opponent greedy --throws 2,3,3,2,1,2,3,1,3";
    let run = Folder::new().play(flags, "roll;position;undo;position");
    run.says("Your hand: 1 (thayam), 3 (moonru)");
    assert_eq!(run.positions(), ["0,0,0,3/0,0,0,0:1", "0,0,0,0/0,0,0,0:1"]);
}

#[test]
fn the_players_that_are_named_give_the_number_of_seats() {
    let partners = Folder::with(&[("pairs.toml", "[players]\ncount = 4\npartners = true")]);
    partners.run("--rules pairs.toml --players you,easy").fails(2, "these rules have partners");
    partners
        .run("--rules ur --players you,easy,easy")
        .fails(2, "--players names 3 players, and these rules cannot");
    assert_eq!(partners.run("--set players.partners=true --players you,easy,easy,easy").code, 0);
    let run = Folder::new().play("--players you,easy,easy", "position");
    assert_eq!(run.positions(), ["0/0/0:1"]);
}
