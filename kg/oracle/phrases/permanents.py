"""Tapping and attaching."""

from kg.oracle.grammar import reads
from kg.oracle.tree import Action, Objects, Ref


@reads("tap(s) {what}", "untap(s) {what} <untap>", "tap(s) or untap(s) {what} <either>")
class Tap(Action):
    what: Objects
    untap: bool = False
    either: bool = False


@reads("attach(es) {what} to {to}")
class Attach(Action):
    what: Objects
    to: Ref


@reads("unattach(es) {what} [from {host}]")
class Unattach(Action):
    what: Objects
    host: Objects | None = None
