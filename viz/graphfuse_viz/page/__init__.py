"""The interactive page: its template, styles and script, and the code that fills them in."""
