"""What the command line would print as a warning."""

import inspect
import logging
import os
import warnings


class Note(UserWarning):
    """Something that was not done as it was asked, or that may be a mistake."""


def warn(message: str) -> None:
    """Blames the first caller outside this package."""
    level = 1
    frame = inspect.currentframe()
    while frame is not None and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        frame = frame.f_back
        level += 1
    warnings.warn(message, Note, stacklevel=level)


def inform(message: str) -> None:
    """For what is no mistake, such as that a name meant a shipped file."""
    logging.getLogger("phasmid").info("%s", message)
