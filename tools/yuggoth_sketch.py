"""The sketch behind the Yuggoth boards: the 8-player outlines, and how smaller boards join them."""

from typing import NamedTuple

WIDTH, HEIGHT = 2000, 1000

# Clockwise outlines. Neighbours list the same points along their border.
OUTLINES = {
    "Spore Badlands": "0,0 300,0 330,90 310,190 205,245 130,275 62,370 58,520 0,525",
    "Toxin Disposal": "0,525 58,520 85,630 165,700 290,770 255,890 270,1000 0,1000",
    "West Slime Sea": "58,520 62,370 130,275 205,245 290,395 258,475 285,560 165,700 85,630",
    "Slime Sea Overlook": "290,395 365,365 455,385 492,470 460,565 370,595 285,560 258,475",
    "North Slime Sea": "205,245 310,190 430,172 565,200 630,265 455,385 365,365 290,395",
    "South Slime Sea": "285,560 370,595 460,565 680,590 635,660 520,765 400,790 290,770 165,700",
    "Laboratory": "610,0 1120,0 1150,70 1105,125 1020,105 945,150 930,235 895,300 780,275 "
    "685,325 630,265 565,200 615,110",
    "Oxygen Sea": "930,235 945,150 1020,105 1105,125 1165,200 1180,300 1140,365 1030,325",
    "Radiation Wastes": "700,465 900,455 925,545 905,600 860,645 635,660 680,590",
    "The Tindalos Steppes": "635,660 860,645 850,835 700,830 570,850 520,765",
    "The Emptiness": "925,545 1040,545 1075,730 1070,825 915,865 850,835 860,645 905,600",
    "Polar Sea": "570,850 700,830 850,835 915,865 900,1000 560,1000 535,920",
    "Methane Sea": "1075,730 1190,675 1275,610 1355,625 1372,730 1280,840 1070,825",
    "Desolation of Xax": "1180,300 1280,350 1385,320 1476,351 1425,450 1469,530 1355,625 "
    "1275,610 1225,490 1125,480 1140,365",
    "Desolation of K'nath": "1469,530 1529,641 1490,730 1530,850 1620,925 1745,935 1870,945 "
    "2000,925 2000,1000 1290,1000 1280,840 1372,730 1355,625",
    "Ghooric Zone": "1490,0 2000,0 2000,310 1930,190 1665,190 1660,110 1590,56 1490,62",
    "Ammonia Sea": "1490,62 1590,56 1660,110 1665,190 1560,190 1476,351 1385,320 1378,240 "
    "1400,165 1425,100",
    "Pyramid Emerald Slope": "1560,190 1690,360 1650,455 1690,550 1570,715 1529,641 1469,530 "
    "1425,450 1476,351",
    "Pyramid Malachite Slope": "1560,190 1665,190 1930,190 2000,310 2000,455 1905,455 1865,360 "
    "1690,360",
    "Pyramid Painite Slope": "1690,550 1865,550 1905,455 2000,455 2000,595 1930,715 1765,715 "
    "1570,715",
    "The Watcher's Postern": "1690,360 1865,360 1905,455 1865,550 1690,550 1650,455",
    "Nitrogen Sea": "1765,715 1930,715 2000,595 2000,925 1870,945 1745,935",
    "Argon Sea": "930,235 1030,325 1140,365 1125,480 1040,545 925,545 900,455 895,300",
    "Tok'l Mines": "1150,70 1215,140 1300,170 1400,165 1378,240 1385,320 1280,350 1180,300 "
    "1165,200 1105,125",
    "Pitch Sea": "915,865 1070,825 1280,840 1290,1000 900,1000",
    "Fungoid Gardens": "290,770 400,790 520,765 570,850 535,920 560,1000 270,1000 255,890",
    "Nithon Terraces": "300,0 610,0 615,110 565,200 430,172 310,190 330,90",
    "Helium Sea": "1120,0 1490,0 1490,62 1425,100 1400,165 1300,170 1215,140 1150,70",
    "Neon Sea": "1529,641 1570,715 1765,715 1745,935 1620,925 1530,850 1490,730",
    "Cyclopean Bridges": "1040,545 1125,480 1225,490 1275,610 1190,675 1075,730",
    "East Slime Sea": "455,385 630,265 685,325 700,465 680,590 460,565 492,470",
    "Lightless Towers": "685,325 780,275 895,300 900,455 700,465",
}

