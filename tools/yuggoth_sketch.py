"""The sketch behind the Yuggoth boards: the 8-player outlines, and how smaller boards join them."""

from typing import NamedTuple

# Clockwise outlines. Neighbours list the same points along their border.
OUTLINES = {
    "Spore Badlands": "0,0 300,0 330,90 310,190 205,245 130,275 62,370 56,535 0,543",
    "Toxin Disposal": "0,543 56,535 85,630 165,700 290,770 255,890 270,1000 0,1000",
    "West Slime Sea": "56,535 62,370 130,275 205,245 290,395 258,475 285,560 165,700 85,630",
    "Slime Sea Overlook": "290,395 372,342 455,385 492,470 460,565 372,608 285,560 258,475",
    "North Slime Sea": "205,245 310,190 430,166 560,195 626,255 455,385 372,342 290,395",
    "South Slime Sea": "285,560 372,608 460,565 680,590 635,660 520,765 400,796 290,770 165,700",
    "Laboratory": "610,0 1095,0 1128,55 1095,112 1010,98 935,140 918,222 890,285 770,250 "
    "676,312 626,255 560,195 615,110",
    "Oxygen Sea": "918,222 935,140 1010,98 1095,112 1158,190 1172,295 1140,365 995,312",
    "Radiation Wastes": "696,455 895,448 905,545 890,605 845,645 635,660 680,590",
    "The Tindalos Steppes": "635,660 845,645 838,835 700,830 570,850 520,765",
    "The Emptiness": "905,545 1030,548 1062,705 1075,838 915,865 838,835 845,645 890,605",
    "Polar Sea": "570,850 700,830 838,835 915,865 900,1000 560,1000 535,920",
    "Methane Sea": "1062,705 1180,680 1295,645 1385,650 1398,760 1310,848 1075,838",
    "Desolation of Xax": "1172,295 1280,350 1400,325 1486,359 1420,472 1465,549 1385,650 "
    "1295,645 1245,505 1115,495 1140,365",
    "Desolation of K'nath": "1465,549 1528,657 1498,750 1522,865 1620,935 1750,942 1870,948 "
    "2000,925 2000,1000 1290,1000 1310,848 1398,760 1385,650",
    "Ghooric Zone": "1490,0 2000,0 2000,330 1930,215 1712,215 1705,120 1620,54 1495,60",
    "Ammonia Sea": "1495,60 1620,54 1705,120 1712,215 1570,215 1486,359 1400,325 1395,245 "
    "1402,172 1440,108",
    "Pyramid Emerald Slope": "1570,215 1690,382 1650,472 1690,562 1570,729 1528,657 1465,549 "
    "1420,472 1486,359",
    "Pyramid Malachite Slope": "1570,215 1712,215 1930,215 2000,330 2000,472 1905,472 1865,382 "
    "1690,382",
    "Pyramid Painite Slope": "1690,562 1865,562 1905,472 2000,472 2000,614 1930,729 1765,729 "
    "1570,729",
    "The Watcher's Postern": "1690,382 1865,382 1905,472 1865,562 1690,562 1650,472",
    "Nitrogen Sea": "1765,729 1930,729 2000,614 2000,925 1870,948 1750,942",
    "Argon Sea": "918,222 995,312 1140,365 1115,495 1030,548 905,545 895,448 890,285",
    "Tok'l Mines": "1128,55 1195,135 1290,168 1402,172 1395,245 1400,325 1280,350 1172,295 "
    "1158,190 1095,112",
    "Pitch Sea": "915,865 1075,838 1310,848 1290,1000 900,1000",
    "Fungoid Gardens": "290,770 400,796 520,765 570,850 535,920 560,1000 270,1000 255,890",
    "Nithon Terraces": "300,0 610,0 615,110 560,195 430,166 310,190 330,90",
    "Helium Sea": "1095,0 1490,0 1495,60 1440,108 1402,172 1290,168 1195,135 1128,55",
    "Neon Sea": "1528,657 1570,729 1765,729 1750,942 1620,935 1522,865 1498,750",
    "Cyclopean Bridges": "1030,548 1115,495 1245,505 1295,645 1180,680 1062,705",
    "East Slime Sea": "455,385 626,255 676,312 696,455 680,590 460,565 492,470",
    "Lightless Towers": "676,312 770,250 890,285 895,448 696,455",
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
