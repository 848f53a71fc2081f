// One search on the page: its title, boards, code, counters and queue.

const MOST_LAYERS_ABREAST = 3;

class Panel {
  constructor(player) {
    this.player = player;
    this.title = element("strong");
    this.answer = element("span.answer");
    this.layers = element("div.layers");
    this.thumbnails = element("div.thumbnails", { role: "group", "aria-label": "Layers" });
    this.code = element("ol.code", { tabindex: 0, "aria-label": "Code" });
    this.listing = element("details.listing", {}, element("summary", {}, "Code"), this.code);
    this.outcome = element("span.outcome");
    this.note = element("div.note");
    this.jump = button("Jump to the first wrong step", () => player.transport.showStep(this.run.fault.step));
    this.counters = element("span.counters");
    const chip = () => element("span.chip", {}, element("span"), " ", element("b", { title: "moves from the start" }));
    this.chips = range(LONGEST_QUEUE_SHOWN).map(chip);
    this.more = element("span");
    this.queueName = element("span.muted");
    this.queue = element("div.queue", {}, this.queueName, ...this.chips, this.more);
    this.node = element(
      "section.panel",
      {},
      element("div.title", {}, this.title, this.answer),
      element("div.body", {}, this.layers, this.thumbnails, this.listing),
      this.queue,
      row(this.counters, this.outcome, this.jump),
      this.note,
    );
    this.boards = [];
  }

  /** Shows a new recording, or just the maze when there is none. Canvases stay, as one may be in use. */
  show(run) {
    const labels = run?.layers ?? [""];
    this.many = labels.length > MOST_LAYERS_ABREAST;
    const count = this.many ? 1 : labels.length;
    for (const board of this.boards.splice(count)) board.node.remove();
    while (this.boards.length < count) this.boards.push(this.addBoard());
    const kept = this.many ? labels.indexOf(this.chosen) : -1;
    this.run = run;
    this.boards.forEach((board, layer) => this.aim(board, this.many ? (kept < 0 ? null : kept) : layer));
    this.small = this.many ? [null, ...run.reached].map((layer) => this.thumbnail(layer)) : [];
    this.thumbnails.replaceChildren(...this.small.map((board) => board.node));
    this.thumbnails.hidden = !this.many;
    setText(this.title, run?.title ?? "");
    setText(this.answer, (this.answer.title = run?.answer ?? ""));
    setText(this.outcome, run?.outcome ?? "");
    setText(this.note, run?.note ?? "");
    this.jump.hidden = !run?.fault;
    this.queue.hidden = !run?.words;
    if (this.source !== (this.source = run?.source)) this.showSource(run?.tokens ?? []);
  }

  addBoard() {
    const board = new Board(this.player, 0);
    board.caption = element("div.caption");
    board.node = this.layers.appendChild(element("div", {}, board.caption, board.canvas));
    this.player.input.listenTo(board);
    return board;
  }

  aim(board, layer) {
    board.layer = layer;
    setText(board.caption, this.layerName(layer));
    board.canvas.ariaLabel = `Maze. ${this.run?.title ?? ""} ${board.caption.textContent}`.trim();
  }

  layerName(layer) {
    return layer === null ? "all layers" : (this.run?.layers[layer] ?? "");
  }

  thumbnail(layer) {
    const board = new Board(this.player, layer, true);
    board.node = button(board.canvas, () => {
      this.chosen = this.layerName(layer);
      this.aim(this.boards[0], layer);
      this.player.redraw();
    });
    board.node.append(this.layerName(layer));
    return board;
  }

  showSource(lines) {
    this.listing.hidden = !lines.length;
    const spans = (tokens) => tokens.map(([kind, text]) => element(`span.${kind}`, {}, text));
    const line = (tokens) => {
      const code = element("code", {}, ...spans(tokens));
      code.style.setProperty("--gb-indent", `${Math.min(code.textContent.search(/\S|$/), 20) + 4}ch`);
      return element("li", {}, code);
    };
    this.code.replaceChildren(...lines.map(line));
  }

  /** Takes the room that `layOut` gave it. */
  arrange(room, width, beside) {
    Object.assign(this, { room, width });
    this.node.style.flexBasis = `${width}px`;
    if (this.node.classList.contains("gb-beside") !== beside) this.listing.open = beside;
    this.node.classList.toggle("gb-beside", beside);
  }

