"""Runs the program that it is given, and prints the sum of its radii if the packing is valid.

The check is in rational arithmetic on the printed numbers, so it has no tolerance to exploit. The
program runs in a process of its own, with your rights: see the README for a container.
"""

import json
import os
import subprocess
import sys
from fractions import Fraction
from itertools import combinations

COUNT = 26


def sum_of_radii(printed):
    circles = [[Fraction(n) for n in circle] for circle in json.loads(printed, parse_float=str)]
    if len(circles) != COUNT or any(len(circle) != 3 for circle in circles):
        raise ValueError(f"expected {COUNT} [x, y, radius] triples")
    for number, (x, y, r) in enumerate(circles):
        if not 0 < r <= min(x, y, 1 - x, 1 - y):
            raise ValueError(f"circle {number} has no area or crosses the border")
    for (i, (x, y, r)), (j, (a, b, s)) in combinations(enumerate(circles), 2):
        if (x - a) ** 2 + (y - b) ** 2 < (r + s) ** 2:
            raise ValueError(f"circles {i} and {j} overlap")
    return sum(r for _, _, r in circles)


if __name__ == "__main__":
    one_core = os.environ | {"OMP_NUM_THREADS": "1"}
    run = subprocess.run([sys.executable, sys.argv[1]], stdout=subprocess.PIPE, env=one_core)
    if run.returncode or not run.stdout.strip():
        sys.exit("the program crashed or printed nothing")
    try:
        print(float(sum_of_radii(run.stdout.strip().splitlines()[-1])))
    except (ValueError, TypeError, OverflowError) as error:
        sys.exit(f"not a valid packing: {error}")
