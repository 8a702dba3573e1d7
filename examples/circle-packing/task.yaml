name: Circle packing
task: >-
  Write a Python program that places 26 circles in the unit square so that the sum of their radii
  is as large as possible. It prints one JSON list of 26 [x, y, radius] triples as its last line.
  The check is exact, with no tolerance: no circle may overlap another or cross the border by any
  amount, so shrink the radii by a rounding margin. The program has 30 seconds of CPU time on one
  core, and may import numpy and scipy. It must find the packing by computation, from fixed seeds.
metric: sum of radii
better: higher
