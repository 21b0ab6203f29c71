"""Documents as PDF, PNG and single HTML files."""
