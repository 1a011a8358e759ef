"""The built-in rules, each a function that yields rows."""
