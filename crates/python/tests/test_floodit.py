import copy
import dataclasses
import doctest
import itertools
import math
import pickle
import random
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import floodit

PAGE = Path(__file__).parents[3] / "docs/python.md"
ROWS = [[3, 1, 1, 2, 1], [4, 2, 1, 1, 3], [3, 2, 4, 3, 1], [2, 1, 3, 1, 4], [3, 1, 4, 1, 2]]
HARD = "custom-64x64-c16-1"


def flood(rows, colour, origin=(0, 0)):
    """The rules again, owing nothing to the module."""
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    old, edge = cells[origin], [origin]
    while edge and old != colour:
        r, c = edge.pop()
        if cells.get((r, c)) == old:
            cells[r, c] = colour
            edge += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [[cells[r, c] for c in range(len(rows[0]))] for r in range(len(rows))]


def finishes(rows, moves, origin=(0, 0)):
    for colour in moves:
        rows = flood(rows, colour, origin)
    return len({cell for row in rows for cell in row}) == 1


def shortest_lines(rows, origin):
    colours = sorted({cell for row in rows for cell in row})
    for length in itertools.count():
        lines = itertools.product(colours, repeat=length)
        if found := [line for line in lines if finishes(rows, line, origin)]:
            return found


@pytest.mark.parametrize("seed", range(20))
def test_answers_agree_with_brute_force(seed):
    chance = random.Random(seed)
    rows = [[chance.choice("cab") for _ in range(4)] for _ in range(3)]
    origin = (chance.randrange(3), chance.randrange(4))
    lines = shortest_lines(rows, origin)
    moves, optimal, lower_bound = floodit.solve(rows, origin=origin)
    assert (tuple(moves) in lines, optimal, lower_bound) == (True, True, len(lines[0]))
    assert floodit.perfect_moves(rows, origin=origin) == sorted({line[0] for line in lines})


@pytest.mark.parametrize("seed", range(10))
def test_a_review_and_distances_agree_with_brute_force(seed):
    chance = random.Random(seed)
    rows = [[chance.choice("cab") for _ in range(4)] for _ in range(3)]
    origin = (chance.randrange(3), chance.randrange(4))
    position, moves, expected = floodit.Position(rows, origin), [], []

    layer, distances = [rows], [[0] * 4 for _ in range(3)]
    for _ in range(5):
        floods = [flood(now, "flooded", origin) for now in layer]
        for r, c in itertools.product(range(3), range(4)):
            distances[r][c] += all(cells[r][c] != "flooded" for cells in floods)
        layer = [flood(now, colour, origin) for now in layer for colour in "abc"]
    assert position.distances == distances

    best = start = shortest_lines(rows, origin)
    while not position.finished:
        moves.append(chance.choice([it for it in position.colours if it != position.colour]))
        position = position.after(moves[-1])
        perfect, best = sorted({line[0] for line in best}), shortest_lines(position.cells, origin)
        expected.append((moves[-1], int(moves[-1] not in perfect), len(best[0]), perfect))
    review = floodit.review(rows, iter(moves), origin=origin)
    assert review.par == len(start[0])
    assert [(it.colour, it.cost, it.remaining, it.perfect) for it in review.moves] == expected


def test_a_review_has_the_fields_of_the_programs_json_in_the_boards_own_labels():
    review = floodit.review([[10, 20, 20], [30, 30, 40]], np.array([40]))
    reason = {"kind": "idle", "colour": 20, "count": 2, "played": 0, "cells": [(0, 1), (0, 2)]}
    reason |= {"route": [], "follow_up": [], "text": "40 takes nothing, and 20 takes 2 cells"}
    move = {"colour": 40, "cost": 1, "remaining": 3, "perfect": [20, 30], "reason": reason}
    assert dataclasses.asdict(review) == {"par": 3, "moves": [move]}
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_review_starts_with_the_moves_of_a_link():
    whole = floodit.review("classic-7", "6252")
    assert floodit.review("classic-7:62", ["5", "2"]) == floodit.review("classic-7:6252") == whole
    assert [move.colour for move in whole.moves] == list("6252")
    # The board has no cell of this colour.
    assert floodit.review("custom-2x2-c16-1:g").moves[0].colour == "g"


def test_a_review_says_what_it_leaves_out():
    with pytest.warns(UserWarning, match="left out 2 picks"):
        review = floodit.review([[1, 2], [2, 2]], [1, 2, 1])
    assert [move.colour for move in review.moves] == [2]


@pytest.mark.parametrize(
    ("board", "label"),
    [
        (ROWS, int),
        (tuple(map(tuple, ROWS)), int),
        (np.array(ROWS, np.uint8), int),
        (np.array(ROWS).T.copy().T, int),
        (np.array(ROWS, float), float),
        (np.array(ROWS).astype(str), str),
        (list(np.array(ROWS)), int),
        (floodit.Position(ROWS), int),
        (str(ROWS), str),
        (["".join(map(str, row)) for row in ROWS], str),
        ([" ".join(map(str, row)) for row in ROWS], str),
        ("board-5x5-r0c0-3112142113324312131431412", str),
    ],
)
def test_a_board_in_any_form_is_solved_in_its_own_labels(board, label):
    moves = floodit.solve(board).moves
    assert [type(move) for move in moves] == [label] * 7
    assert finishes(ROWS, [int(move) for move in moves])


def test_any_hashable_value_is_a_label():
    assert floodit.solve([[(255, 0, 0), "x"], ["x", 10**20]]).moves == ["x", 10**20]
    assert floodit.solve([[1000, int("1000")], [1000.0, 7]]).moves == [7]


