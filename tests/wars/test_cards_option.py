"""The words that the option `cards` takes."""

import pytest

from game.catalog import prepare, seats_for
from game.cli import main
from game.core.errors import SetupError
from game.wars.abilities.cards import books_on_offer, figures_on_offer
from game.wars.game import Wars

(CARDS,) = (setting for setting in Wars.settings if setting.name == "cards")
PACKS = {
    id_: cards.split()
    for id_, cards in {
        "pack-two": "atlach-nacha bokrug father-dagon ghatanothoa",
        "cosmic-terrors": "dhole great-race-of-yith quachil-uttaus",
        "dreamlands-surface": "gnorri moonbeast shantak",
        "dreamlands-underworld": "ghast gug leng-spider",
        "azathoth-pack": "azathoth dimensional-shambler elder-thing servitor-of-the-outer-gods "
        "star-vampire recriminations shriveling the-mao-ceremony the-stars-are-right "
        "umr-at-tawil undimensioned",
        "pack-one": "abhoth chaugnar-faugn cthugha mother-hydra yig",
        "pack-three": "gobogeg",
        "pack-four": "byatis nyogtha tulzscha",
        "campbell-1": "eihort glaaki insects-from-shaggai",
        "campbell-2": "daoloth ygolonac satyr",
        "time-and-space": "hound-of-tindalos voonith wamp",
    }.items()
}
USUAL = PACKS["pack-two"] + PACKS["cosmic-terrors"]
EVERY = {id_ for cards in PACKS.values() for id_ in cards}


def offered(**options):
    game = Wars.begin(*prepare("wars", seats_for(4, [], []), 1, options, None))
    return {card.title.id for card in figures_on_offer(game) + books_on_offer(game)}


@pytest.mark.rule("IGO-17")
def test_the_default_is_the_usual_seven_in_their_order():
    assert CARDS.default == CARDS.read(None) == ",".join(USUAL)
    assert offered() == {*USUAL}


@pytest.mark.parametrize("pack", PACKS)
def test_a_packs_id_offers_its_cards_and_a_cards_id_that_card_alone(pack):
    assert offered(cards=pack) == {*PACKS[pack]}
    for id_ in PACKS[pack]:
        assert offered(cards=id_) == {id_}


def test_all_offers_every_card_and_nothing_offers_none():
    assert offered(cards="all") == EVERY == {*CARDS.values}
    assert offered(cards="") == offered(cards="all", neutrals="off") == set()


@pytest.mark.parametrize(
    "given",
    [
        "cosmic-terrors,yig,pack-three",
        "  Pack-THREE , YIG,cosmic-terrors ,",
        "gobogeg,yig,dhole,,yig,cosmic-terrors",
        ["yig", "Pack-Three", "cosmic-terrors"],
    ],
)
def test_packs_and_cards_mix_in_any_order_case_and_spacing(given):
    assert CARDS.read(given) == "dhole,great-race-of-yith,quachil-uttaus,yig,gobogeg"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("gobogg", "gobogeg"), ("campbel-2", "campbell-2"), ("pack one", "pack-one"), ("al", "all")],
)
def test_a_misspelling_is_refused_with_the_nearest_word(typed, meant):
    with pytest.raises(SetupError, match=f'cards called "{typed}". Did you mean "{meant}"'):
        CARDS.read(f"yig,{typed}")


def test_a_word_that_is_like_none_is_refused_with_the_packs_first():
    with pytest.raises(SetupError, match="Choose from: all, pack-two, ") as refusal:
        CARDS.read("xxxx")
    assert all(word in str(refusal.value) for word in (*PACKS, *EVERY))


def test_simulate_takes_packs_and_cards_and_refuses_a_misspelling(capsys):
    words = ["simulate", "wars", "--players", "2", "--seats", "random", "--seed", "1", "--option"]
    assert main([*words, "cards=Dreamlands-Underworld, yig"]) == 0
    assert main([*words, "cards=pack-for"]) == 1
    assert 'Did you mean "pack-four"?' in capsys.readouterr().err
