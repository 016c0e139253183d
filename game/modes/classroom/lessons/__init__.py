"""Guided lessons: pages of text and questions that lead to demonstrations."""
