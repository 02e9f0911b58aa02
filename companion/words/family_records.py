"""The family's records: whatever a person has done more of than anyone else."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from companion.language.message import Message
from companion.words.phrases import Mark, Row


class Award(NamedTuple):
    tally: str
    icon: str
    id: str
    # It takes at least this many. Doing something once is seldom worth a prize.
    least: int = 2


COMEBACK = Award("comeback", "up", "award-comeback")
BESTS = (
    Award("assists", "people", "award-helper"),
    Award("dash", "dash", "award-dashes"),
    Award("ice", "ice", "award-ice"),
    Award("zoom", "zoom", "award-zooms"),
    Award("teleport", "teleport", "award-portals"),
    Award("slide", "slide", "award-slides"),
    Award("bumps", "burst", "award-bumps"),
    Award("tokens", "token", "award-tokens"),
    Award("switch", "switch", "award-switches"),
    Award("bumped", "safe", "award-bumped"),
    Award("spaces", "forward", "award-walk", 10),
    Award("back", "back", "award-backwards"),
    Award("sorry", "cards", "award-sorry"),
    Award("waited", "pass", "award-patient"),
)


class Career(NamedTuple):
    """All that one person has done, in the games that somebody won."""

    games: int
    wins: int
    longest_streak: int
    # How many finished games the feats below are from.
    counted: int
    totals: Counter[str]
    # The most in one game.
    bests: Counter[str]


class _Contest(NamedTuple):
    award: Award
    # The attribute of the message `record` that says how it is measured, if that needs saying.
    measure: str
    amount: Callable[[Career], float]

    def row(self, career: Career) -> Row:
        title = Message(self.award.id, count=round(self.amount(career)))
        detail = Message(f"record.{self.measure}", deed=title.hint) if self.measure else title.hint
        return Row((Mark(self.award.icon),), title, detail)


def family_records(careers: Mapping[str, Career]) -> dict[str, list[Row]]:
    """Each person's records, one of each kind, and first the one that they are known by.

    Someone who leads at nothing gets their own best instead, if they have finished a game.
    """
    held: dict[str, dict[Award, Row]] = {who: {} for who in careers}
    for contest in _contests():
        amounts = {who: contest.amount(career) for who, career in careers.items()}
        best = max(amounts, key=amounts.__getitem__, default="")
        is_alone = sum(each == amounts.get(best) for each in amounts.values()) == 1
        if is_alone and amounts[best] >= contest.award.least:
            held[best].setdefault(contest.award, contest.row(careers[best]))
    records, taken = {}, set[Award]()
    # Those with the fewest choose first, so that two are seldom known by the same thing.
    for who in sorted(held, key=lambda who: len(held[who])):
        kinds = sorted(held[who], key=taken.__contains__)
        taken.update(kinds[:1])
        records[who] = [held[who][kind] for kind in kinds] or _own_best(careers[who])
    return records


def _contests() -> Iterator[_Contest]:
    """Totals favour whoever plays most, so a newcomer can lead in one game or on average."""
    yield _Contest(Award("", "crown", "award-wins", 1), "", lambda career: career.wins)
    yield _Contest(Award("", "star", "award-streak"), "", lambda career: career.longest_streak)
    yield _in_one_game(COMEBACK)
    yield from map(_in_one_game, BESTS)
    yield from map(_in_all, BESTS)
    yield from map(_on_average, BESTS)
    yield _Contest(Award("", "heart", "award-games"), "to-the-end", lambda career: career.games)


def _in_one_game(award: Award) -> _Contest:
    return _Contest(award, "in-one-game", lambda career: career.bests[award.tally])


def _in_all(award: Award) -> _Contest:
    return _Contest(award, "in-all", lambda career: career.totals[award.tally])


def _on_average(award: Award) -> _Contest:
    return _Contest(
        award, "on-average", lambda career: career.totals[award.tally] / max(career.counted, 1)
    )


def _own_best(career: Career) -> list[Row]:
    rows = [_in_one_game(each).row(career) for each in BESTS if career.bests[each.tally] > 1]
    return [Row(row.marks, Message("own-best"), row.detail) for row in rows[:1]]
