"""What is measured of a path, a trial, a session and an assessment.

A new measure goes in the ``*_measures.py`` of whichever of those it describes, and its column in
``export/dictionary.py``. One of a path or a trial is stored, so it also needs a field of ``Trial``
and a migration. List it in ``assessment_measures.py`` to have it compared between assessments.
"""
