task: Place circles in the unit square for the largest sum of radii.
modules:
- id: start
  role: Decides where the centres are put before any improvement.
  choices:
  - {id: grid, definition: "On a square lattice, with or without jitter or extra circles in its gaps."}
  - {id: staggered, definition: "In offset rows, as in a hexagonal lattice."}
  - {id: rings, definition: "On concentric rings or a spiral."}
  - {id: random, definition: "Drawn at random or from a low-discrepancy sequence."}
  - {id: mixed, definition: "From several kinds of layout in turn."}
- id: local-search
  role: Decides how one layout is moved to a nearby better one.
  after: [start]
  choices:
  - {id: none, definition: "The centres stay where they were put."}
  - {id: penalty, definition: "Forces or gradients of an overlap penalty move the circles."}
  - {id: nonlinear-program, definition: "A constrained solver such as SLSQP moves centres and radii together."}
  - {id: linear-programs, definition: "The constraints are linearised and solved again and again."}
- id: global-search
  role: Decides how the search gets from one local optimum to another.
  after: [local-search]
  choices:
  - {id: none, definition: "There is one start only."}
  - {id: restarts, definition: "Independent starts, of which the best is kept."}
  - {id: basin-hopping, definition: "A good layout is perturbed, or has circles relocated, and is improved again."}
  - {id: population, definition: "Many layouts evolve together by selection and crossover."}
- id: radii
  role: Decides how the final radii are made feasible.
  after: [global-search]
  choices:
  - {id: greedy, definition: "Each circle in turn takes the room that is left."}
  - {id: linear-program, definition: "The best radii for the final centres are solved for."}
  - {id: shrink, definition: "The optimiser's own radii are reduced until nothing overlaps."}
