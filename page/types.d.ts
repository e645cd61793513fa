// What the server sends. Seats count from 1, and so does a track's first step.

type Square = { name: string; file: number; rank: number; earns: boolean; isGoal: boolean };
type Stack = { seat: number; step: number; twin: boolean; count: number };
type Position = { stacks: Stack[]; safe: string[] };
type Board = {
  name: string;
  files: number;
  ranks: number;
  home: number;
  partners: boolean;
  squares: Square[];
  /** Edges go anticlockwise from the south, which is 0. */
  seats: { edge: number; edgeName: string; track: string[] }[];
  start: Position;
  aim: string;
  sentences: string[];
  throws: { value: number; chance: number; again: boolean }[];
};

type Leg = { seat: number; twin: boolean; steps: number[] };
type Play = { throws: number[]; legs: Leg[]; text: string };
type Choice = Play & { from: number; twin: boolean; to: number; cuts: number };
type Way = Play & { chance: string; reason: string };
type Refusal = { from: number; twin: boolean; value: number; why: string };
type Throw = { value: number; name: string | null };
type Cast = { value: number; areShells: boolean; scores: number[] };
type Cut = { seat: number; square: string };
type Entry = {
  index: number;
  seat: number | null;
  casts: Cast[];
  legs: Leg[];
  cuts: Cut[];
  position: Position;
  text: string[];
};

type Now = {
  phase: "throw" | "play" | "machine" | "over";
  status: string;
  mover: number;
  winners: number[];
  hasBegun: boolean;
  seats: { name: string; machine: string | null; isVacant: boolean; notes: string[] }[];
  position: Position;
  spoken: string[];
  hand: Throw[];
  choices: Choice[];
  refusals: Refusal[];
  canEnd: boolean;
  isForced: boolean;
  throwsAgain: boolean;
  aside: { notices: string[]; remarks: string[]; trouble: string | null };
};
type Seen = { stamp: number; since: number; length: number };
type View = Seen & {
  /** Only if the page must start afresh. */
  board: Board | null;
  entries: Entry[];
  now: Now;
  isHost: boolean;
  seat: number | null;
  mayAct: boolean;
  mayUndo: boolean;
  /** Whether someone else may have a seat's link. */
  hasGuests: boolean;
};
type Sitter = { who: string; name?: string };
type Action = { kind: string; index?: number; seat?: number; sitter?: Sitter };
type Warning = { text: string; better: Way };
type Hint = { ways: Way[]; text: string[] };
type Link = { seat: number | null; name: string | null; url: string; code: boolean[][] };

type ReviewedSeat = {
  name: string;
  isPerson: boolean;
  course: number[];
  luck: number;
  skill: number;
  givenAway: number;
};
type ReviewedTurn = {
  number: number;
  seat: number;
  title: string;
  position: Position;
  played: Play;
  better: Play | null;
  loss: number | null;
  /** Its mover resigned before the turn was over. */
  isGivenUp: boolean;
  resignations: string[];
};
type Review = {
  isGuess: boolean;
  board: Board;
  seats: ReviewedSeat[];
  turns: ReviewedTurn[];
  text: string[];
};

type Preferences = { tutor: boolean; auto: boolean; slowness: number };
type Words = {
  language: string;
  languages: { code: string; name: string }[];
  words: Record<string, string>;
  isHost: boolean;
  isShared: boolean;
  preferences: Preferences;
};
type Offer = {
  games: { key: string; board: Board }[];
  usual: string;
  opponents: { key: string; name: string }[];
  hasOpening: boolean;
};
type PastGame = { game: string; began: number; text: string; isOver: boolean | null };
type Past = { games: PastGame[]; hasMore: boolean };

type Draft = { rules: string; hooks: string; opponent: string };
/** `original` is the key of the game that it began as. Browsers have this stored, so its form must last. */
type KeptDraft = { draft: Draft; original: string };
type Problem = { file: string; line: number | null; text: string };
/** `mended` is the text of the rules with the matter put right. */
type Note = { text: string; mended: string | null };
type Checked = { board: Board | null; problems: Problem[]; warnings: Problem[]; notes: Note[] };
type Subject = { board: Board; lengths: [number, number][]; cuts: Record<string, number> };
type Study = {
  rows: { label: string; values: (string | null)[]; difference: string | null; isReal: boolean }[];
  subjects: Subject[];
};
type WorkOrder = KeptDraft & { kind: "study" | "learn" | "match" };
type Work = {
  running?: { doing: string; done: number };
  done?: { subject: WorkOrder; report: { text?: string[]; study?: Study; problem?: Problem | null } };
};

// The page's own.

type Point = { x: number; y: number };
/** A game, and the key of the link that led to it. */
type Address = { game: string; key: string };
type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;
