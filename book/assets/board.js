// Draws a position and lets the reader tap a move. It is told the moves, and knows no rules.
"use strict";
/* global make, button, fromHtml, symbol */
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
  }

  /** Plays out the moves that led to a position, then draws it. @param {Layout | null} board @param {Lift[]} lifts */
  async show(board, lifts) {
    const shown = JSON.stringify(board);
    this.menu.replaceChildren();
    if (shown === this.shown && lifts.length === 0) return;
    this.shown = shown;
    this.element.hidden = !board;
    this.hasOffers = Boolean(board?.offers.length);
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
    /** @type {Map<string, { offer: Offer, gone: string[] }[]>} */
    const taps = new Map();
    for (const offer of board.offers) {
      for (const gone of offer.gestures) taps.set(gone[0], [...(taps.get(gone[0]) ?? []), { offer, gone }]);
    }
    /** @type {Piece} */
    const piece = (id, className) => {
      const element = taps.has(id) ? button("", () => {}, className) : make("span", className);
      element.dataset.piece = id;
      return element;
    };
    this.pieces.className = `board ${board.shape}`;
    this.pieces.setAttribute("aria-label", board.description);
    if (board.shape === "graph") this.drawGraph(board.picture);
    else if (board.shape === "track") this.drawTrack(board.cells, board.token, piece);
    else if (board.shape === "squares") this.drawSquares(board.columns, board.rows, board.token, piece);
    else this.drawRows(board.rows, board.shape === "pins" ? "pin" : "stone", piece);
    for (const [id, choices] of taps) this.offer(this.find([id])[0], choices);
    this.pieces.classList.toggle("limited", Boolean(this.pieces.querySelector("span.piece")));
  }

  /** Parts that are as they were stay, since laying out a whole chessboard again is slow. @param {HTMLElement[]} parts */
  lay(parts) {
    const before = [...this.pieces.children];
    parts.forEach((part, index) => {
      if (index >= before.length) this.pieces.append(part);
      else if (!before[index].isEqualNode(part)) before[index].replaceWith(part);
    });
    before.slice(parts.length).forEach((part) => part.remove());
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
    this.lay(rows);
  }

  /** @param {string[]} cells @param {number} token @param {Piece} piece */
  drawTrack(cells, token, piece) {
    const cell = (/** @type {string} */ text, /** @type {number} */ index) => {
      const element = piece(String(index), index === token ? "cell token" : "cell");
      element.append(text);
      return element;
    };
    this.lay(cells.map(cell));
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
    this.lay(parts);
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

  /** @param {Element} element @param {string[]} gone */
  preview(element, gone) {
    for (const event of ["pointerenter", "focus"])
      element.addEventListener(event, () => this.highlight(gone));
    for (const event of ["pointerleave", "blur"]) element.addEventListener(event, () => this.highlight([]));
  }

  /** Where one piece starts several moves, tapping it asks which. @param {Element} element @param {{ offer: Offer, gone: string[] }[]} choices */
  offer(element, choices) {
    const act = () => {
      if (choices.length === 1) return this.act(choices[0].offer.input);
      const options = choices.map(({ offer, gone }) => {
        const option = button(offer.words, () => this.act(offer.input));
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
}
