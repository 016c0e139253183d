"""Menus and screens."""
