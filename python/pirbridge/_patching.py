"""Replaces attributes, and puts back exactly what was there."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from typing_extensions import Self

_ABSENT = object()


class Hook(NamedTuple):
    """`call(original, *args, **kwargs)` is to stand in for `owner.attribute`."""

    owner: object
    attribute: str
    call: Callable[..., Any]


class Installation:
    """The hooks of one install(). Leaving it as a context manager undoes them, and any installed since."""

    def __init__(self, hooks: Iterable[Hook]) -> None:
        # A function's own name says nothing about where it was found, so the owner and attribute are recorded.
        self._replaced: list[tuple[object, str, object]] = []
        for hook in hooks:
            self._replaced.append((hook.owner, hook.attribute, vars(hook.owner).get(hook.attribute, _ABSENT)))
            setattr(hook.owner, hook.attribute, self._stand_in(hook))
        _installed.append(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        while self in _installed:
            uninstall()

    def _stand_in(self, hook: Hook) -> Callable[..., Any]:
        original = getattr(hook.owner, hook.attribute)

        @functools.wraps(original)
        def stand_in(*args: Any, **kwargs: Any) -> Any:
            # A reference that was taken while it was installed may outlive that.
            return hook.call(original, *args, **kwargs) if self in _installed else original(*args, **kwargs)

        return stand_in

    def _restore(self) -> None:
        for owner, attribute, original in reversed(self._replaced):
            if original is _ABSENT:
                delattr(owner, attribute)
            else:
                setattr(owner, attribute, original)


_installed: list[Installation] = []


def uninstall() -> None:
    """Undoes the latest install(), if there is one."""
    if _installed:
        _installed.pop()._restore()
