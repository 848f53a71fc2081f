"""The fast searches. Nothing else imports numba, and small mazes never wait for it."""

from gridbfs.engine.tracing import Trace, trace

__all__ = ["Trace", "trace"]
