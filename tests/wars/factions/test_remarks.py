"""What the factions' abilities write in the log."""

import pytest

from game.wars.model.events import Acted, BattleDiceRolled, SpecialDieRolled
from tests.wars.factions.sheets import NEUTRALS, only, play, remarks
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    POLAR,
    XAX,
    new_table,
    table,
)
from tests.wars.stories import MISSES


def story(areas, script, *lines, **keys):
    keys["dice"] = [*keys.get("dice", ()), *MISSES]
    return pytest.param(areas, keys, script, list(lines), id=lines[-1][:60] if lines else script)


RING = dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
EMISSARY = only("CC", "Emissary of the Outer Gods")
FUNGI, GHROTH = "BG: Fungi from Yuggoth", only("BG", "Ghroth")
SORCERY, HELD = "Ancient Sorcery", "DS: Chaos Gate, Acolyte"
SULTAN = {"books": 6, "awakened": ["Avatar Thesis", "Avatar Antithesis"]}
LENG = ["Hierophants", "Soulless", "Terror", "Dark Rituals", "Fulmination", "Surprise!"]

STORIES = [
    story(
        {XAX: "CC: Flying Polyp | GC: Starspawn"},
        "CC: Battle",
        "Regenerate: Great Cthulhu keeps a Starspawn alive through a Kill.",
        GC=only("GC", "Regenerate"),
        dice=[6],
    ),
    story(
        {XAX: "GC: Deep One | CC: Nyarlathotep"},
        "GC: Battle",
        "Emissary of the Outer Gods: Crawling Chaos turns the Kill on Nyarlathotep into a Pain.",
        CC=EMISSARY,
        dice=[6],
    ),
    story(
        {METHANE: "GC: Deep One | CC: Nyarlathotep", **RING},
        "GC: Battle",
        "Emissary of the Outer Gods: Crawling Chaos keeps Nyarlathotep where he stands.",
        CC=EMISSARY,
        dice=[4],
    ),
    story(
        {XAX: "GC: Deep One | YS: Undead"},
        "GC: Battle; CC: Madness",
        "Madness: Crawling Chaos directs the retreats.",
        CC=only("CC", "Madness"),
        dice=[4],
    ),
    story(
        {XAX: "BG: Shub-Niggurath", POLAR: "GC: Acolyte"},
        "BG: Avatar",
        f"Avatar: Black Goat sends Great Cthulhu's Acolyte to {XAX}, in Shub-Niggurath's place.",
    ),
    story(
        {XAX: "GC: Deep One | CC: Acolyte", POLAR: "BG: Ghoul"},
        "GC: Battle; BG: Ghoul",
        "Necrophagy: Black Goat brings 1 Ghoul, and each side suffers 1 more Pain.",
        BG=only("BG", "Necrophagy"),
    ),
    story(
        {XAX: FUNGI, POLAR: "GC: Acolyte"},
        "BG: Ghroth",
        "Ghroth: Black Goat claims every enemy Cultist on the map.",
        BG=GHROTH,
    ),
    story(
        {},
        f"BG: Ghroth; BG: Crawling; BG: {XAX}",
        f"Ghroth: Black Goat fails, and places Crawling Chaos' Acolyte in {XAX}.",
        BG=GHROTH,
    ),
    story(
        {XAX: "BG: 6 Acolytes | GC: 6 Acolytes | CC: 6 Acolytes"},
        "BG: Ghroth",
        "Ghroth: Black Goat fails, and no pool has an Acolyte to place.",
        BG=GHROTH,
    ),
    story(
        {POLAR: "YS: King in Yellow"},
        "YS: Desecrate; YS: Undead",
        f"Desecrate: Yellow Sign desecrates {POLAR}.",
        f"Desecrate: Yellow Sign places a free Undead in {POLAR}.",
    ),
    story(
        {POLAR: "YS: King in Yellow"},
        "YS: Desecrate",
        f"Desecrate: Yellow Sign fails to desecrate {POLAR}.",
        dice=[2],
    ),
    story(
        {XAX: "OW: Mutant | CC: Acolyte"},
        "OW: Battle; OW: Promote",
        "The Million Favored Ones: Opener of the Way turns 1 Mutant into 1 Abomination.",
        OW=only("OW", "The Million Favored Ones"),
    ),
    story(
        {XAX: "OW: Abomination | CC: Acolyte"},
        f"OW: Dread Curse; OW: {KNATH}",
        f"Dread Curse of Azathoth: Opener of the Way drives Crawling Chaos' Acolyte to {KNATH}.",
        OW=only("OW", "Dread Curse of Azathoth"),
        dice=[4],
    ),
    story(
        {XAX: "OW: Gate, Acolyte"},
        "OW: Ritual; OW: Dragon Descending",
        "Dragon Descending: Opener of the Way doubles the Ritual's Doom.",
        OW=only("OW", "Dragon Descending"),
        phase="doom-turn",
    ),
    story(
        {XAX: "GC: Deep One | SL: Wizard"},
        "GC: Battle; SL: Recruit",
        "Energy Nexus: Sleeper acts before the Battle.",
        SL=only("SL", "Energy Nexus"),
    ),
    story(
        {XAX: "SL: Tsathoggua | CC: Acolyte"},
        "SL: Battle; CC: Pains",
        "Demand Sacrifice: Crawling Chaos will score Pains in place of Kills.",
        SL=only("SL", "Demand Sacrifice"),
    ),
    story(
        {XAX: "SL: Serpent Man"},
        f"SL: {SORCERY}; SL: Flight",
        "Ancient Sorcery: Sleeper borrows Flight.",
        SL=only("SL", SORCERY),
    ),
    story(
        {SORCERY: "SL: Serpent Man"},
        f"SL: Return + {XAX}",
        f"Ancient Sorcery: Sleeper returns a Serpent Man to {XAX}.",
        SL=only("SL", SORCERY),
        phase="doom-turn",
    ),
    story(
        {POLAR: "WW: Rhan-Tegoth | Gate"},
        "WW: Awaken Ithaqua",
        f"Ithaqua: Windwalker destroys the Gate in {POLAR}.",
        WW=only("WW"),
    ),
    story(
        {XAX: "GC: Deep One | WW: Rhan-Tegoth"},
        "GC: Battle; WW: Eternal",
        "Eternal: Windwalker pays 1 Power, and Rhan-Tegoth shrugs off a Pain.",
        dice=[4],
    ),
    story(
        {XAX: "WW: Wendigo | CC: Acolyte"},
        "WW: Battle; WW: Acolyte",
        f"Cannibalism: Windwalker places 1 Acolyte in {XAX}.",
        WW=only("WW", "Cannibalism"),
        dice=[6],
    ),
    story(
        {XAX: "WW: Wendigo | CC: Acolyte"},
        f"WW: Battle; WW: Howl; CC: {KNATH}",
        f"Howl: Windwalker drives Crawling Chaos' Acolyte to {KNATH}.",
        WW=only("WW", "Howl"),
    ),
    story(
        {XAX: "GC: Shoggoth | WW: Gnoph-Keh, Wendigo"},
        "GC: Battle",
        "Berserkergang: Windwalker lashes out with a dying Gnoph-Keh.",
        WW=only("WW", "Berserkergang"),
        dice=[6, 6],
    ),
    story(
        {XAX: "WW: Gnoph-Keh | Watcher"},
        "WW: Battle",
        WW=only("WW", "Berserkergang"),
        dice=[1, 1, 1, 6],
    ),
    story(
        {XAX: "CC: Gate, Acolyte"},
        "AN: Cheap gift",
        f"Cheap gift: Crawling Chaos places 1 Nightgaunt in {XAX}.",
        AN={},
        turn="AN",
    ),
    story(
        {XAX: "GC: Deep One | AN: Yothan"},
        "GC: Battle",
        "Extinction: The Ancients will never have that Yothan back.",
        AN=only("AN", "Extinction"),
        dice=[6],
    ),
    story(
        {XAX: "AN: Reanimated | GC: Cthulhu"},
        f"AN: Battle; GC: dice; AN: {LAB}",
        f"Unholy Ground: The Ancients gives up the Cathedral in {LAB}.",
        AN=only("AN", "Unholy Ground"),
        tokens={"Cathedral": [XAX, LAB]},
    ),
    story(
        {},
        "TT: Surprise!",
        "Tribe: Tcho-Tcho is the tribe of Leng.",
        TT={"met": ["home-gate"], "secret": "Leng"},
    ),
    story(
        {XAX: "CC: Gate, Acolyte"},
        "CC: Ritual; CC: less",
        "Sycophancy: Crawling Chaos takes 1 Doom less from its Ritual.",
        TT=only("TT"),
        phase="doom-turn",
    ),
    story(
        {},
        "",
        "Hell's Banquet: Tcho-Tcho raises Growth by 3, to 5.",
        TT={"awakened": ["Ubbo-Sathla"], "marks": {"Growth": 2}},
        phase="doom-turn",
        dice=[3],
    ),
    story(
        {XAX: "TT: Gate, Acolyte"},
        "TT: Hierophants",
        f"Hierophants: Tcho-Tcho gains a High Priest in {XAX}.",
        TT={"met": ["home-gate"]},
    ),
    story(
        {XAX: "TT: Proto-Shoggoth | GC: Deep One"},
        "TT: Battle; TT: fewer",
        "Terror: Tcho-Tcho makes it 1 die against 0.",
        TT={"books": ["Terror"]},
    ),
    story(
        {XAX: "GC: Shoggoth | TT: High Priest, Acolyte"},
        "GC: Battle",
        "Martyrdom: Tcho-Tcho gives a High Priest to turn 1 Kill aside.",
        TT={"books": ["Martyrdom"]},
        dice=[6, 6],
    ),
    story(
        {XAX: "GC: Shoggoth | TT: High Priest"},
        "GC: Battle",
        TT={"books": ["Martyrdom"]},
        dice=[6, 6],
    ),
    story(
        {XAX: "TT: 2 High Priests"},
        "TT: Ritual",
        "Tablets of the Gods: Tcho-Tcho uses up 2 High Priests.",
        TT={"books": 6},
        phase="doom-turn",
    ),
    story({XAX: "TT: Acolyte"}, "TT: Ritual", TT={"books": 6}, phase="doom-turn"),
    story(
        {XAX: "GC: Deep One | TT: Ubbo-Sathla"},
        "GC: Battle; TT: Fulmination",
        "Fulmination: Tcho-Tcho removes Ubbo-Sathla from the game.",
        TT={"books": LENG},
        dice=[6],
    ),
    story(
        {XAX: "TT: Acolyte | CC: Acolyte"},
        "TT: Surprise!",
        f"Surprise!: Tcho-Tcho gains a Proto-Shoggoth in {XAX}.",
        TT={"books": LENG},
    ),
    story(
        {XAX: "TT: Gate, Acolyte"},
        "TT: Bokrug",
        f"Doomsday: Tcho-Tcho calls Bokrug to {XAX}.",
        TT={"books": ["Doomsday"]},
        options=NEUTRALS,
    ),
    story(
        {XAX: "DS: Larva Thesis"},
        "DS: Awaken; DS: Thesis 3,",
        "Avatar Thesis: Daemon Sultan pays 3 Power and sets the Azathoth marker to 3.",
    ),
    story(
        {XAX: "DS: Larva Synthesis"},
        "DS: Awaken; GC: No Power; CC: 2 Power",
        "Tribute: Daemon Sultan demands 2 Power or Doom from its enemies together.",
        "Tribute: Crawling Chaos pledges 2 Power.",
        DS=SULTAN,
    ),
    story(
        {XAX: "GC: Deep One | DS: Avatar Thesis", POLAR: "DS: Avatar Synthesis"},
        "GC: Battle; DS: Synthesis",
        "Cosmic Ruler: Daemon Sultan gives up Avatar Synthesis to save Avatar Thesis.",
        dice=[6],
    ),
    story(
        {XAX: "Chaos Gate"},
        "",
        f"Chaos Gate: the abandoned one in {XAX} becomes an ordinary Gate.",
        DS=SULTAN,
        phase="doom",
    ),
    story(
        {KNATH: HELD, XAX: "Gate"},
        f"DS: Animate + to {XAX}",
        f"Animate Matter: Daemon Sultan destroys the Gate in {XAX}.",
        DS=SULTAN,
    ),
    story(
        {XAX: HELD},
        "DS: Traitors! + Chaos",
        f"Traitors!: Crawling Chaos gets a Gate and its Acolyte in {XAX}.",
        DS=SULTAN,
    ),
    story(
        {XAX: "DS: Avatar Antithesis"},
        "DS: Fiendish; DS: Acolyte",
        f"Fiendish Growth: Daemon Sultan places Acolyte in {XAX}.",
        DS=SULTAN,
    ),
    story(
        {},
        "DS: Consummation",
        "Consummation: Daemon Sultan turns Traitors! face up.",
        DS={**SULTAN, "spent": ["Traitors!"]},
    ),
    story(
        {XAX: "GC: Deep One | BB: Bastet"},
        "GC: Battle",
        "Bastet: Bubastis adds a Kill and cancels one.",
        BB=only("BB"),
        dice=[6],
    ),
    story(
        {XAX: "GC: Deep One | BB: Bastet"},
        "GC: Battle",
        "Bastet: Bubastis adds a Kill.",
        BB=only("BB"),
    ),
    story(
        {XAX: "BB: Bastet | GC: Acolyte"},
        "BB: Catnapping",
        "Catnapping: Bubastis sends Great Cthulhu's Acolyte to the Moon.",
        BB=only("BB", "Catnapping"),
    ),
    story(
        {XAX: "BB: Cat from Uranus | GC: Acolyte", POLAR: "GC: Acolyte"},
        "BB: Battle; BB: Acolyte",
        "Predator: Bubastis hunts another Acolyte.",
        BB=only("BB", "Predator"),
        dice=[6],
    ),
]


