"""Values that move over time."""

from fakeillusions.kit.geometry import clamp

# Nothing large may turn round sooner than this, which keeps the screen under 3 flashes a second.
REST = 0.2


def approach(value: float, goal: float, step: float) -> float:
    return clamp(goal, value - step, value + step)


class Steadied:
    """Follows its goal at once, except that it waits out REST between changes of direction."""

    def __init__(self, value: float) -> None:
        self.value = value
        self._rising: bool | None = None
        self._waiting = 0.0

    def follow(self, goal: float, seconds: float) -> bool:
        """Whether it needs more time."""
        self._waiting = max(0, self._waiting - seconds)
        if goal != self.value:
            if (goal > self.value) != self._rising and not self._waiting:
                self._rising, self._waiting = goal > self.value, REST
            if (goal > self.value) == self._rising:
                self.value = goal
        return goal != self.value or self._waiting > 0
