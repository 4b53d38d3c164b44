"""What moves, targets and events are made of."""

from msgspec import Struct

NOBODY = -1  # in place of a seat


class Data(Struct, frozen=True, tag=True, omit_defaults=True, forbid_unknown_fields=True):
    """A small value that can be compared, stored and sent.

    Saves hold the class names and fields of events and targets, so renaming one needs a migration.
    """
