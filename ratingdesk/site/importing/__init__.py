"""From a paste or a file to everybody's result."""