@pytest.mark.parametrize(("areas", "keys", "script", "lines"), STORIES)
def test_an_ability_says_what_it_did_and_nothing_more(areas, keys, script, lines):
    assert remarks(play(table(areas, **keys), script)) == lines


def test_daemon_sultan_says_why_it_places_nothing():
    assert remarks(new_table("DS GC CC")) == ["Daemon Sultan starts with nothing on the map."]


@pytest.mark.parametrize(
    ("areas", "keys", "script", "told"),
    [
        story({}, "CC: Pay 4", CC={}),
        story({}, "YS: Give 3 Doom + Chaos", YS={}),
        story(
            {XAX: "SL: Tsathoggua | CC: Acolyte"}, "SL: Battle", SL=only("SL", "Demand Sacrifice")
        ),
        story(
            {SORCERY: "SL: Serpent Man"},
            f"SL: Return + {XAX}",
            SL=only("SL", SORCERY),
            phase="doom-turn",
        ),
        story({XAX: "WW: Wendigo | CC: Acolyte"}, "WW: Battle; WW: Howl", WW=only("WW", "Howl")),
        story({XAX: "AN: Acolyte"}, f"AN: Dematerialization + {POLAR}", phase="doom-turn"),
    ],
)
def test_an_action_whose_effect_has_a_line_is_not_told_twice(areas, keys, script, told):
    t = play(table(areas, **keys), script)
    last = [r for r in t.host.ports[None].events() if isinstance(r.event, Acted)][-1]
    assert last.text.splitlines() == told


@pytest.mark.rule("OW-20")
def test_the_dice_of_the_curse_are_shown():
    sheet = only("OW", "Dread Curse of Azathoth")
    t = table({XAX: "OW: 3 Abominations | CC: Acolyte"}, OW=sheet, dice=[6, 4, 5])
    (roll,) = t.answer("OW", "Dread Curse").events(BattleDiceRolled)
    assert (roll.faces, roll.kills, roll.pains, roll.hits) == ((6, 4, 5), 1, 2, (t.seat("CC"),))


@pytest.mark.rule("DS-15")
def test_the_azathoth_die_is_shown():
    t = table({XAX: "DS: Avatar Synthesis | CC: Acolyte"}, dice=MISSES).answer("DS", "Battle")
    assert t.events(SpecialDieRolled) == [SpecialDieRolled(0, "avatar-synthesis", 3)]
    assert t.dice_rolled["DS"] == 3
