"""Lays HTML out with WeasyPrint. No other package imports WeasyPrint, and only worker processes import this one."""
