// Generated from crates/page/src/json.rs. Seats count from 1, and so does a track's first step.

type Square = { name: string, file: number, rank: number, earns: boolean, isGoal: boolean,
/**
 * The square to which it carries a piece.
 */
jump: string | null, };

type Stack = { seat: number, step: number, twin: boolean, count: number, };

type Position = { stacks: Array<Stack>, safe: Array<string>, };

type Route = {
/**
 * Edges go anticlockwise from the south, which is 0.
 */
edge: number, edgeName: string, track: Array<string>, };

type Face = { word: string, chance: number, again: boolean, };

type Board = { name: string, files: number, ranks: number, home: number, partners: boolean, squares: Array<Square>, seats: Array<Route>, start: Position, aim: string, sentences: Array<string>, throws: Array<Face>, };

type Leg = { seat: number, twin: boolean, steps: Array<number>, };

type Play = { throws: Array<string>, legs: Array<Leg>, text: string, };

type Choice = { from: number, twin: boolean, to: number, cuts: number, throws: Array<string>, legs: Array<Leg>, text: string, };

type Way = { chance: string, reason: string, throws: Array<string>, legs: Array<Leg>, text: string, };

type Refusal = { from: number, twin: boolean, word: string, why: string, };

type Throw = {
/**
 * Its value, or its name if another throw has that value.
 */
word: string, name: string | null, };

type Cast = { value: number, words: Array<string>, areShells: boolean, scores: Array<number>, };

type Cut = { seat: number, square: string, };

type Entry = { index: number, seat: number | null, casts: Array<Cast>, legs: Array<Leg>, cuts: Array<Cut>, position: Position, text: Array<string>, };

type SeatCard = { name: string, machine: string | null, isVacant: boolean, notes: Array<string>, };

type Exercise = {
/**
 * What came of the last play, and what to do now.
 */
text: Array<string>, isPuzzle: boolean, };

type Notices = { messages: Array<string>,
/**
 * What scripts have lately printed.
 */
remarks: Array<string>,
/**
 * Why the game cannot go on.
 */
error: string | null, exercise: Exercise | null,
/**
 * Whether the game as it stands could not be saved.
 */
isUnsaved: boolean, };

type Now = { phase: Phase, status: string, mover: number, winners: Array<number>, hasBegun: boolean, seats: Array<SeatCard>, position: Position, spoken: Array<string>, hand: Array<Throw>, choices: Array<Choice>, refusals: Array<Refusal>, canEnd: boolean, isForced: boolean, throwsAgain: boolean, notices: Notices, };

type Seen = {
/**
 * A later one is greater, even across a restart.
 */
version: number,
/**
 * The version since which nothing has been taken back.
 */
since: number,
/**
 * The entries of the log.
 */
length: number, };

type View = {
/**
 * Only if the page must start afresh.
 */
board: Board | null, entries: Array<Entry>, now: Now, isHost: boolean, seat: number | null, mayAct: boolean, mayUndo: boolean,
/**
 * The people who play at this device. The host has those whose links no guest has used.
 */
ownSeats: Array<number>,
/**
 * The seats that may be resigned from here.
 */
mayResign: Array<number>,
/**
 * Whether someone else may have a seat's link.
 */
hasGuests: boolean,
/**
 * A later one is greater, even across a restart.
 */
version: number,
/**
 * The version since which nothing has been taken back.
 */
since: number,
/**
 * The entries of the log.
 */
length: number, };

type Warning = { text: string, better: Way, };

type Acted = { view: View, warning: Warning | null, };

type Hint = { ways: Array<Way>, text: Array<string>, };

type Link = { seat: number | null, name: string | null, url: string,
/**
 * The rows of its QR code, with true for dark.
 */
code: Array<Array<boolean>>, };

type FileText = { text: string, };

type ReviewedSeat = { name: string, isPerson: boolean, course: Array<number>, luck: number, skill: number, givenAway: number, };

type ReviewedTurn = { number: number, seat: number, title: string, position: Position, played: Play, better: Play | null, loss: number | null,
/**
 * A resignation or a forfeit cut it short.
 */
isGivenUp: boolean, resignations: Array<string>, };

