"""The simplest store, on which the faulty ones are built."""


class MemoryStore:
    """A store that lasts as long as the process."""

    degraded = False

    def __init__(self, values=None):
        self.values = dict(values or {})

    async def keys(self, prefix):
        return sorted(key for key in self.values if key.startswith(prefix))

    async def read(self, keys):
        return {key: self.values[key] for key in keys if key in self.values}

    async def write(self, changes, expected):
        if any(self.values.get(key) != value for key, value in expected.items()):
            return False
        for key, value in changes.items():
            if value is None:
                self.values.pop(key, None)
            else:
                self.values[key] = value
        return True
