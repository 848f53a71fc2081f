"""A player on a page, used as a learner uses it: by its labels, its pointer and its pixels."""

from playwright.sync_api import expect

RULER = 18
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
COLOUR = """(canvas, [x, y]) => {
    const pixel = canvas.getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
    return "#" + [...pixel].slice(0, 3).map((value) => value.toString(16).padStart(2, "0")).join("");
}"""


class PlayerPage:
    def __init__(self, place, shape):
        self.root, self.page, self.shape = place.locator(".gb-player"), place.page, shape
        self.boards = self.root.locator(".gb-layers canvas")
        self.timeline = self.root.get_by_label("Timeline")
        self.settle()

    def settle(self):
        """Waits until the kernel has answered and its answer is drawn."""
        self.root.wait_for()
        self.page.evaluate(SETTLE)
        expect(self.root).to_have_attribute("aria-busy", "false", timeout=60_000)

    def text(self, part):
        return " | ".join(self.root.locator(f".gb-{part}").all_text_contents())

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=name in ("Walls", "Costs", "Starts"))

    def click(self, name):
        self.button(name).click()
        self.settle()

    def choose(self, label, value):
        self.root.get_by_label(label, exact=True).select_option(value)
        self.settle()

    def slide(self, label, key):
        """Moves a slider with a key, such as Home or End."""
        self.root.get_by_label(label, exact=True).press(key)
        self.settle()

    def scrub(self, position):
        self.timeline.fill(str(position))
        self.settle()

    def offset(self, cell, board=0, within=(0.5, 0.5)):
        """Where a cell is on its canvas, when the whole maze is in sight."""
        box, (rows, cols) = self.boards.nth(board).bounding_box(), self.shape
        across, down = (box["width"] - RULER - 1) / cols, (box["height"] - RULER - 1) / rows
        return RULER + (cell[1] + within[0]) * across, RULER + (cell[0] + within[1]) * down

    def hover(self, cell, board=0):
        self.boards.nth(board).scroll_into_view_if_needed()
        box, (x, y) = self.boards.nth(board).bounding_box(), self.offset(cell, board)
        self.page.mouse.move(box["x"] + x, box["y"] + y)
        self.page.evaluate(SETTLE)

    def drag(self, *cells):
        self.hover(cells[0])
        self.page.mouse.down()
        for cell in cells[1:]:
            self.hover(cell)
        self.page.mouse.up()
        self.page.mouse.move(0, 0)
        self.settle()

    def colour(self, cell, board=0, within=(0.22, 0.2)):
        """The colour near a cell's corner, clear of its number and its outline."""
        return self.boards.nth(board).evaluate(COLOUR, self.offset(cell, board, within))

    def picture(self, board=0):
        return self.boards.nth(board).evaluate("(canvas) => canvas.toDataURL()")
