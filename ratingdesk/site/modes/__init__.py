"""One module for each calculator: its form, its typed answer and its `MODE`."""
