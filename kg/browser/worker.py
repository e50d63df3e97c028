"""A worker's whole program: answer the page's messages."""

from kg.app.shell.runner import Runner

handle = Runner().handle
