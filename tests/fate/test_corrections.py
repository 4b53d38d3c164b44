"""Every field of `fate.toml` is honoured, or refused by name."""

import shutil
from typing import get_args

import pytest

from game import load_position, load_save, new_match
from game.core.errors import SetupError
from game.fate.cards import CONDITIONS, MOVES, Verb
from game.fate.verbs import VERBS
from game.paths import ASSETS
from game.storage.recorder import write_save
from tests.fate.scenario import BLANK, TENTACLE, FateScenario, table


@pytest.fixture
def correct(home):
    home.mkdir()
    return (home / "fate.toml").write_text


def spell(effects, more=""):
    return f"[spells.marginalia]\neffects = [{effects}]\n{more}"


def cast(**keys):
    return table(**keys | {"A": {"reserve": ["Marginalia"], **keys.get("A", {})}}).say("Cast")


def test_two_curses_and_two_gates_are_two(home, cases):
    shutil.copytree(cases / "typed/fate-ignored", home)
    t = FateScenario(load_position(cases / "typed/marginalia.toml"))
    t.say("Cast")
    assert (len(t["B"].curses), [card.face for card in t["A"].hand].count("gate")) == (2, 2)


@pytest.mark.parametrize(
    ("case", "message"),
    [("fate-wrongfield", "marginalia.*no `whose`.*`who`"), ("fate-nested", "more than 16 deep")],
)
def test_a_card_that_would_not_play_as_typed_is_refused(home, cases, case, message):
    shutil.copytree(cases / "typed" / case, home)
    with pytest.raises(SetupError, match=message):
        new_match("fate")


def test_the_shipped_cards_can_be_copied_as_they_are(correct):
    before = new_match("fate").match.game.box
    correct((ASSETS / "fate/cards.toml").read_text())
    assert new_match("fate").match.game.box == before


def test_every_verb_is_carried_out_in_one_way():
    ways = [*MOVES, *CONDITIONS, *VERBS]
    assert sorted(ways) == sorted(get_args(Verb))


@pytest.mark.parametrize(
    ("typed", "sheet", "result"),
    [
        ("{do='lose-artifact', n=2}", {"artifacts": ["Silver Key"]}, "A.artifacts=0"),
        (
            "{do='roll', n=3, tentacle=[{do='sacrifice'}, {do='if-done', of=[{do='advance'}]}]}",
            {},
            "A.summon=1",
        ),
        ("{do='curse', n=0}", {}, "A.curses=0"),
        ("{do='roll', n=3, tentacle=[{do='curse'}]}", {}, "A.curses=2"),
        ("{do='gain-gate'}, {do='if-done', n=2, of=[{do='advance'}]}", {}, "A.summon=2"),
        ("{do='regress'}, {do='if-done', of=[{do='seal'}]}", {}, "A.signs=0"),
        ("{do='regress'}, {do='if-done', of=[{do='seal'}]}", {"summon": 1}, "A.signs=1"),
        (
            "{do='draw'}, {do='if-done', of=[{do='unseal'}]}, {do='if-not-done', of=[{do='seal'}]}",
            {},
            "A.signs=0",
        ),
        (
            "{do='sacrifice', from='figure'}",
            {"monster": "Byakhee", "figures": ["S"]},
            "A@S=0",
        ),
        (
            "{do='roll', n=3, per='captive', tentacle=[{do='advance'}]}",
            {},
            "A.summon=2",
        ),
        (
            "{do='curse', who='rival'}, {do='regress', who='rival-ahead'}",
            {"summon": 3},
            "B.summon=1",
        ),
    ],
)
def test_a_field_is_honoured(correct, typed, sheet, result):
    correct(spell(typed))
    rival = {"summon": 1, "cultists": {"A-lodge": 1}}
    cast(gods="cthulhu yig", A=sheet, B=rival, dice=[TENTACLE, BLANK, TENTACLE]).has(result)


