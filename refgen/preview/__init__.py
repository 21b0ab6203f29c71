"""The live server behind `refgen serve`."""
