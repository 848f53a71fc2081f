"""The one exception that bad input raises."""


class InputError(ValueError):
    """A maze, file, program or option that gridbfs cannot use. The message says why."""
