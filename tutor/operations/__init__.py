"""Running the site: serving, backups, expiry and faults."""
