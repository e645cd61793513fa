//! Stacks a file on the rules that it extends, and settings on top.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::keys::{Key, SECTIONS};
use super::value::{Field, TomlValue, backslash_remedy, plain_key, setting_name};
use crate::bundled;
use crate::edition::{Edition, is_always_bundled};
use crate::message::{Message, did_you_mean, one_of};
use crate::problem::Problem;
use crate::source::{MAX_SOURCE_BYTES, Script, Source, has_line, hidden_ending};
use crate::text::{joined, nearest, quoted, shortened};
use crate::{message, problem};

const MAX_EXTENDS: usize = 16;
pub const MAX_SCRIPTS: usize = 16;
pub const WAYS_OF_DICE: [Key; 3] = [Key::Throws, Key::Cowries, Key::Long];
/// With any of these, the rules go by the face of each die.
pub const KEYS_OF_FACES: [Key; 3] = [Key::Apart, Key::DoublesAgain, Key::DoublesTwice];

type KeyLayer = BTreeMap<Key, TomlValue>;

/// The value in force for each key, with the place where it was written.
#[derive(Default)]
pub struct Layers {
    values: KeyLayer,
    /// The `throws` that cowries or long dice replaced; they still lend their names.
    pub(super) replaced_throws: Option<TomlValue>,
    /// `safe` was written for another track, so that it may name squares which this one lacks.
    pub(super) is_safe_inherited: bool,
    pub scripts: Vec<Script>,
    /// The file, if any, that each script was read from. Their modules are yet to be read.
    pub script_files: Vec<Option<PathBuf>>,
    /// The bundled game whose hooks a later `script` has replaced, if one has.
    pub(super) replaced_hooks: Option<&'static str>,
    pub edition: Edition,
}

impl Layers {
    /// Loads a file or a bundled rule set, then applies `key=value` settings.
    pub fn load(name: &str, settings: &[impl AsRef<str>]) -> Result<Self, Problem> {
        let (source, path) = find_rules(name, Some(Path::new("")), &[])?;
        let mut layers = Self::stack(source, path, &mut Vec::new())?;
        layers.apply(layer_of_settings(settings)?, Some(Path::new("")))?;
        Ok(layers)
    }

    /// Loads text that lies in no folder, and so may name only bundled files.
    pub fn from_source(source: Source) -> Result<Self, Problem> {
        Self::stack(source, None, &mut Vec::new())
    }

    /// Applies settings that may name only bundled files.
    pub fn amend(&mut self, settings: &[String]) -> Result<(), Problem> {
        self.apply(layer_of_settings(settings)?, None)
    }

    /// Loads a bundled set, whatever files the user has.
    pub fn bundled(name: &str) -> Result<Self, Problem> {
        Self::from_source(find_rules(name, None, &[])?.0)
    }

    pub fn get(&self, key: Key) -> Option<&TomlValue> {
        self.values.get(&key)
    }

    /// The value in force: the one that was written, or else the key's default.
    pub(super) fn value(&self, key: Key) -> Result<TomlValue, Problem> {
        match (self.get(key), key.default_toml()) {
            (Some(written), _) => Ok(written.clone()),
            (None, "") => Err(problem!("key-not-set", "the rules do not set {key}", key = key.path())),
            (None, default) => Ok(TomlValue::parse_setting(key.path(), default)),
        }
    }

    /// A problem at the first of these keys that is set.
    pub fn blame(&self, keys: &[Key], cause: Message) -> Problem {
        match keys.iter().find_map(|&key| self.get(key)) {
            Some(value) => value.problem(cause),
            None => Problem::from(cause),
        }
    }

    fn stack(source: Source, path: Option<PathBuf>, above: &mut Vec<PathBuf>) -> Result<Self, Problem> {
        let is_root = bundled::RULES.get(bundled::DEFAULT_RULES).as_ref() == Some(&source);
        let layer = layer_of_file(source)?;
        let folder = path.as_deref().and_then(Path::parent);
        above.extend(path.clone());
        let mut layers = match layer.get(&Key::Extends) {
            _ if is_root => Self::default(),
            Some(extends) => {
                let name = extends.text("extends")?;
                let (base, base_path) =
                    find_rules(name, folder, above).map_err(|problem| relocated(problem, extends))?;
                check_chain(extends, base_path.as_deref(), above)?;
                Self::stack(base, base_path, above)?
            }
            None => Self::bundled(bundled::DEFAULT_RULES)?,
        };
        layers.apply(layer, folder)?;
        Ok(layers)
    }

