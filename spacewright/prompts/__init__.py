"""The jinja2 templates, one for each question that a model is asked."""
