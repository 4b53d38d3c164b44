"""Standard output for a Windows executable, which is built without a console of its own."""

import io
import os
import sys


def attach() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may be beyond its encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.stdout is not None and sys.stderr is not None:
        return
    device = os.devnull
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):  # the parent's, if it has one
            device = "CONOUT$"
    stream = open(device, "w", errors="replace")  # noqa: SIM115  (it lasts as long as the program)
    sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
