from collections import Counter

from game.core.dice import Dice, derive


def test_the_generator_is_splitmix64_so_seeds_mean_the_same_everywhere():
    dice = Dice(1234567)
    assert [dice.below(1 << 64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_every_face_is_about_as_likely():
    faces = Counter(Dice(derive(1)).roll(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < n < 1100 for n in faces.values())


def test_scripted_faces_come_first_and_count_as_rolled():
    dice = Dice(1, script=[6, 1])
    assert dice.roll(2) == [6, 1]
    assert dice.used == 2


def test_a_shuffle_reaches_every_order():
    dice = Dice(derive(2))
    assert len({tuple(dice.shuffled("abc")) for _ in range(100)}) == 6
