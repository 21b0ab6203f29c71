"""Finds effects that set one value to different things."""
