"""A 5 by 5 grid with one more circle in a gap. Each circle takes the room that is left."""

import json
import math

centres = [(0.1 + 0.2 * column, 0.1 + 0.2 * row) for row in range(5) for column in range(5)]
centres.append((0.2, 0.2))

circles = []
for x, y in centres:
    gaps = [math.hypot(x - a, y - b) - r for a, b, r in circles]
    circles.append([x, y, min(0.1, x, y, 1 - x, 1 - y, *gaps) - 1e-12])
print(json.dumps(circles))
