"""Places finished card sides on paper, writes them as one PDF, and turns PDFs into images."""
