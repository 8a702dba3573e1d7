"""Pressing keys in a running app, and reading its screen."""

from contextlib import asynccontextmanager

from textual import events
from textual.geometry import Region

from spacewright.review.ui.lines import Lines

NAMED = {"enter", "escape", "up", "down", "left", "right", "tab", "end", "backspace", "ctrl+r"}


class User:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def press(self, keys):
        """Named keys and runs of characters, with spaces between; _ types a space."""
        for word in keys.split():
            for key in [word] if word in NAMED else word.replace("_", " "):
                self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.pilot.pause(0)

    async def screen(self):
        await self.pilot.pause(0.02)
        shown = [w for w in self.app.query(Lines) if w.region.area]
        strips = (s for w in shown for s in w.render_lines(Region(0, 0, *w.region.size)))
        return "\n".join(strip.text for strip in strips)


@asynccontextmanager
async def using(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        yield User(app, pilot)
