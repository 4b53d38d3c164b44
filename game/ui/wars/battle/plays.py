"""What flies over the stage: dice, Kills and Pains, and units that are no part of either army."""

from functools import partial

from pygame import FRect

from game.core.events import Event
from game.core.words import count
from game.ui.table import effects
from game.ui.table.beat import Beat, position_in
from game.ui.table.effects import Who, between, presence, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import draw_miniature
from game.ui.toolkit.sculpture import plastic
from game.ui.wars.battle import dice, timing
from game.ui.wars.battle.bolts import bolt, source_of
from game.ui.wars.battle.layout import CHEST, Frame
from game.ui.wars.battle.marks import LOOKS
from game.ui.wars.battle.scene import Stance
from game.ui.wars.battle.stage import BattleStage
from game.ui.wars.figures import height_of, miniature_of_kind, who_of
from game.wars.model import events
from game.wars.model.battles import ELIMINATED, FACES, KILL, PAIN
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import KINDS

_GUEST = 0.19  # a Cultist's height, against the field's
Journey = events.Moved | events.Placed | events.Removed


def declare(
    ui: Canvas, beat: Beat[Table], stage: BattleStage, event: events.BattleDeclared
) -> None:
    site = stage.site(event.place)
    effects.ripple(ui, site, theme.BAD, span(beat.share, 0, 0.35), 90)


def conclude(ui: Canvas, beat: Beat[Table], frame: Frame, event: events.BattleEnded) -> None:
    """The result in numbers, for those who will not read it in words."""
    field = frame.layout.field
    for army in frame.now.armies:
        lost = sum(each.stance is Stance.FALLEN for each in army.fighters)
        fled = sum(each.stance is Stance.FLED for each in army.fighters)
        words = [f"{n} {word}" for n, word in ((lost, "lost"), (fled, "retreated")) if n]
        text = ", ".join(words) or (f"−{army.wounds} Combat" if army.wounds else "Unharmed")
        reach = ui.width(text, theme.LARGE, "bold") / 2 + 34
        at = field.centerx - army.facing * reach, field.y + 22
        effects.caption(ui, text, at, Who(army.sigil, plastic(army.colour)), size=theme.LARGE)


def throw(ui: Canvas, beat: Beat[Table], frame: Frame, event: events.DiceThrown) -> None:
    """Of dice that are thrown again, those that scored only slide to their new places."""
    army, earlier = frame.now.army(event.seat), frame.was.army(event.seat)
    if army is None or earlier is None or beat.has_landed:
        return
    rect, share = frame.layout.dice(army), span(beat.share, 0, beat.lands)
    places, size = dice.dice_places(rect, event.faces)
    picture = partial(dice.battle_die, pixels=ui.px(size))
    old = earlier.faces or ()
    kept = [i for i, face in enumerate(old) if face in FACES and event.faces[i : i + 1] == (face,)]
    lay, _ = dice.dice_places(rect, old)
    for i in kept:
        ui.blit(picture(old[i]), between(lay[i], places[i], effects.eased(share)))
    thrown = [i for i in range(len(event.faces)) if i not in kept]
    hand = frame.layout.field.centerx - 40 * army.facing, frame.layout.field.y + 60
    faces, goals = [event.faces[i] for i in thrown], [places[i] for i in thrown]
    effects.tumble(ui, picture, faces, hand, goals, share)


def score(ui: Canvas, beat: Beat[Table], frame: Frame, event: events.SideRolled) -> None:
    if (army := frame.now.army(event.seat)) and (event.kills or event.pains) and beat.has_landed:
        weight = 1 + 4 * (1 - span(beat.share, beat.lands, 1))
        ui.box(frame.layout.tray(army), edge=plastic(army.colour), weight=weight)


def strike(ui: Canvas, beat: Beat[Table], frame: Frame, event: events.ResultAssigned) -> None:
    army, earlier = frame.now.army(event.seat), frame.was.army(event.seat)
    if army is None or earlier is None:
        return
    taken = sum(fighter.hits.count(event.result) for fighter in earlier.fighters)
    for other in beat.all(events.ResultAssigned):
        if other is event:
            break
        taken += (other.seat, other.result) == (event.seat, event.result)
    start = source_of(frame, frame.now.enemy(army), event.result, taken)
    goal = frame.places[event.unit].point(CHEST)
    bolt(ui, event.result, start, goal, beat.share, timing.flight(beat, event))


def single_out(
    ui: Canvas,
    beat: Beat[Table],
    frame: Frame,
    event: events.FateSet | events.JoinedBattle | events.LeftBattle | events.Idled,
) -> None:
    """The figure itself shows what becomes of it."""
    is_struck = any(each.unit == event.unit for each in beat.all(events.ResultAssigned))
    if event.unit in frame.places and not is_struck:
        fighter, place = frame.now.fighters[event.unit], frame.places[event.unit]
        colour = LOOKS[fighter.fate].fill if fighter.fate else theme.BONE
        share = timing.change_of(beat, event.unit)
        effects.ripple(ui, place.point(0.3), colour, share, 0.6 * place.height)


