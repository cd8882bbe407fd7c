// Draws a position and lets the reader tap a move. It is told the moves, and knows no rules.
"use strict";
/* global make, button, fromHtml, symbol, all, patch, afterPaint */
/* exported Board */

class Board {
  /** @param {(input: Input) => void} act */
  constructor(act) {
    this.act = act;
    /** How many pieces must fit across. It never shrinks, so that they keep their size through a game. */
    this.longest = 1;
    this.shown = "";
    this.hasOffers = false;
    this.pieces = make("div", "board");
    this.pieces.setAttribute("role", "group");
    this.pieces.tabIndex = -1;
    this.menu = make("div", "buttons");
    this.element = make("div", "table", this.pieces, this.menu);
    /** @type {Map<string, Tap[]>} The moves that each piece starts. */
    this.taps = new Map();
    this.listen();
  }

  /** Plays out the moves that led to a position, then draws it. @param {Layout | null} board @param {Lift[]} lifts */
  async show(board, lifts) {
    const shown = JSON.stringify(board);
    this.menu.replaceChildren();
    if (shown === this.shown && lifts.length === 0) return;
    this.shown = shown;
    this.element.hidden = !board;
    this.hasOffers = Boolean(board?.offers.length);
    if (lifts.length > 0) {
      // The words of a move show first, and its pieces follow a frame later.
      this.taps.clear();
      this.pieces.setAttribute("aria-disabled", "true");
      await new Promise((done) => afterPaint(() => done(null)));
      if (shown !== this.shown) return;
    }
    for (const [before, gone] of matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : lifts) {
      this.draw(before);
      this.highlight(gone);
      this.find(gone).forEach((piece) => piece.matches(".cell") || piece.classList.add("leaving"));
      await new Promise((done) => setTimeout(done, 380));
      if (shown !== this.shown) return;
    }
    if (board) this.draw(board);
  }

  /** @param {Layout} board */
  draw(board) {
    this.taps = new Map();
    for (const offer of board.offers) {
      for (const gone of offer.gestures)
        this.taps.set(gone[0], [...(this.taps.get(gone[0]) ?? []), { offer, gone }]);
    }
    /** @type {Piece} */
    const piece = (id, className) => {
      const element = make(this.taps.has(id) ? "button" : "span", className);
      element.dataset.piece = id;
      this.name(element);
      return element;
    };
    this.pieces.removeAttribute("aria-disabled");
    this.pieces.className = `board ${board.shape}`;
    this.pieces.setAttribute("aria-label", board.description);
    if (board.shape === "graph") this.drawGraph(board.picture);
    else if (board.shape === "track") this.drawTrack(board.cells, board.token, piece);
    else if (board.shape === "squares") this.drawSquares(board.columns, board.rows, board.token, piece);
    else this.drawRows(board.rows, board.shape === "pins" ? "pin" : "stone", piece);
    this.pieces.classList.toggle("limited", Boolean(this.pieces.querySelector("span.piece")));
  }

  /** @param {number[][]} lots Of each row. @param {string} noun @param {Piece} piece */
  drawRows(lots, noun, piece) {
    const counts = lots.map((row) => row.reduce((sum, lot) => sum + lot, 0));
    const rows = counts.map((count, row) => {
      let place = 0;
      const next = () => {
        const element = piece(`${row}.${place++}`, "piece");
        element.append(symbol(noun));
        return element;
      };
      // Released stylesheets call a lot a five.
      const together = lots[row].map((length) => make("span", "five", ...Array.from({ length }, next)));
      const pieces = make("div", "pieces", ...together);
      const label = counts.length > 1 ? [make("b", "", String.fromCharCode(65 + row))] : [];
      return make("div", "row", ...label, make("span", "count", String(count)), pieces);
    });
    this.longest = Math.max(this.longest, ...counts);
    this.pieces.style.setProperty("--longest", String(Math.min(10, this.longest)));
    this.pieces.style.setProperty("--across", String(Math.min(20, this.longest)));
    this.pieces.style.setProperty("--rows", String(counts.length * Math.ceil(this.longest / 20)));
    patch(this.pieces, rows);
  }

  /** @param {string[]} cells @param {number} token @param {Piece} piece */
  drawTrack(cells, token, piece) {
    const cell = (/** @type {string} */ text, /** @type {number} */ index) => {
      const element = piece(String(index), index === token ? "cell token" : "cell");
      element.append(text);
      return element;
    };
    patch(this.pieces, cells.map(cell));
  }

  /** @param {number} columns @param {number} rows @param {number} token @param {Piece} piece */
  drawSquares(columns, rows, token, piece) {
    const across = [...Array(columns).keys()];
    /** @type {HTMLElement[]} */
    const parts = [make("b", "axis", "B ↑")];
    for (let up = rows - 1; up >= 0; up--) {
      const squares = across.map((a) => piece(String(up * columns + a), (a + up) % 2 ? "cell" : "cell dark"));
      squares[token - up * columns]?.append(symbol("queen"));
      parts.push(make("span", "", String(up)), ...squares);
    }
    parts.push(make("span"), ...across.map((a) => make("span", "", String(a))), make("b", "axis", "A →"));
    this.pieces.style.setProperty("--columns", String(columns));
    this.pieces.style.setProperty("--rows", String(rows));
    patch(this.pieces, parts);
  }

  /** @param {string} picture */
  drawGraph(picture) {
    const drawing = fromHtml(picture);
    drawing.querySelector("svg")?.setAttribute("role", "group");
    for (const label of drawing.querySelectorAll(".edge circle")) {
      const reach = /** @type {Element} */ (label.cloneNode());
      reach.setAttribute("r", "16");
      reach.classList.add("reach");
      label.before(reach);
    }
    for (const edge of all(drawing, "[data-piece]").filter((edge) => this.tapsAt(edge).length > 0)) {
      this.name(edge);
      edge.setAttribute("role", "button");
      edge.setAttribute("tabindex", "0");
    }
    this.pieces.replaceChildren(drawing);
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

  /** @param {EventTarget | null} target A piece, or a part of one. */
  tapsAt(target) {
    const piece = /** @type {Element} */ (target).closest("[data-piece]");
    return this.taps.get(piece?.getAttribute("data-piece") ?? "") ?? [];
  }

  /** @param {Element} piece */
  name(piece) {
    const words = this.tapsAt(piece).map(({ offer }) => offer.words);
    if (words.length > 0) piece.setAttribute("aria-label", words.join(", or "));
  }

  /** The board listens for all its pieces, so that a piece can stay from one position to the next. */
  listen() {
    for (const name of ["pointerover", "focusin"])
      this.pieces.addEventListener(name, ({ target }) => this.highlight(this.tapsAt(target)[0]?.gone ?? []));
    for (const name of ["pointerleave", "focusout"])
      this.pieces.addEventListener(name, () => this.highlight([]));
    this.pieces.addEventListener("click", ({ target }) => this.choose(this.tapsAt(target)));
    this.pieces.addEventListener("keydown", (event) => {
      if (!(event.target instanceof SVGElement) || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      this.choose(this.tapsAt(event.target));
    });
  }

  /** Where one piece starts several moves, tapping it asks which. @param {Tap[]} taps */
  choose(taps) {
    if (taps.length < 2) return taps.forEach(({ offer }) => this.act(offer.input));
    const options = taps.map(({ offer, gone }) => {
      const option = button(offer.words, () => this.act(offer.input));
      for (const name of ["pointerenter", "focus"]) option.addEventListener(name, () => this.highlight(gone));
      return option;
    });
    this.menu.replaceChildren(...options);
    options[0].focus();
  }
}
