"""Word order as variables: a path through the printed tokens that the grammar allows."""