  draw() {
    const { run } = this;
    if (run) this.markLine(run.lines[run.step]);
    for (const board of this.boards) board.draw(run, this.room);
    for (const board of this.small) {
      board.draw(run, this.room.thumbnail);
      board.node.ariaPressed = board.layer === this.boards[0].layer;
    }
    this.node.classList.toggle("gb-over", !run || run.over);
    setText(this.counters, run ? this.count() : "");
    if (run?.words) this.showQueue();
  }

  count() {
    const { words, pushes, waiting, written, step, container } = this.run;
    if (!words) return `Table entries written: ${number(countUpTo(written, step))}`;
    if (container === "calls") return `Calls made: ${number(pushes)} · Open: ${number(waiting.length)}`;
    const [taken, left] = [pushes - waiting.length, waiting.length].map(number);
    return `${words.push}: ${number(pushes)} · Taken: ${taken} · Waiting: ${left}`;
  }

  showQueue() {
    const { run } = this;
    const roomy = this.width > 420;
    setText(this.queueName, run.words.name + (roomy ? `, ${run.words.order}` : ""));
    const digits = run.cellName(run.cells - 1).length + (run.heat === "distance" ? `${run.tops.distance} `.length : 0);
    const chipWidth = 12 + 6.5 * digits;
    const fits = Math.floor((this.width - (roomy ? 180 : 95)) / chipWidth);
    const shown = run.next.slice(0, Math.max(1, fits));
    this.chips.forEach((chip, index) => {
      const item = shown[index];
      if ((chip.hidden = item === undefined)) return;
      const [cell, moves] = chip.children;
      setText(cell, run.cellName(run.state[item]));
      if ((moves.hidden = run.heat !== "distance")) return;
      setText(moves, `${run.depth[item]}`);
      moves.style.background = this.player.scaleFor(run).css(run.depth[item]);
    });
    const more = run.waiting.length - shown.length;
    setText(this.more, more ? `+${number(more)}` : shown.length ? "" : "empty");
  }

  markLine(line) {
    const [marked, code] = [this.code.children[line - 1], this.code];
    if (marked === this.marked) return;
    this.marked?.removeAttribute("aria-current");
    marked?.setAttribute("aria-current", "step");
    this.marked = marked;
    if (!marked || !this.listing.open) return;
    const above = marked.offsetTop - code.scrollTop;
    if (above < 0 || above + marked.offsetHeight > code.clientHeight) {
      code.scrollTop = marked.offsetTop - code.clientHeight / 2;
    }
  }
}

/** Shares a width among the panels, so that every board has cells of one size. */
function layOut(panels, { rows, cols }, width) {
  const [GAP, LARGEST_CELL, NARROWEST_PANEL, SIDE_SHARE] = [12, 56, 220, 0.46];
  const busy = panels.length > 1 || panels[0].run?.layers.length > 1;
  const height = clamp(innerHeight - (busy ? 500 : 450), 280, 640);
  const fit = (across, space = width) => {
    const each = (space - GAP * (across - 1)) / across - RULER - 2;
    const size = Math.min(LARGEST_CELL, each / cols, height / rows);
    return { across, height, width: each, size: size > 6 ? Math.floor(size) : size };
  };
  const counts = panels.map((panel) => panel.boards.length);
  const total = counts.reduce((sum, count) => sum + count);
  const choices = [total, Math.max(...counts), 1].map((across) => fit(across));
  let room = choices.find(({ size }) => size >= Math.min(22, 0.45 * fit(1).size));
  // A search on its own shares the width with its code or its layers, unless that cramps the maze.
  const [{ many, small }] = panels;
  const half = fit(total, width * (1 - SIDE_SHARE));
  const shares = panels.length === 1 && width > 640 && (many || half.size >= Math.min(18, 0.8 * room.size));
  if (shares) room = half;
  const side = clamp(Math.sqrt((width * SIDE_SHARE * height) / (small.length + 1)) * 0.7, 62, 130);
  room.thumbnail = { size: side / Math.max(rows, cols), width: side, height: side };
  const abreast = room.across === total && width / panels.length > NARROWEST_PANEL;
  panels.forEach((panel, index) => {
    const share = (counts[index] * (width + GAP)) / total - GAP;
    panel.arrange(room, Math.floor(abreast ? share : width), shares && !many);
    panel.node.style.setProperty("--gb-height", `${clamp(rows * room.size + RULER, 300, height + RULER)}px`);
  });
  return room;
}
