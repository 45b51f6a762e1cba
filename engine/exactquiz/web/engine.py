"""Keeps requests from using the engine at the same time."""

import threading

# The step budget is a thread's own, but items and variants work out their values when first asked and keep them
# unguarded. Hold this while drawing, marking or rendering one, and never while waiting for a database or a client.
# Python runs one thread at a time anyway, so it costs no speed.
engine_lock = threading.RLock()
