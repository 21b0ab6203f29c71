"""Translation progress, and the text of updated PO and lock files. The API does the writing."""
