// A question on the page. Every verdict was worked out when the book was built, and is only looked up here.
"use strict";
/* global Board, Remembered, make, button, note, blocks, pick */
/* exported Question */

class Question {
  /** @param {HTMLElement} section @param {Asked} asked */
  constructor(section, asked) {
    this.asked = asked;
    this.prompt = pick(section, ".prompt");
    this.scene = pick(section, ".scene");
    // The first variant is in the page itself, for readers without scripts.
    this.onPage = {
      prompt: this.prompt.innerHTML,
      scene: this.scene.innerHTML,
      solution: pick(section, ".solution").innerHTML,
    };
    this.form = make("div", "form");
    this.feedback = make("div", "feedback");
    this.feedback.setAttribute("role", "status");
    this.controls = make("div", "buttons controls");
    this.prompt.tabIndex = this.feedback.tabIndex = -1;
    section.querySelectorAll(".static").forEach((part) => part.remove());
    section.append(this.form, this.feedback, this.controls);
    if (asked.id) pick(section, ".label").appendChild(make("span", "score")).dataset.id = asked.id;
    this.index = this.rounds = this.hints = this.wrong = 0;
    this.helped = this.isGivenAway = false;
    this.veil = this.isDrawn ? null : this.veilWhatFollows(section);
    this.show();
  }

  /** The words after a fixed question tend to discuss its answer, so they wait until it has been tried. @param {HTMLElement} section */
  veilWhatFollows(section) {
    const veil = make("details", "veil", make("summary", "", "Read on without answering"));
    while (section.nextElementSibling?.matches(":not(section, h2, nav)"))
      veil.append(section.nextElementSibling);
    veil.open = Boolean(Remembered.marks()(document.body.dataset.page ?? "", this.asked.id ?? ""));
    if (veil.children.length > 1) section.after(veil);
    addEventListener("beforeprint", () => (veil.open = true));
    return veil;
  }

  get variant() {
    return this.asked.variants[this.index];
  }

  get isDrawn() {
    return this.asked.variants.length > 1;
  }

  /** @param {HTMLElement} holder @param {"prompt" | "scene" | "solution"} part */
  fill(holder, part) {
    if (this.index === 0) holder.innerHTML = this.onPage[part];
    else holder.replaceChildren(blocks(this.variant[part] ?? []));
    return holder;
  }

  show() {
    const form = this.variant.form;
    this.hints = this.wrong = 0;
    this.fill(this.prompt, "prompt");
    this.fill(this.scene, "scene");
    this.feedback.replaceChildren();
    this.form.replaceChildren();
    this.lock = () => {};
    if (form.kind === "options") this.offerOptions(form.options);
    if (form.kind === "move") this.offerMoves(form);
    if (form.kind === "set") this.offerSet(form);
    this.controls.replaceChildren(
      button("Hint", () => this.hint()),
      button("Show the answer", () => this.reveal()),
    );
    if (this.isDrawn) this.controls.append(button("Another one", () => this.next()));
  }

  next() {
    this.index = (this.index + 1) % this.asked.variants.length;
    this.show();
    this.prompt.focus();
  }

  /** @param {[string, Verdict][]} options */
  offerOptions(options) {
    const buttons = options.map(([label, verdict]) => {
      const option = button(label, () => {
        option.className = `is-${verdict[0]}`;
        option.disabled = true;
        this.judge(verdict);
      });
      return option;
    });
    this.form.append(
      make("div", options.some(([label]) => label.length > 24) ? "buttons long" : "buttons", ...buttons),
    );
  }

  /** @param {MoveForm} form */
  offerMoves(form) {
    const board = form.frame && new Board(form.frame);
    const found = new Set();
    const offers = form.moves.map(([words, gestures, verdict]) => ({
      words,
      gestures,
      make: (/** @type {string[]} */ gone) => {
        const isOneOfMany = form.found.length > 0 && verdict[0] !== "wrong";
        if (isOneOfMany) found.add(words);
        this.judge(isOneOfMany ? form.found[found.size - 1] : verdict);
        if (isOneOfMany) this.feedback.append(note("aside", `Found: ${[...found].join("; ")}.`));
        board?.highlight(gone);
      },
    }));
    const buttons = make(
      "div",
      "buttons",
      ...(board ? [] : offers.map((offer) => button(offer.words, () => offer.make([])))),
    );
    buttons.append(button("No move wins", () => this.judge(form.none)));
    if (board) {
      board.draw(form.view, offers);
      this.scene.replaceChildren(board.element);
      this.form.append(note("aside", board.advice));
      this.lock = () => board.draw(form.view, []);
    }
    this.form.append(buttons);
  }

