"""A worker's whole program: answer the page's messages."""

from kg.app.shell.runner import Runner
from kg.browser.more_code import load_with_numpy

prepare = load_with_numpy
handle = Runner().handle
