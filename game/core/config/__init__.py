"""Settings, controls and the YAML files that people edit."""
