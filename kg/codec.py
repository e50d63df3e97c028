"""Typed values to JSON data and back, by their annotations.

A `NamedTuple` or a dataclass is an object of its fields, unless it is marked `as_row` or `without_defaults`.
A class whose released shape is none of these has `to_json` and `from_json` methods, which are used instead.
Reading checks every type, and then calls a record's `validate` method, if it has one.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
_Class = TypeVar("_Class", bound=type)

# What reading raises for data of the wrong shape.
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

_ROWS: set[type] = set()
_SPARSE: set[type] = set()
_SCALARS: dict[Any, tuple[type, ...]] = {
    str: (str,),
    bool: (bool,),
    int: (int,),
    float: (float, int),
    NoneType: (NoneType,),
}


class Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def to_json(value: object) -> Any:
    """A record as JSON data."""
    return codec_for(type(value)).write(value)


def from_json(kind: type[T], data: Any) -> T:
    """Raises one of `MISSHAPEN` unless the data is such a value."""
    value: T = codec_for(kind).read(data)
    return value


def as_row(record: _Class) -> _Class:
    """Marks a record that is written as a list of its fields."""
    _ROWS.add(record)
    return record


def without_defaults(record: _Class) -> _Class:
    """Marks a `NamedTuple` that is written without the fields that are at their default."""
    _SPARSE.add(record)
    return record


def codec_for(kind: Any) -> Codec:
    """How to write and read an annotation's values. `Any` stands for what is JSON data already."""
    return _codec_for(kind)


@cache
def _codec_for(kind: Any) -> Codec:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any or kind is None:
        return Codec(_same, _same)
    if kind in _SCALARS:
        return Codec(_same, lambda data: _expected(data, _SCALARS[kind]))
    if origin in (UnionType, Union):
        return _union(parts)
    if origin is tuple and parts[-1] is not ...:
        return _row([*map(codec_for, parts)], tuple)
    if origin in (tuple, list, Sequence, frozenset):
        return _collection(codec_for(parts[0]), list if origin is Sequence else origin)
    if origin in (dict, Mapping) and parts[0] in (str, int):
        return _mapping(parts[0], codec_for(parts[1]))
    if hasattr(kind, "from_json"):
        return Codec(kind.to_json, kind.from_json)
    if hasattr(kind, "_fields") or is_dataclass(kind):
        return by_fields(kind)
    raise NotImplementedError(f"{kind} has no form as JSON.")


@cache
def by_fields(record: Any) -> Codec:
    """A record's regular form, for its own `to_json` and `from_json` to start from."""
    hints = get_type_hints(record)
    fields = {name: codec_for(hint) for name, hint in hints.items()}
    omitted = record._field_defaults if record in _SPARSE else {}

    def write(value: Any) -> dict[str, Any]:
        data = {}
        for name, codec in fields.items():
            field = getattr(value, name)
            if name not in omitted or field != omitted[name]:
                data[name] = field if codec.write is _same else codec.write(field)
        return data

    def read(data: Any) -> Any:
        # Most fields are text, and a card pool has many, so those skip the call.
        return record(
            **{
                name: field if type(field) is hints[name] else fields[name].read(field)
                for name, field in data.items()
            }
        )

    plain = _row([*fields.values()], record._make) if record in _ROWS else Codec(write, read)
    if not hasattr(record, "validate"):
        return plain

    def validated(data: Any) -> Any:
        value = plain.read(data)
        value.validate()
        return value

    return Codec(plain.write, validated)


def _same(value: Any) -> Any:
    return value


def _expected(data: Any, kinds: tuple[type, ...]) -> Any:
    if type(data) not in kinds:
        raise TypeError(f"expected {kinds[0].__name__}, not {type(data).__name__}")
    return data


def _union(kinds: tuple[Any, ...]) -> Codec:
    """One kind or None, or any of several scalars."""
    if all(kind in _SCALARS for kind in kinds):
        allowed = tuple(each for kind in kinds for each in _SCALARS[kind])
        return Codec(_same, lambda data: _expected(data, allowed))
    if len(kinds) > 2 or NoneType not in kinds:
        raise NotImplementedError(f"JSON can't tell {kinds} apart.")
    write, read = codec_for(next(kind for kind in kinds if kind is not NoneType))
    return Codec(
        lambda value: None if value is None else write(value),
        lambda data: None if data is None else read(data),
    )


def _row(codecs: list[Codec], make: Callable[[Any], Any]) -> Codec:
    def read(data: Any) -> Any:
        items = zip(codecs, _expected(data, (list, tuple)), strict=True)
        return make([codec.read(item) for codec, item in items])

    return Codec(lambda value: [codec.write(item) for codec, item in zip(codecs, value, strict=True)], read)


def _collection(item: Codec, make: Callable[[Any], Any]) -> Codec:
    return Codec(
        lambda value: [*map(item.write, sorted(value) if make is frozenset else value)],
        lambda data: make(map(item.read, _expected(data, (list, tuple)))),
    )


def _mapping(key: type, item: Codec) -> Codec:
    return Codec(
        lambda value: {str(name): item.write(each) for name, each in value.items()},
        lambda data: {key(name): item.read(each) for name, each in data.items()},
    )
