"""Typed facts and errors put into sentences, shared by the console and the web."""
