"""The sketch behind the Earth boards: the 6-player borders, and how smaller boards join its areas.

The world is drawn freehand, and stretched so that each area has room for its armies.
"""

from typing import NamedTuple

# Each line lies between two areas, or between an area and the rim. Lines meet at their ends.
BORDERS = """
North America West | Bering Sea: 52,262 82,244 104,226 88,222 74,210 78,196 98,188 102,179 80,179
    66,170 84,160 102,162 88,146 106,133 134,124 162,130 194,136 226,142 256,134 284,138 312,146
    340,142
North America West | North Pacific: 52,262 88,256 116,242 134,222 142,228 158,216 180,222 198,234
    210,252 222,268 228,284 220,288 218,304 217,322 224,340 236,352
North America West | North Atlantic: 526,402 508,397 490,400 474,409 466,424
North America West | North America East: 340,142 364,184 404,212 432,250 446,294 466,338 500,368
    526,402
North America West | Central America: 236,352 262,336 304,336 350,332 390,330 412,350 436,354
    450,388 466,424
North America East | Bering Sea: 340,142 366,150 392,142 418,150 444,146 470,136
North America East | Arctic Ocean: 470,136 486,124 488,102 502,98 510,116 526,126 540,114 556,112
    560,132 546,144 526,154 518,170 524,186 546,192 568,198 577,206 581,222 593,226 599,212 598,199
    612,188 610,174 606,160 614,150 636,152 654,162 660,180 676,182 690,162
North America East | North Atlantic: 690,162 702,180 714,198 736,210 748,226 734,238 706,241
    686,250 672,264 690,259 704,260 702,272 714,278 728,273 720,286 698,298 692,289 678,296 668,306
    671,315 653,321 643,333 639,345 642,356 622,370 605,382 600,394 606,410 611,430 604,441 592,431
    585,413 579,401 562,396 544,396 540,406 526,402
North America East | Arctic Ocean: 782,132 776,112 768,92 752,78 730,74 722,62 742,48 768,34 804,28
    842,20 878,24 912,32 900,48 904,68 894,86 896,104 884,116
North America East | North Atlantic: 884,116 864,128 846,140 830,152 822,172 812,184 798,176
    788,156 782,132
Central America | North Atlantic: 466,424 464,444 468,462 480,478 498,484 516,480 524,468 526,455
    544,450 560,452 555,468 550,486 546,498 566,498 582,503 581,520 578,536 586,548
Central America | North Pacific: 586,548 584,563 568,563 552,555 538,544 516,541 494,538 474,532
    452,543 420,541 386,531 352,516 324,498 314,478 317,464 303,442 290,416 280,390 271,370 259,370
    263,392 273,418 282,442 290,464 280,469 268,449 255,433 244,419 249,408 240,384 236,352
Central America | North Atlantic: 626,552 636,538 650,527 664,520 668,533 682,526 700,532 722,531
    740,540 756,552
Central America | North Pacific: 626,552 622,564 624,578 614,592
Central America | South America West: 614,592 650,595 690,587
Central America | South America East: 690,587 716,582 740,572 756,552
South America East | North Atlantic: 756,552 786,554 814,562 832,576 830,590 860,588 892,598 922,608
    946,624
South America East | South Atlantic: 946,624 949,646 935,668 920,686 918,714 907,740 888,753 860,759
    844,772 836,792 814,810
South America East | South America West: 690,587 706,618 734,644 758,682 768,726 788,768 814,810
South America West | South Atlantic: 814,810 796,816 774,808 779,824 760,833 734,834 726,847 707,848
    707,859 691,868 692,878 681,887 686,897 696,904
South America West | South Pacific: 696,904 674,908 650,900 634,886 626,864 626,842 618,826 618,800
    614,772 614,742 612,718 596,704 582,686 572,666 562,648
South America West | North Pacific: 562,648 564,636 574,630 572,618 584,606 600,602 614,592

Australia | Indian Ocean: 226,851 212,869 200,846 177,834 147,840 119,851 108,866 80,869 56,880
    38,869 43,846 33,815 24,786 26,753 47,732 75,722 96,707 105,684 124,668 142,678 152,653 172,645
    170,635 196,645 214,644 205,674 224,690 244,701
Australia | New Zealand: 244,701 254,750 250,804 226,851
New Zealand | Indian Ocean: 244,701 254,678 257,651 265,628 275,659 286,670 293,701
New Zealand | South Pacific: 293,701 314,724 333,753 349,780 351,815 340,849 328,880 319,905 295,917
    279,909 261,911
New Zealand | Indian Ocean: 261,911 242,897 237,875 224,878 226,851

Antarctica | South Pacific: 560,1000 580,982 616,972 650,976 684,966 716,968 744,956 756,936 760,914
Antarctica | South Atlantic: 760,914 770,896 786,882 808,872 802,887 790,902 788,922 796,940 818,950
    846,944 870,924 892,900 922,884 960,872 1000,866 1040,870 1076,862 1116,868 1156,866 1192,880
    1226,890
Antarctica | Mountains of Madness: 1226,890 1232,928 1220,964 1228,1000
Mountains of Madness | South Atlantic: 1226,890 1256,908 1290,918 1322,934 1360,936
Mountains of Madness | Indian Ocean: 1360,936 1400,930 1440,916 1470,892 1500,876 1526,874 1540,892
    1560,872 1600,858 1644,858 1688,850 1734,858 1778,864 1820,882 1854,900 1868,924 1850,948
    1856,974 1880,1000

Scandinavia | Arctic Ocean: 1214,118 1234,96 1254,74 1280,56 1310,44 1342,36 1370,40 1392,48
    1424,48 1450,56 1456,68 1440,74 1418,70 1426,84 1444,88 1462,80 1476,72 1478,56 1492,62 1516,60
    1540,58
Scandinavia | North Atlantic: 1214,118 1194,132 1176,146 1172,166 1178,184 1194,190 1212,180
    1222,170 1229,190 1237,208 1250,212 1264,202 1270,182 1284,168 1278,152 1282,136 1296,122
    1306,108 1322,104 1328,114 1316,128 1310,146 1316,161 1334,161 1348,170
Scandinavia | Europe: 1348,170 1372,188 1412,198 1460,204 1510,198 1552,200
Scandinavia | North Asia: 1552,200 1558,150 1546,104 1540,58
Europe | North Atlantic: 1348,170 1328,179 1326,193 1312,195 1306,214 1292,226 1268,228 1244,232
    1222,230 1218,214 1213,202 1202,209 1202,230 1184,236 1168,247 1154,259 1138,269 1122,268
    1118,277 1096,277 1098,287 1114,295 1118,312 1096,316 1064,312 1036,310 1024,318 1028,338
    1020,362 1026,372 1024,386 1046,386 1062,398
Europe | Mediterranean Sea: 1062,398 1074,384 1094,381 1106,366 1106,350 1121,338 1140,331 1146,318
    1170,318 1190,319 1206,309 1222,317 1231,336 1249,353 1268,364 1281,376 1285,390 1279,402
    1290,405 1301,391 1299,378 1307,372 1319,380 1322,370 1304,357 1290,350 1275,335 1260,319
    1259,307 1272,307 1287,321 1308,335 1327,347 1335,368 1346,386 1348,402 1362,408 1366,395
    1375,391 1365,373 1367,359 1386,355 1402,352
Europe | Arabia: 1402,352 1416,334
Europe | Mediterranean Sea: 1416,334 1415,318 1424,302 1440,296 1448,308 1460,310 1466,298
    1482,303 1500,316
Europe | Arabia: 1500,316 1528,308 1556,296
Europe | North Asia: 1556,296 1548,250 1552,200
Arabia | Mediterranean Sea: 1500,316 1508,334 1488,342 1464,334 1440,339 1416,334
Arabia | Mediterranean Sea: 1402,352 1394,366 1398,386 1408,402 1428,408 1446,402 1468,404
    1470,424 1464,450 1458,476 1446,494 1428,499 1408,501
Arabia | West Africa: 1408,501 1410,542
Arabia | East Africa: 1410,542 1450,542
Arabia | Indian Ocean: 1450,542 1467,538 1481,558 1497,580 1514,602 1530,622 1556,618 1586,604
    1616,590 1640,570 1654,550 1641,536 1627,523 1614,536 1596,533 1588,517 1576,501 1572,485
    1586,484 1600,499 1622,504 1638,509 1660,514 1684,514
Arabia | South Asia: 1684,514 1690,470 1680,420 1690,366
Arabia | North Asia: 1690,366 1650,336 1600,318 1556,296
South Asia | Indian Ocean: 1684,514 1696,528 1704,544 1718,542 1720,568 1728,596 1738,620 1748,634
    1760,618 1764,594 1766,574 1782,556 1796,538 1812,532 1822,550 1828,572 1840,570 1843,594
    1842,614 1852,636 1866,652 1873,645 1865,626 1855,608 1857,588 1868,598 1880,612 1896,598
    1900,578 1890,558
South Asia | North Pacific: 1890,558 1876,540 1882,524 1896,518 1908,500 1914,476 1910,452
    1898,432 1886,420 1894,406 1880,404 1870,392 1878,378 1892,376
South Asia | North Asia: 1690,366 1730,346 1780,340 1830,344 1864,354 1892,376
North Asia | North Pacific: 1892,376 1901,384 1906,398 1909,415 1923,411 1925,392 1915,372
    1914,356 1924,342 1930,318 1927,294 1917,278 1899,274 1897,258 1911,238 1931,227 1944,211
    1952,216 1943,238 1943,262 1952,284
North Asia | Bering Sea: 1952,284 1964,264 1970,240 1968,216 1975,196 1970,178 1984,166 1980,146
    1962,128 1938,116 1912,112 1886,104
North Asia | Arctic Ocean: 1886,104 1860,94 1832,90 1812,98 1796,84 1770,80 1744,76 1750,58
    1730,46 1706,42 1684,54 1656,60 1634,72 1616,70 1612,92 1600,90 1598,62 1584,58 1578,76 1560,68
    1540,58

West Africa | Mediterranean Sea: 1066,440 1080,462 1102,480 1140,486 1178,484 1208,478 1226,472
    1230,488 1224,502 1246,512 1272,517 1292,528 1310,523 1317,508 1338,503 1362,510 1388,509
    1408,501
West Africa | North Atlantic: 1066,440 1058,456 1046,470 1044,490 1028,508 1018,530 1016,546
    1020,562 1012,582 1020,600
West Africa | South Atlantic: 1020,600 1038,618 1052,638 1076,656 1100,668 1126,662 1152,665
    1180,656 1208,650 1230,652 1242,668 1268,668 1278,680 1272,702 1286,720 1300,736
West Africa | East Africa: 1410,542 1390,580 1362,618 1348,668 1326,708 1300,736
East Africa | South Atlantic: 1300,736 1308,758 1300,778 1298,796 1312,818 1318,842 1332,862
    1338,882 1356,890
East Africa | Indian Ocean: 1356,890 1384,886 1408,880 1428,864 1440,844 1456,832 1454,812 1470,798
    1492,784 1494,764 1488,744 1500,722 1526,704 1552,682 1572,658 1582,632 1550,642 1524,646
    1508,628 1488,608 1474,586 1460,564 1450,542

Bering Sea | Arctic Ocean: 470,136 462,70 480,0
Bering Sea | Arctic Ocean: 1886,104 1892,50 1884,0
Bering Sea | North Pacific: 52,262 26,276 0,282
Bering Sea | North Pacific: 1952,284 2000,282
Arctic Ocean | North Atlantic: 690,162 734,142 782,132
Arctic Ocean | North Atlantic: 884,116 930,172 1020,166 1080,112 1160,108 1214,118
North Atlantic | North Pacific: 586,548 626,552
North Atlantic | Mediterranean Sea: 1062,398 1066,440
North Atlantic | South Atlantic: 946,624 984,618 1020,600
North Pacific | South Pacific: 346,560 410,602 490,630 562,648
North Pacific | Indian Ocean: 346,560 260,538 130,532 0,545
North Pacific | Indian Ocean: 1890,558 1946,556 2000,545
South Pacific | Indian Ocean: 293,701 336,658 352,608 346,560
South Pacific | Indian Ocean: 261,911 240,952 232,1000
South Pacific | South Atlantic: 696,904 760,914
South Atlantic | Indian Ocean: 1356,890 1360,936

Bering Sea |: 0,282 0,0 480,0
Arctic Ocean |: 480,0 1884,0
Bering Sea |: 1884,0 2000,0 2000,282
North Pacific |: 2000,282 2000,545
Indian Ocean |: 2000,545 2000,1000 1880,1000
Mountains of Madness |: 1880,1000 1228,1000
Antarctica |: 1228,1000 560,1000
South Pacific |: 560,1000 232,1000
Indian Ocean |: 232,1000 0,1000 0,545
North Pacific |: 0,545 0,282
"""

