"""The review screen."""

from collections.abc import Callable

from spacewright.errors import SpacewrightError
from spacewright.review.actions import Action, Adjudicate, Correct, Note, Step, Vote
from spacewright.review.item import Item
from spacewright.review.search import search
from spacewright.review.session import Review
from spacewright.review.ui import views
from spacewright.review.ui.flows import Editor, confirm, show_context
from spacewright.review.ui.lines import Line, Lines
from spacewright.review.ui.overview import Matrix, graph_lines
from spacewright.review.ui.prompts import Ask, Flow, Page, Pick
from spacewright.review.ui.shell import Key, Shell, progress_line
from spacewright.review.ui.views import Spot

ROOMY = 34
"""From this many rows a module starts with its methods listed one a line."""


class ReviewApp(Shell):
    introduction = (
        "Look at an item and press a; the next one appears. Editing keys act on the module, "
        "choice or cell under the cursor. Enter lists or hides each choice's methods. In a "
        "dispute, a side's number chooses it. Marks: ? doubtful, ≠ paper against code, "
        "✎ corrected, ○ open, … waiting for other reviewers."
    )

    def __init__(self, review: Review) -> None:
        def edit(flow: Callable[[Editor], Flow | None]) -> Callable[[], Flow | None]:
            return lambda: flow(Editor(review.state, self.spot, self._do))

        def step(action: Step) -> Callable[[], None]:
            return lambda: self._do(action)

        # fmt: off
        super().__init__([
            Key("a", "accept", "The item; a module with its undoubted cells.", self._accept),
            Key("r", "reject", "The whole item; its frame says what that does.", self._reject),
            Key("s", "skip", "Go to the next item that waits for you.", self._skip),
            Key("c", "correct", "Give a cell another choice.", edit(Editor.correct)),
            Key("x", "runner-up", "Take the cell's next likeliest choice.", edit(Editor.runner_up)),
            Key("o", "context", "Open the text around the quote.", self._surroundings),
            Key("n", "rename", "A module or a choice.", edit(Editor.rename)),
            Key("d", "define", "Reword a role or a definition.", edit(Editor.redefine)),
            Key("m", "merge", "A module or a choice into another.", edit(Editor.merge)),
            Key("p", "split", "A module or a choice in two.", edit(Editor.split)),
            Key("v", "move", "A choice to another module.", edit(Editor.move)),
            Key("+", "add", "A choice or a module.", edit(Editor.add)),
            Key("-", "drop", "A choice, a module or a method.", edit(Editor.drop)),
            Key("l", "link", "Make the module come after another.", edit(Editor.link)),
            Key("L", "unlink", "Remove one of the module's edges.", edit(Editor.unlink)),
            Key("t", "note", "In plain words, for `spacewright revise`.", self._note),
            Key("u", "undo", "Your last unpublished decision.", step(Step(action="undo"))),
            Key("U", "redo", "What you last undid.", step(Step(action="redo"))),
            Key("/", "search", "Items, choices, methods and quotes.", self._search),
            Key("M", "matrix", "Every method by every module.", self._matrix),
            Key("G", "graph", "The data flow.", self._graph),
        ])
        # fmt: on
        self.review = review
        self._unfolded: bool | None = None
        self._made_at: dict[str, tuple[str, Spot]] = {}
        self.item = self._next_after(-1) or next(iter(review.queue.items), None)

    @property
    def spot(self) -> Spot:
        return self.detail.target or Spot()

    @property
    def _current(self) -> Item:
        if not self.item:
            raise SpacewrightError("the queue is empty")
        return self.item

    def draw(self) -> None:
        self._draw_at(self.detail.target)

    def _draw_at(self, spot: Spot | None) -> None:
        review, queue = self.review, self.review.queue
        total = sum(queue.status(item) != "published" for item in queue.items)
        left = len(queue.open())
        title = f"{review.workspace.root.resolve().name} · {review.reviewer}"
        words = "settled" if left else "settled: q, then publish"
        self.top.show([progress_line(title, total - left, total, words)])
        self.list.frame("Queue")
        self.list.show(views.queue_lines(review), self.item and self.item.key, rewind=False)
        self._draw_item(spot)

    def _draw_item(self, spot: Spot | None = None) -> None:
        item = self.item
        if self._unfolded is None:
            self._unfolded = self.size.height >= ROOMY
        lines = views.item_lines(self.review, item, self.text_width, self._unfolded) if item else []
        self.detail.show(lines, spot)
        if item:
            name = f": {item.title}" * (item.about_cells or item.kind == "module")
            offers = (("a", item.accept), ("r", item.reject))
            keys = [f"{key} {offer.words}" for key, offer in offers if offer]
            hint = " · ".join(keys) or "a side's number chooses it"
            self.detail.frame(item.kind.capitalize() + name, hint)
        self._draw_evidence()

    def _draw_evidence(self) -> None:
        title, lines = "", list[Line]()
        if self.item:
            state, width = self.review.state, self.text_width
            title, lines = views.evidence_lines(state, self.item, self.spot, width)
        self.evidence.frame(title)
        self.evidence.show(lines)

    def moved(self, pane: Lines) -> None:
        if pane is self.list and pane.target:
            self.item = self.review.item(pane.target)
            self._draw_item()
        elif pane is self.detail:
            self._draw_evidence()

    def unbound(self, key: str) -> None:
        if key.isdecimal() and int(key) and self._current.sides:
            self._do(Adjudicate(item=self._current.key, side=int(key)), advance=True)
        elif key == "ctrl+r":
            self._do(Step(action="redo"))
        elif key == "enter":
            self._unfolded = not self._unfolded
            self._draw_item(self.spot)

    def _place(self) -> int:
        keys = list(self.review.queue.by_key)
        return keys.index(self.item.key) if self.item and self.item.key in keys else -1

    def _next_after(self, place: int) -> Item | None:
        queue = self.review.queue
        ahead = (*queue.items[place + 1 :], *queue.items[: place + 1])
        return next((item for item in ahead if queue.awaits(item, self.review.reviewer)), None)

    def _do(self, action: Action, advance: bool = False) -> None:
        before, place, spot = self.item, self._place(), self.spot
        decision = self.review.do(action)
        queue = self.review.queue
        # A group of cells gets a new key when one of them is corrected.
        heirs = (
            item
            for item in queue.items
            if before and (item.kind, item.module) == (before.kind, before.module)
            if item.about_cells and set(item.methods) & set(before.methods)
        )
        same = queue.by_key.get(before.key if before else "") or next(heirs, None)
        self._made_at[decision.id] = (before.key if before else "", spot)
        if decision.verdict == "undo":
            key, spot = self._made_at.get(decision.supersedes[0], (decision.item, spot))
            same = queue.by_key.get(key) or same
        elif isinstance(action, Correct) and spot.method:
            spot = self.detail.following or spot  # the cell has left for another choice's list
        self.item = same
        if advance or not same:
            self.item = self._next_after(self._place() if same else place - 1) or same
        self.item = self.item or next(iter(queue.items), None)
        self._draw_at(spot if self.item is same else None)
        words = "noted: " * isinstance(action, Note) + queue.words(decision)
        self.say(words[:1].upper() + words[1:])

    def _accept(self) -> None:
        self._do(Vote(action="accept", item=self._current.key), advance=True)

    def _reject(self) -> Flow:
        item = self._current
        if item.reject and item.reject.edits and not self.review.queue.rejecting(item):
            yield from confirm(self.review.state, item.reject.edits)
        self._do(Vote(action="reject", item=item.key), advance=True)

    def _skip(self) -> None:
        self._go(self._next_after(self._place()) or self._current)

    def _go(self, item: Item, spot: Spot | None = None) -> None:
        self.item = item
        if spot and spot.method:
            self._unfolded = True
        self._draw_at(spot)

    def _note(self) -> Flow:
        about = self.item.key if self.item else ""
        self._do(Note(text=(yield Ask("What should change, in plain words?")), item=about))

    def _surroundings(self) -> Flow:
        state, spot, item = self.review.state, self.spot, self._current
        module, root = state.space.find(spot.module), self.review.workspace.root
        if module and (spot.method or spot.choice):
            users = views.users_of(state, module, spot.choice) if spot.choice else []
            users += [state.methods[spot.method]] if spot.method else []
            if method := next((m for m in users if m.cell(module).evidence), None):
                yield from show_context(root, method.id, method.cell(module).quotes)
                return
        yield from show_context(root, next(iter(item.methods), ""), item.evidence[:1])

    def _search(self) -> Flow:
        def hits(words: str) -> list[Line]:
            found = search(self.review.queue, words) if words.strip() else []
            return [Line([hit.text], hit) for hit in found]

        hit = yield Pick("Search", hits)
        item = self.review.item(hit.item)
        inside = hit.choice or hit.method
        self._go(item, Spot(item.module or "", hit.choice, hit.method) if inside else None)

    def _matrix(self) -> Flow:
        self._visit((yield Matrix(self.review.state, self.spot)))

    def _graph(self) -> Flow:
        lines = graph_lines(self.review.state.space)
        hint = "↑↓ · enter open the module · esc close"
        page = Page("Data flow", lambda width: lines, Spot(self.spot.module), hint)
        page.full_screen = True
        if spot := (yield page):
            self._visit(spot)

    def _visit(self, spot: Spot) -> None:
        self._go(self.review.item(f"module:{spot.module}"), spot)
