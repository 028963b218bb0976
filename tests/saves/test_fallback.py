"""The main store goes out of reach, and comes back."""

import pytest

from game.saves.errors import StaleSave, StorageFailed
from game.saves.fallback import FallbackStore
from game.saves.preferences import Preferences
from tests.saves.samples import Faulty, Slot, ids, library_on, play, played, stored


class Device:
    def __init__(self):
        self.main, self.slot = Faulty(), Slot()

    def tab(self):
        return library_on(FallbackStore(self.main, self.slot))

    async def out_of_reach_mid_game(self):
        library, match = self.tab(), played()
        await library.save(match)
        self.main.degraded = True
        await library.save(play(match))
        return library, match

    async def games(self):
        kept = await ids(self.tab().unfinished())
        return [(await stored(self.main, each)).moves for each in kept]


async def test_saves_go_on_survive_a_reload_and_are_merged_back():
    device = Device()
    await device.tab().save(played("old"))
    device.main.degraded = True
    library, match = device.tab(), played()
    await library.save(match)
    await library.save(play(match))
    await library.save_preferences(Preferences("dark"))

    reloaded = device.tab()
    assert (await ids(reloaded.unfinished()), reloaded.degraded) == (["one"], True)
    assert (await reloaded.open("one")).match.record() == match.record()
    with pytest.raises(StorageFailed, match="not answering"):
        await reloaded.open("old")

    device.main.degraded = False
    assert set(await ids(reloaded.unfinished())) == {"old", "one"}
    assert (device.slot.text, await stored(device.main)) == (None, match.record())
    assert await library_on(device.main).preferences() == Preferences("dark")


async def test_a_game_plays_straight_through_an_outage():
    device = Device()
    library, match = await device.out_of_reach_mid_game()
    device.main.degraded = False
    await library.save(play(match))
    assert await device.games() == [match.record().moves]


async def test_a_write_given_up_on_that_lands_after_all_does_no_harm():
    device = Device()
    library, match = await device.out_of_reach_mid_game()
    landed, device.main.degraded = device.slot.text, False
    await device.tab().unfinished()
    device.slot.text, device.main.degraded = landed, True
    await library.save(play(match))
    device.main.degraded = False
    await library.save(play(match))
    assert await device.games() == [match.record().moves]


async def test_a_backlog_that_was_not_cleared_before_a_crash_undoes_nothing():
    device = Device()
    library, match = await device.out_of_reach_mid_game()
    backlog, device.main.degraded = device.slot.text, False
    await library.save(play(match, 5))
    device.slot.text = backlog
    assert await device.games() == [match.record().moves]
    assert not await device.main.keys("rescued/")


async def test_a_game_that_moved_on_meanwhile_is_not_overwritten_and_both_are_kept():
    device = Device()
    here, there, match = device.tab(), device.tab(), played()
    await here.save(match)
    other, _ = await there.open("one")
    await there.save(play(other, 3, style="other"))
    device.main.degraded = True
    await here.save(play(match, 3))
    device.main.degraded = False
    assert set(await device.games()) == {match.record().moves, other.record().moves}
    assert await stored(device.main) == other.record()


async def test_two_tabs_are_kept_apart_in_the_backlog_too():
    device = Device()
    here, match = await device.out_of_reach_mid_game()
    there = device.tab()
    await there.save(play((await there.open("one")).match))
    with pytest.raises(StaleSave):
        await here.save(play(match, style="stale"))


async def test_a_full_main_store_is_reported_and_leaves_the_backlog_readable():
    device = Device()
    library, match = await device.out_of_reach_mid_game()
    device.main.degraded, device.main.refusal = False, StorageFailed("Full.")
    assert (await device.tab().open("one")).match.record() == match.record()
    with pytest.raises(StorageFailed, match="Full"):
        await library.save(played("two"))


async def test_when_the_backlog_is_full_too_the_save_fails_and_the_one_before_stands():
    device = Device()
    library, match = await device.out_of_reach_mid_game()
    device.slot.full = True
    with pytest.raises(StorageFailed):
        await library.save(play(match))
    assert (await device.tab().open("one")).match.record() == match.record(11)


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 1, "changes": {"a": 1}, "expected": {}}'])
async def test_a_damaged_backlog_is_kept_and_stops_nothing(text):
    device = Device()
    await device.tab().save(played())
    device.slot.text = text
    assert await ids(device.tab().unfinished()) == ["one"]
    assert text in device.main.values.values()


async def test_a_preference_changed_during_an_outage_leaves_the_others_as_they_were():
    device = Device()
    await device.tab().save_preferences(Preferences("dark", sound=False))
    device.main.degraded = True
    await device.tab().save_preferences(Preferences(coach=True), "coach")
    device.main.degraded = False
    assert await device.tab().preferences() == Preferences("dark", sound=False, coach=True)
