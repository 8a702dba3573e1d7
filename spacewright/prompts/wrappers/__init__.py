"""The few lines that go around any question: its answer format, and for an exchange its file."""

from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader("spacewright.prompts", "wrappers"), undefined=StrictUndefined
)


def wrap(template: str, /, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.j2").render(values)
