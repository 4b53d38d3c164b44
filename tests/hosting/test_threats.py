"""The usual standing order asks once about a threat, and then is quiet until it changes."""

from game import load_save
from game.core.seating import Order
from game.hosting.screen_port import ScreenPort
from game.storage.recorder import write_save
from game.wars.model.moves import Spot, Topic
from tests.wars.scenario import POLAR, XAX, kind, table

HUNT = {POLAR: "GC: Acolyte, Acolyte | CC: Nightgaunt, Acolyte", XAX: "CC: Acolyte, Nightgaunt"}


def hunted():
    sheets = {"GC": {"books": ["Devolve"], "power": 0}, "CC": {"power": 9}}
    return table(HUNT, seats="GC CC YS", turn="CC", YS={"power": 0}, reactions=True, **sheets)


def is_asked_after(t, *ids):
    """Whether Great Cthulhu is asked after Crawling Chaos gives answers with these parts of ids."""
    for parts in ids:
        t.host.take(next(o for o in t.question.options if all(part in o.id for part in parts)))
    while t.host.asked is None:
        t.host.advance()
    return t.question.topic is Topic.REACT


def let_pass(t):
    t.host.choose("no")
    while t.host.asked is None:
        t.host.advance()


def recruit(t):
    return is_asked_after(t, ("recruit", f"area:{t.place(XAX)}"))


def test_it_names_and_lights_the_threat_once():
    t = hunted()
    assert recruit(t)
    (threat,) = t.question.threats
    assert threat.text == f"Crawling Chaos could Capture in {POLAR}."
    assert threat.at == (Spot(t.place(POLAR)),)
    let_pass(t)
    assert not recruit(t) and not recruit(t)


def test_it_asks_again_when_one_of_the_cultists_is_taken():
    t = hunted()
    assert recruit(t)
    let_pass(t)
    assert is_asked_after(t, ("capture",), ("abduct",))


def test_it_asks_again_when_a_hunter_that_left_comes_back():
    t = hunted()
    assert recruit(t)
    let_pass(t)
    hunter = t.game.units(1, t.place(POLAR), kind("Nightgaunt"))[0]
    t.game.put(hunter, t.place(XAX))
    assert not recruit(t)
    t.game.put(hunter, t.place(POLAR))
    assert recruit(t)


def test_always_asks_each_time():
    t = hunted()
    t.host.give_order(0, Order.ALWAYS)
    assert recruit(t)
    let_pass(t)
    while t.question.topic is Topic.REACT or t.question.option("done"):
        t.host.choose(t.question.options[-1].id)
    assert recruit(t)


def test_undo_brings_the_question_back():
    t = hunted()
    assert recruit(t)
    t.host.choose("no")
    t.host.undo()
    assert t.host.asked == 0 and t.question.threats


def test_the_save_remembers_what_was_let_pass(tmp_path):
    t = hunted()
    assert recruit(t)
    let_pass(t)
    write_save(t.match, tmp_path / "game.eldritch")
    t.host = load_save(tmp_path / "game.eldritch")
    assert not recruit(t)


def test_a_rewind_forgets_what_was_let_pass_since():
    t = hunted()
    assert recruit(t)
    let_pass(t)
    table = ScreenPort(t.host)
    t.host = table.play_on(table.steps()[0])._host
    t.match = t.host.match
    assert recruit(t)
