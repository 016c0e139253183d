"""The scripts behind the manual's figures. They are not shipped."""
