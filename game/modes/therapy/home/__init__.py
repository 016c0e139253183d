"""Practice at home: prescribing it, its limits, and how much was done."""
