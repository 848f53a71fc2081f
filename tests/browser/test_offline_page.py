"""The saved page, opened from disk with no network. It runs the player's own script."""

import dataclasses

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from player_page import PlayerPage

from gridbfs import algorithms, generate, record
from gridbfs.views import palette
from gridbfs.views.player import wire


@pytest.fixture(scope="module")
def page(browser):
    context = browser.new_context(offline=True)
    context.set_default_timeout(10_000)
    yield context.new_page()
    context.close()


def opened(page, recording, folder):
    page.goto(recording.save(folder / "search.html").as_uri())
    return PlayerPage(page.locator("main"), recording.maze.walls.shape)


def test_it_plays_offline_and_keeps_text_as_text(page, tmp_path):
    markup = "</script></title><img src=x onerror='window.injected = true'>"
    recording = record(algorithms.bfs, generate("open", 4), here=True)
    player = opened(page, dataclasses.replace(recording, title=markup, note=markup, source=markup), tmp_path)
    assert page.title() == player.text("note") == player.text("code") == markup
    assert not page.evaluate("window.injected")
    assert player.button("Undo").count() == 0
    finished = player.picture()
    player.drag((1, 1))
    assert player.picture() == finished
    player.scrub(0)
    assert player.colour((1, 1)) == palette.OPEN


@pytest.mark.parametrize("name", ["bfs", "stack_search", "dijkstra", "zero_one_bfs", "break_one_wall"])
def test_the_first_in_line_is_the_next_taken(page, tmp_path, name):
    recording = record(
        getattr(algorithms, name), generate("scattered", 3, 4, seed=3, solvable=True), here=True
    )
    player = opened(page, recording, tmp_path)
    lengths = recording.queue_lengths()
    steps = np.sort(recording.items.taken)[: len(recording.expanded)]
    for step, cell in list(zip(steps, recording.expanded, strict=True))[-4:]:
        player.scrub(step - 1)
        assert player.root.locator(".gb-chip span").first.inner_text() == str(cell)
        assert player.text("counters").endswith(f"Waiting: {lengths[step - 1]}")


def test_packed_numbers_come_out_as_they_went_in(page):
    page.goto("about:blank")
    page.add_script_tag(content=wire.SCRIPT.replace("export default", "window.widget ="))
    unpack = """(packed) => {
        for (const name of ["body", "places", "jumps"]) packed[name] &&= Uint8Array.from(packed[name]);
        return [...unpack(packed)];
    }"""
    steps = st.one_of(st.just(1), st.integers(-130, 130), st.integers(-40_000, 40_000), st.integers(0, 2**32))

    @given(st.lists(st.tuples(steps, st.integers(1, 30)), max_size=8))
    def check(runs):
        values = np.cumsum([step for step, times in runs for _ in range(times)], dtype=int).astype(np.int32)
        packed = {name: list(it) if isinstance(it, bytes) else it for name, it in wire.pack(values).items()}
        assert page.evaluate(unpack, packed) == values.tolist()

    check()
