//! What the page can ask for.

use serde::Deserialize;

use crate::draft::Draft;
use crate::json::{Action, KeptKind, KeptText, SeatChoice, Seen, WorkOrder};

/// The name under which a game is kept. It is only ever compared with those that are there.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct GameId(pub String);

impl GameId {
    /// The one game that is not kept.
    pub fn of_lesson() -> Self {
        Self("lesson".into())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum ApiRequest {
    Words {
        /// The browser's languages, the best first, unless one has been chosen on the page.
        #[serde(default)]
        wanted: Vec<String>,
    },
    Game {
        game: GameId,
        about: AboutGame,
    },
    Host {
        about: ForHost,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum AboutGame {
    /// Waits until there is something that the page has not seen.
    View {
        seen: Option<Seen>,
    },
    Act {
        action: Action,
        version: u64,
        seen: Option<Seen>,
        tutor: bool,
    },
    Hint,
    Review,
    Save,
    Links,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum ForHost {
    /// The same ticket again gives the same game.
    Start {
        ticket: String,
        start: Box<Start>,
    },
    /// Starts the lesson afresh.
    Lesson,
    Past {
        before: Option<PastGameCursor>,
        most: usize,
    },
    Delete {
        game: GameId,
    },
    /// Lists the user's rule sets and opponents.
    Kept,
    /// It replaces one of the same name only if that has the text which it `replaces`.
    Keep {
        kept: KeptText,
        replaces: Option<String>,
    },
    Discard {
        kind: KeptKind,
        name: String,
    },
    Work(WorkOrder),
    Progress,
    Stop,
    #[serde(untagged)]
    Catalog(AboutCatalog),
    #[serde(untagged)]
    Workshop(AboutDraft),
}

/// What can be answered with no game and no file.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum AboutCatalog {
    Offer,
    Board { pick: Pick },
}

/// The same, for the workshop.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum AboutDraft {
    Texts {
        rules: String,
    },
    Check {
        draft: Draft,
        original: String,
        by_playing: bool,
    },
    RulesFile {
        draft: Draft,
    },
    Form {
        draft: Draft,
    },
    /// It is answered with the new text of the rules. With no `parts`, the key is taken out.
    Answer {
        draft: Draft,
        key: String,
        parts: Option<Vec<String>>,
    },
    /// Every seat's way, for a track that is being drawn.
    Ways {
        draft: Draft,
        parts: Vec<String>,
    },
    /// The rules and the hooks as one file.
    Pack {
        draft: Draft,
        name: String,
    },
    /// Such a file as a draft.
    Unpack {
        text: String,
    },
    /// The same for the file in a link.
    OpenLink {
        link: String,
    },
    /// `page` is the address at which the link is to open.
    Link {
        text: String,
        page: String,
    },
    Reference,
}

#[derive(Deserialize)]
pub struct Pick {
    /// The key of a rule set.
    pub rules: String,
    pub seats: Option<usize>,
    pub partners: Option<bool>,
    #[serde(default)]
    pub draft: Draft,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "from")]
pub enum Start {
    Flags,
    #[serde(rename_all = "camelCase")]
    Pick {
        pick: Pick,
        seat_choices: Vec<SeatChoice>,
        /// As it was typed. It is empty unless the throws are to follow from one.
        #[serde(default)]
        seed: String,
    },
    Save {
        text: String,
    },
}

/// The last past game that the page has listed. Counting from the newest would slip whenever a game is added.
#[derive(Deserialize)]
pub struct PastGameCursor {
    pub began: i64,
    pub game: GameId,
}
