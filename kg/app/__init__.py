"""Each screen's state and commands. Nothing here touches the browser: it asks a `Host`."""
