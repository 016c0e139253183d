"""Rating mode, questionnaires and studies. The launcher imports these only when they open."""