def test_the_ways_of_an_either_can_be_told_apart(correct):
    correct(spell("{do='either', of=[{do='draw'}, {do='draw', who='rival'}]}"))
    assert cast().labels == ["Draw 1", "Draw 1 (rival)"]


@pytest.mark.parametrize("signs", [1, 2])
def test_any_price_is_paid_in_full_or_not_at_all(correct, signs):
    correct(spell("{do='advance'}", "price = [{do='unseal'}, {do='unseal'}]"))
    assert table(A={"reserve": ["Marginalia"], "signs": signs}).offers("Cast") == (signs == 2)


def test_a_renamed_location_goes_by_its_name(correct):
    correct("[locations.the-library]\nname = 'The Stacks'")
    assert table("S").offers("To the Stacks")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (spell("{do='sacrifice', who='rival'}"), "sacrifice takes no `who`.*`whose`"),
        (spell("{do='slay', whose='rival'}"), "slay takes no `whose`"),
        (spell("{do='draw', up_to=true}"), "draw takes no `up_to`"),
        (spell("{do='roll', sign=[{do='draw', to='lodge'}]}"), r"sign\[0\]`: draw takes no `to`"),
        (spell("{do='perform', among='the-museum'}"), "`among` needs"),
        (spell("{do='either'}"), "needs effects in `of`"),
        (spell("{do='if-done', of=[{do='draw'}]}"), "needs an effect before it"),
        (spell("{do='cancel'}"), "cancel needs .*`timing`"),
        (spell("{do='reroll'}"), "reroll needs .*`timing`"),
        (spell("{do='reroll', n=2, up_to=false}", "timing='roll'"), "always `up_to`"),
        (spell("{do='flag'}", "timing='arrive'"), "in a rival's"),
        (spell("{do='lose-artifact', what='used'}"), "`event`"),
        (spell("{do='move', from='adjacent'}"), "not for `from`"),
        (spell("{do='move', to='neighbours'}"), "not for `to`"),
        (spell("{do='deploy', to='clockwise'}"), "a Location in `from`"),
        (spell("{do='recruit', from='neighbours'}"), "a Location in `to`"),
        (spell("{do='recruit', to='abyss'}"), "are both"),
        (spell("{do='move', to='that'}"), "an earlier effect"),
        (spell("{do='place', what='squall', to='lodge'}"), '`to` cannot be "lodge"'),
        (spell("{do='place', what='mi-go', n=2, to='one'}"), '`to` cannot be "one"'),
        (spell("", "one_shot = true"), "`one_shot` means nothing among the spells"),
        (spell("", "id = 'x'"), "`id` means nothing among the spells"),
        (f"[locations.the-museum]\nbonus_text = '{'x' * 401}'", "`bonus_text` takes up to 400"),
        ("[gods.yig]\nset = 'beasts'", "`set` means nothing among the gods"),
        ("[curses.hubris]\nevent = 'moved'", '`condition` "controlled" is never met'),
        ("[monsters.byakhee]\ntokens = 0", "need `tokens`"),
        ("[spells.new]\nname = 'New'", "needs `backs`"),
        ("[artifacts.gate]\nname = 'Door'", "a key is"),
        ("[artifacts.door]\nname = 'Gate'", 'two cards have the `name` "Gate"'),
        ('[spells.marginalia]\nbacks = "SS\\n"', "`backs` takes"),
    ],
)
def test_a_field_that_play_would_ignore_is_refused(correct, text, message):
    correct(text)
    with pytest.raises(SetupError, match=message):
        new_match("fate")


def nested(depth):
    return "{do='draw'}" if depth == 1 else f"{{do='roll', sign=[{nested(depth - 1)}]}}"


def many(group, n, fields=""):
    return "".join(f"[{group}.n{i}]\nname = 'N{i}'\n{fields}\n" for i in range(n))


