//! The keys and hooks for the turn, and for pieces that stand together.

use crate::common::{Folder, assert_near, ends, number};

const TWO: &str = "--set players.pieces=2 --set moves.blocking=false --set moves.compulsory=true";

fn with_hooks(script: &str) -> Folder {
    Folder::with(&[("hooks.rhai", script)])
}

#[test]
fn a_third_six_sends_back_the_piece_that_last_moved() {
    let folder = Folder::new();
    let flags = "--rules parchis --position 0,0,2,20/0,0,0,1 --players you,you";
    let run = folder.play(flags, "roll 6;@2 6;roll 6;@20 6;roll 6;end;position");
    assert_eq!(run.says("three 6s in a row").positions(), ["0,0,0,8/0,0,0,1:2"]);
    // The memory ends with the turn.
    let later = "roll 6;@2 6;roll 1;@20 1;end;roll 1;1;end;roll 6;@8 6;roll 6;@21 6;roll 2;@14 2;end";
    assert_eq!(folder.position_after(flags, later), "0,0,16,27/0,0,0,2:2");
}

#[test]
fn a_bonus_joins_the_hand_and_cannot_make_a_turn_endless() {
    let run = Folder::new().play("--rules parchis --position 10,73,73,73/0,0,0,46", "roll 2;2");
    run.says("earns a bonus of 20").says("Your hand: 20");
    let folder = with_hooks("fn after(move) { bonus(16) }");
    folder.write("own.rhai", "fn bonus(one, other) { one + other }\nfn after(move) { bonus(bonus(2, 3)) }");
    folder.play("--set script=own.rhai --position 1/0", "roll 2;2").says("a bonus of 5");
    let laps = "--set script=hooks.rhai --set moves.until_cut=lap --set moves.compulsory=true";
    assert_eq!(ends(&folder, laps, "1/0", "2"), ["3/0"]);
    with_hooks("fn after_turn(position) { bonus(1) }")
        .run("check hooks.rhai")
        .fails(1, "only `after` can give a bonus");
}

#[test]
fn earned_throws_add_up_only_where_the_rules_say_so() {
    let folder = Folder::new();
    // North's step 30 is South's 4.
    let flags = "--rules ludo --set players.pieces=1 --position 4/36 --players you,you";
    let turn = "roll 6;6;roll 1;1;roll 2;2";
    assert_eq!(folder.position_after(flags, turn), "11/0:1");
    assert_eq!(
        folder.position_after(&format!("{flags} --set moves.earned_throws_add_up=true"), turn),
        "13/0:1"
    );
}

#[test]
fn most_throws_heeds_a_hook() {
    let folder = with_hooks("fn allow(move, position) { move.to != 23 }");
    let flags = "--set moves.most_throws=true";
    assert_eq!(ends(&folder, flags, "20/0", "2,3,4"), ["25/0"]);
    folder.play(&format!("{flags} --position 20/0"), "roll 4 2;end").says("moving is compulsory");
    // With step 22 forbidden too, only one throw can be played, so the 4 may be.
    folder.write("other.rhai", "fn allow(move) { move.to != 22 }");
    assert_eq!(
        ends(&folder, &format!("{flags} --set script=hooks.rhai,other.rhai"), "20/0", "2,3,4"),
        ["24/0"]
    );
}

#[test]
fn ludo_goes_clockwise() {
    let run = Folder::new().play("--rules ludo --players you,you,you,you", &"roll 1;end;position;".repeat(4));
    let movers: Vec<&str> = run.positions().iter().map(|position| &position[position.len() - 1..]).collect();
    assert_eq!(movers, ["4", "3", "2", "1"]);
}

#[test]
fn the_highest_throw_starts() {
    let folder = Folder::new();
    let flags = "--set players.highest_starts=true --players you,you";
    let mut starters = Vec::new();
    for seed in 0..8 {
        let run = folder.play(&format!("{flags} --seed {seed}"), "position");
        let starter = if run.positions() == ["0/0:1"] { "South" } else { "North" };
        run.says("The highest throw starts: South").says(&format!("{starter} starts."));
        starters.push(starter);
        assert_eq!(folder.position_after(&format!("{flags} --seed {seed} --first 2"), "board"), "0/0:2");
    }
    assert!(starters.contains(&"South") && starters.contains(&"North"));
}

