"""Random edits that name real parts of a state, for property-based tests."""

from hypothesis import strategies as st

from spacewright.errors import EditError
from spacewright.schemas import edits as e
from spacewright.schemas.apply import apply
from spacewright.schemas.method import Cell, Method
from spacewright.schemas.space import Choice, Module

names = st.sampled_from(["none", "conv", "stem", "gate", "head", "loss", "on", "x y"])
texts = st.sampled_from(["One.", "Two.", "Three."])
choices = st.builds(Choice, id=names, definition=texts)
modules = st.builds(Module, id=names, role=texts, choices=st.lists(choices, max_size=2))


def edits_of(state):
    """One edit, which may still break a rule (a cycle, a name that is taken)."""
    options = [
        st.builds(e.AddModule, module=modules),
        st.builds(e.AddMethod, method=st.builds(Method, id=names)),
        st.builds(e.SetTask, text=texts),
    ]
    methods = st.sampled_from(sorted(state.methods) or ["nobody"])
    options.append(st.builds(e.DropMethod, method=methods))
    if state.space.modules:
        on_module = st.sampled_from(state.space.modules).flatmap(
            lambda module: _module_edits(state, module, methods)
        )
        return st.integers(0, 5).flatmap(lambda n: on_module if n else st.one_of(options))
    return st.one_of(options)


def _module_edits(state, module, methods):
    this = st.just(module.uid)
    other = st.sampled_from([m.uid for m in state.space.modules])
    own = st.sampled_from([c.uid for c in module.choices] or ["missing"])
    cells = st.one_of(
        st.none(),
        st.just(Cell(status="absent")),
        st.builds(Cell, status=st.just("reviewer"), choice=own, runner_up=own),
        st.builds(Cell, status=st.just("stated"), new=choices),
    )
    part = st.none() | own
    return st.one_of(
        st.builds(e.MergeChoices, module=this, choice=own, into=own),
        st.builds(e.MergeModules, module=this, into=other),
        st.builds(e.MoveChoice, module=this, choice=own, to=other),
        st.builds(e.SplitModule, module=this, choices=st.tuples(own), new=modules),
        st.builds(
            e.SplitChoice,
            module=this,
            choice=own,
            into=st.tuples(choices, choices),
            methods=st.dictionaries(methods, names, max_size=1),
        ),
        st.builds(e.AddChoice, module=this, choice=choices),
        st.builds(e.Drop, module=this, choice=part),
        st.builds(e.Rename, module=this, choice=part, to=names),
        st.builds(e.Redefine, module=this, choice=part, text=texts, changes_meaning=st.booleans()),
        st.builds(e.Link, module=this, after=other),
        st.builds(e.Unlink, module=this, after=other),
        st.builds(e.SetCell, module=this, method=methods, cell=cells),
    )


@st.composite
def histories(draw, state, most=12):
    """The edits that applied, one after another, and the state that they led to."""
    applied = []
    for _ in range(draw(st.integers(1, most))):
        edit = draw(edits_of(state))
        try:
            state = apply(state, [edit])
        except EditError:
            continue
        applied.append(edit)
    return applied, state
