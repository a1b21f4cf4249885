"""A ride always has one save, whenever the program is killed."""

from contextlib import suppress
from random import Random

import pytest

from game.bang.ride.fights import table_of
from game.games import new_match
from game.store import files
from game.store.home import Home
from game.store.rides import highest_open_grade, last_fights
from tools.ride_tour import in_fight


def fought(fight, won, grade=1, first=0):
    for number in range(first, first + 200):
        match, luck = new_match(table_of(in_fight(fight, number, grade))), Random(number)
        while seat := match.game.to_act:
            match.play(match.rules.bot("easy" if won else "random")(match.game.view(seat), luck))
        if (1 in match.game.winners) == won:
            return match
    raise AssertionError("no such ending")


def fights_on_offer(folder):
    home = Home(folder)
    found = sorted(save.table.ride.fight for save in home.unfinished())
    home.close()
    return found


def test_a_win_leaves_the_next_fight_as_the_one_save_and_finishing_again_does_not_reset_it(tmp_path):
    home, match = Home(tmp_path), fought(2, won=True)
    home.finish(match)
    assert fights_on_offer(tmp_path) == [3] and [game.ride.fight for game in home.finished()] == [2]
    town = home.resume("bang")
    town.table.record.hinted = True
    home.save(town)
    home.finish(match)
    assert [save.table.record.hinted for save in home.unfinished()] == [True]
    home.close()


@pytest.mark.parametrize(("fight", "won"), [(2, False), (7, True)])
def test_a_ride_that_is_over_leaves_no_save(tmp_path, fight, won):
    home = Home(tmp_path)
    home.finish(fought(fight, won))
    home.close()
    assert fights_on_offer(tmp_path) == []


class Killed(BaseException):
    pass


@pytest.mark.parametrize(("writes", "left"), [(0, [2]), (1, [2, 3]), (2, [3])])
def test_a_kill_at_the_winning_move_never_loses_the_ride(tmp_path, monkeypatch, writes, left):
    home, match = Home(tmp_path), fought(2, won=True)
    last = match.table.moves[-1]
    match.withdraw(1)
    home.save(match)
    match.play(last)
    write, done = files.write_whole, []

    def dying(path, data):
        if len(done) == writes:
            raise Killed
        done.append(write(path, data))

    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr(files, "write_whole", dying)
        home.finish(match)
    home._writer.stop()
    home._saves.release()
    assert fights_on_offer(tmp_path) == left


def test_a_ride_that_the_disk_refuses_is_rescued_with_its_next_fight(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    folder.write_text("in the way")
    home = Home(folder)
    home.finish(fought(2, won=True))
    assert home.unwritten == 2 and home.rescue()
    home.close()
    folder.unlink()
    assert fights_on_offer(folder) == [3]


def test_finishing_opens_the_next_grade_and_a_game_from_a_file_opens_none(tmp_path):
    home = Home(tmp_path)

    def highest():
        return highest_open_grade(last_fights(home.finished()), 7, 5)

    borrowed = fought(7, won=True, grade=3)
    borrowed.table.record.counts = False
    for match in (fought(6, won=True, first=200), fought(7, won=False, first=400), borrowed):
        home.finish(match)
    home.finish(fought(7, won=True, grade=0, first=600))
    assert highest() == 1 and len(last_fights(home.finished())) == 3
    home.finish(fought(7, won=True, first=800))
    assert highest() == 2
    home.close()
