"""A job is a typed function that the page can ask a worker to run.

The page imports a job's module to name it, so a module of jobs imports numpy, the duel and the bot only
inside its functions.
"""

from collections.abc import Callable, Generator
from functools import cached_property
from inspect import signature
from typing import Any, Generic, NamedTuple, Never, ParamSpec, TypeVar, get_args, get_origin, get_type_hints

from kg.codec import Codec, codec_for

Arguments = ParamSpec("Arguments")
Progress = TypeVar("Progress", covariant=True)
Result = TypeVar("Result", covariant=True)
Returned = TypeVar("Returned")
T = TypeVar("T")

Work = Generator[float, None, T]  # yields the share done


class Order(NamedTuple, Generic[Progress, Result]):
    """A job with its arguments as JSON, and how to read what the worker sends back."""

    function: str  # "package.module:name"
    request: Any
    read_progress: Callable[[Any], Progress]
    read_result: Callable[[Any], Result]


class JobFunction(Generic[Arguments, Returned, Progress, Result]):
    """Calling it runs it here. `given` makes the order for a worker."""

    def __init__(self, function: Callable[Arguments, Returned]) -> None:
        self._function = function
        self.__doc__ = function.__doc__

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Returned:
        return self._function(*args, **kwargs)

    def given(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Order[Progress, Result]:
        function, (arguments, progress, result) = self._function, self._codecs
        named = signature(function).bind(*args, **kwargs).arguments
        request = {name: arguments[name].write(value) for name, value in named.items()}
        return Order(f"{function.__module__}:{function.__name__}", request, progress.read, result.read)

    def on_json(self, request: dict[str, Any]) -> Any:
        """The same function from its arguments by name, taking and giving JSON data."""
        arguments, progress, result = self._codecs
        function: Callable[..., Any] = self._function
        work = function(**{name: arguments[name].read(data) for name, data in request.items()})
        return _written(work, progress, result) if isinstance(work, Generator) else result.write(work)

    @cached_property
    def _codecs(self) -> tuple[dict[str, Codec], Codec, Codec]:
        hints = get_type_hints(self._function)
        progress, result = Any, hints.pop("return")
        if get_origin(result) is Generator:
            progress, _, result = get_args(result)
        return {name: codec_for(hint) for name, hint in hints.items()}, codec_for(progress), codec_for(result)


def job(function: Callable[Arguments, T]) -> JobFunction[Arguments, T, Never, T]:
    """Marks a function at the top of a module as a job that answers at once."""
    return JobFunction(function)


def sliced_job(
    function: Callable[Arguments, Generator[Progress, None, T]],
) -> JobFunction[Arguments, Generator[Progress, None, T], Progress, T]:
    """Marks a job that yields its progress about every 50 ms, so that jobs interleave and can be dropped."""
    return JobFunction(function)


def _written(work: Generator[Any, None, Any], progress: Codec, result: Codec) -> Generator[Any, None, Any]:
    while True:
        try:
            yield progress.write(next(work))
        except StopIteration as end:
            return result.write(end.value)