@pytest.mark.parametrize(
    ("within", "past", "message"),
    [
        (spell(nested(4)), spell(nested(5)), "at most 4 deep"),
        (*(spell(f"{{do='roll', n=40, sign=[{{do='draw', n={n}}}]}}") for n in (49, 50)), "2,000"),
        (*(f"[gods.yig]\neffects = [{{do='perform', n={n}}}]" for n in (1, 9)), "gods.yig.*2,000"),
        (many("artifacts", 84), many("artifacts", 85), "at most 100 artifacts"),
        (*(many("spells", n, "backs = 'MMMMM'") for n in (25, 26)), "at most 200 cards"),
    ],
    ids=["nesting", "steps", "performs", "designs", "deck"],
)
def test_the_limits(correct, within, past, message):
    correct(within)
    assert new_match("fate").decision
    correct(past)
    with pytest.raises(SetupError, match=message):
        new_match("fate")


@pytest.mark.rule("FATE-83")
def test_an_artifact_that_refreshes_itself_cannot_be_used_for_ever(correct):
    correct("[artifacts.soapstone-idol]\neffects = [{do='refresh'}]")
    t = table(A={"artifacts": ["Soapstone Idol"]})
    for _ in range(50):
        t.say("Use Soapstone Idol")
    assert not t.offers("Use")
    assert t.finish().finish().finish().offers("Use Soapstone Idol")


def test_a_guard_that_places_another_still_lets_the_raid_come(correct):
    correct("[monsters.deep-ones]\nguard = [{do='place', to='lodge'}]")
    sheet = {"monster": "Deep Ones", "figures": ["A-lodge"]}
    assert "is Raided" in table(A=sheet, investigators={"A-lodge": 6}).finish().log


@pytest.mark.parametrize(
    ("effect", "sheet", "answers", "is_done"),
    [
        ("do='advance'", {}, [], True),
        ("do='unseal'", {}, [], False),
        ("do='unseal'", {"signs": 1}, [], True),
        ("do='seal'", {}, [], True),
        ("do='curse'", {}, [], True),
        ("do='curse'", {"curses": ["Schism", "Hubris", "Bookworms"]}, [], False),
        ("do='cleanse'", {}, [], False),
        ("do='cleanse'", {"curses": ["Schism"]}, [], True),
        ("do='draw', n=0", {}, [], False),
        ("do='discard', what='reserve'", {}, [], False),
        ("do='discard'", {}, [], True),
        ("do='gain-gate'", {"hand": ["Gate", "Gate"]}, [], False),
        ("do='free-ready'", {}, ["Ready nothing"], False),
        ("do='free-ready'", {}, ["Ready False"], True),
        ("do='refresh'", {"artifacts": ["Necronomicon"]}, [], False),
        ("do='take-artifact'", {}, [], False),
        ("do='take-monster'", {}, [], False),
        ("do='roll'", {}, [], True),
        ("do='roll', per='captive'", {}, [], False),
        ("do='rite'", {"cultists": {"G": 0}}, [], False),
        ("do='flag'", {}, [], True),
        ("do='flag'}, {do='flag'", {}, [], False),
        ("do='flag', what='count'}, {do='flag', what='count'", {}, [], False),
        ("do='dismiss'", {}, [], False),
        ("do='dismiss'", {"monster": "Byakhee"}, [], True),
        ("do='walk'", {"monster": "Byakhee"}, [], False),
        ("do='walk'", {"monster": "Byakhee", "figures": ["M"]}, [], True),
        ("do='place'", {}, [], False),
        ("do='place', to='here'", {"monster": "Byakhee", "figures": ["G"]}, [], False),
        ("do='place', to='here'", {"monster": "Byakhee", "figures": ["M"]}, [], True),
        ("do='perform'", {}, ["Done"], True),
        ("do='perform', what='prepare'", {}, [], False),
        ("do='perform', what='action', among='the-gathering'", {}, ["Done"], False),
        ("do='perform', what='action', among='the-gathering'", {}, ["All 3"], True),
        ("do='either', of=[{do='regress'}]", {}, [], False),
    ],
)
def test_an_effect_is_done_if_it_changed_anything(correct, effect, sheet, answers, is_done):
    mark = "{do='if-done', of=[{do='alert', to='rival-lodge'}]}"
    correct(spell(f"{{{effect}}}, {mark}"))
    t = cast(gods="cthulhu yig", A=sheet).say(*answers)
    assert t.measure("I@B-lodge") == is_done