def test_a_code_starts_after_its_moves():
    assert floodit.solve("board-3x2-r0c0-122333:2").moves == ["3"]


def test_a_guess_at_the_layout_is_a_warning():
    with pytest.warns(UserWarning, match="heads"):
        assert floodit.Position("A,B,C\n1,2,3\n2,3,1\n3,1,2").cells[0] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([], "no board"),
        ([[]], "sides are 1 to 256"),
        ([1, 2, 2, 1], "row 0 is 1"),
        (["1", "2", "2", "1"], "these are cells"),
        (None, "not None"),
        ({"grid": ROWS}, "a list of rows"),
        (b"12\n21", "a list of rows"),
        ([ROWS, ROWS], "a cell is a number or a name"),
        (np.zeros((2, 2, 3)), "a cell is a number or a name"),
        ([[1, math.nan]], "not nan"),
        ([[1, None]], "not None"),
        ([range(65)], "up to 64 colours"),
        ([itertools.repeat(1)], "more than 256"),
        ("board.txt", "is not a game code"),
        ("classic-x", "not a whole number"),
        ("123\n12", "line 2: row has 2 cells"),
    ],
)
def test_a_bad_board_is_refused_with_the_cause(board, cause):
    with pytest.raises(ValueError, match=cause):
        floodit.solve(board)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: floodit.solve(ROWS, origin=(5, 0)), "origin 5,0 is off"),
        (lambda: floodit.solve(ROWS, origin=(-1, 0)), "an origin is"),
        (lambda: floodit.solve(ROWS, time_limit=-1), "time_limit"),
        (lambda: floodit.solve(ROWS, memory_limit=0), "memory_limit"),
        (lambda: floodit.solve_many([ROWS], threads=0), "threads"),
        (lambda: floodit.solve_many([ROWS, [[1], []]]), "board 1: row 1 has 0 cells"),
        (lambda: floodit.review(ROWS, [1, "2"]), "'2' is not one of"),
        (lambda: floodit.deal(65), "sides of 2 to 64"),
        (lambda: floodit.deal(seed=-1), "seed"),
        (lambda: floodit.Position(ROWS).after(5), r"5 is not one of .* \[1, 2, 3, 4\]"),
    ],
)
def test_a_bad_argument_is_refused_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_batch_keeps_its_order_on_any_number_of_threads():
    boards = [floodit.deal((9, 7), 5, seed=seed) for seed in range(40)]
    alone = [floodit.solve(board, origin=(3, 4)) for board in boards]
    assert all(finishes(b, solution.moves, (3, 4)) for b, solution in zip(boards, alone))
    assert floodit.solve_many(iter(boards), origin="centre", threads=3) == alone
    assert floodit.solve_many(np.array(boards), origin="centre") == alone
    assert [s.moves for s in floodit.solve_many("1 2\n2 3\n\n1 1\n1 1")] == [["2", "3"], []]
    assert floodit.solve_many([]) == []


def test_a_seed_repeats_a_deal():
    assert floodit.deal(seed=1) == floodit.deal(seed=1) != floodit.deal(seed=2)
    assert floodit.deal() != floodit.deal()
    assert np.shape(floodit.deal((20, 12), 8)) == (12, 20)


def test_a_position_follows_the_rules_and_survives_a_copy():
    position, rows = floodit.Position(ROWS, "centre"), ROWS
    for colour in floodit.solve(position).moves:
        assert not position.finished
        position, rows = (
            pickle.loads(pickle.dumps(position)).after(colour),
            flood(rows, colour, (2, 2)),
        )
        assert (position.cells, position.colour) == (rows, colour)
    assert (position.finished, position.flooded) == (True, 25)
    assert copy.deepcopy(position).colours == [1, 2, 3, 4]


def test_a_limit_leaves_a_valid_answer_unproved():
    solution = floodit.solve(HARD, time_limit=0.05)
    assert not solution.optimal
    assert solution.lower_bound < len(solution.moves)
    position = floodit.Position(HARD)
    for colour in solution.moves:
        position = position.after(colour)
    assert position.finished
    assert floodit.perfect_moves(HARD, time_limit=0.05) is None


@pytest.mark.parametrize(
    "search",
    [
        lambda: floodit.solve(HARD, time_limit=None),
        lambda: floodit.solve_many([ROWS, HARD, HARD], time_limit=None, threads=2),
        lambda: floodit.perfect_moves(HARD, time_limit=0),
        lambda: floodit.review(HARD, "123456789" * 9),
    ],
)
def test_ctrl_c_ends_a_search(search):
    # The timer's thread can run only if the search has released the GIL.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()


def test_the_stubs_match_the_module(tmp_path):
    check = [sys.executable, "-m", "mypy.stubtest", "floodit._native"]
    result = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_manual_is_true():
    for result in doctest.testfile(str(PAGE), module_relative=False), doctest.testmod(floodit):
        assert (result.failed, result.attempted > 0) == (0, True)
    bot, agent = {}, {}
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    for example, names in zip(examples, [bot, agent]):
        exec(example, names)
    assert finishes(ROWS, bot["greedy"](ROWS))
    assert min(bot["excess"]) >= 0
    assert sum(bot["excess"]) > 100
    assert bot["kinds"].total() == sum(bot["excess"])
    env, moves = agent["env"], 25 - agent["env"].moves_left
    assert moves == floodit.solve(env.reset(seed=1)[0]["cells"]).lower_bound
    steps = [env.step(move % 2) for move in range(25)]
    assert [step[0]["moves_left"] for step in steps] == list(range(24, -1, -1))
    assert [step[2:4] for step in steps] == [(False, False)] * 24 + [(True, False)]
    check_env(env, skip_render_check=True)
