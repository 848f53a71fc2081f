"""The one exception that bad input raises."""


class InputError(ValueError):
    """A maze, file, program or option that gridbfs cannot use. The message says why."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the message without the package's own frames."""
        return [f"InputError: {self}"]