def test_an_effect_is_done_in_a_game_that_keeps_no_record(correct):
    correct(spell("{do='draw'}, {do='if-done', of=[{do='advance'}]}"))
    fork = table(A={"reserve": ["Marginalia"]}).host.ports[0].fork(1)
    fork.answer(fork.question().options[0])
    assert (fork.game.record, fork.game[0].summon) == (None, 1)


def test_renaming_a_card_changes_its_labels_and_no_id(correct):
    before = table(A={"reserve": ["marginalia"]})
    correct("[spells.marginalia]\nname = 'Scribbles'")
    after = table(A={"reserve": ["marginalia"]})
    assert after.question.options == before.question.options
    assert after.labels[0] == "Cast Scribbles (Star)"


def test_cards_of_two_kinds_may_share_a_key(correct):
    correct("[artifacts.marginalia]\nname = 'Quill'\neffects = [{do='seal'}]")
    t = table(A={"reserve": ["Marginalia"], "artifacts": ["Quill"]})
    t.say("Use Quill").has("A.signs=1 A.hand=1").say("Cast Marginalia").has("A.signs=1 A.hand=3")


def test_an_owners_corrections_are_played_and_kept_in_the_save(home):
    home.mkdir()
    (home / "fate.toml").write_text(
        '[spells.marginalia]\neffects = [{ do = "advance", n = 2 }]\n[figures]\nraid = 6'
    )
    t = table(A={"reserve": ["Marginalia"]}).say("Cast").has("A.summon=2")
    write_save(t.match, home / "game.eldritch")
    (home / "fate.toml").unlink()
    box = load_save(home / "game.eldritch").match.game.box
    assert (box.spells["marginalia"].origin, box.figures.raid, box.spells["fervour"].origin) == (
        "corrected",
        6,
        "house",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[spells.marginalya]\ncost = 'F'", 'Did you mean "marginalia"'),
        ("[spells.marginalia]\ncost = 'X'", r"spells\.marginalia.*cost"),
        ("[gods.yig]\neffects = [{ do = 'fly' }]", r"gods\.yig.*effects\[0\]\.do"),
        (
            "[gods.yig]\neffects = [{ do = 'flag', what = 'luck' }]",
            r"gods\.yig: `effects\[0\]`.*luck",
        ),
        ("[spells.marginalia]\ncost = 'fs'", "`cost` takes up to 7 of the capitals"),
        ("[figures]\ndie = 'BBBTTT'", "at least one S"),
        ("[gods.yig]\neffects = [{ do = 'drw' }]", 'Did you mean "draw"'),
        ("[gods.yig]\neffects = [{ do = 'perform', among = 'the-museum, x' }]", 'Location "x"'),
        ("[spels.x]", 'Did you mean "spells"'),
        ("= nonsense", "fate.toml"),
    ],
)
def test_a_wrong_file_names_the_card_and_the_field(home, text, message):
    home.mkdir()
    (home / "fate.toml").write_text(text)
    with pytest.raises(SetupError, match=message):
        new_match("fate")


@pytest.mark.parametrize(
    ("fields", "owners", "sources", "ends"),
    [
        ("from='the-museum', to='any'", "A", "E", "G M F S C"),
        ("from='here', to='clockwise'", "A", "G", "M"),
        ("from='neighbours', to='the-museum'", "A", "M F", "E"),
        ("from='abyss', to='any-lodge'", "A", "abyss", "A-lodge B-lodge C-lodge"),
        ("from='abyss', to='rival-lodge'", "A", "abyss", "B-lodge C-lodge"),
        ("from='one-place', to='abyss'", "A", "G M E F S C A-lodge", "abyss"),
        ("whose='rivals', from='any-lodge', to='abyss'", "B C", "B-lodge C-lodge", "abyss"),
        ("whose='anyone', from='lodge', to='abyss'", "A B", "A-lodge", "abyss"),
        ("whose='anyone-else', from='lodge', to='here'", "B", "A-lodge", "G"),
    ],
)
def test_whose_pieces_move_from_where_to_where(correct, fields, owners, sources, ends):
    correct(spell(f"{{do='move', up_to=true, {fields}}}"))
    t = cast(B={"cultists": {"A-lodge": 1}})
    shifts = [option.move for option in t.question.options[:-1]]
    assert {t.called(shift.owner) for shift in shifts} == set(owners.split())
    assert {shift.source for shift in shifts} == set(map(t.place, sources.split()))
    assert {shift.to for shift in shifts} == set(map(t.place, ends.split()))


