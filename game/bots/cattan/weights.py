"""The figures in the bots' judgement that `tools/tune.py` may change."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # A site: a pip of each resource, and what else it offers.
    lumber: float = 1.0
    brick: float = 1.0
    wool: float = 0.85
    grain: float = 1.1
    ore: float = 1.05
    glut: float = 0.033  # less for each pip of a resource that it has already
    new_resource: float = 1.6
    any_harbour: float = 1.3
    own_harbour: float = 0.25
    scarcity: float = 0.0  # for each pip of what the island has little of
    pairing: float = 0.0  # for grain with ore, and lumber with brick
    elbow_room: float = 0.0  # of a first village: for good sites two roads away
    farther: float = 0.6  # the share of a site's worth left after each road
    # Goals.
    city: float = 11.0
    village: float = 11.0
    road: float = 4.0
    longest_road: float = 8.0
    road_race: float = 1.0  # how many roads behind it still joins the race
    lengthening: float = 0.0  # for each step that a road adds to its longest
    seizing: float = 0.0  # for a road that takes the Longest Road
    card: float = 7.5
    army: float = 0.0  # more for a card while the Largest Army is in reach
    # Its hand.
    lacking: float = 0.62  # the share of a goal's worth left for each card missing
    each_card: float = 0.75
    spending: float = 2.5
    crowded: float = 3.0  # how keenly it spends a hand that a 7 would halve
    patience: float = 1.4
    # Trade and theft.
    least_offer: float = 2.5  # the least gain for which it asks the table
    most_lacking: float = 1.4  # cards missing from a goal that it still trades for
    most_given: float = 1.4  # for one card
    persistence: float = 0.0  # from 0.5 up, it tries another card after a refusal
    sweetener: float = 0.0  # how much likelier a rival is to accept: for each card given,
    rarity: float = 0.0  # for one that it does not collect,
    supply: float = 0.0  # and for there being plenty of the card wanted
    least_deal: float = 0.4
    envy: float = 0.5
    monopoly: float = 9.0
    theft: float = 2.0
    pickings: float = 0.0  # for robbing one who collects what it does not
    leader: float = 1.0  # the power of a rival's points, in choosing whom to block
