"""Mine played games for candidates, or make the packs from them."""

import argparse
from pathlib import Path

import msgspec

from game.core.tablefile import dump_table
from tools.puzzles.mining import Candidate, candidates
from tools.puzzles.packs import chosen, hardness, table_of

DULL = Path(__file__).with_name("dull.txt")


def mine(found: Path, first: int, games: int) -> None:
    with found.open("ab") as file:
        for seed in range(first, first + games):
            file.writelines(msgspec.json.encode(candidate) + b"\n" for candidate in candidates(seed))


def pack(found: Path, folder: Path) -> None:
    mined = msgspec.json.Decoder(Candidate).decode_lines(found.read_bytes())
    dull = {line.split()[0] for line in DULL.read_text(encoding="utf-8").splitlines() if line[:1].isdigit()}
    puzzles = list(chosen(mined, dull))
    folder.mkdir(parents=True)
    for name, puzzle in puzzles:
        (folder / f"{name}.yaml").write_text(dump_table(table_of(puzzle)), encoding="utf-8")
        print(name, puzzle.name, f"{puzzle.plays} plays, {hardness(puzzle):.1f} bits:", *puzzle.ideas)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    mining = commands.add_parser("mine", help="add the candidates of some games to a file")
    mining.add_argument("found", type=Path)
    mining.add_argument("--first", type=int, default=0, help="the first game's seed")
    mining.add_argument("--games", type=int, default=100)
    packing = commands.add_parser("pack", help="write the best candidates as puzzle files, into a new folder")
    packing.add_argument("found", type=Path)
    packing.add_argument("folder", type=Path)
    given = parser.parse_args()
    try:
        if given.command == "mine":
            mine(given.found, given.first, given.games)
        else:
            pack(given.found, given.folder)
    except (OSError, LookupError, msgspec.DecodeError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
