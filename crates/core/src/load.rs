//! Puts a rule set together from its TOML and its script, and refuses one that cannot be played.

use std::sync::Arc;

use crate::board::Step;
use crate::edition::Edition;
use crate::engine::{ActiveHooks, OUT, Rules, SHUT};
use crate::message::{Message, all_of};
use crate::position::Place;
use crate::problem::Problem;
use crate::rules::{Gate, Key, Layers, Layout, ScriptNeeds, Spec, StackMoves, examples, idle_keys};
use crate::script::{HouseScript, meaning, settle, with_modules};
use crate::source::{Script, Source};
use crate::{message, problem};

impl Rules {
    /// Loads a rules file, or a bundled set such as `default` or `bell`. Each of
    /// the `settings` overrides one key, as in `board.size=7`.
    pub fn load(file_or_name: &str, settings: &[&str]) -> Result<Self, Problem> {
        let mut layers = Layers::load(file_or_name, settings)?;
        for (script, file) in layers.scripts.iter_mut().zip(&layers.script_files) {
            if let Some(file) = file {
                *script = with_modules(script.source.clone(), file)?;
            }
        }
        Self::from_layers(&layers)
    }

    /// Reads rules from TOML, with the source of their house-rule script if they
    /// have one. It opens no file, so the TOML can name only bundled ones.
    pub fn from_text(toml: &str, script: Option<&str>) -> Result<Self, Problem> {
        let scripts = script.into_iter().map(|text| Source::new("script", text).into());
        Self::from_sources(Source::new("rules", toml), scripts.collect())
    }

    /// The same rules with some keys set, as in `players.count=4`. It opens no file.
    pub fn with_settings(&self, settings: &[String]) -> Result<Self, Problem> {
        let mut layers = Layers::from_source(self.as_source())?;
        layers.amend(settings)?;
        layers.scripts = self.spec().scripts.clone();
        layers.edition = self.spec().saved_edition();
        Ok(Self::from_layers(&layers)?.for_author(Vec::new(), Vec::new()))
    }
}

#[doc(hidden)]
impl Rules {
    /// Any `scripts` take the place of those that the TOML names.
    pub fn from_sources(toml: Source, scripts: Vec<Script>) -> Result<Self, Problem> {
        Self::from_saved(toml, scripts, Edition::Current)
    }

    /// The rules of a save, as this edition read them.
    pub fn from_saved(toml: Source, scripts: Vec<Script>, edition: Edition) -> Result<Self, Problem> {
        let mut layers = Layers::from_source(toml)?;
        if !scripts.is_empty() {
            layers.scripts = scripts;
        }
        layers.edition = edition;
        Self::from_layers(&layers)
    }

    /// The same rules with another script for their hooks.
    pub fn with_script(&self, script: Script) -> Result<Self, Problem> {
        let rules = Self::from_sources(self.as_source(), vec![script])?;
        Ok(rules.for_author(self.idle_keys().to_vec(), Vec::new()))
    }

    /// Their keys as TOML. It goes by the rules' own name, which needs no translation.
    fn as_source(&self) -> Source {
        Source::new(self.name(), &self.spec().flattened())
    }

    fn from_layers(layers: &Layers) -> Result<Self, Problem> {
        let scripts: Vec<HouseScript> =
            layers.scripts.iter().cloned().map(HouseScript::compile).collect::<Result<_, _>>()?;
        let hooked = scripts.iter().fold(ActiveHooks::default(), |all, script| all.or(script.hooked()));
        let changes_throws = hooked.changes_throws();
        let needs = ScriptNeeds { adds_throws: hooked.adds_throws(), reads_faces: hooked.reads_faces };
        let mut spec = Spec::read(layers, needs)?;
        spec.meaning = meaning(&layers.scripts)?;
        // Rules that no fix touches keep the tables and models of today's.
        if !depends_on_edition(&spec, &scripts) {
            spec.edition = Edition::Current;
        }
        let script_reads = |property: &str| scripts.iter().any(|script| script.reads_rule(property));
        let idle_keys = idle_keys(layers, &spec, changes_throws, script_reads);
        let rules = settle(scripts, spec)?;
        rules.check_keys_agree(layers)?;
        rules.check_can_end(layers)?;
        let examples = layers.get(Key::Example).map(examples).transpose()?.unwrap_or_default();
        Ok(rules.for_author(idle_keys, examples))
    }

