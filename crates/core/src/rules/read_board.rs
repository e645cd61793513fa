//! Reads the `[board]` section.

use std::collections::BTreeSet;

use super::keys::Key;
use super::layers::Layers;
use super::tracks::{OtherTracks, Tracks};
use super::value::TomlValue;
use crate::board::{Grid, MAX_SEATS, MAX_SIZE, MAX_TRACK, Square};
use crate::message;
use crate::problem::Problem;
use crate::text::quoted;

/// The grid and the tracks, which every other key of the board must fit.
pub struct BoardSpec {
    pub grid: Grid,
    pub track: Vec<Square>,
    pub other_tracks: OtherTracks,
    pub tracks: Tracks,
}

pub fn grid(value: &TomlValue) -> Result<Grid, Problem> {
    let wanted = message!(
        "wanted-size",
        "3, 5, 7 or 9; or, with a track, a size up to {max_size} or [files, ranks]",
        max_size = MAX_SIZE
    );
    let fits = |side: f64| side.fract() == 0.0 && (1.0..=f64::from(MAX_SIZE)).contains(&side);
    let side = |side: &TomlValue| side.number("board.size", &wanted, fits).map(|side| side as u8);
    match value.items() {
        [files, ranks] => Ok(Grid { files: side(files)?, ranks: side(ranks)? }),
        _ if value.is_text() && value.text("")?.contains(['x', 'X', '×']) => {
            Err(value.wrong("board.size", &wanted))
        }
        _ => side(value).map(Grid::square),
    }
}

impl BoardSpec {
    pub fn read(layers: &Layers) -> Result<Self, Problem> {
        let size = layers.value(Key::Size)?;
        let grid = grid(&size)?;
        let track = match layers.get(Key::Track) {
            Some(written) => track(written, grid)?,
            None if grid.has_spiral() => grid.usual_track(),
            None => {
                return Err(size.wrong(
                    "board.size",
                    message!(
                        "wanted-size-or-track",
                        "3, 5, 7 or 9, or else give a board.track too: a new size drops any inherited one"
                    ),
                ));
            }
        };
        let other_tracks = match layers.get(Key::OtherTracks) {
            Some(written) => other_tracks(written, grid, track.len())?,
            None => OtherTracks::default(),
        };
        Ok(Self { tracks: Tracks::new(grid, &track, &other_tracks), grid, track, other_tracks })
    }

    /// A plain board has always been allowed safe squares that no track passes.
    pub fn safe(&self, layers: &Layers) -> Result<Vec<Square>, Problem> {
        let mut safe = match layers.get(Key::Safe) {
            None if self.tracks.are_plain() => self.grid.usual_safe().into_iter().collect(),
            None => BTreeSet::new(),
            Some(list) if self.tracks.are_plain() || layers.is_safe_inherited => {
                self.set(list, |_, _| Ok(()))?
            }
            Some(list) => return self.squares(list),
        };
        if !self.tracks.are_plain() {
            safe = &safe & &self.tracks.squares();
        }
        Ok(safe.into_iter().collect())
    }

    /// Squares of the tracks, sorted.
    pub fn squares(&self, list: &TomlValue) -> Result<Vec<Square>, Problem> {
        let on_a_track = self.tracks.squares();
        let check = |word: &TomlValue, square: Square| match on_a_track.contains(&square) {
            true => Ok(()),
            false => Err(word
                .problem(message!("square-on-no-track", "{square} is on no track", square))
                .help(message!(
                    "remove-or-lead-track",
                    "take it out of this list, or lead board.track through it"
                ))),
        };
        Ok(self.set(list, check)?.into_iter().collect())
    }

    /// Each square that carries a piece on, with the square that it carries it to. They are sorted.
    pub fn jumps(&self, table: &TomlValue) -> Result<Vec<(Square, Square)>, Problem> {
        let what = Key::Jumps.path();
        let wanted = "{ e1 = \"e2\", a5 = \"a4\" }";
        let one = |written: &TomlValue| match self.squares(written)?[..] {
            [square] => Ok(square),
            _ => Err(written.wrong(what, wanted)),
        };
        let fields = table.fields(what, wanted)?;
        let mut jumps = fields
            .iter()
            .map(|field| Ok((one(&field.key())?, one(&field.value)?)))
            .collect::<Result<Vec<_>, Problem>>()?;
        for (field, &(from, to)) in fields.iter().zip(&jumps) {
            if jumps.iter().filter(|&&(other, _)| other == from).count() > 1 {
                let cause = message!("key-set-twice", "`{path}` is set twice", path = from);
                return Err(field
                    .origin
                    .problem(cause)
                    .help(message!("remove-one", "remove one of the two")));
            }
            if jumps.iter().any(|&(other, _)| other == to) {
                let cause = message!(
                    "jump-to-jump",
                    "{from} carries a piece to {to}, which would carry it on",
                    from,
                    to
                );
                return Err(field
                    .value
                    .problem(cause)
                    .help(message!("name-resting-square", "name the square on which it comes to rest")));
            }
        }
        jumps.sort_unstable();
        Ok(jumps)
    }

