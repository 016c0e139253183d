"""Whether reaching has changed: assessments become scores, and a rule judges those."""
