"""The fusion of Barzilay & McKeown (2005), as Filippova & Strube (2008) describe it in 5.1."""
