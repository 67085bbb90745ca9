// The front page: a search whose goal can be dragged, and what this browser has passed. It follows player.js.

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// Each square that the goal can stand on has a recorded run.
async function draggableSearch(figure) {
  const index = JSON.parse(figure.dataset.search);
  const squares = Object.keys(index.files).map((key) => key.split(",").map(Number));
  const first = await runOf(index, index.opening);
  const [{ width, height }] = first[0].boards;
  const view = picture();
  const caption = make("figcaption");
  const show = (frame) => {
    writeCaption(caption, frame);
    view.show(frame);
  };
  const steps = transport("moves", show, () => 110);
  const handle = make("button", { className: "goal", ariaLabel: "The goal. Drag it, or use the arrow keys." });
  const invitation = handle.appendChild(make("span", {}, "Drag me"));
  const maze = make("div", { className: "maze" }, view.element, handle);
  let goal = index.opening;

  function placeHandle() {
    Object.assign(handle.style, { top: `${(100 * (goal[0] + 0.5)) / height}%`, left: `${(100 * (goal[1] + 0.5)) / width}%` });
  }

  async function moveTo(square) {
    if (!square || square === goal) return;
    goal = square;
    const run = await runOf(index, square);
    if (goal !== square) return;
    invitation.remove();
    caption.ariaLive = "polite";
    placeHandle();
    steps.use(run, Infinity);
  }

  function follow(event) {
    const box = maze.getBoundingClientRect();
    const [row, column] = [((event.clientY - box.top) / box.height) * height, ((event.clientX - box.left) / box.width) * width];
    const distance = ([r, c]) => Math.hypot(r + 0.5 - row, c + 0.5 - column);
    moveTo(squares.reduce((best, square) => (distance(square) < distance(best) ? square : best)));
  }

  // A finger that comes down elsewhere than on the goal may be about to scroll the page, so only its tap counts.
  maze.onpointerdown = (event) => {
    if (event.pointerType === "touch" && !handle.contains(event.target)) return;
    maze.setPointerCapture(event.pointerId);
    follow(event);
  };
  maze.onpointermove = (event) => maze.hasPointerCapture(event.pointerId) && follow(event);
  maze.onclick = (event) => event.detail && follow(event); // a key's click has no place
  handle.onkeydown = (event) => {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const [down, across] = MOVES[event.key];
    const ahead = Array.from({ length: width }, (_, i) => [goal[0] + down * (i + 1), goal[1] + across * (i + 1)]);
    moveTo(ahead.find((square) => square in index.files));
  };

  figure.replaceChildren(maze, make("div", { className: "transport" }, steps.play, steps.steps), caption);
  placeHandle();
  steps.use(first, Infinity);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) steps.start();
  loadAll(index);
}

// The live edition keeps the names of the exercises that have been passed.
function showPasses() {
  const passed = new Set(JSON.parse(localStorage.getItem(`gridlib-passed:${SITE.pathname}`)));
  const namesOf = (link) => link.dataset.exercises.split(" ").filter(Boolean);
  const passesOf = (link) => namesOf(link).filter((name) => passed.has(name));
  for (const link of document.querySelectorAll("[data-exercises]")) {
    const [done, all] = [passesOf(link).length, namesOf(link).length];
    if (!done) continue;
    link.classList.add(done === all ? "done" : "begun");
    link.querySelector(".passed")?.replaceChildren(`${done} of ${all} passed`);
  }
  const lessons = [...document.querySelectorAll(".part [data-exercises]")];
  const latest = lessons.findLastIndex((link) => passesOf(link).length);
  if (latest < 0) return;
  const begun = lessons.filter((link) => passesOf(link).length);
  const count = begun.flatMap(passesOf).length;
  document.querySelector(".tally").textContent = `In this browser you have passed ${count} of the lessons' exercises.`;
  // Someone who has kept to the short way stays on it.
  const keepsToIt = begun.every((link) => link.matches(".short"));
  const next = lessons.slice(latest).find((link) => !link.matches(".done") && (!keepsToIt || link.matches(".short")));
  const words = next && `Continue with lesson ${next.querySelector(".number").textContent}`;
  if (next) Object.assign(document.querySelector(".start .button"), { href: next.href, textContent: words });
}

if (document.body.matches(".front")) {
  draggableSearch(document.querySelector("[data-search]"));
  addEventListener("pageshow", showPasses); // also on coming back from a lesson
}
