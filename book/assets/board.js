// Draws a position and lets the reader tap a move. It is told the moves, and knows no rules.
"use strict";
/* global make, button, blocks, pick, symbol */
/* exported Board */

class Board {
  /** @param {Frame} frame */
  constructor(frame) {
    this.frame = frame;
    /** How many pieces must fit across. It never shrinks, so that they keep their size through a game. */
    this.longest = 1;
    this.pieces = make("div", `board ${frame.shape}`);
    this.pieces.setAttribute("role", "group");
    this.menu = make("div", "buttons");
    this.element = make("div", "", this.pieces, this.menu);
  }

  get advice() {
    return {
      stones: `Tap a ${this.pieces.matches(".limited") ? "ringed " : ""}stone to take it and all the stones after it.`,
      pins: "Tap the first pin that you want to take.",
      track: "Tap the total that you want to say.",
      squares: "Tap the square to move the queen to.",
      graph: "Tap the edge that you want to cut.",
    }[this.frame.shape];
  }

  /** @param {number[]} view @param {Offer[]} offers The moves that may be made. */
  draw(view, offers) {
    /** @type {Map<string, { offer: Offer, gone: string[] }[]>} */
    const taps = new Map();
    for (const offer of offers) {
      for (const gone of offer.gestures.map((gesture) => gesture.split(" "))) {
        taps.set(gone[0], [...(taps.get(gone[0]) ?? []), { offer, gone }]);
      }
    }
    /** @type {Piece} */
    const piece = (id, className) => {
      const element = taps.has(id) ? button("", () => {}, className) : make("span", className);
      element.dataset.piece = id;
      return element;
    };
    const frame = this.frame;
    this.menu.replaceChildren();
    if (frame.shape === "graph") this.drawGraph(frame.picture, view);
    else if (frame.shape === "track") this.drawTrack(frame.cells, view[0], piece);
    else if (frame.shape === "squares") this.drawSquares(frame.columns, frame.rows, view[0], piece);
    else this.drawRows(view, piece);
    for (const [id, choices] of taps) this.offer(this.find([id])[0], choices);
    this.pieces.classList.toggle("limited", Boolean(this.pieces.querySelector("span.piece")));
  }

  /** @param {string} words @param {Node[]} children */
  fill(words, children) {
    this.pieces.setAttribute("aria-label", words);
    this.pieces.replaceChildren(...children);
  }

  /** @param {number[]} counts @param {Piece} piece */
  drawRows(counts, piece) {
    const noun = this.frame.shape === "pins" ? "pin" : "stone";
    const rows = counts.map((count, row) => {
      const pieces = make("div", "pieces");
      for (let place = 0; place < count; place++) {
        if (place % 5 === 0) pieces.append(make("span", "five"));
        const element = piece(`${row}.${place}`, "piece");
        element.append(symbol(noun));
        pieces.lastElementChild?.append(element);
      }
      const label = counts.length > 1 ? [make("b", "", String.fromCharCode(65 + row))] : [];
      return make("div", "row", ...label, make("span", "count", String(count)), pieces);
    });
    this.longest = Math.min(10, Math.max(this.longest, ...counts));
    this.pieces.style.setProperty("--longest", String(this.longest));
    this.fill(`${noun}s: ${counts.join(", ")}`, rows);
  }

  /** @param {string[]} cells @param {number} token @param {Piece} piece */
  drawTrack(cells, token, piece) {
    const cell = (/** @type {string} */ text, /** @type {number} */ index) => {
      const element = piece(String(index), index === token ? "cell token" : "cell");
      element.append(text);
      return element;
    };
    this.fill(`The total is ${cells[token]}`, cells.map(cell));
  }

  /** @param {number} columns @param {number} rows @param {number} token @param {Piece} piece */
  drawSquares(columns, rows, token, piece) {
    const across = [...Array(columns).keys()];
    const blank = () => make("span");
    const parts = [make("b", "", "B"), ...across.map(blank), blank()];
    for (let up = rows - 1; up >= 0; up--) {
      const squares = across.map((a) => piece(String(up * columns + a), (a + up) % 2 ? "cell" : "cell dark"));
      squares[token - up * columns]?.append(symbol("queen"));
      parts.push(make("span", "", String(up)), ...squares, blank());
    }
    parts.push(blank(), ...across.map((a) => make("span", "", String(a))), make("b", "", "A"));
    this.pieces.style.setProperty("--columns", String(columns));
    this.fill(`The queen is ${token % columns} across and ${Math.floor(token / columns)} up`, parts);
  }

  /** @param {Doc} picture @param {number[]} standing */
  drawGraph(picture, standing) {
    const drawing = blocks(picture);
    pick(drawing, "svg").setAttribute("role", "group");
    const edges = [...drawing.querySelectorAll(".edge")];
    edges.filter((_, index) => !standing.includes(index)).forEach((edge) => edge.remove());
    this.fill(`Standing: ${standing.map((index) => edges[index].textContent).join(", ") || "nothing"}`, [
      drawing,
    ]);
  }

  /** @param {string[]} ids */
  find(ids) {
    return ids.flatMap((id) => [...this.pieces.querySelectorAll(`[data-piece="${id}"]`)]);
  }

  /** @param {string[]} ids */
  highlight(ids) {
    this.pieces.querySelectorAll(".chosen").forEach((piece) => piece.classList.remove("chosen"));
    this.find(ids).forEach((piece) => piece.classList.add("chosen"));
  }

  /** @param {Element} element @param {string[]} gone */
  preview(element, gone) {
    for (const event of ["pointerenter", "focus"])
      element.addEventListener(event, () => this.highlight(gone));
    for (const event of ["pointerleave", "blur"]) element.addEventListener(event, () => this.highlight([]));
  }

  /** Where one piece starts several moves, tapping it asks which. @param {Element} element @param {{ offer: Offer, gone: string[] }[]} choices */
  offer(element, choices) {
    const act = () => {
      if (choices.length === 1) return choices[0].offer.make(choices[0].gone);
      const options = choices.map(({ offer, gone }) => {
        const option = button(offer.words, () => offer.make(gone));
        this.preview(option, gone);
        return option;
      });
      this.menu.replaceChildren(...options);
      options[0].focus();
    };
    element.setAttribute("aria-label", choices.map(({ offer }) => offer.words).join(", or "));
    element.addEventListener("click", act);
    this.preview(element, choices[0].gone);
    if (element instanceof SVGElement) {
      element.setAttribute("role", "button");
      element.setAttribute("tabindex", "0");
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        act();
      });
    }
  }

  /** Lifts pieces off the board. @param {string[]} ids */
  async lift(ids) {
    const pieces = this.find(ids);
    this.highlight(ids);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    if (this.frame.shape !== "track" && this.frame.shape !== "squares")
      pieces.forEach((piece) => piece.classList.add("leaving"));
    await new Promise((done) => setTimeout(done, 380));
  }
}
