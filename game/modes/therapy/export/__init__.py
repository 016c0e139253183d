"""A participant's records as CSV files and a workbook."""
