"""From documents to groups of related sentences, and to a summary."""
