"""What every screen stands on: routes, commands, storage, worker jobs."""