    fn check_keys_agree(&self, layers: &Layers) -> Result<(), Problem> {
        let spec = self.spec();
        let layout = &self.layout;
        let refuse =
            |key: Key, cause: Message, remedy: Message| Err(layers.blame(&[key], cause).help(remedy));
        let open_start = self.seats().find(|&seat| self.route(seat).exposed.has(layout.start));
        let has_castle_start = self.seats().any(|seat| self.route(seat).castles.has(layout.start));
        let joins_unsafely = |seat| !self.route(seat).joins.and(self.route(seat).exposed).is_empty();
        let notes = [(OUT, self.hooked.puts_out), (SHUT, self.hooked.shuts_gate)];
        if spec.partners && spec.seats != 4 {
            refuse(
                Key::Partners,
                message!("partners-need-four", "partners need four seats"),
                message!("set-four-seats", "set players.count = 4"),
            )
        } else if layout.plays_on && Place::ALL.iter().any(|place| self.mark(place.word()).is_some()) {
            let cause = message!(
                "mark-named-as-place",
                "the places are written `first`, `second` and `third`, and so is one of the script's marks"
            );
            refuse(Key::PlayOn, cause, message!("rename-mark", "give that mark another name"))
        } else if let Some((name, _)) =
            notes.into_iter().find(|&(name, is_used)| is_used && self.mark(name).is_some())
        {
            let cause = message!(
                "mark-name-taken",
                "these rules write `{name}` in a position, and a script has a mark of that name",
                name
            );
            refuse(Key::Script, cause, message!("rename-mark", "give that mark another name"))
        } else if self.hooked.throw_sees_turn && !spec.throw_by_throw {
            let cause = message!(
                "throw-sees-turn",
                "`on_throw` can take `turn` only where each throw is moved before the next"
            );
            refuse(
                Key::Script,
                cause,
                message!("use-kept", "look at roll.kept, or set moves.throw_by_throw = true"),
            )
        } else if let Some(seat) = open_start {
            let square = self.square_name(seat, Step::ENTRY);
            let cause = message!("unsafe-start", "cut pieces go back to {square}, which is not safe", square);
            let remedy = if self.hooked.safe {
                message!(
                    "make-safe-in-script",
                    "have the script's `safe` answer true for \"{square}\", since it overrides board.safe",
                    square
                )
            } else {
                message!("add-safe-square", "add \"{square}\" to board.safe", square)
            };
            refuse(Key::StartOnBoard, cause, remedy)
        } else if has_castle_start {
            let cause = message!("castle-start", "cut pieces go back to a castle, which a rival may hold");
            refuse(
                Key::Castles,
                cause,
                message!("move-entry-squares", "move the entry squares from board.castles to board.safe"),
            )
        } else if spec.never_share && spec.start_on_board && spec.pieces > 1 {
            let cause = message!(
                "start-never-shared",
                "pieces cannot start together on step 1 if they never share a square"
            );
            refuse(
                Key::NeverShare,
                cause,
                message!("share-or-wait", "use share_only_safe, or set start_on_board = false"),
            )
        } else if spec.twins && self.seats().any(|seat| self.route(seat).joins.is_empty()) {
            let cause = message!(
                "nowhere-to-join",
                "twins join opposite their entry, or on board.join, and a track does not pass there"
            );
            refuse(
                Key::Twins,
                cause,
                message!(
                    "list-join-squares",
                    "list squares of every seat's track in board.join, or set twins = false"
                ),
            )
        } else if spec.twins && spec.never_share && spec.join_squares.is_empty() {
            let cause = message!("twins-never-share", "twins cannot join if pieces never share a square");
            refuse(
                Key::NeverShare,
                cause,
                message!(
                    "list-shared-join-squares",
                    "list the squares for joining in board.join, which may be shared"
                ),
            )
        } else if spec.twins
            && spec.join_squares.is_empty()
            && !self.hooked.safe
            && self.seats().any(joins_unsafely)
        {
            let cause = message!(
                "unsafe-join",
                "twins join on the square opposite their entry, which must be safe for every seat"
            );
            refuse(
                Key::Twins,
                cause,
                message!("add-safe-join-squares", "add those squares to board.safe, or set twins = false"),
            )
        } else if spec.gate != Gate::Open && self.gate() == Step::WAITING {
            let cause = message!(
                "no-gate",
                "until_cut holds pieces on the outer ring, and the track does not start there"
            );
            refuse(
                Key::UntilCut,
                cause,
                message!("name-gate", "name its last step in board.gate, or set until_cut = \"free\""),
            )
        } else if spec.finish_together && spec.finish_with.is_empty() {
            let cause = message!(
                "cannot-finish-together",
                "pieces cannot wait for each other in the centre, because finish_with = [] takes them home at once"
            );
            refuse(
                Key::FinishTogether,
                cause,
                message!("mend-finish-together", "set finish_together = false, or give finish_with a throw"),
            )
        } else if let Err(problem) = self.validate(&self.start()) {
            refuse(
                Key::StartSteps,
                message!("invalid-start", "the game cannot start so: {cause}", cause = problem.message()),
                message!("choose-other-steps", "choose other steps"),
            )
        } else {
            Ok(())
        }
    }

