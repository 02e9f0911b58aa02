"""Reads what earlier releases stored. Nothing else knows their formats."""