GLYPHS = {
    "thorn": "Spore Badlands, Toxin Disposal, The Tindalos Steppes, Fungoid Gardens, "
    "Nithon Terraces, Lightless Towers",
    "dragon": "Radiation Wastes, The Emptiness, Desolation of Xax, Desolation of K'nath, "
    "The Twin Desolations, Ghooric Zone, Tok'l Mines, Cyclopean Bridges",
    "chevron": "Slime Sea Overlook, Laboratory, Pyramid Emerald Slope, Pyramid Malachite Slope, "
    "Pyramid Painite Slope, Green Pyramid Slopes, The Watcher's Postern",
}
STARTS = {
    "Spore Badlands": "black-goat",
    "Oxygen Sea": "sleeper",
    "Radiation Wastes": "yellow-sign",
    "Polar Sea": "windwalker",
    "Ammonia Sea": "windwalker",
    "Methane Sea": "crawling-chaos",
    "Nitrogen Sea": "great-cthulhu",
}
FEATURES = {  # by a part of the name
    "Laboratory": "laboratory",
    "Overlook": "slime-overlook",
    " Slime Sea": "slime-sea",
    "Pyramid": "pyramid",
    "Postern": "pyramid,postern",
}
LARGE_PYRAMID_DICE = {
    "The Watcher's Postern": "1",
    "Pyramid Emerald Slope": "2",
    "Pyramid Malachite Slope": "3",
    "Pyramid Painite Slope": "4",
}
SMALL_PYRAMID_DICE = {"Green Pyramid Slopes": "1,2", "The Watcher's Postern": "3,4"}

# Each step gives the name that an area takes on the smaller board.
SEVEN = {
    "Cyclopean Bridges": "The Emptiness",
    "East Slime Sea": "South Slime Sea",
    "Lightless Towers": "Laboratory",
}
SIX = {
    "Fungoid Gardens": "Toxin Disposal",
    "Nithon Terraces": "Spore Badlands",
    "Helium Sea": "Ghooric Zone",
    "Neon Sea": "Nitrogen Sea",
}
FIVE = {
    "Argon Sea": "Oxygen Sea",
    "Tok'l Mines": "Desolation of Xax",
    "Pitch Sea": "Desolation of K'nath",
}
SMALL_WEST = {
    "North Slime Sea": "East Slime Sea",
    "South Slime Sea": "East Slime Sea",
    "The Tindalos Steppes": "Radiation Wastes",
    "The Emptiness": "Radiation Wastes",
}
SMALL_EAST = {
    "Desolation of Xax": "The Twin Desolations",
    "Desolation of K'nath": "The Twin Desolations",
    "Ghooric Zone": "Laboratory",
    "Pyramid Emerald Slope": "Green Pyramid Slopes",
    "Pyramid Malachite Slope": "Green Pyramid Slopes",
    "Pyramid Painite Slope": "Green Pyramid Slopes",
}


class Layout(NamedTuple):
    file: str
    title: str
    players: str
    steps: tuple[dict[str, str], ...]
    ours: bool = False


_TO_FIVE = (SEVEN, SIX, FIVE)
LAYOUTS = (
    Layout("yuggoth-3", "Yuggoth for 2 or 3", "2-3", (*_TO_FIVE, SMALL_WEST, SMALL_EAST)),
    Layout("yuggoth-4a", "Yuggoth for 4, large east", "4", (*_TO_FIVE, SMALL_WEST)),
    Layout("yuggoth-4b", "Yuggoth for 4, large west", "4", (*_TO_FIVE, SMALL_EAST)),
    Layout("yuggoth-5", "Yuggoth for 5", "5", _TO_FIVE),
    Layout("yuggoth-6", "Yuggoth for 6", "6", (SEVEN, SIX), ours=True),
    Layout("yuggoth-7", "Yuggoth for 7", "7", (SEVEN,), ours=True),
    Layout("yuggoth-8", "Yuggoth for 8", "8", (), ours=True),
)
