"""The only code that imports pyscript and js: events, the DOM, storage and workers."""
