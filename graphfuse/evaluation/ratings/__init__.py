"""Human studies: a blinded sheet goes out, and the ratings come back as a report."""
