//! Setting constants, tuning them, and comparing two scripts.

use crate::common::{Folder, assert_near, number, typed_hand};

/// It starts by seeking danger.
const RASH: &str = "const FEAR = -2.0;  // tune -2 to 2
const SPARE = 3;    // Tune: 1..5, though it does nothing
fn score(position) { position.lead - FEAR * position.mine.reduce(|sum, piece| sum + piece.step * piece.risk, 0.0) }
";

#[test]
fn a_constant_is_set_for_one_entrant() {
    let script = "const A = 1.5; const B = [1, 2].len();\nconst C = true;\n\
                  fn choose(turn) { const A = 7; print([A, global::A, B, C]); turn.ends[0] }";
    let folder = Folder::with(&[("mine.rhai", script)]);
    folder.run("check mine.rhai:A=2:b=-3:C=False --hand 1,2").says("[7, 2.0, -3, false]");
    folder.run("check mine.rhai:AA=2").fails(1, "did you mean `A`?");
    folder.run("check 'mine.rhai:A=1;print(2)'").fails(1, "is not a number");
    folder.run("arena random:A=1 greedy").fails(1, "has no constants");
    let result = folder.json("arena hunter:LURK=0.5 hunter hunter:LURK=-9 --games 600 --seed 1");
    assert_eq!(
        (&result["players"][0]["name"], &result["pairs"][0]["wins"]),
        (&"hunter:LURK=0.5".into(), &[100, 100].into())
    );
    assert!(number(&result["players"][2]["rating"]) < 0.0, "{result}");
}

#[test]
fn tuning_mends_a_bad_constant_in_a_new_file() {
    let folder = Folder::with(&[("bots/rash.rhai", RASH)]);
    let arguments = "tune bots/rash.rhai --games 4000 --seed 1";
    let result = folder.json(arguments);
    let [fear, spare] = [0, 1].map(|index| number(&result["constants"][index]["value"]));
    assert!(fear > -0.5 && spare.fract() == 0.0 && number(&result["gain"]["interval"][0]) > 0.0, "{result}");
    assert_eq!(
        (&result["file"], folder.read("bots/rash.rhai")),
        (&"bots/rash-tuned.rhai".into(), RASH.into())
    );
    let wanted = RASH.replace("-2.0", &format!("{fear:?}")).replace("= 3", &format!("= {spare}"));
    assert_eq!(folder.read("bots/rash-tuned.rhai"), wanted);
    folder.run(&format!("{arguments} --threads 1")).says("The gain is real. Wrote bots/rash-tuned-2.rhai");
    assert_eq!(folder.read("bots/rash-tuned-2.rhai"), wanted);
    folder.run(&format!("{arguments} --out bots/rash.rhai")).fails(1, "already exists");
}

#[test]
fn the_gain_against_a_rival_is_the_one_that_the_arena_finds() {
    let folder = Folder::with(&[("rash.rhai", RASH)]);
    let gain = &folder.json("tune rash.rhai --against hunter --games 8000 --seed 1")["gain"];
    let rate = |who| {
        number(&folder.json(&format!("arena {who} hunter --games 6000 --seed 2"))["players"][0]["win_rate"])
    };
    assert!(number(&gain["interval"][0]) > 0.0, "{gain}");
    assert_near(number(&gain["value"]), rate("rash-tuned.rhai") - rate("rash.rhai"), 0.04);
}

#[test]
fn a_mark_that_cannot_be_followed_is_shown() {
    for (top, complaint) in [
        ("const A = 1.0;", "marks no constant"),
        ("const A = 1.0; // tune it", "mine.rhai:1:19: this mark has no range"),
        ("const A = 1.0; // tune 2 to 1", "from a lower number to a higher"),
        ("const A = 5.0; // tune 0 to 1", "outside its range"),
        ("const A = 1 + 1; // tune 0 to 3", "only a plain number"),
        ("// tune 0 to 3\nconst A = 1;", "on no top-level constant's line"),
        (
            "const A = 2; // tune 0 to 3\nfn choose(turn) { turn.ends[1 / (A - 1) * 0] }",
            "thayam check 'mine.rhai:A=1'",
        ),
    ] {
        let folder = Folder::with(&[("mine.rhai", &format!("{top}\nfn score(position) {{ 0 }}"))]);
        folder.run("tune mine.rhai --games 640 --seed 1").fails(1, complaint);
        assert!(!folder.path("mine-tuned.rhai").exists());
    }
}

#[test]
fn a_comparison_sides_with_perfect_play_and_shows_the_board() {
    let folder = Folder::new();
    let result = folder.json("compare greedy perfect --games 40");
    assert!(
        result["right"][0] == 0
            && number(&result["right"][1]) > 0.0
            && number(&result["gain"]["interval"][1]) < 0.0
    );
    let widest = &result["widest"][0];
    let hand = typed_hand(&widest["hand"]);
    let hint = folder.json(&format!("hint --position {} --hand {hand}", widest["position"]));
    assert_near(number(&widest["win_chances"][1]), number(&hint["win_chance"]), 1e-9);
    folder.run("compare greedy perfect --games 40").says("┌─").says("perfect is right, by");
    folder
        .run("compare hunter hunter --rules chowka-bhara --games 4")
        .says("hunter and hunter#2 agree on all");
}

#[test]
fn a_grade_samples_as_many_games_as_it_is_asked_to() {
    let result = Folder::new().json("grade greedy --games 200");
    assert_eq!((&result["games"], &result["exact"]), (&200.into(), &false.into()));
}