@pytest.mark.parametrize(
    ("price", "short", "enough"),
    [
        ("do='regress', n=2", {"summon": 1}, {"summon": 2}),
        ("do='discard', n=2", {"hand": ["Fervour", "Gate"]}, {"hand": ["Fervour", "Rekindle"]}),
        ("do='discard', what='reserve', n=2", {}, {"reserve": ["Marginalia", "Fervour"]}),
        ("do='lose-artifact'", {}, {"artifacts": ["Necronomicon"]}),
        ("do='dismiss'", {}, {"monster": "Shoggoth"}),
        ("do='either', of=[{do='regress'}, {do='unseal'}]", {}, {"signs": 1}),
        ("do='sacrifice', from='any', n=7", {}, {"cultists": {"M": 2}}),
    ],
)
def test_a_price_needs_its_whole_stock(correct, price, short, enough):
    correct(spell("{do='draw'}", f"price = [{{{price}}}]"))
    tables = [table(A={"reserve": ["Marginalia"]} | sheet) for sheet in (short, enough)]
    assert [t.offers("Cast") for t in tables] == [False, True]


@pytest.mark.parametrize("price", ["do='sacrifice', n=9, up_to=true", "do='regress', who='rival'"])
def test_a_price_that_is_optional_or_a_rivals_can_always_be_paid(correct, price):
    correct(spell("{do='draw'}", f"price = [{{{price}}}]"))
    assert table(A={"reserve": ["Marginalia"]}).offers("Cast")


def test_a_fifth_perform_within_performs_does_nothing(correct):
    correct("[gods.cthulhu]\neffects = [{do='alert'}, {do='perform'}]")
    table(A={"reserve": ["Echoed Prayer"]}).say("Cast").has("I@A-lodge=4")


def test_like_faces_of_a_roll_are_carried_out_as_one_effect(correct):
    correct(spell("{do='roll', n=2, tentacle=[{do='advance'}]}"))
    t = cast(A={"summon": 4, "signs": 5}, dice=[TENTACLE, TENTACLE])
    t.has("A.summon=6 A.curses=1")


@pytest.mark.parametrize(
    ("figures", "keys", "expected"),
    [
        ("sweep = 1", {}, "I@A-lodge=1"),
        ("hand = 5", {}, "A.hand=5"),
        ("control = 2", {"A": {"curses": ["Hubris"]}}, "A@E=0"),
        ("raid = 1\ndie = 'SSSSSS'", {"investigators": {"A-lodge": 2}}, "A.signs=2"),
        ("cultists_in_lodge = 2\ncultists_in_abyss = 0", {}, "A@A-lodge=1 A@abyss=0"),
    ],
)
def test_a_corrected_figure_is_played(correct, figures, keys, expected):
    correct(f"[figures]\n{figures}")
    table("E", **keys).go("E").finish().has(expected)


def test_a_perform_that_names_no_locations_offers_all_six(correct):
    correct(spell("{do='perform', what='action'}"))
    assert [option.move.place for option in cast().question.options] == [0, 1, 2, 3, 4, 5]


def test_a_figure_with_nowhere_to_go_is_skipped(correct):
    correct(spell("{do='place', what='squall', to='here'}, {do='advance'}"))
    cast(A={"squalls": ["G"]}).has("A.squalls=1 A.summon=1")