# Each lies wholly in an ocean that its area borders anyway. The name in brackets is for the reader.
ISLANDS = """
North America East (Baffin): 580,94 600,80 630,86 660,99 686,114 700,130 685,135 673,127 668,140
    646,133 630,131 640,118 622,106 596,108
North America East (Ellesmere): 604,56 626,36 666,24 708,26 692,42 668,50 658,66 628,68
North America East (Parry): 514,62 534,50 560,54 580,50 576,68 552,76 530,76
North America East (Newfoundland): 757,243 760,256 772,262 772,275 756,271 740,269 746,256
Central America (Cuba): 576,482 596,474 620,478 644,490 624,493 606,486
Central America (Hispaniola): 655,491 674,488 690,496 672,502 657,500
Australia (New Guinea): 166,582 184,575 198,587 220,581 248,589 272,601 294,620 272,617 254,608
    242,616 222,612 214,600 190,596
New Zealand (Tasmania): 286,933 302,938 316,932 314,954 302,966 291,953
New Zealand (North Island): 404,744 420,750 436,774 456,782 478,776 486,790 476,814 464,824 456,846
    438,856 432,836 410,826 420,804 418,778
New Zealand (South Island): 404,842 420,856 430,874 418,898 404,912 396,938 374,956 344,952 334,934
    352,906 374,884 388,858
Scandinavia (Iceland): 924,202 936,192 948,198 968,192 980,204 968,216 946,220 932,214
Europe (Britain): 1088,166 1108,162 1104,176 1116,178 1112,194 1124,208 1130,222 1144,226 1138,244
    1116,249 1096,252 1082,257 1094,242 1086,234 1098,224 1100,210 1088,200 1082,182
Europe (Ireland): 1052,206 1068,202 1074,214 1068,234 1046,240 1040,230 1046,220
Europe (Sicily): 1244,400 1270,397 1267,417
East Africa (Madagascar): 1556,742 1566,762 1560,784 1549,812 1534,821 1523,809 1527,787 1526,773
    1544,760
North Asia (Novaya Zemlya): 1556,40 1574,22 1612,12 1586,30 1572,46
North Asia (Hokkaido): 1962,322 1974,332 1987,334 1977,347 1960,349 1962,336
North Asia (Honshu): 1972,359 1979,380 1976,404 1974,421 1960,429 1948,435 1940,450 1930,442
    1938,427 1952,414 1961,398 1963,376
South Asia (Philippines): 1942,484 1954,486 1952,504 1963,520 1965,536 1950,532 1942,510
South Asia (Sri Lanka): 1769,630 1778,639 1776,651 1766,649
South Asia (Sumatra): 1812,636 1826,642 1846,665 1867,685 1869,703 1854,697 1834,673 1820,653
South Asia (Java): 1878,709 1902,708 1930,714 1954,722 1924,726 1896,721
South Asia (Borneo): 1892,657 1907,646 1923,626 1938,632 1934,650 1938,662 1928,687 1910,685
    1896,677
South Asia (Sulawesi): 1952,659 1978,652 1965,669 1972,692 1959,684 1950,694
"""


