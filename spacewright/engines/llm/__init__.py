"""The language-model engine, over an API or through files."""
