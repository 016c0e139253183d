"""Tables for the classroom's pages of the manual."""
