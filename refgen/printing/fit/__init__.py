"""Predicts how much room a document needs, chooses type sizes and columns, and renders its HTML."""
