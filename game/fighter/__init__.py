"""A one-on-one fighting game whose opponents choose their moves by tree search."""
