"""From chosen edges to text, and the check of that text."""