    fn apply(&mut self, layer: KeyLayer, folder: Option<&Path>) -> Result<(), Problem> {
        // Examples are of the rules as their own file has them.
        if !layer.is_empty() {
            self.values.remove(&Key::Example);
        }
        let size = |layer: &KeyLayer| layer.get(&Key::Size).map(super::read_board::grid).transpose();
        if size(&layer)?.is_some_and(|new| size(&self.values) != Ok(Some(new))) {
            self.values.retain(|key, _| !key.is_of_the_board());
        }
        let has_new_tracks = layer.contains_key(&Key::Track) || layer.contains_key(&Key::OtherTracks);
        self.is_safe_inherited =
            !layer.contains_key(&Key::Safe) && (self.is_safe_inherited || has_new_tracks);
        let mut ways = WAYS_OF_DICE.iter().filter_map(|way| layer.get_key_value(way));
        if let Some((&way, _)) = ways.next() {
            if let Some((other, value)) = ways.next() {
                let cause = message!(
                    "dice-given-twice",
                    "the dice are given twice, as `{one}` and as `{other}`",
                    one = way.name(),
                    other = other.name()
                );
                return Err(value.problem(cause).help(message!("keep-one", "keep one of the two")));
            }
            self.drop_dice(way);
        }
        if let Some(names) = layer.get(&Key::Script) {
            let is_in_use = |&game: &&str| {
                self.scripts.iter().any(|script| bundled::name_of(&script.source) == Some(game))
            };
            let game = bundled::GAME_SCRIPTS.names().into_iter().find(is_in_use);
            // A copy under their own name stands for them, and `""` or an empty list drops them on purpose.
            let names_game = |game: &str| {
                names.items().iter().any(|name| {
                    name.text("").is_ok_and(|name| {
                        name.is_empty()
                            || Path::new(name).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(game))
                    })
                })
            };
            self.replaced_hooks = game.filter(|game| !names.items().is_empty() && !names_game(game));
            (self.scripts, self.script_files) = find_scripts(names, folder)?.into_iter().unzip();
        }
        if let Some(hooks) = layer.get(&Key::Hooks) {
            self.add_hooks(hooks)?;
        }
        self.values.extend(layer);
        Ok(())
    }

    /// Hooks that are written in the rules file come after its scripts, and replace any that it inherits.
    fn add_hooks(&mut self, hooks: &TomlValue) -> Result<(), Problem> {
        if let Some(place) = self.scripts.iter().position(|script| script.source.name == Key::Hooks.path()) {
            self.scripts.remove(place);
            self.script_files.remove(place);
        }
        let text = hooks.text(Key::Hooks.path())?;
        if !text.trim().is_empty() {
            self.scripts.push(Source::new(Key::Hooks.path(), text).into());
            self.script_files.push(None);
        }
        Ok(())
    }

    /// The value in force for a key that holds a number or lists of them, as TOML.
    pub fn numbers(&self, key: Key) -> Option<String> {
        fn written(value: &TomlValue) -> Option<String> {
            if !value.is_list() {
                return value.number("", "", |_| true).ok().map(|number| number.to_string());
            }
            let items: Vec<String> = value.items().iter().map(written).collect::<Option<_>>()?;
            Some(format!("[{}]", items.join(", ")))
        }
        written(self.get(key)?)
    }

    /// New dice replace the old, with all that described them.
    fn drop_dice(&mut self, new_way: Key) {
        if let Some(throws) = self.values.remove(&Key::Throws) {
            self.replaced_throws = Some(throws);
        }
        for key in
            [Key::Cowries, Key::MouthUp, Key::Long, Key::Blank, Key::Again].into_iter().chain(KEYS_OF_FACES)
        {
            self.values.remove(&key);
        }
        // Names of faces belong to the dice that have those.
        let names_faces =
            |names: &TomlValue| names.fields("", "").is_ok_and(|names| names.iter().any(Field::is_of_faces));
        if new_way == Key::Throws || self.get(Key::Names).is_some_and(names_faces) {
            self.values.remove(&Key::Names);
            self.replaced_throws = None;
        }
    }
}

