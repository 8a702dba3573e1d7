"""`spacewright show`."""

from typing import Annotated

import typer


def command(
    space: Annotated[
        str, typer.Argument(metavar="DIR", help="A workspace, DIR@VERSION or a space file.")
    ] = ".",
    name: Annotated[
        str | None, typer.Argument(metavar="METHOD|MODULE", help="One method, or one module.")
    ] = None,
    module: Annotated[
        str | None, typer.Argument(metavar="MODULE", help="With a method: that one cell.")
    ] = None,
) -> None:
    """Print the space, a module, a method, or one cell with all its evidence."""
    from spacewright.cli import views
    from spacewright.cli.output import say
    from spacewright.pipeline.lookup import find_method, working_state

    workspace, state = working_state(space)
    if name is None:
        matrix = views.matrix_view(state.space, state.methods.values()) if state.methods else ()
        lines = [*views.space_view(state), *matrix]
    elif not module and name not in state.methods and (found := state.space.find(name)):
        lines = list(views.module_view(state, found))
    else:
        placed_in, method = find_method(workspace, state, name)
        if module:
            found = placed_in.module(module)
            lines = list(views.cell_view(found, method.cell(found)))
        else:
            lines = list(views.method_view(placed_in, method))
    say("\n".join(lines))
