import math
from collections import Counter

import pytest

from game.core.dice import Dice
from game.realms import Skip
from game.realms.bots.rivals import Baron, Squire, Viscont
from tests.realms.scripted import GOLD
from tests.realms.tables import view_of

SAMPLES = 6000


def choices(bot, view):
    dice = Dice("rivals")
    return [bot.decide(view, dice) for _ in range(SAMPLES)]


def position(turn, matching, cash):
    deck = [0] * 7
    deck[GOLD], deck[0] = matching, 49 - turn - matching
    return view_of(turn=turn, deck=tuple(deck), cash=cash)


def assert_bids(bot, view, skips, low, high, cap):
    """Skips, else a uniform amount rounded half up and then capped."""
    made = choices(bot, view)
    assert made.count(Skip()) / SAMPLES == pytest.approx(skips, abs=0.015)
    bids = Counter(action.amount for action in made if action != Skip())
    assert min(bids) == min(math.floor(low + 0.5), cap)
    assert max(bids) == min(math.floor(high + 0.5), cap)
    for bid in range(max(bids)):
        at_most = sum(bids[each] for each in range(bid + 1)) / bids.total()
        assert at_most == pytest.approx(max(0, (bid + 0.5 - low) / (high - low)), abs=0.02)


@pytest.mark.parametrize(
    ("turn", "cash", "draws", "cap"), [(1, 100, 15, 25), (35, 100, 7, 25), (1, 35, 15, 8)]
)
def test_viscont_bids_a_share_of_an_average_hex_up_to_a_quarter_of_his_cash(turn, cash, draws, cap):
    worth = 10 / 7 * draws
    assert_bids(Viscont(), position(turn, 3, (cash, 1, 1)), 0.15, 0.1 * worth, 0.6 * worth, cap)


@pytest.mark.parametrize(
    ("turn", "matching", "cash", "cap"),
    [
        (1, 7, (100, 100, 100), 70),
        (30, 2, (90, 90, 0), 63),
        (1, 7, (31, 90, 90), 21),
        (1, 7, (100, 4, 19), 20),
    ],
)
def test_baron_bids_by_the_cards_within_his_cash_and_his_rivals(turn, matching, cash, cap):
    worth = 10 * matching / (49 - turn) * 20 * (1 - math.exp(-(42 - turn) / 20))
    assert_bids(Baron(), position(turn, matching, cash), 0.2, 0.6 * worth, 1.2 * worth, cap)


def test_squire_never_skips_and_offers_less_than_a_hex_is_worth():
    worth = (10 / 7 * 12 + 10 * 7 / 48 * 20 * (1 - math.exp(-41 / 20))) / 2
    assert_bids(Squire(), position(1, 7, (100, 100, 100)), 0, 0.25 * worth, 0.6 * worth, 25)


@pytest.mark.parametrize("bot", [Squire(), Viscont(), Baron()])
def test_nothing_is_bid_with_no_money_or_at_the_last_auction(bot):
    for view in (position(1, 7, (0, 50, 50)), position(42, 3, (50, 50, 50))):
        assert {action.amount for action in choices(bot, view)} == {0}
