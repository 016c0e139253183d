"""From a course site's download to a folder for each student, and from marks back to the site."""
