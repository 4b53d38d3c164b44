"""Saves and settings."""
