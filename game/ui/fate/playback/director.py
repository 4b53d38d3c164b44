"""Which play shows each event."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Announced, Ended, Ending, Event, Noted, Rolled
from game.fate import events
from game.fate.position import Position
from game.fate.state import LODGE, Rule
from game.fate.targets import Pile, Zone
from game.ui.fate.playback import endings, flights, readings, rolls, tracks, walks
from game.ui.fate.playback.causes import is_curse, is_location
from game.ui.fate.playback.following import follow
from game.ui.fate.playback.joining import joins, own_share
from game.ui.fate.playback.shot import Shot
from game.ui.fate.spots import Spots
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue, Play
from game.ui.table.director import Director
from game.ui.toolkit.canvas import Canvas


class FateDirector(Director[Position]):
    def follow(self, view: Position, event: Event) -> None:
        follow(view, event)

    def joins(self, earlier: Sequence[Event], event: Event) -> bool:
        return joins(earlier, event)

    def audience(self, view: Position, event: Event) -> Collection[int]:
        return (*super().audience(view, event), *event.hits)

    def scene_of(self, beat: Beat[Position], event: Event) -> Point | None:
        """Where it ends, if that is on the Altar: the Lodges are always in sight."""
        if not isinstance(event, events.FatePieceMoved | events.Shifted | events.FigureMoved):
            return None
        for place in (event.to, event.source):
            if place is not None and place < LODGE:
                return Spots.of(beat.after, self.presenter.camera.pose, beat.board).centre(place)
        return None

    def cue(self, event: Event) -> Cue:
        cue = self._big_cue(event) or self._card_cue(event) or self._small_cue(event)
        return cue or super().cue(event)

    def _big_cue(self, event: Event) -> Cue | None:
        play = partial(self._play, event)
        match event:
            case Rolled(why=Rule.RITE | Rule.RAID):
                return Cue("dice", 1.05, has_banner=True, play=play(rolls.throw), is_big=True)
            case Rolled(why=Rule.REROLL):
                return Cue("dice", 0.9, has_banner=True, play=play(rolls.throw), is_big=True)
            case Rolled():
                return Cue("dice", 1, has_banner=True, play=play(rolls.roll), is_big=True)
            case events.DieTurned():
                return Cue("place", 0.9, play=play(rolls.turn_die), is_big=True)
            case events.DiceLaid(faces):  # any that follow a roll are part of its play
                return Cue(seconds=0.9 if faces else 1.6, play=play(rolls.settle), is_big=True)
            case Announced(why=Rule.RAID):
                return Cue(
                    "raid", 0.6, has_banner=True, play=play(rolls.announce_raid), is_big=True
                )
            case events.Cursed():
                return Cue("curse", 1.2, play=play(readings.lay_curse), is_big=True)
            case events.CurseStruck():
                return Cue("curse", 2.4, has_banner=True, play=play(readings.read), is_big=True)
            case events.MonsterSummoned():
                return Cue("awaken", 1.8, has_banner=True, play=play(readings.summon), is_big=True)
            case Ended(Ending.SUMMONED):
                return Cue("victory", 4.5, play=play(endings.summoned), is_big=True)
            case Ended(Ending.SEALED, winners):
                sound, seconds = ("victory", 7.5) if winners else ("defeat", 4)
                return Cue(sound, seconds, play=play(endings.sealed), is_big=True)
        return None

    def _card_cue(self, event: Event) -> Cue | None:
        play = partial(self._play, event)
        match event:
            case events.SpellCast():
                return Cue("reveal", 1.5, has_banner=True, play=play(readings.read), is_big=True)
            case events.GiftPerformed() | events.MonsterActed():
                return Cue("card", 0.5, play=play(readings.recall))
            case events.Invoked():
                return Cue("card", 1.1, play=play(readings.read))
            case events.CardMoved(source=Pile(Zone.DECK | Zone.GATES | Zone.CASTING)):
                return Cue("card", 0.3, play=play(flights.move_card))
            case events.CardMoved(to=Pile(Zone.ARTIFACTS)):
                return Cue("card", 0.65, play=play(flights.move_card))
            case events.CardMoved():
                return Cue("card", 0.4, play=play(flights.move_card))
            case events.Shuffled():
                return Cue("card", 0.6, play=play(flights.shuffle))
            case events.MonsterTaken():
                return Cue("capture", 0.9, play=play(flights.take_monster))
            case events.ArtifactTurned():
                return Cue(seconds=0.3, play=play(tracks.turn_artifact), lands=0)
            case events.TokenSpent():
                return Cue("coin", 0.35, play=play(tracks.spend_token), lands=0)
        return None

    def _small_cue(self, event: Event) -> Cue | None:
        play = partial(self._play, event)
        match event:
            case events.GodChosen():
                return Cue("awaken", 1.2, play=play(tracks.choose_god), lands=0)
            case events.FatePieceMoved():
                return Cue("place", 1.1, play=play(walks.move_fate_piece))
            case events.Shifted(seat=seat, hits=hits, why=why):
                is_an_attack = hits not in ((), (seat,)) or is_curse(why)
                return Cue("step", 0.8 if is_an_attack else 0.4, play=play(walks.shift))
            case events.FigureMoved():
                return Cue("place", 0.5, play=play(walks.move_figure))
            case events.FlagsChanged(why=""):
                return Cue(seconds=0.25, play=play(tracks.clear_flags), lands=0)
            case events.FlagsChanged():
                return Cue(seconds=0.6, play=play(tracks.change_flags), lands=0)
            case events.Advanced():
                return Cue(
                    "ritual", 0.7, has_banner=True, play=play(tracks.step), lands=tracks.LANDS
                )
            case events.Regressed():
                return Cue("pain", 0.9, play=play(tracks.step), lands=tracks.LANDS)
            case events.SignGained():
                return Cue("gate", 0.9, play=play(tracks.gain_sign), lands=tracks.LANDS)
            case events.SignsRemoved():
                return Cue("gate", 0.8, play=play(tracks.remove_signs), lands=0)
            case Noted(why=why) if is_location(why):  # of Control, which its plaque shows
                return Cue("place")
            case Noted(seat=seat) if seat != NOBODY:
                return Cue(
                    seconds=0.8,
                    has_banner=isinstance(event, Announced),
                    play=play(tracks.remark),
                    lands=0,
                )
        return None

    def _play(self, event: Event, draw: Callable[[Shot, Any], None]) -> Play:
        def play(ui: Canvas, beat: Beat[Position]) -> None:
            share = own_share(beat, event)
            if share is not None:
                spots = Spots.of(beat.before, self.presenter.camera.pose, ui.area)
                draw(Shot(ui, beat, spots, share), event)

        return play


DIRECTOR = FateDirector
