"""Settings, backups and installing."""
