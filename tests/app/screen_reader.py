"""Listens to the running window as a screen reader does.

usage: screen_reader.py names PATTERN...               each pattern matches the name of something showing
       screen_reader.py announcement PATTERN COMMAND...  running the command causes words that match
"""
import re
import subprocess
import sys

import pyatspi
from gi.repository import GLib


def names_under(node):
    yield node.name
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield from names_under(child)


def names():
    return [name for application in pyatspi.Registry.getDesktop(0) for name in names_under(application)]


def announcements(command):
    heard = []
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.source.description),
                                           "object:property-change:accessible-description")
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    GLib.timeout_add(1000, lambda: subprocess.check_call(command))
    GLib.timeout_add(3000, pyatspi.Registry.stop)
    pyatspi.Registry.start()
    return heard


def main(mode, *arguments):
    patterns, heard = (arguments, names()) if mode == "names" else (arguments[:1], announcements(arguments[1:]))
    for pattern in patterns:
        matches = [text for text in heard if re.search(pattern, text, re.IGNORECASE)]
        if not matches:
            sys.exit(f"nothing matches {pattern!r} among {heard}")
        print(matches[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