#[test]
fn a_seat_that_is_put_out_takes_no_more_turns() {
    let folder =
        with_hooks("fn after(move, position) { for victim in move.victims { put_out(victim.seat); } }");
    let flags = "--set script=hooks.rhai --players you,you,you";
    // East's step 2 is South's 6.
    let run = folder.play(&format!("{flags} --position 4/2/0"), "roll 2;2;end;position");
    assert_eq!(run.says("East is out of the game").positions(), ["6/0+out/0:3"]);
    folder.play(&format!("{flags} --position 4/0+out/14"), "roll 2;2").says("South wins");
    let hint = folder.json("hint --set script=hooks.rhai --set players.count=3 --position 6/0+out/6:1");
    assert!(hint["win_chance"].as_f64().unwrap() > 0.45, "{hint}");
}

#[test]
fn an_offer_moves_many_pieces_either_way() {
    let folder = with_hooks(
        "fn more_moves(position, turn) { if turn.hand.len() == 3 { offer(turn.hand, [[2, 1], [4, -1], [6, 4]]) } }",
    );
    let flags = "--set script=hooks.rhai --set players.pieces=3 --position 2,4,6/0,0,0";
    assert_eq!(folder.position_after(flags, "roll 1 1 2;1+1+2;save game.toml"), "3,3,10/0,0,0:1");
    assert_eq!(folder.json("replay game.toml")["position"], "3,3,10/0,0,0:1");
    // A hook that is asked at load has its say on a backward leg too.
    folder.write("never.rhai", "fn allow(move) { move.value > 0 }");
    let flags = flags.replace("hooks.rhai", "hooks.rhai,never.rhai");
    assert_eq!(folder.position_after(&flags, "roll 1 1 2;1+1+2"), "2,4,6/0,0,0:1");
}

#[test]
fn stacks_travel_as_the_keys_say() {
    let folder = Folder::new();
    for (keys, hand, expected) in [
        ("stacks=optional", "4", &["2,6/0,0", "6,6/0,0"][..]),
        ("stacks=compulsory", "4", &["6,6/0,0"]),
        ("stacks=compulsory --set moves.stack_moves=half", "4", &["4,4/0,0"]),
        ("stacks=compulsory --set moves.stack_moves=half", "3", &["2,2/0,0"]),
        ("stacks=compulsory --set moves.stack_spends=each", "4,3", &["2,2/0,0"]),
        (
            "stacks=compulsory --set moves.stack_spends=each --set moves.stack_moves=twice",
            "4,4",
            &["10,10/0,0"],
        ),
    ] {
        assert_eq!(ends(&folder, &format!("{TWO} --set moves.{keys}"), "2,2/0,0", hand), expected, "{keys}");
    }
    let flags = format!("{TWO} --set moves.stacks=compulsory --position 2,2/0,0");
    assert_eq!(folder.position_after(&flags, "roll 3;d1 3"), "5,5/0,0:1");
}

#[test]
fn barriers_stop_whom_the_key_says() {
    let folder = Folder::new();
    // North's step 12 is South's 4.
    let can_move = |kind: &str, position: &str, hand: &str| {
        ends(&folder, &format!("{TWO} --set players.pieces=3 --set moves.barriers={kind}"), position, hand)
            .iter()
            .any(|end| !end.starts_with("2,"))
    };
    for (kind, expected) in [
        ("none", [true; 3]),
        ("no-landing", [false, true, true]),
        ("no-passing", [false, false, true]),
        ("nobody-passes", [false; 3]),
    ] {
        let tried = [("2,26,26/0,12,12", "2"), ("2,26,26/0,12,12", "3"), ("2,4,4/0,0,0", "3")];
        assert_eq!(tried.map(|(position, hand)| can_move(kind, position, hand)), expected, "{kind}");
    }
    folder
        .play(&format!("{TWO} --set moves.barriers=no-passing --position 2,26/12,12"), "roll 3")
        .says("barrier on e2");
}