class Region(NamedTuple):
    ground: str
    anchors: str  # its name, its Gate and its figures
    glyph: str = ""
    starts: str = ""
    colour: str = ""


AREAS = {
    "Arctic Ocean": Region(
        "floes", "1185,18 965,125 1060,85", starts="windwalker", colour="#38586e"
    ),
    "Bering Sea": Region("floes", "100,45 250,85 360,85", colour="#2c5a68"),
    "North Pacific": Region("waves", "115,325 60,430 160,450", colour="#1f4670"),
    "North Atlantic": Region("waves", "860,300 790,410 900,420", colour="#22506e"),
    "South Pacific": Region(
        "waves", "515,935 550,800 480,705", starts="great-cthulhu", colour="#1c5260"
    ),
    "South Atlantic": Region("waves", "1130,720 990,790 1140,815", colour="#25406a"),
    "Indian Ocean": Region("waves", "1690,690 1660,780 1800,790", colour="#2e4676"),
    "Mediterranean Sea": Region("waves", "1350,462 1160,445 1170,390", colour="#266672"),
    "North America": Region(
        "ice,forest,plains,desert", "380,220 380,310 500,320", "dragon", "sleeper"
    ),
    "North America West": Region(
        "tundra,forest,mountains", "270,180 280,290 385,285", "dragon", "sleeper"
    ),
    "North America East": Region("ice,forest,plains", "555,250 560,345 520,325", "dragon"),
    "Central America": Region("desert,jungle", "360,366 380,460 430,500", "dragon"),
    "South America": Region("jungle,savanna", "750,630 690,730 810,710", "dragon"),
    "South America West": Region("mountains", "655,660 665,810 705,765", "dragon"),
    "South America East": Region("jungle", "830,632 830,725 865,700", "dragon"),
    "Australia": Region("desert", "135,815 100,765 190,745", "chevron", colour="#785034"),
    "New Zealand": Region("plains", "400,868 295,770 290,850", "chevron"),
    "Antarctica": Region("ice", "860,982 1050,945 1150,950", starts="windwalker"),
    "Mountains of Madness": Region("ice", "1750,905 1500,950 1610,940"),
    "Scandinavia": Region("tundra,forest", "1425,108 1385,165 1480,172", "thorn"),
    "Europe": Region("forest,plains", "1450,232 1220,272 1345,275", "thorn", "yellow-sign"),
    "Asia": Region(
        "tundra,forest,mountains,desert,jungle",
        "1730,200 1650,320 1780,330",
        "thorn",
        "crawling-chaos",
    ),
    "North Asia": Region("tundra,forest,plains", "1730,140 1650,240 1780,240", "thorn"),
    "South Asia": Region(
        "mountains,jungle", "1780,380 1740,480 1840,480", "thorn", "crawling-chaos"
    ),
    "Arabia": Region("desert", "1580,365 1520,450 1620,445", "thorn"),
    "Africa": Region(
        "desert,jungle,savanna", "1160,540 1260,600 1400,660", "chevron", "black-goat"
    ),
    "West Africa": Region("desert,jungle", "1130,525 1120,620 1270,600", "chevron", "black-goat"),
    "East Africa": Region("savanna", "1445,655 1385,750 1390,830", "chevron"),
}

