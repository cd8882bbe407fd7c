// The data that the book's scripts are given. src/publish/book writes it.

/** Indices into a page's blocks of HTML. */
type Doc = number[];
type Verdict = [grade: "right" | "wrong" | "partial" | "unread", reply: Doc];

/** What stays the same about a board through a game. */
type Frame =
  | { shape: "stones" | "pins" }
  | { shape: "track"; cells: string[] }
  | { shape: "squares"; columns: number; rows: number }
  | { shape: "graph"; picture: Doc };

/** A move on offer. Each gesture lists pieces, with spaces between: the one to tap, then those that go with it. */
type Offer = { words: string; gestures: string[]; make: (gone: string[]) => void };
type Piece = (id: string, className: string) => HTMLElement;

type MoveForm = {
  kind: "move";
  frame: Frame | null;
  view: number[];
  moves: [words: string, gestures: string[], verdict: Verdict][];
  none: Verdict;
  /** Where every winning move is wanted: the verdict on finding one, two, and so on. */
  found: Verdict[];
};

type SetForm = {
  kind: "set";
  /** An item that does not belong has a verdict of its own. */
  items: [label: string, stray: Verdict | null][];
  /** Verdicts on whole sets, by their items' indices. */
  exact: Record<string, Verdict | undefined>;
  missing: Verdict;
};

type Variant = {
  form: MoveForm | SetForm | { kind: "options"; options: [string, Verdict][] } | { kind: "reading" };
  hints: Doc[];
  /** How many answers there are, where that is few enough to guess. */
  choices: number | null;
  /** The first variant has these three in the page instead. */
  prompt?: Doc;
  scene?: Doc;
  solution?: Doc;
};

type Asked = { id: string | null; times: number; variants: Variant[] };

type Graph = {
  frame: Frame;
  first: "learner" | "computer" | "choose";
  opponent: "perfect" | "fallible" | "random";
  misere: boolean;
  hints: Doc[][];
  review: [thrown: string, slipped: string, noChance: string, flawless: string];
  actions: [words: string, gestures: string[], nodesOn: number][];
  start: number;
  /** A node's moves are indices of actions, with the winning ones first. Its last number is an index of hints. */
  nodes: [name: string, view: number[], wins: number, moves: number[], hints: number][];
};

type Mark = "revealed" | "hinted" | "solved";
/** Progress in the browser's storage. Marks are named `lesson/question`. */
type Saved = { format: number; marks: Record<string, Mark> };

interface Window {
  nimtutorPage?: { blocks: string[]; widgets: (Asked | Graph)[] };
  nimtutorCourse: { key: string; required: Record<string, string[]> };
  nimtutorSearch?: [address: string, heading: string, text: string][];
}
