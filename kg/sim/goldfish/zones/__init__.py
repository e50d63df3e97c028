"""The hands, libraries and battlefields of a batch of games."""
