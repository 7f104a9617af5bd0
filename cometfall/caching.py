"""The hosted site's cache. It holds only counts and odds, so no page should fail for want of it."""

import logging
import time
from typing import Any, ClassVar

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)
REST_SECONDS = 10  # after a failure, so that each request does not wait for Redis in its turn
_PATIENCE = {"socket_connect_timeout": 1, "socket_timeout": 1}


class RedisOrMemory(BaseCache):
    """Redis, or this process's memory while Redis is away: wrong passwords are then still counted, copy by copy."""

    _back_at: ClassVar[dict[str, float]] = {}  # Django makes an instance for each thread.

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._location = location
        self._redis = RedisCache(location, params | {"OPTIONS": _PATIENCE})
        self._memory = LocMemCache(location, params)

    def _ask(self, method: str, *arguments: Any) -> Any:
        if time.monotonic() >= self._back_at.get(self._location, 0):
            try:
                return getattr(self._redis, method)(*arguments)
            except RedisError as error:
                logger.warning("Redis cannot be used, so sign-ins are counted in memory for now: %s", error)
                self._back_at[self._location] = time.monotonic() + REST_SECONDS
        return getattr(self._memory, method)(*arguments)

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._ask("add", key, value, timeout, version))

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._ask("get", key, default, version)

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._ask("set", key, value, timeout, version)

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._ask("touch", key, timeout, version))

    def delete(self, key: Any, version: int | None = None) -> bool:
        return bool(self._ask("delete", key, version))

    def clear(self) -> None:
        self._memory.clear()
        self._ask("clear")