    fn set(
        &self,
        list: &TomlValue,
        check: impl Fn(&TomlValue, Square) -> Result<(), Problem>,
    ) -> Result<BTreeSet<Square>, Problem> {
        let mut set = BTreeSet::new();
        for word in list.words(message!("a-square", "a square"))? {
            for square in run(&word, self.grid)? {
                check(&word, square)?;
                set.insert(square);
            }
        }
        Ok(set)
    }
}

/// A safe square that no track passes, on a board where that is allowed.
pub fn idle_safe_square(layers: &Layers) -> Option<Problem> {
    let list = layers.get(Key::Safe).filter(|_| !layers.is_safe_inherited)?;
    BoardSpec::read(layers).ok()?.squares(list).err()
}

/// The squares of `c1` or of `c1..e1`.
fn run(word: &TomlValue, grid: Grid) -> Result<Vec<Square>, Problem> {
    let text = word.text(message!("a-square", "a square"))?;
    let square = |name: &str| {
        let last = Square { file: grid.files - 1, rank: grid.ranks - 1 };
        let remedy = message!("squares-run", "squares run from \"a1\" to \"{last}\"", last);
        match Square::parse(name) {
            Some(square) if grid.has(square) => Ok(square),
            Some(_) => Err(word
                .problem(message!(
                    "square-off-board",
                    "{square} is off the {grid} board",
                    square = quoted(name),
                    grid
                ))
                .help(message!("enlarge-board", "{remedy}; board.size makes the board larger", remedy))),
            None => Err(word
                .problem(message!("not-a-square", "{text} is not a square", text = quoted(text)))
                .help(message!(
                    "run-form",
                    "{remedy}, and a straight run of them is written a1..c1",
                    remedy
                ))),
        }
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let first = square(first)?;
    let last = square(last)?;
    first.run_to(last).ok_or_else(|| {
        let corner = Square { file: last.file, ..first };
        let onward = corner.run_to(last).map_or(last, |run| run[1]);
        word.problem(message!("run-not-straight", "the run {first}..{last} is not straight", first, last))
            .help(message!(
                "keep-run-straight",
                "keep a run to one file or one rank, as in {first}..{corner} {onward}..{last}",
                first,
                corner,
                onward,
                last
            ))
    })
}

fn track(written: &TomlValue, grid: Grid) -> Result<Vec<Square>, Problem> {
    let mut track: Vec<Square> = Vec::new();
    for word in written.words(message!("a-square", "a square"))? {
        let run = run(&word, grid)?;
        if track.last() == run.first() {
            let cause = message!(
                "track-stays",
                "the track stays on {square} for steps {step} and {next}",
                square = run[0],
                step = track.len(),
                next = track.len() + 1
            );
            return Err(word.problem(cause).help(message!(
                "name-corner-once",
                "name a corner once: start this run one square further on"
            )));
        }
        track.extend(run);
        if track.len() > MAX_TRACK {
            let cause = message!(
                "track-too-long",
                "here the track passes the limit of {max_track} steps",
                max_track = MAX_TRACK
            );
            return Err(word.problem(cause).help(message!("shorten-track", "make it shorter")));
        }
    }
    if track.len() < 2 {
        let cause = match track.len() {
            1 => message!("track-of-one-square", "the track has only 1 square"),
            _ => message!("track-of-no-squares", "the track has only 0 squares"),
        };
        return Err(written
            .problem(cause)
            .help(message!("lengthen-track", "give it at least an entry square and a last one")));
    }
    Ok(track)
}

fn other_tracks(written: &TomlValue, grid: Grid, steps: usize) -> Result<OtherTracks, Problem> {
    let what = Key::OtherTracks.path();
    if !written.is_list() && !written.text(what).is_ok_and(|text| text.contains(|c: char| c.is_ascii_digit()))
    {
        return written.choice(what, &OtherTracks::WORDS).cloned();
    }
    let remedy = message!(
        "give-each-a-track",
        "give one track for each other seat, each as one text and as long as seat 1's"
    );
    if !(1..MAX_SEATS).contains(&written.items().len()) {
        let cause =
            message!("wrong-track-count", "{what} has {count} tracks", what, count = written.items().len());
        return Err(written.problem(cause).help(remedy));
    }
    let other = |item: &TomlValue| match track(item, grid)? {
        track if track.len() == steps => Ok(track),
        track => Err(item
            .problem(message!(
                "wrong-track-length",
                "this track has {length} steps, and seat 1's has {steps}",
                length = track.len(),
                steps
            ))
            .help(remedy.clone())),
    };
    written.items().iter().map(other).collect::<Result<_, _>>().map(OtherTracks::Given)
}
