// A game against the solver, played by walking a graph of positions that was built with the book.
"use strict";
/* global Board, make, button, note, blocks, pick */
/* exported Game */

class Game {
  /** @param {HTMLElement} section @param {Graph} graph */
  constructor(section, graph) {
    this.graph = graph;
    this.board = new Board(graph.frame);
    this.advice = note("aside");
    this.status = make("div", "feedback");
    this.status.setAttribute("role", "status");
    this.status.tabIndex = -1;
    this.controls = make("div", "buttons controls");
    section.querySelectorAll(".static").forEach((part) => part.remove());
    section.append(this.board.element, this.advice, this.status, this.controls);
    /** @type {{ from: number, choice: number }[]} Each move: a node, and which of its moves was made. */
    this.moves = [];
    /** @type {boolean | null} Null until the reader has chosen. */
    this.readerStarts = null;
    this.isBusy = false;
    this.hintsGiven = 0;
    this.restart();
  }

  /** @param {number} from @param {number} choice */
  move(from, choice) {
    const [words, gestures, offset] = this.graph.actions[this.graph.nodes[from][3][choice]];
    const to = from + offset;
    return { to, gestures, words: words.replace("{}", this.graph.nodes[to][0]) };
  }

  get now() {
    const last = this.moves.at(-1);
    return last ? this.move(last.from, last.choice).to : this.graph.start;
  }

  get choices() {
    return [...Array(this.graph.nodes[this.now][3].length).keys()];
  }

  /** @param {number} turn */
  isReaders(turn) {
    return (turn % 2 === 0) === this.readerStarts;
  }

  restart() {
    this.moves = [];
    this.status.replaceChildren();
    this.readerStarts = this.graph.first === "learner" || null;
    if (this.graph.first === "computer") this.begin(false);
    else this.draw();
  }

  /** @param {boolean} readerStarts */
  begin(readerStarts) {
    this.readerStarts = readerStarts;
    this.status.replaceChildren();
    if (readerStarts) this.draw();
    else this.play(null, []);
  }

  draw() {
    const from = this.now;
    this.hintsGiven = 0;
    const isOpen = this.choices.length > 0 && this.readerStarts !== null;
    const offers = this.choices.map((choice) => ({
      ...this.move(from, choice),
      make: (/** @type {string[]} */ gone) => this.play(choice, gone),
    }));
    this.board.draw(this.graph.nodes[from][1], isOpen ? offers : []);
    this.advice.textContent =
      this.readerStarts === null
        ? "Do you want to go first or second?"
        : isOpen
          ? `Your turn. ${this.board.advice}`
          : "";
    /** @type {[boolean, string, () => void, string?][]} */
    const controls = [
      [this.readerStarts === null, "I go first", () => this.begin(true), "main"],
      [this.readerStarts === null, "I go second", () => this.begin(false), "main"],
      [isOpen && this.moves.length === 0, "Let the computer start", () => this.begin(false)],
      [isOpen, "Hint", () => this.hint(), "hinting"],
      [isOpen, "Show the answer", () => this.reveal()],
      [this.moves.length > 0, "Undo", () => this.undo()],
      [this.moves.length > 0, "New game", () => this.restart(), isOpen ? "" : "main"],
    ];
    const press = (/** @type {() => void} */ act) => () => {
      if (this.isBusy) return;
      this.status.focus({ preventScroll: true });
      act();
    };
    this.controls.replaceChildren(
      ...controls
        .filter(([isShown]) => isShown)
        .map(([, label, act, style]) => button(label, press(act), style)),
    );
  }

  /** The reader's move, if any, and then the computer's. @param {number | null} choice @param {string[]} gone */
  async play(choice, gone) {
    if (this.isBusy) return;
    this.isBusy = true;
    const told = make("p");
    const hadFocus = this.board.element.contains(document.activeElement);
    if (choice !== null) told.append(`You ${await this.make(choice, gone)}. `);
    if (this.choices.length > 0) {
      const reply = this.reply();
      told.append(
        make("strong", "", `I ${await this.make(reply, this.move(this.now, reply).gestures[0].split(" "))}.`),
      );
    }
    this.isBusy = false;
    this.status.replaceChildren(told, ...(this.choices.length === 0 ? this.result() : []));
    this.draw();
    if (hadFocus || choice === null) this.refocus();
  }

  /** Puts the keyboard just before the pieces, or on the result. */
  refocus() {
    if (this.graph.first === "computer" && this.moves.length === 1) return;
    this.board.pieces.tabIndex = -1;
    (this.choices.length > 0 ? this.board.pieces : this.status).focus({ preventScroll: true });
  }

  /** @param {number} choice @param {string[]} gone */
  async make(choice, gone) {
    const from = this.now;
    await this.board.lift(gone);
    this.moves.push({ from, choice });
    this.board.draw(this.graph.nodes[this.now][1], []);
    return this.move(from, choice).words;
  }

  /** A node lists its best moves first. */
  reply() {
    const carelessness = { perfect: 0, fallible: 1 / 3, random: 1 }[this.graph.opponent];
    const among = Math.random() < carelessness ? this.choices.length : this.graph.nodes[this.now][2];
    return Math.floor(Math.random() * among);
  }

  undo() {
    while (this.moves.pop() && !this.isReaders(this.moves.length));
    if (!this.isReaders(this.moves.length)) this.readerStarts = null;
    this.status.replaceChildren(make("p", "", `Back to ${this.graph.nodes[this.now][0]}.`));
    this.draw();
  }

  hint() {
    const hints = this.graph.hints[this.graph.nodes[this.now][4]];
    this.status.replaceChildren(...hints.slice(0, ++this.hintsGiven).map(blocks));
    if (this.hintsGiven === hints.length) pick(this.controls, ".hinting").remove();
  }

  reveal() {
    const hasWin = this.graph.nodes[this.now][2] > 0;
    const way = hasWin
      ? `You can ${this.move(this.now, 0).words}.`
      : `No move wins from here. ${this.moves.length > 0 ? "Undo, and try another way." : "Try going second."}`;
    this.status.replaceChildren(note("hint", way));
  }

  result() {
    const [thrown, slipped, noChance, flawless] = this.graph.review;
    const hasWon = this.isReaders(this.moves.length) === this.graph.misere;
    const turns = [...this.moves.keys()].filter((turn) => {
      const { from, choice } = this.moves[turn];
      const wins = this.graph.nodes[from][2];
      return this.isReaders(turn) && wins > 0 && choice >= wins;
    });
    const verdict = note(hasWon ? "right" : "wrong", make("strong", "", hasWon ? "You win." : "I win."));
    const turn = hasWon ? turns.at(0) : turns.at(-1);
    if (turn === undefined) return [verdict, make("p", "", hasWon ? flawless : noChance)];
    const { from, choice } = this.moves[turn];
    /** @type {Record<string, string>} */
    const words = {
      number: String(turn + 1),
      from: this.graph.nodes[from][0],
      who: "you",
      move: this.move(from, choice).words,
      best: this.move(from, 0).words,
    };
    return [
      verdict,
      note(
        "hint",
        (hasWon ? slipped : thrown).replace(/\{(\w+)\}/g, (_, name) => words[name]),
      ),
    ];
  }
}