def retreat(ui: Canvas, beat: Beat[Table], stage: BattleStage, event: events.Retreated) -> None:
    """The figure itself travels on the map. Each refuge is named once."""
    if event is next(each for each in beat.all(events.Retreated) if each.place == event.place):
        x, y = stage.site(event.place)
        who, opacity = who_of(beat.after, event.seat), presence(beat.share)
        if stage.frame is None:
            effects.caption(ui, "Retreats", (x, y + 34), who, opacity, within=beat.board)


def journey(ui: Canvas, beat: Beat[Table], frame: Frame, event: Journey) -> None:
    """A unit that is not on the stage is shown between the armies, with what befalls it."""
    fighter, view, field = frame.now.fighters.get(event.unit), beat.after, frame.layout.field
    if fighter and not (isinstance(event, events.Placed) and fighter.stance is Stance.FALLEN):
        return
    guests = [each for each in beat.events if isinstance(each, Journey)]
    guests = [each for each in guests if each is event or each.unit not in frame.places]
    height, opacity = height_of(event.kind, _GUEST * field.h), presence(beat.share)
    feet = effects.row(
        (field.centerx, field.y + 0.46 * field.h), len(guests), 1.6 * _GUEST * field.h
    )
    x, y = feet[position_in(guests, event)]
    if isinstance(event, events.Removed):
        owner, word = event.owner, LOOKS[event.fate or ELIMINATED].word
    else:
        owner, word = event.seat, "arrives" if event.place == frame.now.area else "elsewhere"
    effects.glow(ui, (x, y - 0.3 * height), 0.9 * height, theme.INK)
    draw_miniature(ui, miniature_of_kind(view, owner, event.kind), (x, y), height, opacity)
    if len(guests) == 1:  # several would write over each other
        word = f"{KINDS[event.kind].name} {word}"
    effects.caption(
        ui,
        word[0].upper() + word[1:],
        (x, y + 0.36 * height + 8),
        who_of(view, owner),
        opacity,
        theme.SMALL,
    )


def remark(ui: Canvas, beat: Beat[Table], frame: Frame, event: Event) -> None:
    """The Battle's own, such as that a side has nowhere to retreat, or one for the whole table."""
    field, who = frame.layout.field, who_of(beat.after, event.seat)
    at = field.centerx, field.y + 40
    effects.caption(ui, beat.text_of(event), at, who, presence(beat.share), theme.LARGE)


def special_die(
    ui: Canvas, beat: Beat[Table], stage: BattleStage, event: events.SpecialDieRolled
) -> None:
    """Its faces are not those of the ordinary die, so it shows none but the one that it rolls."""
    x, y = stage.frame.layout.field.center if stage.frame else beat.board.center
    picture, who = dice.numbered_die(event.face, ui.px(72)), who_of(beat.after, event.seat)
    blank, share = effects.blank_die(ui.px(72), theme.BONE), span(beat.share, 0, 0.5)
    effects.glow(ui, (x, y), 130, theme.INK)
    source, shown = beat.seat_place(event.seat), picture if share > 0.8 else blank
    effects.tumble(ui, lambda _: shown, [event.face], source, [(x, y)], share)
    effects.caption(ui, TERMS[event.why].name, (x, y - 76), who, size=theme.LARGE)


def stray_dice(
    ui: Canvas, beat: Beat[Table], stage: BattleStage, event: events.BattleDiceRolled
) -> None:
    """Battle dice that an ability throws at an area, outside any Battle."""
    view, site = beat.after, stage.site(event.area)
    who, tray = who_of(view, event.seat), FRect(0, 0, 300, 104)
    tray.center = site[0], site[1] + (-130 if site[1] > beat.board.centery else 150)
    tray.clamp_ip(beat.board.inflate(-16, -56))
    effects.arrow(ui, tray.center, site, who.colour, span(beat.share, 0, 0.3))
    effects.ripple(ui, site, theme.BAD, span(beat.share, beat.lands, 1), 70)
    ui.box(tray, theme.PANEL, who.colour, weight=2)
    effects.caption(ui, TERMS[event.why].name, tray.midtop, who, size=theme.LARGE)
    rect = FRect(tray.x + 8, tray.y + 20, tray.w - 16, tray.h - 46)
    places, size = dice.dice_places(rect, event.faces)
    picture, share = partial(dice.battle_die, pixels=ui.px(size)), span(beat.share, 0, beat.lands)
    effects.tumble(ui, picture, event.faces, beat.seat_place(event.seat), places, share)
    if beat.has_landed:
        words = f"{count(event.kills, KILL.word)}, {count(event.pains, PAIN.word)}"
        ui.text(words, (tray.centerx, tray.bottom - 15), face="bold", align=0.5)