#[test]
fn a_full_square_keeps_a_piece_out_unless_it_enters() {
    let folder = Folder::new();
    let flags = format!("{TWO} --set moves.square_limit=2");
    // North's step 9 is South's entry, and its 13 is South's 5.
    folder.play(&format!("{flags} --position 2,26/13,13"), "roll 3").says("e3, which is full");
    assert_eq!(ends(&folder, &flags, "0,26/9,9", "1"), ["0,26/9,9"]);
    assert_eq!(
        ends(&folder, &format!("{flags} --set moves.entry_cuts=when-full"), "0,26/9,9", "1"),
        ["1,26/0,9"]
    );
    assert_eq!(
        ends(&folder, &format!("{flags} --set moves.entry_cuts=when-full"), "0,26/0,9", "1"),
        ["1,26/0,9"]
    );
    assert_eq!(ends(&folder, &format!("{TWO} --set moves.entry_cuts=always"), "0,26/9,9", "1"), ["1,26/0,0"]);
    folder
        .run(&format!("moves {flags} --position 5,26/13,13 --hand 1"))
        .fails(2, "more pieces than its limit of 2");
}

#[test]
fn seats_start_from_their_own_steps() {
    let folder = Folder::new();
    assert_eq!(
        folder.position_after(&format!("{TWO} --set players.start=[[2,3],[5]]"), "board"),
        "2,3/0,5:1"
    );
    folder
        .run("rules --set players.count=3 --set players.start=[[2],[5]]")
        .fails(2, "one list of steps for each seat");
}

#[test]
fn a_gate_that_shuts_again_holds_only_the_pieces_outside() {
    let folder =
        with_hooks("fn after(move, position) { for victim in move.victims { shut_gate(victim.seat); } }");
    let flags = format!("{TWO} --set script=hooks.rhai --set moves.until_cut=wait");
    assert_eq!(ends(&folder, &flags, "2,26/12,20", "2"), ["4,26+cut/0,20+shut"]);
    assert_eq!(ends(&folder, &flags, "15,20+shut/0,0", "2"), ["15,22+shut/0,0"]);
    folder.run("check hooks.rhai").fails(1, "these rules have no gate");
}

#[test]
fn a_jump_carries_a_piece_and_is_drawn() {
    let folder = Folder::with(&[("ours.toml", "board.jumps = { e1 = 'e4', b5 = 'd1' }")]);
    let run = folder.play("--rules ours.toml --position 1/14", "roll 2;2;position");
    assert_eq!(run.says("»e4").says("c1 → e1, carried to e4, cuts").positions(), ["6/0:1"]);
    assert_eq!(ends(&folder, "--rules ours.toml", "8/0", "2"), ["2/0", "8/0"]);
    folder.run("rules ours.toml").says("b5 → d1 and e1 → e4");
    folder.write("ours.toml", "board.jumps = { e1 = 'e2', e2 = 'e4' }");
    folder.run("check ours.toml").fails(1, "would carry it on");
}

#[test]
fn scripts_combine_and_are_saved() {
    let folder = Folder::new();
    // A tired seat may not cut, so must-cut must let it make another move. North's step 12 is South's 4.
    for scripts in ["must-cut,no-revenge", "no-revenge,must-cut"] {
        let flags = format!("{TWO} --set script={scripts}");
        assert_eq!(ends(&folder, &flags, "2,6+tired/0,12", "2"), ["2,8+tired/0,12"]);
        assert_eq!(ends(&folder, &flags, "2,6/0,12", "2"), ["4,6+tired/0,0"]);
    }
    let after =
        folder.position_after("--set script=ladders,no-revenge --position 1/11", "roll 2;2;save game.toml");
    assert_eq!(after, "4+tired/0:1");
    assert_eq!(folder.json("replay game.toml")["position"], after);
    let save = folder.read("game.toml");
    let [start, end] = ["[[rules.scripts]]", "[[players]]"].map(|block| save.find(block).unwrap());
    folder.write("game.toml", format!("{}{}", &save[..start], &save[end..]));
    folder.run("replay game.toml").fails(1, "lost or gained a script");
}

