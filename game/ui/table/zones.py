"""Where each part of the table screen lies."""

from dataclasses import dataclass

from pygame import FRect

_SIDE = 280  # the width of the inspector and the log


@dataclass
class Zones:
    seats: FRect
    prompt: FRect
    board: FRect
    actions: FRect
    inspector: FRect
    log: FRect

    @property
    def overview(self) -> FRect:
        """The inspector, within its margins."""
        return self.inspector.inflate(-16, -12)

    @property
    def tray(self) -> FRect:
        """The action zone, within its margins."""
        return self.actions.inflate(-12, -12)

    @classmethod
    def of(cls, area: FRect, long_log: bool) -> "Zones":
        left, tall = area.w - _SIDE, area.h - 104
        split = 0 if long_log else tall * 0.56
        return cls(
            FRect(0, 0, area.w, 64),
            FRect(0, 64, area.w, 40),
            FRect(0, 104, left, tall - 116),
            FRect(0, area.h - 116, left, 116),
            FRect(left, 104, _SIDE, split),
            FRect(left, 104 + split, _SIDE, tall - split),
        )