type Review = { isGuess: boolean, mayPractise: boolean,
/**
 * That of the guest who asked.
 */
seat: number | null, board: Board, seats: Array<ReviewedSeat>, turns: Array<ReviewedTurn>, text: Array<string>, };

type Preferences = { tutor: boolean, auto: boolean,
/**
 * How long moves take, where 1 is usual.
 */
slowness: number, };

type LanguageName = { code: string, name: string, };

type Words = { language: string, languages: Array<LanguageName>, words: { [key in string]: string }, isHost: boolean, isShared: boolean, preferences: Preferences, };

type OfferedGame = { key: string, board: Board, };

type OfferedOpponent = { key: string, name: string, };

type Offer = { games: Array<OfferedGame>, usual: string, opponents: Array<OfferedOpponent>, hasOpening: boolean, };

type Started = { game: string, };

type PastGame = { game: string, began: number, text: string, isOver: boolean | null, };

type Past = { games: Array<PastGame>, hasMore: boolean, };

type Problem = { file: string, line: number | null, text: string, };

type Note = { text: string,
/**
 * The text of the rules with the matter put right.
 */
mended: string | null, };

type Checked = { board: Board | null,
/**
 * How long sample games took, if any were played.
 */
summary: string | null, problems: Array<Problem>, warnings: Array<Problem>, notes: Array<Note>, };

type Subject = { board: Board, lengths: Array<[number, number]>, cuts: { [key in string]: number }, };

type StudyRow = { label: string, values: Array<string | null>, difference: string | null, isReal: boolean, };

type Study = { rows: Array<StudyRow>, subjects: Array<Subject>, };

type WorkOrder = { kind: WorkKind, draft: Draft,
/**
 * The key of the rules that the draft began as.
 */
original: string, };

type WorkReport = { text: Array<string>, study: Study | null, problem: Problem | null, };

type Running = { doing: string, done: number, };

type Done = { subject: WorkOrder, report: WorkReport, };

type Work = { running: Running | null, done: Done | null, };

type Answer = {
/**
 * As TOML.
 */
value: string, label: string, };

type Question = { key: string, label: string, help: string, group: string, control: Control, options: Array<Answer>,
/**
 * The parts of the rules' answer: values of the options, squares, or one text.
 */
chosen: Array<string>,
/**
 * The same in words.
 */
answer: string,
/**
 * Why that answer has no effect, if it has none.
 */
whyIdle: string | null, isInText: boolean, };

type Difference = { question: string, was: string, now: string, };

type Form = { board: Board,
/**
 * That of the rules, untranslated.
 */
name: string,
/**
 * The key of the bundled game that they started from.
 */
base: string, baseName: string, questions: Array<Question>, differences: Array<Difference>, };

type Ways = { ways: Array<Array<string>>, };

type KeptText = { kind: KeptKind, name: string, text: string, };

type Term = { name: string, meaning: string, };

type Example = { name: string, meaning: string, text: string, };

type Help = { terms: Array<Term>, examples: Array<Example>, };

type Reference = { rules: Help, hooks: Help, opponent: Help, };

type Failure = { error: string, };

type Phase = "throw" | "play" | "machine" | "over";

type Control = "one" | "many" | "squares" | "jumps" | "track" | "typed" | "editor";

type KeptKind = "rules" | "opponent";

type WorkKind = "study" | "learn" | "match";

type SeatChoice = {
/**
 * The key of an opponent, or `you` for a person.
 */
who: string, name?: string,
/**
 * The text of a kept opponent, which then has that name and plays in place of `who`.
 */
script?: string, };

type Action = { "kind": "throw" } | { "kind": "choose", index: number, } | { "kind": "follow", index: number, } | { "kind": "forced" } | { "kind": "end" } | { "kind": "undo" } | { "kind": "retry" } | { "kind": "resign", seat: number, } | { "kind": "forfeit" } | { "kind": "step" } | { "kind": "first", seat: number, } | { "kind": "fill", seat: number, choice: SeatChoice, } | { "kind": "again" } | { "kind": "stand-in" } | { "kind": "practise" } | { "kind": "skip" } | { "kind": "back" };

type Draft = { rules: string, hooks: string, opponent: string, };