#[test]
fn each_script_amends_the_answer_of_the_one_before() {
    let folder = Folder::with(&[
        (
            "one.rhai",
            "fn on_throw(roll) { if roll.value == 2 { #{ value: 3 } } } fn safe(square) { square == \"d1\" }",
        ),
        (
            "two.rhai",
            "fn on_throw(roll) { #{ value: roll.value * 2 } } fn safe(square) { square.safe || square == \"e1\" }",
        ),
    ]);
    assert_eq!(folder.json("moves --set script=one.rhai,two.rhai --throws 2")["hand"][0], 6);
    assert_eq!(folder.json("moves --set script=two.rhai,one.rhai --throws 2")["hand"][0], 4);
    assert_eq!(folder.json("rules --set script=one.rhai,two.rhai")["safe"].to_string(), r#"["d1","e1"]"#);
}

#[test]
fn scripts_that_clash_are_reported() {
    let folder = with_hooks("const MARKS = [\"tired\"]; fn after(move) { mark(move.seat, \"tired\") }");
    folder.run("rules --set script=no-revenge,hooks.rhai").fails(1, "both keep a `tired`");
    folder.run("rules --set script=bounce,bounce").fails(2, "listed twice");
    folder.run("rules parchis --set script=bounce").complains("replaces the hooks of `parchis`");
    assert_eq!(folder.run("rules parchis --set script=parchis,bounce").err, "");
}

#[test]
fn a_hook_tells_its_own_story() {
    let folder = with_hooks(
        r#"const COUNTERS = #{ laps: 3 }; const HIDDEN = ["laps"];
        fn after(move) { set_count(move.seat, "laps", 1); say("well \x1b[31m`run`"); }"#,
    );
    let run = folder.play("--set script=hooks.rhai --position 2/0", "roll 2;2;position");
    assert_eq!(run.says("d1 → e2, well").positions(), ["4+laps=1/0:1"]);
    assert_eq!((run.out.matches("laps").count(), run.out.contains('\x1b')), (1, false), "{}", run.out);
}

#[test]
fn check_tries_the_examples_of_the_file_itself() {
    let example = "[[example]]\nposition = '3/0'\nhand = [2]\nends = ['5/0', '3/0']";
    let folder = Folder::with(&[
        ("ours.toml", example),
        ("child.toml", "extends = 'ours.toml'\nmoves.compulsory = true"),
    ]);
    folder.run("check ours.toml").says("Its example holds.");
    folder.run("check child.toml").says("ok.");
    for (toml, words) in [
        (format!("moves.compulsory = true\n{example}"), "not possible: 3/0"),
        (example.replace("'5/0', ", ""), "not listed: 5/0"),
        (example.replace("'3/0'\n", "'3/0/0'\n"), "ours.toml:2:"),
        (example.replace("hand", "hnad"), "did you mean `hand`"),
        (format!("{example}\nblocking = false"), "put the examples last"),
    ] {
        folder.write("ours.toml", toml);
        folder.run("check ours.toml").fails(1, words);
    }
}

#[test]
fn check_counts_what_each_hook_changes() {
    let folder = with_hooks(
        "fn safe(square) { square.safe || square == \"e1\" }
         fn allow(move, position) { move.value != 7 }
         fn more_moves(position, turn) { offer(turn.hand[0], position.steps(position.seat)[0], 40) }",
    );
    folder
        .run("check hooks.rhai")
        .says("safe changed something in 1 of 25 calls")
        .says("allow changed nothing")
        .says("overshoots by");
    let script = &folder.json("check hooks.rhai")["files"][0]["scripts"][0];
    assert_eq!(script["hooks"].as_array().unwrap().len(), 3);
    assert_eq!(script, &folder.json("check hooks.rhai")["files"][0]["scripts"][0]);
}

#[test]
fn chowka_bhara_with_inner_stacks_and_loose_pairs() {
    let folder = Folder::new();
    let flags = "--rules chowka-bhara --set players.pieces=2 --set script=inner-stacks,loose-pair";
    assert_eq!(ends(&folder, flags, "17,19/1,1", "2"), ["17,21+cut/1,1", "19,19+cut/1,1"]);
    assert_eq!(ends(&folder, flags, "2,4/1,1", "2"), ["2,6/1,1"]);
    // North's step 23 is South's 19.
    assert_eq!(ends(&folder, flags, "17,26/23,23", "2"), ["19,26+cut/1,23+cut"]);
}

#[test]
fn a_stack_stays_together_when_its_cut_opens_the_gate() {
    let folder = Folder::new();
    let laps = "--set players.pieces=2 --set moves.stacks=compulsory --set moves.until_cut=lap --set moves.compulsory=true";
    assert_eq!(ends(&folder, laps, "15,15/0,10", "3"), ["2,2+cut/0,0"]);
}

#[test]
fn a_game_is_frozen_where_no_hand_can_move_a_stack() {
    let flags = "--set players.pieces=2 --set moves.stacks=compulsory --set moves.stack_spends=each --position 21,21/1,1";
    let folder = Folder::new();
    folder.play(&format!("{flags} --set moves.throw_by_throw=true"), "board").says("draw");
    assert_eq!(folder.position_after(flags, "roll 1 1 2;1+1"), "22,22/1,1:1");
}

#[test]
fn a_game_is_not_frozen_where_only_an_optional_stack_can_move() {
    let rules = "dice.throws = [{ value = 2, weight = 1, again = true }, { value = 4, weight = 1 }]
players.pieces = 2
moves = { stacks = 'optional', stack_spends = 'each', stack_moves = 'half', enter_with = [2], finish_with = [] }";
    let folder = Folder::with(&[("halves.toml", rules)]);
    assert!(ends(&folder, "--rules halves.toml", "24,24/24,24", "2,2,4").contains(&"26,26/24,24".into()));
}

#[test]
fn a_bonus_is_still_one_after_an_earned_throw() {
    let folder = with_hooks("fn after(move) { if move.to == 19 { [bonus(5), another_throw()] } }");
    let flags = "--set script=hooks.rhai --set moves.most_throws=true --position 17/0 --players you,you";
    assert_eq!(folder.position_after(flags, "roll 2;2;roll 3;5;3"), "22/0:1");
}

#[test]
fn a_seat_that_is_out_gains_nothing_when_another_resigns() {
    let folder =
        with_hooks("fn after(move, position) { for victim in move.victims { put_out(victim.seat); } }");
    let flags = "--set script=hooks.rhai --position 1/1/0+out --players you,greedy,greedy";
    folder.play(flags, "resign").says("East wins");
}

#[test]
fn a_partner_that_is_out_leaves_no_race_to_wait_for() {
    let folder =
        with_hooks("fn after(move, position) { for victim in move.victims { put_out(victim.seat); } }");
    let chance = |position: &str| {
        let flags = "--set script=hooks.rhai --set players.count=4 --set players.partners=true";
        number(&folder.json(&format!("hint {flags} --position {position}"))["win_chance"])
    };
    assert_near(chance("25/1/0+out/1"), chance("25/1/26/1"), 0.03);
}

#[test]
fn a_bonus_does_not_stand_in_for_a_throw_that_could_be_played() {
    let folder = with_hooks("fn after(move, position) { if move.cuts > 0 { bonus(1) } }");
    let flags = format!("{TWO} --set script=hooks.rhai");
    let free = ends(&folder, &flags, "17,23/0,23", "2,8");
    assert!(free.contains(&"20,23/0,0".to_owned()), "{free:?}");
    assert_eq!(
        ends(&folder, &format!("{flags} --set moves.most_throws=true"), "17,23/0,23", "2,8"),
        ["25,25/0,23"]
    );
    folder.write(
        "whole.rhai",
        "fn allow(move, position, turn) { turn.playable(move) == turn.hand.len() || turn.bonuses == turn.hand }",
    );
    assert_eq!(ends(&folder, &format!("{flags},whole.rhai"), "17,23/0,23", "2,8"), ["25,25/0,23"]);
}

#[test]
fn a_hook_can_tell_the_moves_of_this_roll() {
    let folder =
        with_hooks("fn allow(move, position, turn) { !turn.moved.some(|earlier| earlier.this_roll) }");
    let dice = "--set dice.long=[[1,2,3],[1,2,3]] --set dice.apart=true --set dice.doubles_again=true";
    let flags = format!("{dice} --set moves.throw_by_throw=true --set script=hooks.rhai --position 1/0");
    assert_eq!(folder.position_after(&flags, "roll 2 2;2;2;roll 1 3;3;1"), "6/0:1");
}

#[test]
fn an_entry_cuts_on_a_castle_and_heeds_a_barrier_that_it_does_not_fill() {
    let folder = Folder::new();
    let castle = "--set board.castles=c1 --set moves.compulsory=true";
    assert_eq!(ends(&folder, castle, "0/9", "1"), ["0/9"]);
    assert_eq!(ends(&folder, &format!("{castle} --set moves.entry_cuts=always"), "0/9", "1"), ["1/0"]);
    let full =
        format!("{TWO} --set board.castles=c1 --set moves.entry_cuts=when-full --set moves.square_limit=2");
    assert_eq!(ends(&folder, &full, "0,0/9,9", "1"), ["0,1/0,0"]);
    let barriers = format!("{TWO} --set moves.entry_cuts=when-full --set moves.barriers=no-passing");
    assert_eq!(ends(&folder, &format!("{barriers} --set moves.square_limit=3"), "0,0/9,9", "1"), ["0,0/9,9"]);
    assert_eq!(ends(&folder, &format!("{barriers} --set moves.square_limit=2"), "0,0/9,9", "1"), ["0,1/0,9"]);
}

#[test]
fn a_hint_ends_where_tries_can_make_a_turn_endless() {
    let rules = r#"
board.size = 3
script = "hooks.rhai"
dice.throws = [{ value = 1, weight = 1 }, { value = 2, weight = 1 }, { value = 3, weight = 1, again = true }]
dice.repeat_limit = 3
moves = { throw_by_throw = true, compulsory = true }
"#;
    let hooks = r#"
fn on_throw(roll, position) { if position.progress == 0 && roll.value == 2 { #{ again: true } } }
fn after_turn(position, turn) { if turn.thrown == [3, 3, 3] { say("three") } }
"#;
    let folder = Folder::with(&[("tries.toml", rules), ("hooks.rhai", hooks)]);
    let chance = number(&folder.json("hint --rules tries.toml --position 0/3 --hand 3")["win_chance"]);
    assert!((0.1..0.6).contains(&chance), "{chance}");
}

#[test]
fn what_a_hook_makes_and_does_not_return_is_not_taken_for_a_leak() {
    let folder = with_hooks(
        "fn more_moves(position, turn) {
            let step = position.mine.map(|piece| piece.step)[0];
            for again in 0..400 { offer(turn.hand[0], step, 1); }
        }",
    );
    let result = folder.json("arena random random --set script=hooks.rhai --games 16 --seed 1 --threads 1");
    assert_eq!(result["games"], 16);
}

#[test]
fn replacing_the_hooks_of_a_game_is_pointed_out_unless_it_is_meant() {
    let folder = Folder::with(&[("parchis-extra.rhai", "fn allow(move) { move.to != 30 }")]);
    let is_warned = |scripts: &str| {
        folder.write("mine.toml", format!("extends = 'parchis'\nscript = {scripts}"));
        folder.run("moves --rules mine.toml --hand 1").err.contains("replaces the hooks of `parchis`")
    };
    assert!(is_warned("'parchis-extra.rhai'"));
    assert!(!is_warned("['parchis', 'parchis-extra.rhai']") && !is_warned("['', 'parchis-extra.rhai']"));
}
