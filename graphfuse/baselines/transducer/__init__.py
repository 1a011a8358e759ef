"""The compression system of Zhang et al. (2013), on dependency trees."""
