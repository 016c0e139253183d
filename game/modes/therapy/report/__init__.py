"""A participant's progress in words, tables and pictures, and everyone's in the caseload."""
