"""Runs a search or a program and returns a Recording."""
