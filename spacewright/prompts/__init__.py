"""The text of every question to a model, as jinja2 templates."""

from spacewright.prompts.templates import Templates

__all__ = ["Templates"]
