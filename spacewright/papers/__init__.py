"""Sources to passages: papers, code, references tables and recorded runs."""