# Each step gives the name that an area takes on the smaller board.
FIVE = {
    "Bering Sea": "Arctic Ocean",
    "Mediterranean Sea": "North Atlantic",
    "Mountains of Madness": "Antarctica",
}
SMALL_WEST = {
    "North America West": "North America",
    "North America East": "North America",
    "Central America": "North America",
    "South America West": "South America",
    "South America East": "South America",
    "New Zealand": "Australia",
}
SMALL_EAST = {
    "Scandinavia": "Europe",
    "North Asia": "Asia",
    "South Asia": "Asia",
    "Arabia": "Asia",
    "West Africa": "Africa",
    "East Africa": "Africa",
}


class Layout(NamedTuple):
    file: str
    title: str
    players: str
    joined: dict[str, str]
    starts: dict[str, str] = {}  # where they differ from those of AREAS


LAYOUTS = (
    Layout("earth-3", "Earth for 2 or 3", "2-3", FIVE | SMALL_WEST | SMALL_EAST),
    Layout("earth-4a", "Earth for 4, large east", "4", FIVE | SMALL_WEST),
    Layout("earth-4b", "Earth for 4, large west", "4", FIVE | SMALL_EAST),
    Layout("earth-5", "Earth for 5", "5", FIVE),
    Layout(
        "earth-6", "Earth for 6", "6", {}, {"Antarctica": "", "Mountains of Madness": "windwalker"}
    ),
)