  /** @param {SetForm} form */
  offerSet(form) {
    const toggles = form.items.map(([label]) => {
      const toggle = button(label, () =>
        toggle.setAttribute("aria-pressed", String(toggle.getAttribute("aria-pressed") !== "true")),
      );
      toggle.setAttribute("aria-pressed", "false");
      return toggle;
    });
    const check = () => {
      const picked = [...toggles.keys()].filter(
        (index) => toggles[index].getAttribute("aria-pressed") === "true",
      );
      this.judge(
        form.exact[picked.join(" ")] ??
          picked.map((index) => form.items[index][1]).find(Boolean) ??
          form.missing,
      );
    };
    this.form.append(
      note("aside", "Tap all that you want, then check."),
      make("div", "buttons", ...toggles),
      make("div", "buttons", button("Check", check, "main")),
    );
  }

  /** @param {Verdict} verdict */
  judge([grade, reply]) {
    this.feedback.replaceChildren(blocks(reply));
    if (grade === "right" && this.isGivenAway) {
      this.feedback.append(note("aside", "That was the only choice left, so it counts on your next visit."));
      this.close(true, false);
    } else if (grade === "right") {
      if (!this.isDrawn || this.wrong === 0) this.rounds++;
      const isDone = this.rounds >= this.asked.times;
      if (isDone) this.record(this.helped ? "hinted" : "solved");
      else if (this.wrong > 0) this.feedback.append(note("aside", "Now try a fresh one, to make sure."));
      else this.feedback.append(note("aside", `That is ${this.rounds} of ${this.asked.times}.`));
      if (!this.asked.id) this.showSolution();
      this.close(Boolean(this.asked.id), !isDone);
    } else if (grade === "wrong") {
      this.helped = true;
      this.wrong++;
      // With one choice left, making it would show nothing.
      if (this.wrong + 1 >= (this.variant.choices ?? Infinity)) {
        this.giveAway();
        this.close(true, true);
      }
    }
    // The button just pressed may have gone, and the keyboard must not lose its place.
    if (document.activeElement?.matches("body, :disabled")) this.feedback.focus();
  }

  hint() {
    const hints = this.variant.hints;
    this.helped = true;
    if (this.hints === 0) this.feedback.replaceChildren();
    this.feedback.append(blocks(hints[this.hints++]));
    if (this.hints < hints.length) return;
    this.controls.firstElementChild?.remove();
    this.feedback.focus();
  }

  showSolution() {
    this.feedback.append(this.fill(make("div", "solution"), "solution"));
  }

  reveal() {
    this.helped = true;
    this.giveAway();
    this.feedback.replaceChildren();
    this.showSolution();
    this.close(false, true);
    this.feedback.focus();
  }

  giveAway() {
    this.record("revealed");
    this.isGivenAway = !this.isDrawn && this.variant.choices === 2;
  }

  /** @param {Mark} mark */
  record(mark) {
    if (this.asked.id) Remembered.mark(document.body.dataset.page ?? "", this.asked.id, mark);
  }

  /** Ends the work on this position. @param {boolean} offersWhy @param {boolean} needsMore */
  close(offersWhy, needsMore) {
    this.lock?.();
    if (this.veil) this.veil.open = true;
    this.form.querySelectorAll("button").forEach((choice) => (choice.disabled = true));
    this.form.querySelector(".aside")?.remove();
    const why = button("Why?", () => {
      why.remove();
      this.showSolution();
      this.feedback.focus();
    });
    const again = button(
      this.isDrawn ? "Another one" : "Try it again",
      () => this.next(),
      this.isDrawn && needsMore ? "main" : "",
    );
    this.controls.replaceChildren(...(offersWhy ? [again, why] : [again]));
  }
}
