"""What is measured of a reach, a session and an assessment."""