fn is_among(file: &Path, files: &[PathBuf]) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    files.iter().any(|path| real(path) == real(file))
}

fn check_chain(extends: &TomlValue, base: Option<&Path>, above: &[PathBuf]) -> Result<(), Problem> {
    let Some(base) = base else { return Ok(()) };
    if is_among(base, above) {
        let chain = joined(above.iter().map(PathBuf::as_path).chain([base]).map(Path::display), " → ");
        return Err(extends
            .problem(message!("extends-cycle", "`extends` goes round in a cycle: {chain}", chain))
            .help(message!("remove-an-extends", "remove one of these `extends` lines")));
    }
    if above.len() >= MAX_EXTENDS {
        return Err(extends
            .problem(message!(
                "extends-too-long",
                "`extends` chains more than the limit of {max_extends} files",
                max_extends = MAX_EXTENDS
            ))
            .help(message!("merge-files", "merge some of the files")));
    }
    Ok(())
}

/// Points a failure to open a file at the line that named it.
fn relocated(problem: Problem, naming: &TomlValue) -> Problem {
    if problem.is_located() {
        return problem;
    }
    let name = naming.text("").unwrap_or_default();
    // `"rules\new.rhai"` is valid TOML, with a line break in it.
    let remedy = if name.contains(char::is_control) {
        Some(backslash_remedy())
    } else {
        problem.help_message().cloned()
    };
    let located = naming.problem(problem.message().clone());
    match remedy {
        Some(remedy) => located.help(remedy),
        None => located,
    }
}

fn choices(name: &str, bundled_files: &bundled::BundledFiles) -> Message {
    match nearest(name, bundled_files.names()) {
        Some(meant) => did_you_mean(meant),
        None => message!(
            "give-path-or-name",
            "give a file's path, or a bundled name: {names}",
            names = one_of(bundled_files.names())
        ),
    }
}

/// Whether a line starts a section of a rules file, or sets one of its keys.
fn is_of_rules(line: &str) -> bool {
    let first =
        plain_key(line.trim().trim_start_matches('[').split(['=', '.', ']']).next().unwrap_or_default());
    line.contains(['=', ']']) && (SECTIONS.contains(&first.as_str()) || Key::find(&first).is_some())
}

/// The user's file that a name means, if it means one. A file gives way to a bundled set only if the
/// name is always bundled, or if the file is one of those `above`: so `ludo.toml` can extend `ludo`.
pub fn own_rules_file(name: &str, folder: &Path, above: &[PathBuf]) -> Option<PathBuf> {
    let is_a_file = |path: &PathBuf| path.exists() && !path.is_dir();
    let as_named = Some(folder.join(name)).filter(is_a_file);
    let with_ending = Some(folder.join(format!("{name}.toml"))).filter(is_a_file);
    let is_bare = bundled::RULES.get(name).is_some() && !name.contains('.');
    // A program or a note that has the same name does not hide the rules.
    let has_rival = is_bare || with_ending.is_some();
    let file = as_named.filter(|path| !has_rival || has_line(path, is_of_rules)).or(with_ending)?;
    let gives_way = is_always_bundled(name) || (is_bare && is_among(&file, above));
    (!gives_way).then_some(file)
}

fn find_rules(
    name: &str,
    folder: Option<&Path>,
    above: &[PathBuf],
) -> Result<(Source, Option<PathBuf>), Problem> {
    match (folder.and_then(|folder| own_rules_file(name, folder, above)), bundled::RULES.get(name)) {
        (Some(path), _) => Ok((Source::read(&path, MAX_SOURCE_BYTES)?, Some(path))),
        (_, Some(source)) => Ok((source, None)),
        _ => {
            let problem = problem!(
                "no-such-rules",
                "there is no rules file or bundled rule set {name}",
                name = quoted(name)
            );
            let file =
                if name.to_lowercase().ends_with(".toml") { name.into() } else { format!("{name}.toml") };
            let misnamed = folder.and_then(|folder| hidden_ending(&folder.join(file)));
            Err(problem.help(misnamed.unwrap_or_else(|| choices(name, &bundled::RULES))))
        }
    }
}