    fn check_can_end(&self, layers: &Layers) -> Result<(), Problem> {
        let Some(Endless { keys, cause, remedy }) = self.why_endless() else { return Ok(()) };
        if !layers.scripts.is_empty() && Self::unscripted(self.spec()).why_endless().is_none() {
            let problem = problem!(
                "endless-by-script",
                "a game can never end under the hooks of {script}: {cause}",
                script = all_of(layers.scripts.iter().map(|script| &script.source.name)),
                cause
            );
            return Err(problem.help(message!(
                "look-at-hooks",
                "look at what its `allow`, `destination` and `safe` answer; any text from `allow` forbids the move"
            )));
        }
        Err(layers.blame(keys, message!("endless-game", "a game can never end: {cause}", cause)).help(remedy))
    }

    fn why_endless(&self) -> Option<Endless> {
        let spec = self.spec();
        let scripted =
            self.hooked.moves_pieces() || self.hooked.winner || spec.stack_moves != StackMoves::Throw;
        let can_finish = |seat| self.reachable(seat, self.layout.start, false).last() >= Some(self.centre());
        if !spec.start_on_board && spec.enter_with.is_empty() {
            Some(Endless {
                keys: &[Key::EnterWith],
                cause: message!("no-entry-throw", "no throw lets a piece enter"),
                remedy: message!("list-entry-throw", "list one, or set start_on_board = true"),
            })
        } else if !scripted && !self.seats().all(can_finish) {
            Some(Endless {
                keys: &[Key::Throws, Key::Cowries, Key::Long],
                cause: message!(
                    "end-unreachable",
                    "no run of throws takes a piece exactly {steps} steps, from its entry to the end of its track",
                    steps = self.centre().0 - 1
                ),
                remedy: message!("give-dice-a-one", "give the dice a 1, or change the track's length"),
            })
        } else if self.is_shut_for_good(&self.start()) {
            Some(Endless {
                keys: &[Key::UntilCut],
                cause: message!(
                    "cut-impossible",
                    "a side must cut before it goes in, and rivals can never meet on an unsafe square"
                ),
                remedy: message!(
                    "remove-safe-squares",
                    "take squares out of board.safe, or set until_cut = \"free\""
                ),
            })
        } else {
            None
        }
    }

    fn unscripted(spec: &Spec) -> Self {
        Self::new(Arc::new(Layout::new(spec.clone(), spec.safe.clone(), &[], &[])), Vec::new())
    }
}

/// Why no game can end, and the keys to blame.
struct Endless {
    keys: &'static [Key],
    cause: Message,
    remedy: Message,
}

/// Whether a game under these rules could go otherwise in one edition than in another.
fn depends_on_edition(spec: &Spec, scripts: &[HouseScript]) -> bool {
    let shares_without_twins = !spec.join_squares.is_empty() && !spec.twins;
    shares_without_twins
        || scripts.iter().any(|script| {
            let hooked = script.hooked();
            script.depends_on_edition()
                || (hooked.gives_repeats && spec.repeat_limit > 0)
                || hooked.counts_playable
                || (hooked.winner && spec.play_on)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fingerprint(script: &str, edition: Edition) -> String {
        let script = Script { edition, ..Source::new("script", script).into() };
        Rules::from_saved(Source::new("rules", ""), vec![script], edition).unwrap().spec().fingerprint()
    }

    #[test]
    fn old_rules_share_tables_with_todays_only_if_they_play_alike() {
        let share = |script| fingerprint(script, Edition::First) == fingerprint(script, Edition::Current);
        assert!(share("fn safe(square) { square.name == \"e1\" }"));
        assert!(!share("fn safe(square) { square == \"e1\" }"));
        assert!(!share("fn safe(square) { square.name == \"E1\" }"));
        assert!(!share("fn after(move) { another_throw(); another_turn() }"));
    }
}
