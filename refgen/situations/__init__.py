"""Tries a game in many situations. The checks and the calculators both use it."""
