"""The manual's examples run, and its links and option table are true."""

import re

import pytest

from game import load_position, new_match
from game.catalog import GAMES
from tools.package import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_example(capsys):
    exec(examples("commands.md", "python")[0], {})
    assert capsys.readouterr().out.strip().endswith(".")


@pytest.mark.parametrize("text", examples("positions.md", "toml"), ids=list(GAMES))
def test_the_positions(text, tmp_path):
    (tmp_path / "position.toml").write_text(text)
    assert load_position(tmp_path / "position.toml").decision.seat == 0


def test_the_card_corrections(home):
    home.mkdir()
    (home / "fate.toml").write_text(examples("fate-cards.md", "toml")[0])
    assert sum(card.face == "black-wind" for card in new_match("fate").match.game.state.deck) == 2


def test_every_option_is_listed():
    page = (ROOT / "docs/commands.md").read_text()
    assert all(
        f"| `{game}` | `{s.name}` |" in page
        for game, rules in GAMES.items()
        for s in rules.settings
    )


def test_every_pack_is_listed_with_its_cards():
    page = (ROOT / "docs/commands.md").read_text()
    cards = next(setting for setting in GAMES["wars"].settings if setting.name == "cards")
    for pack in cards.groups:
        assert f"| `{pack.id}` | `{'`, `'.join(pack.values)}` |" in page