/// Each script, with its file unless it is bundled.
fn find_scripts(names: &TomlValue, folder: Option<&Path>) -> Result<Vec<(Script, Option<PathBuf>)>, Problem> {
    if let Some(extra) = names.items().get(MAX_SCRIPTS) {
        let cause = message!(
            "too-many-scripts",
            "rules have at most {max_scripts} scripts",
            max_scripts = MAX_SCRIPTS
        );
        return Err(extra.problem(cause).help(message!("merge-files", "merge some of the files")));
    }
    let mut found: Vec<(Script, Option<PathBuf>)> = Vec::new();
    for naming in names.items() {
        let Some((source, file)) = find_script(naming, folder)? else { continue };
        if found.iter().any(|(earlier, _)| earlier.source == source) {
            let cause = message!("script-listed-twice", "{script} is listed twice", script = source.name);
            return Err(naming.problem(cause).help(message!("remove-one", "remove one of the two")));
        }
        found.push((source.into(), file));
    }
    Ok(found)
}

fn find_script(
    naming: &TomlValue,
    folder: Option<&Path>,
) -> Result<Option<(Source, Option<PathBuf>)>, Problem> {
    let name = naming.text("script")?;
    if name.is_empty() {
        return Ok(None);
    }
    // Only a .rhai file is opened, so that a stranger's rules cannot have any other quoted in an error.
    let file_name = if name.to_lowercase().ends_with(".rhai") { name.into() } else { format!("{name}.rhai") };
    let path = folder.map(|folder| folder.join(file_name));
    let file = path.clone().filter(|path| path.is_file());
    let found = match &file {
        Some(path) => Source::read(path, MAX_SOURCE_BYTES),
        None => bundled::script(name).ok_or_else(|| {
            let problem = problem!(
                "no-such-script",
                "there is no script {name}; it must be a .rhai file, named from the rules file's folder",
                name = quoted(name)
            );
            let misnamed = path.as_deref().and_then(hidden_ending);
            problem.help(misnamed.unwrap_or_else(|| choices(name, &bundled::HOUSE_RULES)))
        }),
    };
    found.map(|source| Some((source, file))).map_err(|problem| relocated(problem, naming))
}

fn layer_of_file(source: Source) -> Result<KeyLayer, Problem> {
    let mut layer = KeyLayer::new();
    let mut add = |path: &str, field: &Field| {
        let key = Key::find(path).ok_or_else(|| {
            field
                .origin
                .problem(message!("unknown-key", "unknown key {key}", key = quoted(path)))
                .help(Key::advice(path))
        })?;
        match layer.insert(key, field.value.clone()) {
            Some(_) => Err(field
                .origin
                .problem(message!("key-set-twice", "`{path}` is set twice", path))
                .help(message!("remove-one", "remove one of the two"))),
            None => Ok(()),
        }
    };
    for field in TomlValue::parse_file(source)?.fields("", "")? {
        let section = field.name.as_str();
        if !SECTIONS.contains(&section) {
            add(section, field)?;
            continue;
        }
        let wanted =
            message!("wanted-section", "[{section}] on a line of its own, with its keys below it", section);
        for inner in field.value.fields(section, &wanted)? {
            add(&format!("{section}.{}", inner.name), inner)?;
        }
    }
    Ok(layer)
}

fn layer_of_settings(settings: &[impl AsRef<str>]) -> Result<KeyLayer, Problem> {
    let setting = |setting: &str| {
        let label = shortened(setting, 60);
        let Some((path, text)) = setting.split_once('=') else {
            return Err(problem!(
                "setting-without-value",
                "{setting} has no value",
                setting = setting_name(&label)
            )
            .help(message!("setting-form", "write it as board.size=7"))
            .usage());
        };
        let path = plain_key(path);
        let value = TomlValue::parse_setting(&label, text);
        match Key::find(&path) {
            Some(Key::Extends) => Err(value
                .problem(message!("extends-in-setting", "`extends` belongs in a file"))
                .help(message!("pick-base-rules", "load the rules to start from, and set keys on those"))),
            Some(Key::Example) => Err(value
                .problem(message!("example-in-setting", "an example belongs in a file"))
                .help(message!("see-ends", "to see the ends of one turn, list its moves"))),
            Some(key) => Ok((key, value)),
            None => Err(value
                .problem(message!("unknown-key", "unknown key {key}", key = quoted(&path)))
                .help(Key::advice(&path))),
        }
    };
    settings.iter().map(|text| setting(text.as_ref())).collect()
}
