"""The interfaces of Framsticks' Python package, so that a script written for that needs only its import changed:

    from phasmid.framsticks import DissimMethod, FramsticksLib, FramsticksLibCompetition, frams
"""

from . import frams
from ._competition import FramsticksLibCompetition
from ._framsticks_lib import DissimMethod, FramsticksLib

__all__ = ["DissimMethod", "FramsticksLib", "FramsticksLibCompetition", "frams"]
