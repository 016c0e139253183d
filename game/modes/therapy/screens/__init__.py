"""The screens of therapy. What both the therapist's and the participant's use lies here."""
