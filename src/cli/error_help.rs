//! Advice that names the command's flags and subcommands, which the library knows nothing of.

use thayam_core::message;
use thayam_core::message::{Message, MessageArgument};
use thayam_core::problem::Problem;
use thayam_core::text::joined;

/// The problem, with the command's own words in place of the library's general ones.
pub fn advised(problem: &Problem) -> Problem {
    problem.clone().replacing(for_the_command)
}

/// All of a problem as the terminal shows it.
pub fn worded(problem: &Problem) -> String {
    super::language::in_use().problem(&advised(problem))
}

/// The same for its place and its cause.
pub fn headline(problem: &Problem) -> String {
    super::language::in_use().headline(&advised(problem))
}

/// The same for its cause alone.
pub fn cause(problem: &Problem) -> String {
    super::language::in_use().cause(&advised(problem))
}

fn for_the_command(general: &Message) -> Option<Message> {
    Some(match general.kind() {
        "setting" => message!("cli-setting", "--set {setting}", setting = general.argument("setting")?),
        "setting-form" => message!("cli-setting-form", "write it as --set board.size=7"),
        "pick-base-rules" => message!("cli-pick-base-rules", "use --rules to pick the rules to start from"),
        "fewer-threads" => message!("cli-fewer-threads", "ask for fewer with --threads"),
        "raise-address-limit" => message!(
            "cli-raise-address-limit",
            "raise the limit, as with `ulimit -v unlimited`, or use fewer --threads"
        ),
        "script-reference" => message!(
            "cli-script-reference",
            "`thayam new opponent NAME` and `thayam new hooks NAME` write files that list what scripts can use"
        ),
        "write-in-rhai" => {
            message!("cli-write-in-rhai", "`thayam new opponent NAME` writes a rhai script to start from")
        }
        "start-from-example" => {
            message!("cli-start-from-example", "`thayam new opponent NAME` writes one to start from")
        }
        "see-board" => message!("cli-see-board", "`thayam rules` shows the board"),
        "name-bot-at-start" => message!(
            "cli-name-bot-at-start",
            "name it on the command line of `thayam play`, `arena`, `check`, `compare` or `grade`"
        ),
        "restart-from-position" => message!(
            "cli-restart-from-position",
            "`position` gives the position, from which `--position` starts a new game"
        ),
        "make-room" => message!(
            "cli-make-room",
            "make room, and the same command goes on from here; `thayam cache` lists what can be removed"
        ),
        "free-memory" => {
            message!("cli-free-memory", "close other programs, and run the same command to go on")
        }
        "solve-again" => message!("cli-rerun-solve", "run the same command again"),
        "largest-endgame" => message!(
            "cli-largest-endgame",
            "the largest endgame that fits is --endgame {pieces}",
            pieces = general.argument("pieces")?
        ),
        "all-but-endless" => message!(
            "cli-all-but-endless",
            "games under these rules may be all but endless; `thayam study` shows their length"
        ),
        "solve-endgame" => message!("cli-solve-endgame", "add --endgame to solve its last few pieces"),
        "solvable-with" => {
            let MessageArgument::Text(settings) = general.argument("settings")? else { return None };
            let flags = joined(settings.split(' ').map(|setting| format!("--set {setting}")), " ");
            message!("solvable-with", "it can be solved with {settings}", settings = flags)
        }
        "train-instead" => message!(
            "cli-train-instead",
            "`hint`, `grade` and `expert` work under any rules, and better after `thayam train`"
        ),
        "watch-random-game" => message!(
            "cli-watch-random-game",
            "`thayam play --players random,random` with these rules shows why"
        ),
        "play-stuck-position" => message!(
            "cli-play-stuck-position",
            "`thayam play --position {position}` with these rules shows why it cannot end",
            position = general.argument("position")?
        ),
        "more-games" => message!("cli-more-games", "ask for more with --games"),
        _ => return None,
    })
}
