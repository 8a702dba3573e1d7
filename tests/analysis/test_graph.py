from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from spacewright.analysis.graph import layout
from spacewright.analysis.space import ModuleUse


def modules(count, edges):
    return [
        ModuleUse.model_construct(id=f"m{n}", after=tuple(f"m{a}" for a, b in edges if b == n))
        for n in range(count)
    ]


@given(st.sets(st.sampled_from(list(combinations(range(8), 2))), max_size=14))
def test_edges_point_down_and_boxes_keep_apart_inside_the_picture(edges):
    drawn = layout(modules(8, sorted(edges)))
    assert len(drawn.edges) == len(edges)
    assert all(drawn.boxes[a].top < drawn.boxes[b].top for a, b in edges)
    for one, other in combinations(drawn.boxes, 2):
        assert one.top != other.top or abs(one.x - other.x) > (one.width + other.width) / 2
    for box in drawn.boxes:
        assert box.width / 2 < box.x < drawn.width - box.width / 2
        assert 0 < box.top < drawn.height


def test_two_chains_hang_straight_and_do_not_cross():
    boxes = layout(modules(4, [(0, 3), (1, 2)])).boxes
    assert (boxes[0].x, boxes[1].x) == (boxes[3].x, boxes[2].x)
